"""`/puzzle`: a "win in N"."""

from dataclasses import replace

from bot.commands.arguments import read_puzzle
from bot.commands.context import Context, View
from bot.games import dealing
from bot.locales.words import read_words
from bot.records.games import PUZZLE
from bot.views import play as views
from core.puzzles import Level


async def puzzle(ctx: Context, arguments: str) -> View:
    """With no words it returns to one that is unsolved, or else poses another of its level."""
    wanted, last = read_puzzle(ctx.tr, arguments), await ctx.actor.game(PUZZLE)
    if wanted is None and last and last.puzzle:
        goes_on = not (last.first_win or read_words(arguments, []))
        wanted = last.puzzle.number if goes_on else last.puzzle.level
    saved = await dealing.new_puzzle(ctx.actor, Level.EASY if wanted is None else wanted)
    # A solved puzzle stays in the chat, as any win does.
    ctx = replace(ctx, tapped=None) if last and last.game.board.is_won else ctx
    return await ctx.board(views.posed, saved)
