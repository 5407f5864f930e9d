"""Taking a game out as text, and bringing one in."""

import asyncio

from bot.context import Context
from bot.markup import Style, styled
from bot.messages import Document, Reply
from bot.play import turns
from bot.records.games import ORDINARY
from bot.refusals import Refusal
from bot.views.board import show
from core.export import export_game
from core.importing import MAX_BYTES, read_game
from core.importing.errors import TooBig

_LONGEST_IN_A_MESSAGE = 1500


async def export(ctx: Context, _: str) -> Reply:
    saved = await ctx.game()
    text = export_game(saved.game, hide_number=saved.visible_number(ctx.now) is None)
    words, private = ctx.tr("exported"), saved.is_private
    if len(text) > _LONGEST_IN_A_MESSAGE:
        return Reply(words, private=private, export=text, document=Document("freecell.txt", text))
    return Reply(f"{words}\n{styled(Style.BLOCK, text.rstrip())}", private=private, export=text)


async def import_game(ctx: Context, arguments: str) -> Reply:
    tr, data = ctx.tr, await _text_or_file(ctx, arguments)
    current = await ctx.load_game(ORDINARY)
    fallback = current.game.start if current else None
    imported = await asyncio.to_thread(read_game, data, start=fallback)
    game = imported.game
    saved = await turns.deal(ctx, ORDINARY, game)
    saved.imported = True
    notes = [tr("imported", moves=game.cursor, autoplay=game.start.autoplay)]
    if imported.assumed_start:
        notes.append(tr("imported-on-your-deal"))
    if imported.convention:
        notes.append(tr("import-convention", convention=imported.convention.name.lower()))
    return await show(ctx, saved, " ".join(notes))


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
