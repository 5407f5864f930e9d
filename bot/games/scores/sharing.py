"""A daily's result goes to each group once. One that didn't get there can go again."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from bot.games import errors
from bot.games.actor import Actor
from bot.games.modes.daily import daily_of
from bot.games.saved import SavedGame, load_game
from bot.records.games import Origin
from bot.records.groups import Group, peek_groups
from bot.records.jobs import JobId, Kind, schedule
from bot.store.base import StoreAway
from bot.store.transaction import Transaction, atomically

#: The request that shares runs the job itself. Workers come to it only if that process dies.
_LEFT_TO_THE_REQUEST = timedelta(seconds=5)
_MOST_OFFERED = 8


async def groups_to_offer(owner: Actor, saved: SavedGame) -> list[Group]:
    """Those that haven't had this result, the one that they used last first."""
    ids = [g for g in reversed(_channels(owner, saved)) if g not in daily_of(saved).shared_with]
    groups = await peek_groups(owner.tx, *ids[:_MOST_OFFERED])
    return [group for group in groups.values() if not group.is_channel]


def place_in(owner: Actor, saved: SavedGame, group_id: str) -> Origin:
    owner.check_member(group_id, to_be_shown=True)
    if (channel := _channels(owner, saved).get(group_id)) is None:
        raise errors.OutOfDate
    return Origin(group=group_id, channel=channel)


def share_here(owner: Actor, saved: SavedGame, group_id: str) -> Callable[[], Awaitable[None]]:
    """For a result that is the reply itself. Returns what to do if that can't be delivered."""
    owner.check_member(group_id, to_be_shown=True)
    _mark_shared(saved, group_id)
    undo = partial(allow_again, owner.id, saved.slot, group_id)

    async def take_back() -> None:
        with suppress(StoreAway):
            await atomically(owner.services.store, undo)

    return take_back


def send(owner: Actor, saved: SavedGame, place: Origin, language: str) -> JobId:
    _mark_shared(saved, place.group)
    job = JobId(Kind.SHARE, owner.platform, f"{saved.slot}:{place.group}:{owner.id}")
    due = owner.now + _LEFT_TO_THE_REQUEST
    schedule(owner.tx, job, due, player=owner.id, slot=saved.slot, language=language, **dict(place))
    return job


async def allow_again(player: str, slot: str, group_id: str, tx: Transaction) -> None:
    saved = await load_game(tx, player, slot)
    if saved and group_id in daily_of(saved).shared_with:
        daily_of(saved).shared_with.remove(group_id)


def _channels(owner: Actor, saved: SavedGame) -> dict[str, str]:
    origin = daily_of(saved).origin
    seen = {group: owner.player.memberships[group].channels for group in owner.player.groups}
    if origin and origin.group in seen:
        seen[origin.group] = [origin.channel]
    return {group: channels[-1] for group, channels in seen.items() if channels}


def _mark_shared(saved: SavedGame, group_id: str) -> None:
    """In the request's own commit, so that a doubled tap shares once."""
    if group_id in daily_of(saved).shared_with:
        raise errors.AlreadyShared
    daily_of(saved).shared_with.append(group_id)
