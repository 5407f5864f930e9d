"""What an operator or an admin has decided about a player, in a form that outlives `/forget`."""

import hmac
import secrets
from typing import Literal

from bot.store.record import Record
from bot.store.transaction import Transaction

BAR_SECRET_KEY = "bar-secret"

#: Both are shown to nobody. One who is blocked can't play either.
Sanction = Literal["hidden", "blocked"]


class BarSecret(Record):
    """Made at random on first use."""

    hex: str

    def key(self, scope: str, player: str) -> str:
        """`scope` is a group's id, or `everyone`. Without the secret, a key leads to nobody."""
        digest = hmac.digest(self.hex.encode(), f"{scope} {player}".encode(), "sha256")
        return bars_prefix(scope) + digest.hex()[:32]


def bars_prefix(scope: str) -> str:
    return f"barred:{scope}:"


class Bar(Record):
    kind: Sanction | Literal["removed"]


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
