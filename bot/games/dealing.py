"""Putting a game in one of a player's slots, and switching between them."""

from dataclasses import replace
from functools import partial

from bot.games import assistance, lessons, puzzles, statistics, tables
from bot.games.actor import Actor
from bot.games.errors import OutOfDate
from bot.records.games import ORDINARY, PUZZLE, REPLACED, TUTORIAL, Help, Plan, SavedGame, new_id
from core.game import Game, Start
from core.importing import Imported, read_game
from core.notation.vocabulary import Vocabulary
from core.puzzles import Level

#: A text of up to this many bytes is read in a few milliseconds.
_SHORT_IMPORT = 700


async def new_game(actor: Actor, start: Start) -> SavedGame:
    autoplay = actor.player.preferences.autoplay == "on"
    return await _deal(actor, ORDINARY, Game.begin(replace(start, autoplay=autoplay)))


async def import_game(
    actor: Actor, data: str | bytes, vocabulary: Vocabulary
) -> tuple[SavedGame, Imported, bool]:
    """Also tells whether the table is sure to be winnable."""
    current = await actor.game(ORDINARY)
    start = current.game.start if current else None
    read = partial(read_game, data, start=start, vocabulary=vocabulary)
    if len(data) <= _SHORT_IMPORT:
        imported = read()
    else:
        actor.services.processes.check_room()
        imported = await actor.services.processes.run(read)
    game = imported.game
    is_sure = game.board.is_won or (await tables.checked(actor, game.start)).is_sure
    saved = await _deal(actor, ORDINARY, game)
    saved.imported = True
    return saved, imported, is_sure


async def resume(actor: Actor) -> SavedGame | None:
    """Switch to the ordinary game."""
    actor.open(ORDINARY)
    return await actor.game(ORDINARY)


async def bring_back(actor: Actor, game_id: str) -> SavedGame:
    """Swap the ordinary game with the one that it replaced, so that neither is lost."""
    current, old = await actor.game(ORDINARY), await actor.game(REPLACED)
    if old is None or old.id != game_id or current is None:
        raise OutOfDate
    await statistics.note_swap(actor, leaving=current, back=old)
    old.replaced = actor.put_game(REPLACED, current).id
    actor.open(ORDINARY)
    return actor.put_game(ORDINARY, old)


async def open_tutorial(actor: Actor, *, afresh: bool = False) -> SavedGame:
    saved = await actor.game(TUTORIAL)
    if afresh or saved is None or saved.game.board.is_won:
        saved = await _deal(actor, TUTORIAL, Game.begin(lessons.START))
        saved.plan = Plan(cursor=0, moves=lessons.LINE)
    await assistance.record(actor, saved, Help.TUTORIAL)
    actor.open(TUTORIAL)
    return saved


async def new_puzzle(actor: Actor, wanted: Level | int) -> SavedGame:
    old = await actor.game(PUZZLE)
    if old and old.puzzle and old.puzzle.number == wanted and not old.first_win:
        actor.open(PUZZLE)
        return old
    if old and old.game.moves:
        await puzzles.end_first_try(actor, old)
    game, posed = await puzzles.choose(actor, wanted)
    saved = await _deal(actor, PUZZLE, game)
    saved.puzzle = posed
    return saved


async def practise(actor: Actor, game: Game) -> SavedGame:
    """An ordinary game that goes on from where a review found a better move."""
    saved = await _deal(actor, ORDINARY, replace(game, moves=game.line))
    saved.practice = True
    await assistance.record(actor, saved, Help.REVIEW)
    return saved


async def play_on(actor: Actor, saved: SavedGame) -> SavedGame:
    """Where the lessons have just ended, a new game from that position. Otherwise this one."""
    if not lessons.has_ended(saved):
        return saved
    onward = await _deal(actor, TUTORIAL, Game.begin(Start.from_layout(saved.game.board)))
    await assistance.record(actor, onward, Help.TUTORIAL)
    return onward


async def _deal(actor: Actor, slot: str, game: Game) -> SavedGame:
    game_id = new_id(slot, actor.services.random_id(), game.start)
    saved = SavedGame(id=game_id, game=game, dealt=actor.now)
    old = await actor.game(slot)
    if old and old.game == game:
        # A double tap on a button that deals must not push out the game that was replaced.
        saved.replaced = old.replaced
    elif old and slot == ORDINARY:
        await statistics.note_swap(actor, leaving=old)
        await actor.game(REPLACED)
        saved.replaced = actor.put_game(REPLACED, old).id
    statistics.count_begun(actor, saved)
    actor.open(slot)
    return actor.put_game(slot, saved)
