"""Where a player is stored: what `/forget` deletes, and what their export is made of."""

from collections.abc import Sequence
from contextlib import aclosing
from datetime import date
from functools import cached_property
from itertools import product, starmap

from bot.games.actor import Actor
from bot.games.modes.mode import fixed_slots
from bot.games.play import history
from bot.games.saved import SavedGame
from bot.games.scores import rankings
from bot.records.challenges import RACE_PREFIX, daily_id
from bot.records.games import History, game_key
from bot.records.memberships import roster_name
from bot.records.owned import OwnRecord
from bot.records.players import Player
from bot.records.statistics import Entered, Statistics, Week, week_key
from bot.store.base import StoredScore
from bot.store.record import Record
from bot.store.transaction import Transaction, set_aside_key
from core.scoring import week_of

_RECENT = 10


class Traces:
    """Where a player's games on these days and in these slots are kept, and ranked."""

    def __init__(self, actor: Actor, days: Sequence[date], slots: Sequence[str]) -> None:
        self._player, self._days, self._slots = actor.player, days, slots
        games = (game_key(actor.id, slot) for slot in (*slots, *map(daily_id, days)))
        weeks = (week_key(actor.id, monday) for monday in set(map(week_of, days)))
        #: By key. Some may not exist.
        self.records: dict[str, type[Record]] = dict.fromkeys(games, SavedGame)
        self.records |= dict.fromkeys(weeks, Week)

    @cached_property
    def rankings(self) -> set[str]:
        dated = product(rankings.periods(self._days), scopes(self._player))
        races = (slot for slot in self._slots if slot.startswith(RACE_PREFIX))
        return {*starmap(rankings.ranking, dated), *map(rankings.ranking, races)}


async def is_stored(tx: Transaction, player: str) -> bool:
    return await tx.has_any(Player.key(player), set_aside_key(Player.key(player)))


def fixed_records(player: str) -> dict[str, type[Record]]:
    """Those whose keys follow from the id alone, games apart."""
    kinds = OwnRecord.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {key: kind for kind in kinds for key in kind.every_key(player)}


async def find(actor: Actor) -> tuple[Traces, Traces]:
    """The recent ones, which are few enough for one commit, and the older ones. They overlap."""
    tx, me = actor.tx, actor.id
    days = [day for day, _ in (await actor.statistics()).calendar.days()]
    slots, kept = (await actor.look_at(Entered)).names, await history.ids(tx, me)
    recent = Traces(actor, days[-_RECENT:], [*slots[-_RECENT:], *kept[:_RECENT], *fixed_slots()])
    # A migration may have moved a game as it was loaded, and that isn't committed yet.
    recent.records |= {key: SavedGame for key in tx.loaded if key.startswith(game_key(me, ""))}
    recent.records |= fixed_records(me)
    recent.rankings |= set(map(roster_name, actor.player.memberships))
    older = Traces(actor, days[:-_RECENT], [*slots[:-_RECENT], *kept[_RECENT:]])
    # These list the rest. If one was ever damaged, only a search finds it all.
    lists = [kind.key(me) for kind in (Player, Statistics, Entered, History)]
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
