"""`/together`: the table that a channel shares."""

from bot.commands.context import Context, View
from bot.commands.reading.arguments import PuzzleRequest, TableRequest
from bot.games import tables
from bot.games.modes import puzzle
from bot.games.modes.free import FreeGoal
from bot.games.play import choosing
from bot.games.play.choosing import DealRequest
from bot.games.saved import SavedGame
from bot.views import tables as views
from bot.views.refusals import Refusal
from core.deals import NORMAL_CELLS
from core.game import Game, Start
from core.puzzles import Level


async def sit(ctx: Context, request: TableRequest) -> View:
    actor, owner, wanted, is_sure = ctx.actor, ctx.table, request.game, True
    if owner is None:
        raise Refusal(ctx.tr("table-needs-group"))
    await ctx.check_reach(owner)
    await ctx.origin()
    table = await tables.load(actor.tx, owner)
    # A page knows no group, and so no language but the last table's.
    language = table.seating.language if table and not ctx.group else ctx.viewer.group_tr.language
    if wanted == "back":
        saved = await tables.bring_back(actor, table)
    elif isinstance(wanted, PuzzleRequest):
        game, goal = await puzzle.choose(actor, Level.NORMAL if wanted[0] is None else wanted[0])
        saved = await tables.deal(actor, owner, game, goal, language)
    elif table and _is_wanted(table.saved, wanted):
        await table.seating.sit(actor, saved := table.saved)
    else:
        last = table.saved.game.start if table else Start(0)
        start, is_sure = await choosing.choose(actor, wanted or DealRequest(), after=last)
        saved = await tables.deal(actor, owner, Game.begin(start), FreeGoal(), language)
    if request.turns is not None:
        await tables.table_of(saved).seating.set_turns(actor, saved, turns=request.turns)
    return await ctx.board(views.anew, saved, is_sure=is_sure)


def _is_wanted(saved: SavedGame, wanted: DealRequest | None) -> bool:
    start = saved.game.start
    is_same = not wanted or (wanted.deal, wanted.cells or NORMAL_CELLS) == (
        start.number,
        start.cells,
    )
    return is_same and not saved.game.board.is_won
