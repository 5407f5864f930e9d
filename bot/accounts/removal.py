"""What becomes of a group that the bot is removed from: after a grace, it is deleted."""

from contextlib import aclosing, suppress
from datetime import UTC, datetime, time, timedelta
from functools import partial

from bot.accounts import forgetting
from bot.games.scores import rankings
from bot.games.services import Services
from bot.records.bars import bars_prefix
from bot.records.challenges import RaceMessage, challenge_key, daily_message_key, race_message_key
from bot.records.games import History
from bot.records.groups import Group, address_key, find_group, group_key, note_address
from bot.records.jobs import JobId, Kind, schedule
from bot.records.notes import note_key
from bot.records.players import Player
from bot.records.tables import place_of, table_message_key, table_owner, tally_key
from bot.store.base import StoredScore
from bot.store.record import Damaged
from bot.store.transaction import Transaction, atomically

GRACE = timedelta(days=30)
PURGE = JobId(Kind.PURGE, "", "groups")
#: A ranking of group ids, by the second at which each is to go.
_REMOVED = "removed-groups"
#: Only a scan finds all that a group has, so a day's groups go together, at this hour.
_PURGE_AT = time(3, tzinfo=UTC)
_MOST_GROUPS, _AT_ONCE = 1000, 50


async def note_removed(
    tx: Transaction, group: Group, platform: str, chat: str, now: datetime
) -> None:
    group.post = None
    schedule(tx, JobId(Kind.DAILY_POST, platform, group.id), None)
    if group.removed is None:
        group.removed, due = now, datetime.combine((now + GRACE).date(), _PURGE_AT)
        due += timedelta(days=due < now + GRACE)
        await note_address(tx, group.id, platform, chat)
        tx.rank(_REMOVED, group.id, int(due.timestamp()))
        schedule(tx, PURGE, await _next_purge(tx))


async def note_use(tx: Transaction, group: Group, platform: str, chat: str, now: datetime) -> None:
    """A command was typed there. If it was to a player's own install, the grace starts again."""
    if not group.is_guest:
        note_back(tx, group)
    elif group.removed and group.removed.date() < now.date():
        group.removed = None
        await note_removed(tx, group, platform, chat, now)


def note_back(tx: Transaction, group: Group) -> None:
    """The bot is there again."""
    if group.removed:
        group.removed = None
        tx.rank(_REMOVED, group.id, None)


async def purge(services: Services) -> datetime | None:
    """Delete the groups whose grace is over. Returns when the next one's is."""
    store, now = services.store, services.clock()
    due = [g for g, at in await store.top(_REMOVED, _MOST_GROUPS) if at <= now.timestamp()]
    ids = {group for group in due if await atomically(store, partial(_close, group, now))}
    if ids:
        await _delete_what_is_left(services, ids)
        tx = Transaction(store)
        for group_id in ids:
            tx.rank(_REMOVED, group_id, None)
        forgetting.scrub_soon(tx, services.clock())
        await tx.commit(even_if_full=True)
    return await _next_purge(Transaction(store))


async def _next_purge(tx: Transaction) -> datetime | None:
    return next((datetime.fromtimestamp(at, UTC) for _, at in await tx.top(_REMOVED, 1)), None)


async def _close(group_id: str, now: datetime, tx: Transaction) -> bool:
    """From here on, its chat would start afresh. False if the bot is back."""
    if found := await find_group(tx, group_id):
        group, address = found
        if group.removed is None:
            tx.rank(_REMOVED, group_id, None)
        if group.removed is None or now < group.removed + GRACE:
            return False
        tx.delete(group_key(address.platform, address.chat))
        for key in group.pointers:
            tx.overwrite(key, None)
    tx.overwrite(address_key(group_id), None)
    return True


async def _delete_what_is_left(services: Services, ids: set[str]) -> None:
    keys, names, players = await _search(services, ids)
    for first in range(0, max(len(keys), len(names), len(players)), _AT_ONCE):
        batch, now = slice(first, first + _AT_ONCE), services.clock()
        delete = partial(_delete, ids, keys[batch], names[batch], players[batch], now)
        await atomically(services.store, delete, even_if_full=True)


async def _search(services: Services, ids: set[str]) -> tuple[list[str], list[str], list[str]]:
    """The groups' keys and rankings, and the keys of the players who mention them."""
    keys, names, players = list[str](), set[str](), list[str]()
    for group in ids:
        keys += [daily_message_key(group), tally_key(group), note_key(f"months:{group}")]
    tables = [table_owner(group, "") for group in ids]
    prefixes = (*map(bars_prefix, ids), *map(table_message_key, tables))
    prefixes += (*(f"game:{table}" for table in tables), *map(History.key, tables))
    async with aclosing(services.store.scan()) as items:
        async for item in items:
            if isinstance(item, StoredScore):
                if item.ranking.rpartition(":")[2] in ids:
                    names.add(item.ranking)
            elif item.key.startswith(prefixes):
                keys.append(item.key)
            elif item.key.startswith(Player.key("")):
                if any(group.encode() in (item.value or b"") for group in ids):
                    players.append(item.key)
            elif (race := item.key.removeprefix(race_message_key(""))) != item.key:
                with suppress(Damaged):
                    if RaceMessage.decode(item.value or b"").group in ids:
                        # The race's message goes last, since it is how the rest is found.
                        keys += [challenge_key(race), item.key]
                        names.add(rankings.ranking(race))
    # A race's ranking must be on its way out before the message that leads to it.
    return keys, sorted(names, key=lambda name: not name.endswith(rankings.EVERYONE)), players


async def _delete(
    ids: set[str],
    keys: list[str],
    names: list[str],
    players: list[str],
    now: datetime,
    tx: Transaction,
) -> None:
    for key in keys:
        tx.overwrite(key, None)
    for name in names:
        schedule(tx, JobId(Kind.SWEEP, "", name), now)
    await tx.fetch(*players)
    for player in filter(None, [await tx.load(Player, key) for key in players]):
        player.memberships = {g: each for g, each in player.memberships.items() if g not in ids}
        player.leave_seats(*ids)
        player.days_from = None if player.days_from in ids else player.days_from
        player.tables = [owner for owner in player.tables if place_of(owner)[0] not in ids]
