"""A group whose chat has a new id, as when Telegram makes it a supergroup.

The group's own id stays, and with that its rankings, members and tables. If the bot was used under
both chat ids before it heard, there are two groups, and the younger is merged into the older.
"""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from bot.accounts import membership, removal
from bot.games import races, tables
from bot.games.actor import Actor
from bot.games.modes import shared
from bot.games.modes.challenge import ChallengeGoal
from bot.games.scores import progress
from bot.games.services import Services
from bot.records import bars
from bot.records.bars import Bar
from bot.records.challenges import DailyMessage, RaceMessage, daily_message_key, race_message_key
from bot.records.groups import (
    Group,
    GroupMove,
    address_key,
    follow_id,
    group_key,
    move_key,
    note_address,
)
from bot.records.jobs import JobId, Kind, schedule
from bot.records.memberships import roster_name
from bot.records.players import Player
from bot.records.tables import (
    TableTally,
    place_of,
    table_owner,
    tally_key,
)
from bot.store.transaction import Transaction, atomically
from core.days import Days

_BEFORE_ALL = datetime.min.replace(tzinfo=UTC)
_AT_ONCE = 50


async def move(
    tx: Transaction, platform: str, old_chat: str, new_chat: str, now: datetime
) -> JobId | None:
    """Doing it again changes nothing. Returns the job that finishes a merge, if there is one."""
    old_key, new_key = group_key(platform, old_chat), group_key(platform, new_chat)
    pointer = move_key(platform, old_chat)
    await tx.fetch(old_key, new_key, pointer)
    old, new = await tx.load(Group, old_key), await tx.load(Group, new_key)
    groups = sorted(filter(None, [new, old]), key=lambda each: each.created or _BEFORE_ALL)
    if old_chat == new_chat or not groups or (await tx.load(GroupMove, pointer) and not old):
        return None
    group, *younger = groups
    tx.put(pointer, GroupMove(chat=new_chat))
    tx.put(new_key, group)
    tx.delete(old_key)
    group.pointers.append(pointer)
    removal.note_back(tx, group)
    for each in groups:
        await note_address(tx, each.id, platform, new_chat)
    merging = await _merge(tx, platform, younger[0], group, now) if younger else None
    # Their messages are left behind, and each of these posts its own anew.
    schedule(tx, progress.update_job(platform, group.id), now)
    schedule(tx, shared.update_job(platform, table_owner(group.id, "")), now)
    for race in (race for race, closes in group.races.items() if closes > now):
        schedule(tx, races.update_job(platform, race), now)
    return merging


async def _merge(
    tx: Transaction, platform: str, younger: Group, group: Group, now: datetime
) -> JobId:
    """What an admin has set in the younger is the later word."""
    group.pointers += [*younger.pointers, address_key(younger.id)]
    group.language = younger.language or group.language
    group.channels = younger.channels or group.channels
    group.posted = max(filter(None, [group.posted, younger.posted]), default=None)
    if younger.days != Days():
        group.days = group.days.moved_to(younger.days.zone, now)
        if group.post:
            group.post.zone = group.days.zone
    if younger.post:
        group.post = younger.post
        schedule(tx, JobId(Kind.DAILY_POST, platform, group.id), group.post.due)
    group.races |= younger.races
    for race in younger.races:
        if where := await tx.load(RaceMessage, race_message_key(race)):
            where.group = group.id
    shown = await tx.load(DailyMessage, daily_message_key(group.id))
    if theirs := await tx.load(DailyMessage, daily_message_key(younger.id)):
        tx.delete(daily_message_key(younger.id))
        if shown is None or shown.sent < theirs.sent:
            tx.put(daily_message_key(group.id), theirs)
    if extra := await tx.load(TableTally, tally_key(younger.id)):
        tx.delete(tally_key(younger.id))
        tally = await tx.ensure(TableTally, tally_key(group.id))
        tally.played, tally.won = tally.played + extra.played, tally.won + extra.won
        tally.best = min((b for b in (tally.best, extra.best) if b is not None), default=None)
    job = JobId(Kind.MERGE, "", younger.id)
    schedule(tx, job, now, into=group.id)
    return job


async def merge_members(services: Services, younger: str, into: str) -> None:
    """It may be cut short and run again."""
    while entries := await services.store.top(roster_name(younger), _AT_ONCE):
        for player, _ in entries:
            await atomically(services.store, partial(_merge_one, services, player, younger, into))


async def _merge_one(
    services: Services, player_id: str, younger: str, into: str, tx: Transaction
) -> None:
    tx.rank(roster_name(younger), player_id, None)
    record = await tx.load(Player, Player.key(player_id))
    if record is None or (theirs := record.memberships.get(younger)) is None:
        return
    actor, had = await Actor.load(services, tx, player_id), theirs.model_copy()
    async with membership.changing(actor, younger):
        theirs.is_gone = True
    del record.memberships[younger]
    for owner in (owner for owner in record.tables if place_of(owner)[0] == younger):
        new_owner = table_owner(into, place_of(owner)[1])
        await tables.merge(tx, actor.platform, owner, new_owner, actor.now)
    reseat(record, lambda group, channel: (into if group == younger else group, channel))
    for slot in record.challenges:
        saved = await actor.game(slot)
        entry = ChallengeGoal.of(saved)
        if saved and entry and entry.origin and entry.origin.group == younger:
            entry.origin.group = into
            entry.publish(actor, saved, [into])
    if had.is_removed:
        await bars.put(tx, younger, player_id, None)
        await bars.put(tx, into, player_id, Bar(kind="removed"))
    async with membership.changing(actor, into) as merged:
        had.has_left |= merged.has_left
        had.is_removed |= merged.is_removed
        had.first_day = had.first_day and merged.first_day and min(had.first_day, merged.first_day)
        record.memberships[into] = had


async def table_meant(actor: Actor, group_id: str, channel: str) -> str:
    """The owner of the table that a link names, perhaps by a group that has since been merged."""
    if group_id not in actor.player.memberships:
        group = await follow_id(actor.tx, actor.platform, group_id)
        group_id = group.id if group else group_id
    return table_owner(group_id, channel)


def reseat(player: Player, moved: Callable[[str, str], tuple[str, str]]) -> None:
    """Have their record follow its tables. `moved` takes a group and a channel, and gives both."""
    now_at = {old: table_owner(*moved(*place_of(old))) for old in (*player.tables, *player.seats)}
    player.tables = list(dict.fromkeys(now_at[owner] for owner in player.tables))
    player.seats = {now_at[owner]: since for owner, since in player.seats.items()}
