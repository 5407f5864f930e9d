"""A message that is edited is acted on only if it hasn't been yet."""

from bot.commands.context import Context
from bot.records.sessions import digest
from bot.store.transaction import Receipt, receipt_key
from bot.views.refusals import Refusal


async def note_played(ctx: Context) -> None:
    """Refuses an edit of one that was played. A refusal takes the note back with all else."""
    if ctx.request.message is None:
        return
    # A digest, since it outlives `/forget`.
    tx, key = ctx.actor.tx, receipt_key(digest(f"{ctx.actor.id} {ctx.request.message}")[:16])
    if not ctx.request.is_an_edit:
        tx.overwrite(key, Receipt(by=""))
    elif await tx.load(Receipt, key):
        raise Refusal(ctx.tr("edit-played"))
    else:
        tx.put(key, Receipt(by=""))
