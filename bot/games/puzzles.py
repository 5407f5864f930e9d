"""Puzzles: choosing one, telling when a move has spoiled it, and the run of first tries."""

from bot.games import errors
from bot.games.actor import Actor
from bot.records.games import PUZZLE, SavedGame
from bot.records.puzzles import Posed, Solving, solving_key
from core import puzzles
from core.game import Game, Start
from core.moves import Move
from core.puzzles import Level

_DRAWS = 50


async def solving(actor: Actor) -> Solving:
    return await actor.tx.load(Solving, solving_key(actor.id)) or Solving()


async def choose(actor: Actor, wanted: Level | int) -> tuple[Game, Posed]:
    """By level it is one that they haven't tried, while those are easily found."""
    record, rng = await solving(actor), actor.services.rng
    if isinstance(wanted, Level):
        draws = rng.choices(puzzles.numbers(wanted), k=_DRAWS)
        wanted = next((number for number in draws if not record.has_tried(number)), draws[0])
    if (found := puzzles.puzzle(wanted)) is None:
        raise errors.NoSuchPuzzle(sum(len(puzzles.numbers(level)) for level in Level))
    is_new = not record.has_tried(found.number)
    posed = Posed(number=found.number, level=found.level, moves=found.moves, first_try=is_new)
    return Game.begin(Start.from_layout(found.board)), posed


async def line(actor: Actor, saved: SavedGame) -> tuple[Move, ...] | None:
    """A win in the moves that are left."""
    assert saved.puzzle is not None
    left = saved.puzzle.moves - saved.game.cursor
    return await actor.services.solver.line_within(saved.game.board, left)


def check_unspoiled(saved: SavedGame) -> None:
    if saved.puzzle and saved.is_lost:
        raise errors.PuzzleSpoiled


async def judge_move(actor: Actor, saved: SavedGame) -> None:
    if saved.puzzle is None:
        return
    await _note_tried(actor, saved)
    if saved.company:
        await _note_rehearsed(actor, saved.puzzle.number)
    if not saved.game.board.is_won and await line(actor, saved) is None:
        saved.lost_at = saved.game.cursor
        await end_first_try(actor, saved)


def is_first_try(saved: SavedGame) -> bool:
    """Whether solving it would still add to its player's run."""
    return bool(saved.puzzle and saved.puzzle.first_try and not (saved.company or saved.first_win))


async def end_first_try(actor: Actor, saved: SavedGame) -> None:
    """It has been spoiled, helped with or given up, which ends the run."""
    if saved.puzzle and not saved.first_win:
        record = await _note_tried(actor, saved)
        if record and saved.puzzle.first_try:
            record.run = 0
        saved.puzzle.first_try = False


async def record_win(owner: Actor, saved: SavedGame) -> None:
    if saved.puzzle and (record := await _note_tried(owner, saved)):
        record.solved += 1
        record.run += saved.puzzle.first_try
        record.longest_run = max(record.longest_run, record.run)


async def _note_rehearsed(actor: Actor, number: int) -> None:
    """After a move in it at a shared table, a try of their own isn't their first."""
    (await actor.tx.ensure(Solving, solving_key(actor.id))).note_tried(number)
    own = await actor.game(PUZZLE)
    if own and own.puzzle and own.puzzle.number == number:
        await end_first_try(actor, own)


async def _note_tried(actor: Actor, saved: SavedGame) -> Solving | None:
    """None at a shared table, whose puzzle counts for nobody."""
    if saved.puzzle is None or saved.company:
        return None
    record = await actor.tx.ensure(Solving, solving_key(saved.owner))
    record.note_tried(saved.puzzle.number)
    return record
