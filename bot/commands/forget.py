"""Deleting everything that is stored about a player, once they have confirmed it."""

from bot.accounts import forgetting
from bot.commands.context import Context, Later, View
from bot.games.errors import OutOfDate
from bot.records.jobs import Ending
from bot.views import settings as views

# A confirmation that is found in the chat later must not delete what was played since.
_CONFIRM_WITHIN = 300


async def forget(ctx: Context, _: None) -> View:
    return ctx.view(views.ask_to_forget)


async def keep(ctx: Context, _: None) -> View:
    return ctx.view(views.kept)


async def erase(ctx: Context, asked: str) -> Later:
    if not asked.isdigit() or ctx.actor.now.timestamp() - int(asked) > _CONFIRM_WITHIN:
        raise OutOfDate
    rest = await forgetting.forget(ctx.actor)

    async def finish() -> View:
        all_gone = rest is None or await ctx.jobs.run_now(rest) is Ending.DONE
        if not ctx.jobs.can_post(ctx.request.platform):
            ctx.jobs.start_now(forgetting.SCRUB)
        return lambda: ctx.viewer.farewell(ctx.tr("forgotten" if all_gone else "forgotten-soon"))

    return Later(finish)
