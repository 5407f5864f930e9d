"""Keeps track of the solver's help, so that wins and rankings tell the truth about it."""

from collections.abc import AsyncIterator
from datetime import datetime
from typing import Literal, TypeVar

from bot.games import company, puzzles
from bot.games.actor import Actor
from bot.records.challenges import SavedChallenge, challenge_key, daily_id
from bot.records.games import Help, SavedGame
from bot.records.groups import find_group
from bot.records.helped import MEMORY, Helped, helped_key
from bot.records.players import Player, Sitting, player_key
from bot.records.together import Event, TableHelp, table_help_key
from core.board import Board
from core.deals import same_deal
from core.game import Start

K = TypeVar("K")

# Past these the oldest make room, but not before it is noted which open challenge they are.
NUMBERS_KEPT, LAYOUTS_KEPT = 1000, 200
#: Help at an older table than these no longer reaches the player.
_SITTINGS_KEPT = 20
_EVENTS: dict[Help, Literal["hint", "solve", "rescue", "review"]] = {
    Help.HINT: "hint",
    Help.SOLVE: "solve",
    Help.RESCUE: "rescue",
    Help.CHECK: "rescue",
    Help.REVIEW: "review",
}


async def record(actor: Actor, saved: SavedGame, kind: Help) -> None:
    """Help was given on a game. That marks the deal for whoever asked, and whoever plays it."""
    if kind not in saved.helps and not saved.game.board.is_won:
        saved.helps.append(kind)
        await puzzles.end_first_try(actor, saved)
    owner = await actor.owner_of(saved)
    for helped in {actor.id: actor, owner.id: owner}.values():
        await _mark(helped, saved.game.start)
    if saved.company:
        company.note(saved.company, Event(member=company.join(actor, saved), kind=_EVENTS[kind]))
        # The others may be thousands, so each finds this when it matters to them.
        actor.tx.overwrite(table_help_key(saved.id), TableHelp(at=actor.now))
        await mark_company(actor, saved)


async def mark_company(actor: Actor, saved: SavedGame) -> None:
    """Whoever comes to a table shares in its help, before or after: they see where it leads."""
    if saved.company is None:
        return
    await _tell_the_untold(actor, saved)
    sitting = await _sit(actor, saved)
    if saved.helps and (sitting.marked is None or sitting.marked < actor.now - MEMORY / 2):
        sitting.marked = actor.now
        await _mark(actor, sitting.start)


async def _sit(actor: Actor, saved: SavedGame) -> Sitting:
    sittings = actor.player.sittings
    sitting = sittings.pop(saved.id, Sitting(start=saved.game.start))
    sittings[saved.id] = sitting
    for table in list(sittings)[:-_SITTINGS_KEPT]:
        start = sittings.pop(table).start
        if await _had_help(actor, [table]):
            await _mark(actor, start)
    return sitting


async def _tell_the_untold(actor: Actor, saved: SavedGame) -> None:
    assert saved.company is not None
    untold = [member for member in saved.company.members if member.is_untold]
    await actor.tx.fetch(*(player_key(member.player) for member in untold))
    for member in untold:
        member.is_untold = None
        if await actor.tx.load(Player, player_key(member.player)):
            await _sit(await actor.other(member.player), saved)


async def note_help_at_tables(owner: Actor, saved: SavedGame) -> None:
    """Mark a challenge or a puzzle if a table where its player sat has had help with its deal."""
    if saved.helps or saved.company or not (saved.entry or saved.puzzle):
        return
    start, sittings = saved.game.start, owner.player.sittings
    if await _had_help(owner, [t for t, sat in sittings.items() if _is_same(sat.start, start)]):
        saved.helps.append(Help.ELSEWHERE)
        await puzzles.end_first_try(owner, saved)


async def _had_help(actor: Actor, tables: list[str]) -> bool:
    found = await actor.tx.peek(TableHelp, *map(table_help_key, tables))
    return any(each and actor.now - each.at < MEMORY for each in found)


def _is_same(first: Start, second: Start) -> bool:
    if first.number and second.number:
        return first.number == second.number
    return same_deal(first.board, second.board)


async def _mark(helped: Actor, start: Start) -> None:
    while contest := await _contest_on(helped, start):
        contest.helps.append(Help.ELSEWHERE)
    await _remember(helped, start)


async def contest_at_stake(actor: Actor, saved: SavedGame) -> SavedGame | None:
    """The actor's ranked game, still unassisted, that help with `saved` would mark as assisted."""
    return await _contest_on(actor, saved.game.start)


async def _contest_on(actor: Actor, start: Start) -> SavedGame | None:
    for slot, closes in actor.player.contests.items():
        contest = await actor.game(slot) if closes > actor.now else None
        if contest and same_deal(contest.game.start.board, start.board):
            await note_help_at_tables(actor, contest)
            if not contest.helps:
                return contest
    return None


async def note_help_elsewhere(owner: Actor, saved: SavedGame) -> None:
    """Mark a challenge or a puzzle if its player has used the solver on it in another game."""
    await note_help_at_tables(owner, saved)
    if saved.helps or saved.company or not (saved.entry or saved.puzzle):
        return
    helped = await owner.tx.load(Helped, helped_key(owner.id)) or Helped()
    start, dealt = saved.game.start, saved.game.start.board
    numbers, layouts = _recent(helped.numbers, owner.now), _recent(helped.layouts, owner.now)
    if start.number in numbers or any(same_deal(dealt, Board.from_code(c)) for c in layouts):
        saved.helps.append(Help.ELSEWHERE)
        await puzzles.end_first_try(owner, saved)


async def _remember(actor: Actor, start: Start) -> None:
    """For a challenge on this deal that the player has yet to enter."""
    helped = await actor.tx.ensure(Helped, helped_key(actor.id))
    if start.number is None:
        helped.layouts = _with(helped.layouts, start.board.code, actor.now)
    else:
        helped.numbers = _with(helped.numbers, start.number, actor.now)
    if len(helped.layouts) <= LAYOUTS_KEPT and len(helped.numbers) <= NUMBERS_KEPT:
        return
    dropped = [Board.from_code(code) for code in list(helped.layouts)[:-LAYOUTS_KEPT]]
    async for number, dealt in _open_deals(actor):
        if number in helped.numbers or any(same_deal(dealt, board) for board in dropped):
            helped.numbers = _with(helped.numbers, number, actor.now)
    helped.layouts = dict(list(helped.layouts.items())[-LAYOUTS_KEPT:])
    helped.numbers = dict(list(helped.numbers.items())[-NUMBERS_KEPT:])


def _recent(times: dict[K, datetime], now: datetime) -> dict[K, datetime]:
    return {deal: at for deal, at in times.items() if now - at < MEMORY}


def _with(times: dict[K, datetime], deal: K, now: datetime) -> dict[K, datetime]:
    return {other: at for other, at in _recent(times, now).items() if other != deal} | {deal: now}


async def _open_deals(actor: Actor) -> AsyncIterator[tuple[int, Board]]:
    """Today's daily, and the races in the player's groups."""
    ids = [daily_id(actor.now.date())]
    for group_id in actor.player.memberships:
        if found := await find_group(actor.tx, group_id):
            ids += [race for race, closes in found[0].races.items() if closes > actor.now]
    for saved in await actor.tx.peek(SavedChallenge, *map(challenge_key, ids)):
        if saved and saved.challenge.start.number:
            yield saved.challenge.start.number, saved.challenge.start.board
