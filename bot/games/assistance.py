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
from bot.records.players import player_key
from bot.records.together import Event, Member
from core.board import Board
from core.deals import same_deal
from core.game import Start

K = TypeVar("K")

# Past these the oldest make room, but not before it is noted which open challenge they are.
NUMBERS_KEPT, LAYOUTS_KEPT = 1000, 200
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
        await _mark(helped, saved)
    if saved.company:
        company.note(saved.company, Event(member=company.join(actor, saved), kind=_EVENTS[kind]))
        await _mark_members(actor, saved, saved.company.members)


async def mark_company(actor: Actor, saved: SavedGame) -> None:
    """Whoever comes to a table that has had help sees where the help led."""
    if saved.company and saved.helps:
        await _mark_members(
            actor, saved, [m for m in saved.company.members if m.player == actor.id]
        )


async def _mark_members(actor: Actor, saved: SavedGame, members: list[Member]) -> None:
    lapsing = actor.now - MEMORY / 2
    due = [m for m in members if m.player and (m.marked is None or m.marked < lapsing)]
    await actor.tx.fetch(*(key(m.player) for m in due for key in (player_key, helped_key)))
    for member in due:
        member.marked = actor.now
        await _mark(await actor.other(member.player), saved)


async def _mark(helped: Actor, saved: SavedGame) -> None:
    while contest := await contest_at_stake(helped, saved):
        contest.helps.append(Help.ELSEWHERE)
    await _remember(helped, saved.game.start)


async def contest_at_stake(actor: Actor, saved: SavedGame) -> SavedGame | None:
    """The actor's ranked game, still unassisted, that help with `saved` would mark as assisted."""
    for slot, closes in actor.player.contests.items():
        contest = await actor.game(slot) if closes > actor.now else None
        if (
            contest
            and not contest.helps
            and same_deal(contest.game.start.board, saved.game.start.board)
        ):
            return contest
    return None


async def note_help_elsewhere(owner: Actor, saved: SavedGame) -> None:
    """Mark a challenge or a puzzle if its player has used the solver on it in another game."""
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
    for group_id in actor.player.groups:
        if found := await find_group(actor.tx, group_id):
            ids += [race for race, closes in found[0].races.items() if closes > actor.now]
    for saved in await actor.tx.peek(SavedChallenge, *map(challenge_key, ids)):
        if saved and saved.challenge.start.number:
            yield saved.challenge.start.number, saved.challenge.start.board
