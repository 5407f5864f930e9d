"""Everything that there is to show of a game."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.games import puzzles, rankings, results, together
from bot.games.actor import Actor
from bot.records.games import Entry, SavedGame
from bot.records.groups import Group, peek_groups
from bot.records.players import Selection
from bot.records.puzzles import Solving


class Placing(NamedTuple):
    rank: int
    players: int
    #: The group's name, which may be empty. None among everyone, or in a race.
    group: str | None = None


@dataclass(frozen=True, slots=True)
class GameState:
    saved: SavedGame
    #: The actor's own half-made tap.
    selection: Selection | None = None
    #: For a challenge that is won: the owner's place in their group, if any, and then overall.
    placings: tuple[Placing, ...] = ()
    result: results.DailyResult | None = None
    gathering: together.Gathering | None = None
    #: For a puzzle of their own that is solved.
    solving: Solving | None = None


async def state_of(actor: Actor, saved: SavedGame) -> GameState:
    """Ask once the request has made its changes, which are then part of the answer."""
    if saved.company:
        return GameState(saved, gathering=await together.gathering(actor.tx, saved))
    if saved.puzzle and saved.game.board.is_won:
        return GameState(saved, solving=await puzzles.solving(actor))
    entry = saved.entry
    if not (saved.game.board.is_won and saved.first_win and entry and not entry.practice):
        return GameState(saved, actor.selection(saved))
    owner = await actor.owner_of(saved)
    overall = await _placing(owner, rankings.ranking(saved.id), None)
    if entry.challenge.day is None:
        is_shown = entry.origin and owner.player.is_shown_in(entry.origin.group)
        return GameState(saved, None, overall if is_shown else ())
    in_group: tuple[Placing, ...] = ()
    if group := await group_for_daily(owner, entry):
        in_group = await _placing(owner, rankings.ranking(saved.id, group.id), group.title)
    return GameState(saved, None, in_group + overall, await results.result_of(owner, saved))


async def group_for_daily(owner: Actor, entry: Entry) -> Group | None:
    """Whose ranking it is shown in: the group where they pressed Play, or else their latest."""
    ids = owner.player.groups
    ids = [entry.origin.group] if entry.origin and entry.origin.group in ids else ids[-1:]
    return next(iter((await peek_groups(owner.tx, *ids)).values()), None)


async def _placing(owner: Actor, ranking: str, group: str | None) -> tuple[Placing, ...]:
    standing, size = await owner.tx.standing(ranking, owner.id)
    return (Placing(standing.rank, size, group),) if standing else ()
