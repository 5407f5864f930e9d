"""What an operator or an admin has decided about a player, in a form that outlives `/forget`."""

import hmac
from typing import Literal

from bot.store.record import Record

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
