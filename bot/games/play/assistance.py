"""Keeps track of the solver's help, which belongs to the player and the cards.

All help passes through `record`, which gives none at a cost until the player has agreed to that.
"""

import asyncio
from collections.abc import AsyncIterator
from datetime import datetime, timedelta
from typing import TypeVar

from bot.games.actor import Actor
from bot.games.modes.mode import fixed_slots
from bot.games.saved import SavedGame
from bot.games.zones import dates_somewhere
from bot.records.challenges import Duels, SavedChallenge, challenge_key, daily_id
from bot.records.games import Help
from bot.records.groups import find_group
from bot.records.helped import GameHelp, Helped, game_help_key
from bot.records.players import Sitting
from core.board import Board
from core.deals import same_deal
from core.game import Start

K = TypeVar("K")

# Past these the oldest make room, but not before it is noted which open challenge they are.
NUMBERS_KEPT, LAYOUTS_KEPT = 1000, 200
#: Later help in an older game than these no longer reaches one who watched it.
_SITTINGS_KEPT = 20
_MARKED_AGAIN_AFTER = timedelta(days=1)


class HelpWouldCost(Exception):
    """The actor is to be asked first. `stake` is the game of theirs that would pay."""

    def __init__(self, saved: SavedGame, kind: Help, stake: SavedGame) -> None:
        super().__init__()
        self.saved, self.kind, self.stake = saved, kind, stake


async def check_wanted(actor: Actor, saved: SavedGame, kind: Help) -> None:
    if not actor.wants_help and (stake := await at_stake(actor, saved)):
        raise HelpWouldCost(saved, kind, stake)


async def record(actor: Actor, saved: SavedGame, kind: Help) -> None:
    """Help is given on a game. That marks the deal for whoever asked, and whoever plays it."""
    await check_wanted(actor, saved, kind)
    owner = await actor.owner_of(saved)
    await _add(owner, saved, kind)
    for helped in {actor.id: actor, owner.id: owner}.values():
        await mark(helped, saved.game.start)
    await saved.seating.after_help(actor, saved, kind)


async def at_stake(actor: Actor, saved: SavedGame) -> SavedGame | None:
    """The actor's game that help with `saved` would cost something: that one, if it is such."""
    if saved.owner == actor.id and await _would_pay(actor, saved):
        return saved
    return await anext(_stakes(actor, saved.game.start), None)


async def _stakes(actor: Actor, start: Start) -> AsyncIterator[SavedGame]:
    challenges = [slot for slot, closes in actor.player.challenges.items() if closes > actor.now]
    await actor.fetch_games(*challenges, *fixed_slots())
    for slot in (*challenges, *fixed_slots()):
        other = await actor.game(slot)
        if other and _is_same(other.game.start, start) and await _would_pay(actor, other):
            yield other


async def _would_pay(owner: Actor, saved: SavedGame) -> bool:
    if saved.goal.cost_of_help(saved, owner.now):
        await note_help_elsewhere(owner, saved)
    return saved.goal.cost_of_help(saved, owner.now) is not None


async def _add(owner: Actor, saved: SavedGame, kind: Help) -> None:
    if kind not in saved.helps:
        saved.helps.append(kind)
        await saved.goal.after_help(owner, saved)


async def mark(helped: Actor, start: Start) -> None:
    """They have had help on these cards, in whichever game they play them."""
    async for stake in _stakes(helped, start):
        await _add(helped, stake, Help.ELSEWHERE)
    await _remember(helped, start)


async def watch(actor: Actor, saved: SavedGame) -> None:
    """Whoever takes part in another's game shares in its help, before or after."""
    sittings = actor.player.sittings
    sitting = sittings.get(saved.id, Sitting(start=saved.game.start))
    if saved.helps and (not sitting.marked or sitting.marked < actor.now - _MARKED_AGAIN_AFTER):
        await check_wanted(actor, saved, Help.ELSEWHERE)
        sitting.marked = actor.now
        await mark(actor, sitting.start)
    sittings.pop(saved.id, None)
    sittings[saved.id] = sitting
    for game in list(sittings)[:-_SITTINGS_KEPT]:
        start = sittings.pop(game).start
        if await _had_help(actor, [game], None):
            await mark(actor, start)


async def note_help_watched(owner: Actor, saved: SavedGame) -> None:
    """Mark a game if another in which its player took part has had help with its deal."""
    start, since = saved.game.start, saved.goal.forgets_help_before(owner.now)
    games = [game for game, sat in owner.player.sittings.items() if _is_same(sat.start, start)]
    if not saved.helps and await _had_help(owner, games, since):
        await _add(owner, saved, Help.ELSEWHERE)


async def note_help_elsewhere(owner: Actor, saved: SavedGame) -> None:
    """Mark a game if its player has had help on the same cards in any other."""
    await note_help_watched(owner, saved)
    if not saved.helps and await _was_helped(owner, saved):
        await _add(owner, saved, Help.ELSEWHERE)


async def _was_helped(owner: Actor, saved: SavedGame) -> bool:
    helped, since = await owner.look_at(Helped), saved.goal.forgets_help_before(owner.now)
    if saved.game.start.number in _after(since, helped.numbers):
        return True
    dealt = saved.game.start.board
    for code in _after(since, helped.layouts):
        if same_deal(dealt, Board.from_code(code)):
            return True
        await asyncio.sleep(0)
    return False


async def _had_help(actor: Actor, games: list[str], since: datetime | None) -> bool:
    found = await actor.tx.peek(GameHelp, *map(game_help_key, games))
    return any(each and (since is None or each.at > since) for each in found)


def _is_same(first: Start, second: Start) -> bool:
    if first.number and second.number:
        return first.number == second.number
    return first.origin == second.origin or same_deal(first.board, second.board)


async def _remember(actor: Actor, start: Start) -> None:
    helped = await actor.record(Helped)
    if start.number is None:
        helped.layouts = _with(helped.layouts, start.board.code, actor.now)
    else:
        helped.numbers = _with(helped.numbers, start.number, actor.now)
    if len(helped.layouts) <= LAYOUTS_KEPT and len(helped.numbers) <= NUMBERS_KEPT:
        return
    dropped = [(Board.from_code(c), at) for c, at in list(helped.layouts.items())[:-LAYOUTS_KEPT]]
    async for number, dealt in _open_deals(actor):
        times = [helped.numbers.get(number), *(at for b, at in dropped if same_deal(dealt, b))]
        if latest := max(filter(None, times), default=None):
            helped.numbers = _with(helped.numbers, number, latest)
    helped.layouts = dict(list(helped.layouts.items())[-LAYOUTS_KEPT:])
    helped.numbers = dict(list(helped.numbers.items())[-NUMBERS_KEPT:])


def _after(since: datetime | None, times: dict[K, datetime]) -> list[K]:
    return [deal for deal, at in times.items() if since is None or at > since]


def _with(times: dict[K, datetime], deal: K, now: datetime) -> dict[K, datetime]:
    return {other: at for other, at in times.items() if other != deal} | {deal: now}


async def _open_deals(actor: Actor) -> AsyncIterator[tuple[int, Board]]:
    """The dailies of the moment, and the races in the player's groups."""
    ids = list(map(daily_id, dates_somewhere(actor.now)))
    ids += [race for race, end in (await actor.look_at(Duels)).played.items() if end > actor.now]
    for group_id in actor.player.memberships:
        if found := await find_group(actor.tx, group_id):
            ids += [race for race, closes in found[0].races.items() if closes > actor.now]
    for saved in await actor.tx.peek(SavedChallenge, *map(challenge_key, ids)):
        for deal in saved.deals if saved else ():
            if deal.start.number:
                yield deal.start.number, deal.start.board
