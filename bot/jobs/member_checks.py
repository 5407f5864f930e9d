"""Asks the platform whether a player is still in their groups, and warns them of a lapse."""

import asyncio
from datetime import datetime, timedelta
from functools import partial

from bot.accounts import inquiries, membership, removal
from bot.jobs.handler import Attempt, Handler, Post
from bot.messages import ChatGone, DirectCourier, MemberCourier, Reply
from bot.records.groups import Group, GroupAddress, find_group, peek_groups
from bot.records.players import Player
from bot.store.transaction import Transaction, atomically
from bot.views.chat.viewer import ChatViewer
from bot.views.membership import lapsing

#: From one question to the next.
PAUSE_SECONDS = 0.25


async def _check(attempt: Attempt) -> Post | datetime | None:
    store, courier = attempt.services.store, attempt.couriers.get(attempt.id.platform)
    tx = Transaction(store)
    player = actor.player if (actor := await attempt.actor(tx)) else Player()
    warned = []
    for number, group_id in enumerate(filter(player.belongs_to, player.memberships)):
        found = await find_group(tx, group_id)
        if found and found[0].removed and not found[0].is_guest:
            continue  # It can't be asked, and nobody can play there to stay.
        if number and isinstance(courier, MemberCourier):
            await asyncio.sleep(PAUSE_SECONDS)
        is_in = await _ask(attempt, *found) if found else None
        if await atomically(store, partial(_note, attempt, group_id, is_in)):
            warned.append(group_id)
    return await atomically(store, partial(_conclude, attempt, warned))


async def _ask(attempt: Attempt, group: Group, address: GroupAddress) -> bool | None:
    async def note_removed(tx: Transaction) -> None:
        if (found := await find_group(tx, group.id)) and found[1] == address:
            await removal.note_removed(tx, found[0], address.platform, address.chat, attempt.now)

    courier = attempt.couriers.get(address.platform)
    try:
        return await inquiries.ask_once(courier, address.chat, attempt.id.subject)
    except ChatGone:
        if not group.is_guest:
            await atomically(attempt.services.store, note_removed)
        return None


async def _note(attempt: Attempt, group_id: str, is_in: bool | None, tx: Transaction) -> bool:
    actor = await attempt.actor(tx)
    if actor is None or not actor.player.belongs_to(group_id):
        return False
    return await membership.note_check(actor, group_id, is_in)


async def _conclude(attempt: Attempt, warned: list[str], tx: Transaction) -> Post | datetime | None:
    """A warning that can't be sent goes with the next reply that only they can see."""
    actor, courier = await attempt.actor(tx), attempt.couriers.get(attempt.id.platform)
    groups = await peek_groups(tx, *warned[:10])
    if not (actor and groups and isinstance(courier, DirectCourier)) or actor.player.sanction:
        return await _next(attempt, tx, False)
    tr = ChatViewer(actor.id, actor.player, actor.now).tr
    text = "\n\n".join(lapsing(tr, group) for group in groups.values())
    return Post(attempt.id.subject, Reply(text, private=True), partial(_told, attempt, [*groups]))


async def _told(attempt: Attempt, groups: list[str], _: str, tx: Transaction) -> None:
    if actor := await attempt.actor(tx):
        for group_id in groups:
            membership.take_untold(actor, group_id, "lapsing")


async def _next(attempt: Attempt, tx: Transaction, _: bool) -> datetime | None:
    actor = await attempt.actor(tx)
    gap = membership.time_to_next_check(actor) if actor else None
    return attempt.services.clock() + gap if gap else None


HANDLER = Handler(_check, attempts=5, sent=_next, give_up=_next, rest=timedelta(seconds=4))
