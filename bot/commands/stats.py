"""A player's own statistics."""

from bot.commands.context import Context, View
from bot.games import puzzles, streaks
from bot.locales.words import read_words
from bot.views import stats as views
from bot.views.refusals import Refusal


async def stats(ctx: Context, arguments: str) -> View:
    if read_words(arguments, []):
        raise Refusal(ctx.tr("stats-only-your-own"))
    actor = ctx.actor
    facts = await actor.history(), await streaks.current(actor), await puzzles.solving(actor)
    return ctx.view(views.stats, *facts)
