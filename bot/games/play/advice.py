"""Asking the solver about a game: a line that wins, and the way back from a loss."""

from functools import partial

from bot.games.actor import Actor
from bot.games.play import assistance, lines, moves
from bot.games.saved import SavedGame
from bot.records.games import Help, Plan
from core import advice
from core.errors import AlreadyWon
from core.solver import Verdict

#: Replaying more moves than this would hold the GIL for too long.
SHORT_GAME = 200


def begin(actor: Actor, saved: SavedGame) -> None:
    """Asking for help ends a half-made tap, and a game that is won has none to give."""
    moves.check_unfinished(saved)
    if saved.game.board.is_won:
        raise AlreadyWon
    actor.deselect(saved)


def is_needless(saved: SavedGame) -> bool:
    """Whether the board itself says all that a hint could: take that move back, or play this."""
    return saved.game.board.is_stuck or saved.goal.situation(saved) is not None


async def make_plan(actor: Actor, saved: SavedGame, kind: Help) -> Verdict:
    """If the game can be won, `saved.planned` is then a line that does it."""
    await assistance.check_wanted(actor, saved, kind)
    if not (saved.planned or saved.is_lost):
        solution = await saved.goal.winning_line(actor, saved)
        if solution.verdict is Verdict.UNKNOWN:
            return Verdict.UNKNOWN
        if solution.verdict is Verdict.WINNABLE:
            saved.plan = Plan(cursor=saved.game.cursor, moves=solution.moves)
        else:
            saved.lost_at = saved.game.cursor
    await _give(actor, saved, kind)
    return Verdict.UNWINNABLE if saved.is_lost else Verdict.WINNABLE


async def go_on(actor: Actor, saved: SavedGame) -> bool:
    """Whether the plan has a next step to show, without a cost that nobody was asked about."""
    if not saved.planned or await assistance.at_stake(actor, saved):
        return False
    await _give(actor, saved, Help.HINT)
    return True


async def _give(actor: Actor, saved: SavedGame, kind: Help) -> None:
    if saved.plan and (left := saved.planned):
        start, line = saved.game.start, saved.game.line + left
        saved.shortest = min(len(line), saved.shortest or len(line))
        await lines.note_length(actor, start, len(line))
        # Hints have given a line out once they are half way along it.
        if kind is Help.SOLVE or len(left) <= (len(saved.plan.moves) + 1) // 2:
            await lines.note_given(actor.tx, start, line)
    await assistance.record(actor, saved, kind)


async def rescue(actor: Actor, saved: SavedGame) -> advice.Rescue:
    """Undo to the last position that can be won, if the game is lost and there is one."""
    game, services = saved.game, actor.services
    if known := saved.goal.known_rescue(saved):
        if known.cursor is not None:
            await moves.seek(actor, saved, known.cursor)
        return known
    await assistance.check_wanted(actor, saved, Help.RESCUE)
    found = advice.Rescue(await services.solver.verdict(game.board, autoplay=game.start.autoplay))
    if found.verdict is Verdict.UNKNOWN:
        return found
    if found.verdict is Verdict.UNWINNABLE and game.cursor <= SHORT_GAME:
        found = await services.solver.rescue(game)
    elif found.verdict is Verdict.UNWINNABLE:
        services.processes.check_room()
        found = await services.processes.run(partial(advice.rescue, game))
    await assistance.record(actor, saved, Help.CHECK if found.cursor is None else Help.RESCUE)
    if found.cursor is not None:
        await moves.seek(actor, saved, found.cursor)
        saved.lost_at = found.cursor + 1 if found.certain else game.cursor
    return found
