"""Starting a game, showing it, and going back and forth in it."""

import re
from dataclasses import replace
from itertools import filterfalse

from bot.context import Context
from bot.locales import meaning
from bot.markup import quoted
from bot.messages import Placement, Reply
from bot.play import assistance, lessons, turns
from bot.records.games import ORDINARY, REPLACED, TUTORIAL, Help, Plan
from bot.refusals import Refusal
from bot.views.board import show
from bot.views.invitations import private_invitation
from bot.views.keyboards import GameButtons
from core.deals import HARD_CELLS, NORMAL_CELLS, check_deal, random_deal, read_deal_number
from core.game import MAX_MOVES, Game, Start
from core.typed import fold


def read_table(ctx: Context, arguments: str, command: str) -> tuple[int | None, int]:
    """`[number] [hard]`, in either order, as a deal that may be dealt and its cells."""
    words = arguments.split()
    is_hard = meaning(" ".join(filter(_has_letters, words)), ["hard"])
    cells = HARD_CELLS if is_hard else NORMAL_CELLS
    rest = list(filterfalse(_has_letters, words)) if is_hard else words
    if not rest:
        return None, cells
    number = read_deal_number(" ".join(rest))
    if number is None:
        raise Refusal(ctx.tr("deal-unreadable", text=quoted(arguments), command=command))
    check_deal(number, cells)
    return number, cells


async def new(ctx: Context, arguments: str) -> Reply:
    number, cells = read_table(ctx, arguments, "new")
    autoplay = ctx.player.preferences.autoplay == "on"
    start = Start(number or random_deal(ctx.services.rng, cells), cells, autoplay)
    saved = await turns.deal(ctx, ORDINARY, Game.begin(start))
    reply = await show(ctx, saved, ctx.tr("dealt"))
    # A win stays in the chat.
    won = ctx.tapped and ctx.tapped.game.board.is_won
    return replace(reply, placement=Placement.NEW) if won else reply


async def play(ctx: Context, _: str) -> Reply:
    """The player's unfinished game, or else a new one. It never costs them a game."""
    saved = await ctx.load_game(ORDINARY)
    if saved is None or saved.game.board.is_won:
        return await new(ctx, "")
    return await resume(ctx, "")


async def resume(ctx: Context, _: str) -> Reply:
    ctx.player.active = ORDINARY
    saved = await ctx.load_game(ORDINARY)
    if saved is None:
        return Reply(ctx.tr("no-game"), private=True, buttons=[[ctx.play_button()]])
    return await show(ctx, saved)


async def bring_back(ctx: Context, game_id: str) -> Reply:
    """Swap the ordinary game with the one that it replaced, so that neither is lost."""
    current, old = await ctx.load_game(ORDINARY), await ctx.load_game(REPLACED)
    if old is None or old.id != game_id or current is None:
        raise ctx.stale()
    old.replaced = ctx.put_game(REPLACED, current).id
    ctx.player.active = ORDINARY
    reply = await show(ctx, ctx.put_game(ORDINARY, old), ctx.tr("brought-back"))
    return replace(reply, placement=Placement.REPLACE)


async def tutorial(ctx: Context, _: str) -> Reply:
    if not ctx.request.discreet:
        return private_invitation(ctx.tr("tutorial-elsewhere"), ctx.tr("button-learn"), "tutorial")
    saved = await ctx.load_game(TUTORIAL)
    if saved is None or saved.game.board.is_won:
        saved = await turns.deal(ctx, TUTORIAL, Game.begin(lessons.START))
        saved.plan = Plan(cursor=0, moves=lessons.LINE)
    await assistance.record(ctx, saved, Help.TUTORIAL)
    ctx.player.active = TUTORIAL
    return await show(ctx, saved)


async def board(ctx: Context, _: str) -> Reply:
    return await show(ctx, await ctx.game())


async def more(ctx: Context, _: str) -> Reply:
    saved = await ctx.game()
    return await show(ctx, saved, keyboard=GameButtons(ctx, saved).more())


async def undo(ctx: Context, arguments: str) -> Reply:
    asked, saved = _read_count(ctx, arguments, "undo"), await ctx.game()
    count = min(asked, saved.game.cursor)
    if not count:
        raise Refusal(ctx.tr("nothing-to-undo"))
    await turns.seek(ctx, saved, saved.game.cursor - count)
    return await show(ctx, saved, ctx.tr("undone", moves=count))


async def redo(ctx: Context, arguments: str) -> Reply:
    asked, saved = _read_count(ctx, arguments, "redo"), await ctx.game()
    count = min(asked, saved.game.undone)
    if not count:
        raise Refusal(ctx.tr("nothing-to-redo"))
    await turns.seek(ctx, saved, saved.game.cursor + count)
    return await show(ctx, saved, ctx.tr("redone", moves=count))


async def restart(ctx: Context, _: str) -> Reply:
    saved = await ctx.game()
    stood = saved.game.cursor
    if not stood:
        return await show(ctx, saved, ctx.tr("at-the-deal"))
    await turns.seek(ctx, saved, 0)
    back = GameButtons(ctx, saved).here(ctx.tr("button-redo-all", moves=stood), "redo", str(stood))
    return await show(ctx, saved, ctx.tr("restarted", moves=str(stood)), extra=[back])


def _read_count(ctx: Context, arguments: str, command: str) -> int:
    if not arguments:
        return 1
    if meaning(arguments, ["all"]):
        return MAX_MOVES
    if not re.fullmatch("0*[1-9][0-9]{0,17}", count := fold(arguments)):
        raise Refusal(ctx.tr("count-unreadable", text=quoted(arguments), command=command))
    return int(count.lstrip("0"))


def _has_letters(word: str) -> bool:
    return any(map(str.isalpha, word))
