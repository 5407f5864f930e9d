"""Taking a game out as text, and bringing one in."""

from bot.commands.context import Context, View
from bot.games.modes import free
from bot.locales.words import vocabulary
from bot.views import transfer as views
from bot.views.refusals import Refusal
from core.importing import MAX_BYTES
from core.importing.errors import TooBig


async def export(ctx: Context, _: None) -> View:
    return ctx.view(views.exported, await ctx.game())


async def import_game(ctx: Context, arguments: str) -> View:
    data = await _text_or_file(ctx, arguments)
    saved, read, is_sure = await free.import_game(ctx.actor, data, vocabulary(ctx.tr.language))
    unread = arguments if ctx.request.upload else ""
    return await ctx.board(views.imported, saved, read, is_sure=is_sure, unread=unread)


async def _text_or_file(ctx: Context, arguments: str) -> str | bytes:
    upload = ctx.request.upload
    if upload is None:
        return arguments
    if upload.size > MAX_BYTES:
        raise TooBig(MAX_BYTES)
    try:
        return await upload.read()
    except OSError:
        raise Refusal(ctx.tr("import-no-download")) from None
