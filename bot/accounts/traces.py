"""Where a player is stored: what `/forget` deletes, and what their export is made of."""

from collections.abc import Sequence
from contextlib import aclosing
from datetime import date
from functools import cached_property
from itertools import product, starmap

from bot.games import rankings
from bot.games.actor import Actor
from bot.records.bests import Bests, every_bests_key
from bot.records.challenges import RACE_PREFIX, daily_id
from bot.records.games import ORDINARY, PUZZLE, REPLACED, TUTORIAL, SavedGame, game_key
from bot.records.helped import Helped, helped_key
from bot.records.history import History, Slots, Week, history_key, slots_key, week_key
from bot.records.memberships import roster_name
from bot.records.players import Boards, Player, boards_key, player_key
from bot.records.puzzles import Solving, solving_key
from bot.records.sessions import Sessions, sessions_key
from bot.store.base import StoredScore
from bot.store.transaction import Transaction, set_aside_key
from core.scoring import week_of

#: Every kind of record that belongs to one player. The export must say how it shows each.
Own = Player | History | Slots | Helped | Boards | Sessions | Solving | Bests | Week | SavedGame

_RECENT = 10


class Traces:
    """Where a player's games on these days and in these slots are kept, and ranked."""

    def __init__(self, actor: Actor, days: Sequence[date], slots: Sequence[str]) -> None:
        self._player, self._days, self._slots = actor.player, days, slots
        games = (game_key(actor.id, slot) for slot in (*slots, *map(daily_id, days)))
        weeks = (week_key(actor.id, monday) for monday in set(map(week_of, days)))
        #: By key. Some may not exist.
        self.records: dict[str, type[Own]] = dict.fromkeys(games, SavedGame)
        self.records |= dict.fromkeys(weeks, Week)

    @cached_property
    def rankings(self) -> set[str]:
        dated = product(rankings.periods(self._days), scopes(self._player))
        races = (slot for slot in self._slots if slot.startswith(RACE_PREFIX))
        return {*starmap(rankings.ranking, dated), *map(rankings.ranking, races)}


async def is_stored(tx: Transaction, player: str) -> bool:
    return await tx.has_any(player_key(player), set_aside_key(player_key(player)))


def fixed_records(player: str) -> dict[str, type[Own]]:
    """Those whose keys follow from the id alone, games apart."""
    return {
        player_key(player): Player,
        history_key(player): History,
        slots_key(player): Slots,
        helped_key(player): Helped,
        boards_key(player): Boards,
        sessions_key(player): Sessions,
        solving_key(player): Solving,
        **dict.fromkeys(every_bests_key(player), Bests),
    }


async def find(actor: Actor) -> tuple[Traces, Traces]:
    """The recent ones, which are few enough for one commit, and the older ones. They overlap."""
    tx, me = actor.tx, actor.id
    days = [day for day, _ in (await actor.history()).calendar.days()]
    slots = (await tx.load(Slots, slots_key(me)) or Slots()).names
    recent = Traces(
        actor, days[-_RECENT:], [*slots[-_RECENT:], ORDINARY, REPLACED, TUTORIAL, PUZZLE]
    )
    recent.records |= fixed_records(me)
    recent.rankings |= set(map(roster_name, actor.player.memberships))
    older = Traces(actor, days[:-_RECENT], slots[:-_RECENT])
    # These three list the rest. If one was ever damaged, only a search finds it all.
    lists = (player_key(me), history_key(me), slots_key(me))
    if await tx.has_any(*map(set_aside_key, lists)) or tx.damaged.keys() & lists:
        await _search_the_store(actor, older)
    return recent, older


def scopes(player: Player) -> list[str]:
    """Wherever they may ever have been ranked."""
    return [rankings.EVERYONE, *player.memberships]


async def _search_the_store(actor: Actor, traces: Traces) -> None:
    games, weeks = game_key(actor.id, ""), f"results:{actor.id}:"
    async with aclosing(actor.services.store.scan()) as items:
        async for item in items:
            if isinstance(item, StoredScore):
                if item.member == actor.id:
                    traces.rankings.add(item.ranking)
            elif (key := item.key.removeprefix(set_aside_key(""))).startswith((games, weeks)):
                traces.records[key] = SavedGame if key.startswith(games) else Week
