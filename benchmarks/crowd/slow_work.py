"""The slowest things that a player can ask for."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import NamedTuple

from benchmarks.crowd.player import Player
from core.deals import deal
from core.solver import solve

LONG_GAME = ("#1\n1a " + "ab ba " * 2499 + "ab").encode()
REVIEWED_DEAL = 617
REFUSAL = "text", "still working"


class SlowWork(NamedTuple):
    #: Gives the player the game that the command needs.
    prepare: Callable[[Player], Awaitable[object]]
    command: str
    #: The reply's kind, and a pattern for its text.
    reply: tuple[str, str]
    file: bytes | None = None

    async def ask(self, player: Player) -> None:
        (await player.ask(self.command, self.file)).check(*self.reply)


@cache
def _solution() -> list[str]:
    return [str(move) for move in solve(deal(REVIEWED_DEAL)).moves]


async def prepare_review(player: Player) -> tuple[int, str]:
    """A game that is two moves from its win. Returns its length, and the next move."""
    *played, following, _ = _solution()
    imported = await player.ask(f"/import {REVIEWED_DEAL} {' '.join(played)}")
    imported.check("photo", f"Imported {len(played)} moves")
    return len(played), following


IMPORT = SlowWork(lambda p: p.deal(1), "/import", ("photo", "Imported 5,000 moves"), LONG_GAME)
KINDS = {
    "reviews": SlowWork(prepare_review, "/review", ("photo", "Review")),
    "replays": SlowWork(IMPORT.ask, "/replay", ("animation", "Replay.*5,000 moves")),
    "imports": IMPORT,
}
