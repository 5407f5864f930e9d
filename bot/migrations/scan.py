"""Brings what earlier storage formats left up to date, where only a search can find it."""

from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

from bot.accounts import moving
from bot.games import dailies, races, tables
from bot.games.scores import rankings
from bot.games.services import Services
from bot.records.challenges import SECRET_KEY
from bot.records.groups import Group, GroupAddress, address_key, note_address
from bot.records.jobs import JobId, Kind, schedule
from bot.records.memberships import check_job, roster_name
from bot.records.notes import Note, note_key
from bot.records.players import Player
from bot.records.tables import TABLE_PREFIX, place_of, table_owner
from bot.store.base import StoredScore
from bot.store.record import NewerFormat
from bot.store.transaction import Transaction, atomically

_AT_ONCE, _RECORDS_AT_ONCE = 200, 25
#: Format 2 knew a Telegram forum's General topic as this channel. It is the main chat.
_GENERAL = ("telegram", "1")
_DONE = note_key("format-3")

_Step = Callable[[str, Transaction], Awaitable[None]]


@dataclass
class _Found:
    rankings: set[str] = field(default_factory=set)
    groups: set[str] = field(default_factory=set)
    players: set[str] = field(default_factory=set)
    #: Their owners.
    tables: set[str] = field(default_factory=set)


async def adopt(services: Services, platform: str) -> None:
    while await atomically(services.store, partial(_adopt_some, platform)):
        pass
    await atomically(services.store, partial(_plan_the_dailies, services.clock()))
    with suppress(NewerFormat):
        await _upgrade_to_format_3(services)


async def _upgrade_to_format_3(services: Services) -> None:
    """Only a scan finds it all. Each step may be done again, and by two processes at once."""
    store, now = services.store, services.clock()
    if (await store.get([_DONE]))[0]:
        return
    found = await _scan(services)
    steps: tuple[tuple[set[str], _Step], ...] = (
        (found.groups, _upgrade_group),
        (found.tables, partial(_upgrade_table, now)),
        (found.players, partial(_upgrade_player, now)),
        (found.rankings, _plan_expiry),
    )
    for subjects, step in steps:
        ordered = list(subjects)
        for first in range(0, len(ordered), _RECORDS_AT_ONCE):
            await atomically(store, partial(_each, step, ordered[first : first + _RECORDS_AT_ONCE]))
    if found.players:  # An empty store stays empty.
        tx = Transaction(store)
        tx.overwrite(_DONE, Note())
        await tx.commit()


async def _scan(services: Services) -> _Found:
    found = _Found()
    async with aclosing(services.store.scan()) as items:
        async for item in items:
            if isinstance(item, StoredScore):
                found.rankings.add(item.ranking)
            elif item.key.startswith("group:"):
                found.groups.add(item.key)
            elif item.key.startswith(Player.key("")):
                found.players.add(item.key)
            elif item.key.startswith(f"game:{TABLE_PREFIX}"):
                found.tables.add(item.key.removeprefix("game:").rpartition(":")[0])
    return found


async def _each(step: _Step, subjects: list[str], tx: Transaction) -> None:
    for subject in subjects:
        await step(subject, tx)


async def _upgrade_group(key: str, tx: Transaction) -> None:
    _, platform, chat = key.split(":", 2)
    group = await tx.load(Group, key)
    if group is None or group.created:
        return
    await note_address(tx, group.id, platform, chat)
    for race, closes in group.races.items():
        if not await tx.has_any(races.result_job(platform, race).key):
            schedule(tx, races.result_job(platform, race), closes)
    # Only a daily post shows that the bot itself was in a Discord server.
    group.is_guest = platform != "telegram" and group.post is None
    group.channels = _channels_meant(platform, group.channels)
    if group.post:
        group.post.channel = channel_meant(platform, group.post.channel)


async def _upgrade_table(now: datetime, owner: str, tx: Transaction) -> None:
    group_id, channel = place_of(owner)
    address = await tx.load(GroupAddress, address_key(group_id))
    if address and (meant := channel_meant(address.platform, channel)) != channel:
        await tables.merge(tx, address.platform, owner, table_owner(group_id, meant), now)


async def _upgrade_player(now: datetime, key: str, tx: Transaction) -> None:
    """A membership that nothing has proved yet is checked, or lapses as if it began now."""
    player_id, player = key.removeprefix(Player.key("")), await tx.load(Player, key)
    if player is None:
        return
    for group_id, membership in player.memberships.items():
        tx.rank(roster_name(group_id), player_id, 0)
        if membership.proven is None and not membership.is_gone:
            membership.proven = now
    if player.memberships and not await tx.has_any(check_job(player_id).key):
        schedule(tx, check_job(player_id), now)
    platform = player_id.partition(":")[0]
    moving.reseat(player, lambda group, channel: (group, channel_meant(platform, channel)))
    for membership in player.memberships.values():
        membership.channels = _channels_meant(platform, membership.channels)


async def _plan_expiry(name: str, tx: Transaction) -> None:
    """Format 2 kept the rankings of those who were playing for good."""
    rankings.plan_expiry(tx, name)


def channel_meant(platform: str, channel: str) -> str:
    """Also for a link that was sent before the upgrade."""
    return "" if (platform, channel) == _GENERAL else channel


def _channels_meant(platform: str, channels: list[str]) -> list[str]:
    return list(dict.fromkeys(channel_meant(platform, channel) for channel in channels))


async def _adopt_some(platform: str, tx: Transaction) -> bool:
    """It kept one ranking for each platform, of `post:GROUP` and `race:ID` by time in seconds."""
    agenda = f"agenda:{platform}"
    entries = await tx.top(agenda, _AT_ONCE)
    for member, seconds in entries:
        kind, _, subject = member.partition(":")
        job = JobId(Kind.DAILY_POST if kind == "post" else Kind.RACE_UPDATE, platform, subject)
        if not await tx.has_any(job.key):
            schedule(tx, job, datetime.fromtimestamp(seconds, UTC))
        tx.rank(agenda, member, None)
    return bool(entries)


async def _plan_the_dailies(now: datetime, tx: Transaction) -> None:
    # A store where nobody has played stays empty, so that a backup can be restored into it.
    if await tx.has_any(SECRET_KEY) and not await tx.has_any(dailies.NEXT_DAILY.key):
        schedule(tx, dailies.NEXT_DAILY, now)
