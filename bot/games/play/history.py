"""A player's or a table's latest games. Dealing puts the game in play aside, and destroys none.

Only a game's first move and its win read the list, so no other move costs more for a long one.
"""

from bot.games.actor import Actor
from bot.games.modes.mode import slot_of
from bot.games.saved import SavedGame, load_game
from bot.games.scores import statistics
from bot.records.games import History, game_key
from bot.store.transaction import Transaction, set_aside_key


async def find(tx: Transaction, owner: str, game_id: str) -> SavedGame | None:
    """In play or put aside."""
    for slot in (slot_of(game_id), game_id):
        if (saved := await load_game(tx, owner, slot)) and saved.id == game_id:
            return saved
    return None


async def ids(tx: Transaction, owner: str) -> list[str]:
    """The latest first."""
    return (await tx.load(History, History.key(owner)) or History()).games[::-1]


async def games(tx: Transaction, owner: str, game_ids: list[str]) -> list[SavedGame]:
    """Those of them that can still be read."""
    await tx.fetch(*{game_key(owner, slot) for each in game_ids for slot in (each, slot_of(each))})
    return list(filter(None, [await find(tx, owner, game_id) for game_id in game_ids]))


async def put_in_play(actor: Actor, saved: SavedGame) -> None:
    """A game that is new or put aside takes its slot from the one that is there."""
    tx, old = actor.tx, await load_game(actor.tx, saved.owner, saved.slot)
    if old:
        await old.seating.check_replace(actor, old, saved)
    if saved.is_put_aside:
        tx.delete(saved.key)
        saved.is_put_aside = False
        await statistics.note_taken_up(await actor.owner_of(saved), saved)
    if old and old.game.moves and old.mode.IS_KEPT:
        await put_aside(tx, old, staying=saved.id)
        saved.replaced = None if old.seating.is_final(old) else old.id
        await _leave(actor, old, saved)
    elif old and old.replaced != saved.id:
        saved.replaced = old.replaced
    tx.put(saved.key, saved)
    if saved.game.moves:
        await note_played(tx, saved)
    await saved.seating.after_opening(actor, saved)


async def _leave(actor: Actor, old: SavedGame, saved: SavedGame) -> None:
    """A look back at a game that was won gives up none. What follows that may."""
    left = await find(actor.tx, old.owner, old.replaced) if old.first_win and old.replaced else old
    if left is None or left.first_win or left.id == saved.id:
        return
    if saved.first_win:
        saved.replaced = left.id
        return
    owner = await actor.owner_of(left)
    await left.goal.after_leaving(owner, left)
    await statistics.note_left(owner, left)


async def take_up(actor: Actor, saved: SavedGame) -> None:
    if saved.is_put_aside:
        await put_in_play(actor, saved)
    else:
        await saved.seating.sit(actor, saved)


async def put_aside(tx: Transaction, saved: SavedGame, staying: str = "") -> None:
    await load_game(tx, saved.owner, saved.id)
    saved.is_put_aside = True
    tx.put(saved.key, saved)
    await note_played(tx, saved, staying)


async def note_played(tx: Transaction, saved: SavedGame, staying: str = "") -> None:
    """Make it the latest. The oldest go, but for `staying` and any that has a slot for good."""
    if not saved.mode.IS_KEPT:
        return
    history = await tx.ensure(History, History.key(saved.owner))
    listed = [*(each for each in history.games if each not in (saved.id, staying)), saved.id]
    history.games = listed[-saved.seating.KEPT :]
    for old in listed[: -saved.seating.KEPT]:
        if slot_of(old) != old:
            tx.overwrite(game_key(saved.owner, old), None)
            tx.overwrite(set_aside_key(game_key(saved.owner, old)), None)


async def last_played(actor: Actor, saved: SavedGame) -> SavedGame:
    """The game to look back on: this one, or the one that it replaced if it is only just dealt."""
    if saved.replaced and not saved.game.moves:
        return await find(actor.tx, saved.owner, saved.replaced) or saved
    return saved


async def last_left(actor: Actor) -> SavedGame | None:
    """The game that they won or left last."""
    for saved in await games(actor.tx, actor.id, (await ids(actor.tx, actor.id))[:2]):
        if saved.first_win or saved.is_put_aside or saved.slot != actor.player.active:
            return saved
    return None
