"""`/together`: the table that a channel shares."""

from bot.commands.arguments import read_puzzle, read_table
from bot.commands.context import Context, View
from bot.games import assistance, puzzles, tables, together
from bot.locales.words import read_words
from bot.records.games import Origin, SavedGame
from bot.records.together import table_owner
from bot.views import together as views
from bot.views.refusals import Refusal
from core.deals import NORMAL_CELLS
from core.game import Start
from core.puzzles import Level


async def sit(ctx: Context, arguments: str) -> View:
    actor, place = ctx.actor, await ctx.origin()
    if place is None:
        raise Refusal(ctx.tr("table-needs-group"))
    words = read_words(arguments, ["turns", "no-turns", "back", "new", "puzzle", "deal", "one"])
    rest = " ".join(word for word in words if word not in ("turns", "no-turns"))
    owner, is_sure = table_owner(place.group, place.channel), True
    chooses = [word for word in rest.split() if word != "deal"]
    if chooses == ["back"]:
        saved = await together.bring_back(actor, owner)
    elif "puzzle" in words:
        saved = await _pose(ctx, place, read_puzzle(ctx.tr, rest.replace("puzzle", "")))
    elif (current := await together.in_play(actor.tx, owner)) and not chooses:
        saved = current
    else:
        saved, is_sure = await _deal(ctx, place, read_table(ctx.tr, rest, "together"))
    if "turns" in words or "no-turns" in words:
        await together.set_turns(actor, saved, turns="no-turns" not in words)
    together.sit(actor, saved)
    await assistance.mark_company(actor, saved)
    return await ctx.board(views.anew, saved, is_sure=is_sure)


async def _deal(ctx: Context, place: Origin, wanted: tables.Table) -> tuple[SavedGame, bool]:
    last = await together.load(ctx.actor.tx, table_owner(place.group, place.channel))
    start = last.game.start if last else Start(0)
    is_the_same = (start.number, start.cells) == (wanted.deal, wanted.cells or NORMAL_CELLS)
    if last and is_the_same and not last.game.board.is_won:
        return last, True
    start, is_sure = await tables.choose(ctx.actor, wanted, after=start)
    return await together.deal(ctx.actor, place, start, ctx.viewer.group_tr.language), is_sure


async def _pose(ctx: Context, place: Origin, wanted: Level | int | None) -> SavedGame:
    game, posed = await puzzles.choose(ctx.actor, Level.NORMAL if wanted is None else wanted)
    saved = await together.deal(ctx.actor, place, game.start, ctx.viewer.group_tr.language)
    saved.puzzle = posed
    return saved
