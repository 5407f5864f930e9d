"""Asking the solver about a game: a line that wins, the way back from a loss, a review."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.games import assistance, company, errors, moves, puzzles
from bot.games.actor import Actor
from bot.records.games import ORDINARY, REPLACED, Help, Plan, SavedGame
from core import advice
from core import review as reviews
from core.errors import AlreadyWon
from core.game import Game
from core.solver import Verdict

#: Replaying more moves than this would hold the GIL for too long.
_SHORT_GAME = 200


def begin(actor: Actor, saved: SavedGame) -> None:
    """Asking for help ends a half-made tap, and a game that is won has none to give."""
    company.check_unfinished(saved)
    if saved.game.board.is_won:
        raise AlreadyWon
    actor.deselect(saved)


async def make_plan(actor: Actor, saved: SavedGame, kind: Help) -> Verdict:
    """If the game can be won, `saved.planned` is then a line that does it."""
    game = saved.game
    if saved.puzzle and not saved.is_lost:
        saved.plan = Plan(cursor=game.cursor, moves=await puzzles.line(actor, saved) or ())
    elif not saved.planned and not saved.is_lost:
        solver = actor.services.solver
        solution = await solver.winning_line(game.board, autoplay=game.start.autoplay)
        if solution.verdict is Verdict.UNKNOWN:
            return Verdict.UNKNOWN
        if solution.verdict is Verdict.WINNABLE:
            saved.plan = Plan(cursor=game.cursor, moves=solution.moves)
        else:
            saved.lost_at = game.cursor
    await assistance.record(actor, saved, kind)
    return Verdict.UNWINNABLE if saved.is_lost else Verdict.WINNABLE


async def go_on(actor: Actor, saved: SavedGame) -> bool:
    """Whether the plan has a next step to show, without costing a rank that nobody asked about."""
    if not saved.planned or await assistance.contest_at_stake(actor, saved):
        return False
    await assistance.record(actor, saved, Help.HINT)
    return True


async def rescue(actor: Actor, saved: SavedGame) -> advice.Rescue:
    """Undo to the last position that can be won, if the game is lost and there is one."""
    game, services = saved.game, actor.services
    if saved.puzzle and not saved.is_lost:
        return advice.Rescue(Verdict.WINNABLE)
    if saved.puzzle:
        await moves.seek(actor, saved, game.cursor - 1)
        return advice.Rescue(Verdict.UNWINNABLE, game.cursor - 1, certain=True)
    found = advice.Rescue(await services.solver.verdict(game.board, autoplay=game.start.autoplay))
    if found.verdict is Verdict.UNKNOWN:
        return found
    if found.verdict is Verdict.UNWINNABLE and game.cursor <= _SHORT_GAME:
        found = await services.solver.rescue(game)
    elif found.verdict is Verdict.UNWINNABLE:
        services.processes.check_room()
        found = await services.processes.run(partial(advice.rescue, game))
    await assistance.record(actor, saved, Help.CHECK if found.cursor is None else Help.RESCUE)
    if found.cursor is not None:
        await moves.seek(actor, saved, found.cursor)
        saved.lost_at = found.cursor + 1 if found.certain else game.cursor
    return found


async def last_played(actor: Actor, saved: SavedGame) -> SavedGame:
    """The game to look back on: this one, or the one that it replaced if it is only just dealt."""
    if not saved.game.moves and saved.replaced and saved.slot == ORDINARY:
        return await (await actor.owner_of(saved)).game(REPLACED) or saved
    return saved


async def as_played(saved: SavedGame) -> Game:
    """The moves that stand or, back at the deal, those that were given up for it."""
    game = saved.game
    if not game.moves:
        raise errors.NoMovesYet
    return await moves.replayed(game, game.cursor or len(game.moves))


def check_reviewable(actor: Actor, saved: SavedGame) -> None:
    if saved.in_open_challenge(actor.now):
        raise errors.ReviewTooSoon


async def review(
    actor: Actor, saved: SavedGame, game: Game
) -> Callable[[], Awaitable[reviews.Review]]:
    """Notes the help, and returns the search. It changes nothing, so it can follow the commit."""
    services = actor.services
    services.processes.check_room()
    await assistance.record(actor, saved, Help.REVIEW)

    async def search() -> reviews.Review:
        await services.solver.ready()
        return await services.processes.run(partial(reviews.review, game))

    return search
