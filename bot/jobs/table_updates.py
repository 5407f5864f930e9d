"""Sees that a shared table's one message ends up showing the table as it is."""

from datetime import datetime, timedelta
from functools import partial

from bot.games import company, together
from bot.games.state import GameState
from bot.jobs.handler import Attempt, Handler, Post
from bot.messages import Room
from bot.records.games import SHARED, GameVersion, SavedGame, game_key, is_older
from bot.records.groups import GroupAddress, address_key
from bot.records.jobs import schedule
from bot.records.players import Player
from bot.records.together import TableMessage, table_message_key
from bot.store.transaction import Transaction, atomically
from bot.views.board import show
from bot.views.viewer import Viewer

#: For a newer picture that is on its way already.
_GRACE = timedelta(seconds=8)


async def showing(live: str, version: str, chat: str | None, tx: Transaction) -> str | None:
    shown = await tx.load(TableMessage, table_message_key(live))
    is_here = shown is not None and chat in (None, shown.chat)
    return shown.message if shown and is_here and not _stays(shown, version) else None


async def shows_newer(live: str, version: str, tx: Transaction) -> bool:
    shown = await tx.load(TableMessage, table_message_key(live))
    return shown is not None and is_older(version, shown.version)


async def track(
    live: str, message: str, chat: str | None, version: str, now: datetime, tx: Transaction
) -> str | None:
    await tx.fetch(table_message_key(live), game_key(live, SHARED))
    [saved] = await tx.peek(SavedGame, game_key(live, SHARED))
    if saved is None or saved.company is None:
        return None
    old = await tx.load(TableMessage, table_message_key(live))
    address = await tx.load(GroupAddress, address_key(saved.company.group))
    if address is None or chat not in (None, address.chat):
        return None
    new = TableMessage(chat=address.chat, message=message, version=version)
    tx.put(table_message_key(live), new)
    if version != saved.version:
        schedule(tx, company.update_job(address.platform, live), now + _GRACE)
    is_obsolete = old and old.chat == new.chat and old.message != message
    return old.message if old and is_obsolete and not _stays(old, version) else None


def _stays(shown: TableMessage, version: str) -> bool:
    """A win stays in the chat when the next table is dealt."""
    old = GameVersion.parse(shown.version)
    return old.is_won and old.game != GameVersion.parse(version).game


async def _update(attempt: Attempt) -> Post | None:
    services, owner = attempt.services, attempt.id.subject
    tx = Transaction(services.store)
    saved = await together.load(tx, owner)
    shown = await tx.load(TableMessage, table_message_key(owner))
    if not (saved and saved.company and shown):
        return None
    address = await tx.load(GroupAddress, address_key(saved.company.group))
    if address is None or _stays(shown, saved.version):
        return None
    is_left_behind = shown.chat != address.chat
    if shown.version == saved.version and not (is_left_behind and _is_lively(saved, attempt.now)):
        return None
    viewer = Viewer("", Player(), services.clock(), has_page=bool(services.public_url))
    viewer = viewer.at_table(saved.company.language)
    reply = show(viewer, GameState(saved, gathering=await together.gathering(tx, saved)))
    room = Room(address.chat, saved.company.channel)
    if is_left_behind:
        return Post(room, reply, partial(_note_posted, attempt, reply.version))
    await attempt.courier.edit(room, shown.message, reply)
    await atomically(services.store, partial(_note_edit, attempt, shown, reply.version))
    return None


def _is_lively(saved: SavedGame, now: datetime) -> bool:
    is_recent = saved.company is not None and now - saved.company.active < company.IDLE
    return is_recent and not saved.game.board.is_won


async def _note_posted(attempt: Attempt, version: str, message: str, tx: Transaction) -> None:
    await track(attempt.id.subject, message, None, version, attempt.services.clock(), tx)


async def _note_edit(attempt: Attempt, edited: TableMessage, version: str, tx: Transaction) -> None:
    owner, now = attempt.id.subject, attempt.services.clock()
    shown = await tx.load(TableMessage, table_message_key(owner))
    if shown and shown.message == edited.message:
        await track(owner, shown.message, shown.chat, version, now, tx)


HANDLER = Handler(_update, attempts=8, rest=timedelta(seconds=4))
