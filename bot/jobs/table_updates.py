"""Sees that a shared table's one message ends up showing the table as it is."""

from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from bot.games import tables
from bot.games.actor import Actor
from bot.games.modes import shared
from bot.games.play.state import state_of
from bot.games.saved import SavedGame
from bot.jobs.handler import Attempt, Handler, Post
from bot.messages import Room
from bot.records.games import GameVersion, game_key, is_older
from bot.records.groups import GroupAddress, address_key
from bot.records.jobs import schedule
from bot.records.players import Player
from bot.records.tables import TableMessage, place_of, table_message_key
from bot.store.transaction import Transaction, atomically
from bot.views.board import show
from bot.views.chat.viewer import ChatViewer

#: For a newer picture that is on its way already.
_GRACE = timedelta(seconds=8)


class Location(NamedTuple):
    """Where a table is shown."""

    #: The message to edit, if there is one.
    message: str | None = None
    #: It shows a later state already, so an edit would put the table back.
    is_newer: bool = False


async def locate(live: str, version: str, chat: str, tx: Transaction) -> Location:
    if (shown := await tx.load(TableMessage, table_message_key(live))) is None:
        return Location()
    is_usable = shown.chat == chat and not _stays(shown, version)
    return Location(shown.message if is_usable else None, is_older(version, shown.version))


async def track(
    live: str, message: str, chat: str, version: str, now: datetime, tx: Transaction
) -> str | None:
    keys = table_message_key(live), game_key(live, tables.SLOT), address_key(place_of(live)[0])
    await tx.fetch(*keys)
    old, [saved] = await tx.load(TableMessage, keys[0]), await tx.peek(SavedGame, keys[1])
    address = await tx.load(GroupAddress, keys[2])
    if saved is None or address is None or chat != address.chat:
        return None
    tx.put(keys[0], TableMessage(chat=chat, message=message, version=version))
    if version != saved.version:
        schedule(tx, shared.update_job(address.platform, live), now + _GRACE)
    is_obsolete = old and old.chat == chat and old.message != message
    return old.message if old and is_obsolete and not _stays(old, version) else None


def _stays(shown: TableMessage, version: str) -> bool:
    """A win stays in the chat when the next table is dealt."""
    old = GameVersion.parse(shown.version)
    return old.is_won and old.game != GameVersion.parse(version).game


async def _update(attempt: Attempt) -> Post | None:
    services, owner = attempt.services, attempt.id.subject
    tx = Transaction(services.store)
    table = await tables.load(tx, owner)
    shown = await tx.load(TableMessage, table_message_key(owner))
    address = await tx.load(GroupAddress, address_key(place_of(owner)[0]))
    if not (table and shown and address) or _stays(shown, table.saved.version):
        return None
    (saved, seating), is_left_behind = table, shown.chat != address.chat
    is_lively = attempt.now - seating.active < shared.IDLE and not saved.game.board.is_won
    if shown.version == saved.version and not (is_left_behind and is_lively):
        return None
    nobody = Actor("", Player(), services, tx, services.clock())
    state = await state_of(nobody, saved)
    viewer = ChatViewer("", nobody.player, nobody.now, has_page=bool(services.public_url))
    reply, room = show(viewer.looking_at(saved), state), Room(address.chat, seating.channel)
    if is_left_behind:
        return Post(room, reply, partial(_note_posted, attempt, address.chat, reply.version))
    await attempt.courier.edit(room, shown.message, reply)
    await atomically(services.store, partial(_note_edit, attempt, shown, reply.version))
    return None


async def _note_posted(
    attempt: Attempt, chat: str, version: str, message: str, tx: Transaction
) -> None:
    await track(attempt.id.subject, message, chat, version, attempt.services.clock(), tx)


async def _note_edit(attempt: Attempt, edited: TableMessage, version: str, tx: Transaction) -> None:
    shown = await tx.load(TableMessage, table_message_key(attempt.id.subject))
    if shown and shown.message == edited.message:
        await _note_posted(attempt, shown.chat, version, shown.message, tx)


HANDLER = Handler(_update, attempts=8, rest=timedelta(seconds=4))
