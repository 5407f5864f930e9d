"""Asking the solver: the next move, the whole line, or the way back from a lost position."""

from bot.context import Context
from bot.locales import Translator
from bot.markup import Style, styled
from bot.messages import Reply
from bot.play import assistance, lessons, turns
from bot.records.games import Help, Plan, SavedGame
from bot.refusals import Refusal
from bot.views.board import describe_move, show
from bot.views.keyboards import GameButtons
from core import advice, errors
from core.solver import Verdict

_CONFIRMED = "yes"
_MOVES_IN_A_MESSAGE = 350


async def hint(ctx: Context, arguments: str) -> Reply:
    saved = await _unfinished_game(ctx)
    if question := await ask_first(ctx, saved, "hint", arguments):
        return question
    if lessons.lesson(saved):
        return await show(ctx, saved)
    if no_line := await _make_plan(ctx, saved, Help.HINT):
        return no_line
    tr, game, line = ctx.tr, saved.game, saved.planned
    words = [
        tr("hint", move=describe_move(tr, saved, line[0]), notation=line[0]),
        _purpose(tr, advice.purpose(game.board, line, autoplay=game.start.autoplay)),
        tr("hint-left", moves=len(line)),
    ]
    return await show(ctx, saved, " ".join(filter(None, words)), hint=line[0])


async def solve(ctx: Context, arguments: str) -> Reply:
    saved = await _unfinished_game(ctx)
    if question := await ask_first(ctx, saved, "solve", arguments):
        return question
    if no_line := await _make_plan(ctx, saved, Help.SOLVE):
        return no_line
    line = saved.planned
    moves = " ".join(map(str, line[:_MOVES_IN_A_MESSAGE])) + " …" * (
        len(line) > _MOVES_IN_A_MESSAGE
    )
    # Not on the board, which the line's first move would replace.
    text = f"{ctx.tr('solution', moves=len(line))}\n{styled(Style.SPOILER, moves)}"
    return Reply(text, private=saved.is_private)


async def rescue(ctx: Context, arguments: str) -> Reply:
    saved = await _unfinished_game(ctx)
    if question := await ask_first(ctx, saved, "rescue", arguments):
        return question
    tr, game = ctx.tr, saved.game
    found = await ctx.services.searches.run(advice.rescue, game)
    if found.verdict is Verdict.UNKNOWN:
        return await show(ctx, saved, tr("solver-unknown"))
    await assistance.record(ctx, saved, Help.CHECK if found.cursor is None else Help.RESCUE)
    if found.verdict is Verdict.WINNABLE:
        return await show(ctx, saved, tr("rescue-needless"))
    if found.cursor is None:
        return await show(ctx, saved, tr("rescue-impossible", certain=found.certain))
    await turns.seek(ctx, saved, found.cursor)
    saved.lost_at = found.cursor + 1 if found.certain else game.cursor
    losing = game.moves[found.cursor]
    note = tr(
        "rescued",
        undone=game.cursor - found.cursor,
        number=found.cursor + 1,
        move=describe_move(tr, saved, losing),
        notation=losing,
        certain=found.certain,
    )
    return await show(ctx, saved, note)


async def ask_first(ctx: Context, saved: SavedGame, verb: str, arguments: str) -> Reply | None:
    """A button never costs a player their unassisted rank without asking."""
    if not ctx.is_tap or arguments == _CONFIRMED:
        return None
    contest = await assistance.contest_at_stake(ctx, saved)
    if contest is None:
        return None
    tr, buttons = ctx.tr, GameButtons(ctx, saved)
    yes = buttons.here(tr("button-take-help"), verb, _CONFIRMED)
    if contest is not saved:
        # On the board, the question would tell the whole group which deal the challenge is.
        raise Refusal(tr("ask-help-elsewhere", command=verb), [[yes]])
    no = buttons.anywhere(tr("button-no-help"), "board")
    return await show(ctx, saved, tr("ask-help"), keyboard=[[yes, no]])


async def _unfinished_game(ctx: Context) -> SavedGame:
    saved = await ctx.game()
    if saved.game.board.is_won:
        raise errors.AlreadyWon
    saved.picking = None
    return saved


async def _make_plan(ctx: Context, saved: SavedGame, kind: Help) -> Reply | None:
    """See that the game has a plan. Where there is none to be had, the reply that says so."""
    game = saved.game
    if not saved.planned and not saved.is_lost:
        search = ctx.services.searches.run
        solution = await search(advice.winning_line, game.board, autoplay=game.start.autoplay)
        if solution.verdict is Verdict.UNKNOWN:
            return await show(ctx, saved, ctx.tr("solver-unknown"))
        if solution.verdict is Verdict.WINNABLE:
            saved.plan = Plan(cursor=game.cursor, moves=solution.moves)
        else:
            saved.lost_at = game.cursor
    await assistance.record(ctx, saved, kind)
    return await show(ctx, saved, ctx.tr("solver-lost")) if saved.is_lost else None


def _purpose(tr: Translator, purpose: advice.Purpose | None) -> str:
    match purpose:
        case advice.Frees(card):
            return tr("purpose-frees", card=card)
        case advice.DigsFor(card):
            return tr("purpose-digs", card=card)
        case advice.SendsHome(count):
            return tr("purpose-sends-home", count=count)
        case advice.EmptiesColumn(place) | advice.FreesCell(place):
            return tr("purpose-empties", place=place)
        case advice.Wins():
            return tr("purpose-wins")
    return ""
