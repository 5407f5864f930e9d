"""What an operator can look up: how many play, who goes by a name, and one player's standing.

Nothing here writes. Each function may raise `NewerFormat`.
"""

from collections import Counter
from collections.abc import AsyncGenerator, Collection
from contextlib import aclosing
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple, TypeVar

from bot.accounts import moderation, names
from bot.records.bars import Sanction
from bot.records.groups import Group, peek_groups
from bot.records.players import Player
from bot.records.statistics import Statistics
from bot.store.base import Store, StoredValue
from bot.store.record import Damaged, Record
from bot.store.transaction import Transaction

R = TypeVar("R", bound=Record)

_PERIODS = {"day": timedelta(days=1), "week": timedelta(days=7), "month": timedelta(days=30)}
_GROUPS = "group:"


class Counts(NamedTuple):
    players: int
    groups: int
    #: Those who have played in the last `day`, `week` and `month`.
    active: dict[str, int]


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    player: Player
    statistics: Statistics
    sanction: Sanction | None


async def count(store: Store, now: datetime) -> Counts:
    players, groups, active = 0, 0, Counter[str]()
    async for _, player in _every(store, Player, Player.key("")):
        players += 1
        if player and player.played:
            active.update(name for name, span in _PERIODS.items() if now - player.played <= span)
    async for _, group in _every(store, Group, _GROUPS):
        groups += group is None or group.removed is None
    return Counts(players, groups, {name: active[name] for name in _PERIODS})


async def search(store: Store, typed: str) -> list[str]:
    """The ids of those who go by this name anywhere, and then of those who have it in theirs."""
    exact, partial = list[str](), list[str]()
    async for player_id, player in _every(store, Player, Player.key("")):
        known_as = _names_of(player) if player else set()
        if any(names.is_called(player_id, name, typed) for name in known_as):
            exact.append(player_id)
        elif any(names.resembles(name, typed) for name in known_as):
            partial.append(player_id)
    return [*sorted(exact), *sorted(partial)]


async def profile(store: Store, player_id: str) -> Profile:
    tx = Transaction(store)
    player = await tx.ensure(Player, Player.key(player_id))
    statistics = await tx.ensure(Statistics, Statistics.key(player_id))
    return Profile(player_id, player, statistics, await moderation.sanction_of(tx, player_id))


async def groups(store: Store, ids: Collection[str]) -> dict[str, Group]:
    found = await peek_groups(Transaction(store), *ids)
    if len(found) < len(ids):
        # An earlier format gave only some groups an address.
        found |= {g.id: g async for _, g in _every(store, Group, _GROUPS) if g and g.id in ids}
    return found


async def has_players_on(store: Store, platform: str) -> bool:
    async with aclosing(_every(store, Player, Player.key(f"{platform}:"))) as players:
        return await anext(players, None) is not None


def _names_of(player: Player) -> set[str]:
    known_as = {player.name}
    for membership in player.memberships.values():
        known_as |= {
            membership.nickname or "",
            f"@{membership.handle}" if membership.handle else "",
        }
    return known_as - {""}


async def _every(
    store: Store, kind: type[R], prefix: str
) -> AsyncGenerator[tuple[str, R | None], None]:
    """Each record under `prefix`, once, with the rest of its key. None for a damaged one."""
    seen = set[str]()
    async with aclosing(store.scan(prefix)) as items:
        async for item in items:
            if isinstance(item, StoredValue) and item.key not in seen:
                seen.add(item.key)
                try:
                    record = kind.decode(item.value or b"")
                except Damaged:
                    record = None
                yield item.key.removeprefix(prefix), record
