"""Brings a player's board in the chat up to date with what they played on the touch table."""

from functools import partial

from bot.accounts import membership
from bot.games.actor import Actor
from bot.games.play.state import state_of
from bot.jobs.handler import Attempt, Handler
from bot.messages import Room
from bot.records.groups import Group, group_key
from bot.records.players import BoardMessage, Boards
from bot.store.transaction import Transaction, atomically
from bot.views.board import show
from bot.views.chat.viewer import ChatViewer


async def _update(attempt: Attempt) -> None:
    services, (slot, _, player) = attempt.services, attempt.id.subject.partition(":")
    tx = Transaction(services.store)
    where = (await tx.load(Boards, Boards.key(player)) or Boards()).slots.get(slot)
    actor = await Actor.load(services, tx, player)
    saved = await actor.game(slot) if where else None
    if where is None or saved is None or (where.in_group and saved.is_private):
        return
    group = await tx.load(Group, group_key(actor.platform, where.chat)) if where.in_group else None
    may_post = group and await membership.may_post(actor, group.id, where.chat, attempt.courier)
    if where.in_group and not may_post:
        return
    viewer = ChatViewer(player, actor.player, actor.now, group, has_page=bool(services.public_url))
    reply = show(viewer, await state_of(actor, saved))
    await attempt.courier.edit(Room(where.chat, where.channel), where.message, reply)
    if saved.game.board.is_won:
        await atomically(services.store, partial(_let_it_stay, player, where))


async def _let_it_stay(player: str, win: BoardMessage, tx: Transaction) -> None:
    """Only that message: another chat may have one with its id, and the slot a newer one."""
    if boards := await tx.load(Boards, Boards.key(player)):
        boards.slots = {slot: shown for slot, shown in boards.slots.items() if shown != win}
        if boards.messages.get(place := f"{win.chat}/{win.channel}") == win.message:
            del boards.messages[place]


HANDLER = Handler(_update, attempts=5)
