"""A channel's shared tables: dealing one, bringing one back, and those that name a player."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from bot.games import errors
from bot.games.actor import Actor
from bot.games.modes.goal import Goal
from bot.games.modes.mode import slot_of
from bot.games.modes.shared import SharedSeating, update_job
from bot.games.play import dealing, history, moves
from bot.games.saved import SavedGame, load_game
from bot.records.games import GameVersion, History
from bot.records.jobs import schedule
from bot.records.tables import TableMessage, place_of, table_message_key
from bot.store.transaction import Transaction
from core.game import Game

SLOT = SharedSeating.SLOT


class Table(NamedTuple):
    saved: SavedGame
    seating: SharedSeating


def is_table(game_id: str) -> bool:
    return slot_of(game_id) == SLOT


def table_of(saved: SavedGame) -> Table:
    assert isinstance(saved.seating, SharedSeating)
    return Table(saved, saved.seating)


async def load(tx: Transaction, owner: str) -> Table | None:
    """The one that is in play, or was won last."""
    saved = await load_game(tx, owner, SLOT)
    return table_of(saved) if saved else None


async def every_table(tx: Transaction, owner: str) -> list[Table]:
    """That one, and those that are put aside."""
    current = await load(tx, owner)
    kept = await history.games(tx, owner, await history.ids(tx, owner))
    return [*filter(None, [current]), *(table_of(saved) for saved in kept if saved.is_put_aside)]


async def deal(actor: Actor, owner: str, game: Game, goal: Goal, language: str) -> SavedGame:
    group, channel = place_of(owner)
    seating = SharedSeating(group=group, channel=channel, language=language, active=actor.now)
    return await dealing.deal(actor, game, goal, seating)


async def bring_back(actor: Actor, table: Table | None) -> SavedGame:
    """The table as it stood before a restart, or else the one that it replaced."""
    if table and table.seating.restarted_from:
        await moves.seek(actor, table.saved, table.seating.restarted_from)
        return table.saved
    old = table and await history.find(actor.tx, table.saved.owner, table.saved.replaced or "-")
    if not old:
        raise errors.NothingReplaced
    await history.take_up(actor, old)
    return old


async def have_posted(tx: Transaction, saved: SavedGame) -> None:
    """For a table dealt outside its chat. Its job posts it, unless it can edit the last."""
    shown = await tx.load(TableMessage, table_message_key(saved.owner))
    if shown is None or GameVersion.parse(shown.version).is_won:
        tx.put(table_message_key(saved.owner), TableMessage(chat="", message="", version="..0"))


async def show_again(actor: Actor, groups: Collection[str]) -> None:
    """Have those of these groups' tables that name the actor drawn anew."""
    for owner in (owner for owner in actor.player.tables if place_of(owner)[0] in groups):
        table = await load(actor.tx, owner)
        if table and any(member.player == actor.id for member in table.seating.members):
            table.seating.show_again(actor, table.saved)


async def forget(actor: Actor) -> None:
    """Their moves stay on each table, as nobody's."""
    await show_again(actor, {place_of(owner)[0] for owner in actor.player.tables})
    for owner in actor.player.tables:
        for table in await every_table(actor.tx, owner):
            for member in table.seating.members:
                member.player = "" if member.player == actor.id else member.player


async def merge(tx: Transaction, platform: str, old: str, new: str, now: datetime) -> None:
    """Make one channel of two. The table that was played last stays, and the rest are kept."""
    if not (moving := await every_table(tx, old)):
        return
    tables = sorted([*moving, *await every_table(tx, new)], key=lambda table: table.seating.active)
    *others, latest = (table.saved for table in tables if not table.saved.is_put_aside)
    messages = {o: await tx.load(TableMessage, table_message_key(o)) for o in (old, new)}
    for key in (*(table.saved.key for table in tables), *map(table_message_key, messages)):
        tx.delete(key)
    tx.delete(History.key(old))
    if message := messages[latest.owner]:
        tx.put(table_message_key(new), message)
        schedule(tx, update_job(platform, new), now)
    if others and others[0].game.moves and not others[0].game.board.is_won:
        latest.replaced = others[0].id
    for saved, seating in tables:
        seating.group, seating.channel = place_of(new)
        saved.owner, saved.revision = new, saved.revision + 1
        if saved is not latest and saved.game.moves:
            await history.put_aside(tx, saved)
    tx.put(latest.key, latest)
    if latest.game.moves:
        await history.note_played(tx, latest)
