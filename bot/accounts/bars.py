"""Reading and writing the bars that outlive `/forget`."""

import secrets

from bot.records.bars import BAR_SECRET_KEY, Bar, BarSecret
from bot.store.transaction import Transaction


async def find(tx: Transaction, scope: str, player: str) -> Bar | None:
    secret = await tx.load(BarSecret, BAR_SECRET_KEY)
    return await tx.load(Bar, secret.key(scope, player)) if secret else None


async def put(tx: Transaction, scope: str, player: str, bar: Bar | None) -> None:
    secret = await tx.load(BarSecret, BAR_SECRET_KEY)
    if bar and secret is None:
        secret = tx.put(BAR_SECRET_KEY, BarSecret(hex=secrets.token_hex(32)))
    if secret:
        await tx.load(Bar, key := secret.key(scope, player))
        if bar:
            tx.put(key, bar)
        else:
            tx.delete(key)
