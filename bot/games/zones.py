"""Which date it is for whom. A date is the same deal everywhere; a zone says when it is open."""

from datetime import date, datetime

from bot.games.actor import Actor
from bot.records.challenges import ZONES_KEY, ZonesInUse
from bot.records.groups import Group, peek_groups
from bot.store.transaction import Transaction
from core.days import DAY, Days, clocks_of, end_in


def dates_somewhere(now: datetime) -> list[date]:
    """Those that may be open in some zone."""
    return [now.date() + ahead * DAY for ahead in (-1, 0, 1)]


async def revealed_at(tx: Transaction, day: date) -> datetime:
    """When it has closed in every zone in use."""
    return max(end_in(zone, day) for zone in await _in_use(tx))


async def last_closed(tx: Transaction, now: datetime) -> tuple[date, date]:
    """The latest date that has closed in every zone in use, and the latest that has in any."""
    days = [now.astimezone(clocks_of(zone)).date() - DAY for zone in await _in_use(tx)]
    return min(days), max(days)


async def moved(tx: Transaction, days: Days, zone: str, now: datetime, *, is_new: bool) -> Days:
    """`is_new` is for a group or a player that has never had a daily."""
    if zone not in await _in_use(tx):
        (await tx.ensure(ZonesInUse, ZONES_KEY)).zones.append(zone)
    return days.moved_to(zone, now, may_cut_short=is_new)


async def choose(actor: Actor, zone: str | None) -> None:
    """A player's own zone. With None they follow their group's."""
    player = actor.player
    if zone:
        is_new = not (await actor.statistics()).calendar.letters
        player.days = await moved(actor.tx, player.days, zone, actor.now, is_new=is_new)
    elif player.has_own_zone:
        player.days = player.days.moved_to(Days().zone, actor.now)
    player.has_own_zone = zone is not None
    await follow(actor)


async def follow(actor: Actor, group: Group | None = None) -> None:
    """One without a zone of their own has the days of the group where they last opened a daily."""
    player = actor.player
    if group and player.belongs_to(group.id):
        player.days_from = group.id
    if not player.has_own_zone:
        ids = [g for g in player.groups if g == player.days_from] or player.groups[-1:]
        for each in (await peek_groups(actor.tx, *ids)).values():
            player.days = each.days


async def of_groups(tx: Transaction, *group_ids: str) -> dict[str, Days]:
    groups = await peek_groups(tx, *group_ids)
    return {each: groups[each].days if each in groups else Days() for each in group_ids}


async def of_player(actor: Actor) -> list[Days]:
    """Their own days, and then their groups'. A date is open to them while it is in any."""
    await follow(actor)
    return [actor.player.days, *(await of_groups(actor.tx, *actor.player.groups)).values()]


async def _in_use(tx: Transaction) -> list[str]:
    [stored] = await tx.peek(ZonesInUse, ZONES_KEY)
    return (stored or ZonesInUse()).zones
