"""Who belongs to a group: joining, leaving, and the proof that someone is still there.

Only a member is shown to a group, posts to it, or reaches its results and its table from outside
it. Anyone who asks inside the group may read.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date, timedelta
from functools import partial
from typing import Literal, NamedTuple

from bot.accounts import showing
from bot.accounts.inquiries import Ask, ask_once
from bot.games import zones
from bot.games.actor import Actor
from bot.games.services import Services
from bot.messages import Courier
from bot.records import bars
from bot.records.challenges import DailyMessage, daily_message_key
from bot.records.groups import GroupAddress, address_key
from bot.records.jobs import Job, schedule
from bot.records.memberships import Membership, Proof, check_job, roster_name
from bot.records.players import Player
from bot.store.transaction import Conflict, Transaction, atomically

#: A membership that can't be checked ends after this long without a sign.
LAPSE = timedelta(days=30)
#: One who is playing elsewhere is warned this long before that, and never less than `_LEAST`.
_WARNING, _LEAST_WARNING = timedelta(days=7), timedelta(days=3)
#: For a player who has played within `_LATELY`, and for any other.
CHECK_GAP, _IDLE_CHECK_GAP = timedelta(days=1), timedelta(days=7)
_LATELY = timedelta(days=14)
#: Times are noted no more finely, so that a move seldom changes the player's record.
_GRAIN = timedelta(hours=1)
_CHANNELS_KEPT = 25


class Sign(NamedTuple):
    """What a request from inside a group shows of its sender."""

    channel: str
    nickname: str | None
    handle: str | None
    #: Only someone who is in a chat can type there. Anyone who ever was can tap its old messages.
    is_typed: bool


def note_played(actor: Actor) -> None:
    if actor.player.played is None or actor.now - actor.player.played >= _GRAIN:
        actor.player.played = actor.now


def note_sign(actor: Actor, group_id: str, sign: Sign) -> None:
    """Reading keeps a membership alive, and starts none."""
    if (membership := actor.player.memberships.pop(group_id, None)) is None:
        return
    actor.player.memberships[group_id] = membership
    others = (channel for channel in membership.channels if channel != sign.channel)
    membership.channels = [*others, sign.channel][-_CHANNELS_KEPT:]
    membership.nickname, membership.handle = sign.nickname, sign.handle
    if sign.is_typed:
        membership.is_denied = None
    if not membership.is_gone:
        _prove(actor, membership, "act")


async def join_here(actor: Actor, group_id: str, sign: Sign, ask: Ask) -> None:
    """They have played in the group. One who has left or been removed stays out.

    The platform is asked about a tap by someone who isn't known to be there.
    """
    async with changing(actor, group_id) as membership:
        if membership.is_gone:
            is_in = sign.is_typed or await _ask(actor, group_id, ask)
            if is_in is not None:
                membership.is_denied = not is_in or None
            membership.is_gone = bool(membership.is_denied)
        note_sign(actor, group_id, sign)


async def join_from_outside(actor: Actor, group_id: str, ask: Ask) -> None:
    """By a link, which anyone may have been sent. It takes the platform's word."""
    if await confirm(actor, group_id, ask):
        await join_as_shown(actor, group_id)


async def join_as_shown(actor: Actor, group_id: str, *channels: str) -> None:
    """The platform has just shown them to be in the group, and in any of these channels."""
    async with changing(actor, group_id) as membership:
        membership.is_gone, membership.is_denied = False, None
        others = (each for each in membership.channels if each not in channels)
        membership.channels = [*others, *channels][-_CHANNELS_KEPT:]
        _prove(actor, membership, "platform")


def own_groups(player: Player) -> list[str]:
    """Those that they are in or could rejoin, the one that they used last first."""
    memberships = reversed(player.memberships.items())
    return [group for group, each in memberships if not (each.is_gone or each.is_removed)]


async def leave(actor: Actor, group_id: str) -> None:
    async with changing(actor, group_id) as membership:
        membership.has_left = True


async def rejoin(actor: Actor, group_id: str) -> None:
    """Undo `/leave`, for one who has just been shown to be in the chat, or was lately."""
    if group_id in actor.player.memberships:
        async with changing(actor, group_id) as membership:
            membership.has_left = False
            membership.is_gone |= _silence(actor, membership) >= LAPSE
    actor.check_member(group_id)


async def confirm(
    actor: Actor, group_id: str, ask: Ask, *, is_routine: bool = False
) -> bool | None:
    """Ask the platform whether they are in the group's chat, and note what it says."""
    is_in = await _ask(actor, group_id, ask, is_routine=is_routine)
    membership = actor.player.memberships.get(group_id)
    if membership is None or membership.is_gone:
        return is_in
    if is_in is False:
        # Apart, since the request is about to be refused and rolled back. Then it starts again.
        services = actor.services
        await atomically(services.store, partial(note_gone, services, actor.id, group_id))
        raise Conflict
    if is_in:
        _prove(actor, membership, "platform")
    return is_in


async def require(actor: Actor, group_id: str, ask: Ask, *, is_routine: bool = False) -> None:
    """Raises `NotAMember`. If the platform won't say, the record stands."""
    actor.check_member(group_id)
    await confirm(actor, group_id, ask, is_routine=is_routine)


async def may_post(actor: Actor, group_id: str, chat: str, courier: Courier) -> bool:
    """For a job that is about to speak for them in a group. Raises `ChatGone`."""
    if not actor.player.belongs_to(group_id):
        return False
    if await ask_once(courier, chat, actor.user) is not False:
        return True
    await atomically(actor.services.store, partial(note_gone, actor.services, actor.id, group_id))
    return False


async def has_gone(actor: Actor, group_id: str) -> bool:
    """As it is stored now, for after a job that may have found that out."""
    [player] = await Transaction(actor.services.store).peek(Player, Player.key(actor.id))
    return player is None or not player.belongs_to(group_id)


async def note_gone(services: Services, player: str, group_id: str, tx: Transaction) -> None:
    """The platform says that they have left the chat, or are banned."""
    record = await tx.load(Player, Player.key(player))
    if record and group_id in record.memberships:
        await note_check(await Actor.load(services, tx, player), group_id, False)


async def note_return(player: str, group_id: str, tx: Transaction) -> None:
    """The platform says that they are in the chat again. They rejoin when they next play there."""
    record = await tx.load(Player, Player.key(player))
    if record and group_id in record.memberships:
        record.memberships[group_id].is_denied = None


async def note_check(actor: Actor, group_id: str, is_in: bool | None) -> bool:
    """What a check in the background has found. True if they have yet to be warned."""
    async with changing(actor, group_id) as membership:
        silence, warned = _silence(actor, membership), membership.warned
        if is_in:
            _prove(actor, membership, "platform")
        elif is_in is False:
            membership.is_gone = membership.is_denied = True
        elif silence >= LAPSE - _WARNING:
            plays_elsewhere = _has_played_lately(actor)
            is_told = warned is not None and actor.now - warned >= _LEAST_WARNING
            membership.is_gone |= silence >= LAPSE and (is_told or not plays_elsewhere)
            if plays_elsewhere and warned is None:
                membership.warned, membership.untold = actor.now, "lapsing"
        if membership.is_gone:
            membership.warned = None
            membership.untold = None if membership.untold == "lapsing" else membership.untold
    return membership.is_in and membership.untold == "lapsing"


def time_to_next_check(actor: Actor) -> timedelta | None:
    """None if they belong nowhere."""
    memberships = [each for each in actor.player.memberships.values() if each.is_in]
    if not memberships:
        return None
    if _has_played_lately(actor):
        return CHECK_GAP
    left = min(LAPSE - _silence(actor, each) for each in memberships)
    return min(max(left, CHECK_GAP), _IDLE_CHECK_GAP)


def take_untold(actor: Actor, group_id: str, news: Literal["joined", "lapsing"]) -> bool:
    """Whether they are to be told this now. From then on they have been."""
    membership = actor.player.memberships.get(group_id)
    if membership is None or membership.untold != news or not actor.player.is_shown_in(group_id):
        return False
    membership.untold = None
    return True


async def known_channel(actor: Actor, group_id: str, claimed: str) -> str:
    """A link can name any channel, so without this it could have a result posted anywhere."""
    [daily] = await actor.tx.peek(DailyMessage, daily_message_key(group_id))
    seen = actor.player.memberships[group_id].channels
    if claimed in seen or (daily and daily.channel == claimed):
        return claimed
    return seen[-1] if seen else daily.channel if daily else ""


@asynccontextmanager
async def changing(actor: Actor, group_id: str) -> AsyncIterator[Membership]:
    """Their membership, to be changed. Rankings, messages and checks then follow it.

    One that didn't exist begins as that of someone who isn't in the chat.
    """
    player = actor.player
    was_in = player.belongs_to(group_id)
    if group_id not in player.memberships:
        player.memberships[group_id] = Membership(
            proof="act",
            first_day=await _first_day(actor, group_id),
            is_gone=True,
            is_removed=await bars.find(actor.tx, group_id, actor.id) is not None,
            untold="joined",
        )
        actor.tx.rank(roster_name(group_id), actor.id, 0)
    yield player.memberships[group_id]
    if player.belongs_to(group_id) != was_in:
        await showing.restate(actor, [group_id])
        if was_in:  # Their typed moves are for their own game again.
            player.leave_seats(group_id)
        else:
            await _plan_check(actor, player.memberships[group_id])


async def _plan_check(actor: Actor, membership: Membership) -> None:
    job = check_job(actor.id)
    [planned] = await actor.tx.peek(Job, job.key)
    due = max((membership.proven or actor.now) + CHECK_GAP, actor.now)
    schedule(actor.tx, job, min(due, planned.due) if planned else due)


async def _first_day(actor: Actor, group_id: str) -> date:
    today = (await zones.of_groups(actor.tx, group_id))[group_id].date_at(actor.now)
    [shown] = await actor.tx.peek(DailyMessage, daily_message_key(group_id))
    # Today's message has announced yesterday's podium, which a newcomer must not change.
    return today if shown and shown.day == today else today - timedelta(days=1)


async def _ask(actor: Actor, group_id: str, ask: Ask, *, is_routine: bool = False) -> bool | None:
    [address] = await actor.tx.peek(GroupAddress, address_key(group_id))
    if address is None or address.platform != actor.platform:
        return None
    return await ask(address, actor.user, is_routine=is_routine)


def _prove(actor: Actor, membership: Membership, proof: Proof) -> None:
    if membership.proven is None or _silence(actor, membership) >= _GRAIN:
        membership.proof, membership.proven, membership.warned = proof, actor.now, None
    if membership.untold == "lapsing":
        membership.untold = None


def _has_played_lately(actor: Actor) -> bool:
    return actor.player.played is not None and actor.now - actor.player.played < _LATELY


def _silence(actor: Actor, membership: Membership) -> timedelta:
    return actor.now - (membership.proven or actor.now)
