"""Taps for each move of the solver's short lines: `python -m benchmarks.taps [DEALS]`.

A simulated finger starts at the card's own button, and then uses only what the reply offers.
"""

import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

from bot.app import App
from bot.messages import Button, Reply, Request
from bot.messages.buttons import ButtonId
from bot.store.sqlite import SqliteStore
from core.board import Board
from core.deals import deal
from core.moves import Move
from core.solver import solve

FIRST_DEAL, DEALS = 1001, 200
LEAST_WITHIN_TWO, MOST_MEAN = 0.98, 1.25
_GIVE_UP = 6


class Finger:
    def __init__(self, app: App) -> None:
        self._app = app

    async def ask(self, text: str = "", press: str | None = None) -> Reply:
        reply = await self._app.handle(Request("bench", "1", "1", text, press))
        assert reply is not None
        assert reply.ok, reply.text
        return reply

    async def win(self, number: int) -> list[int]:
        """The taps that each move took."""
        reply, taps = await self.ask(f"/new {number}"), []
        for made, move in enumerate(solve(deal(number), short=True).moves, 1):
            reply, count = await self._play(reply, move)
            assert reply.shown is not None
            assert reply.shown.moves == made
            taps.append(count)
        assert _board(reply).is_won
        return taps

    async def _play(self, reply: Reply, move: Move) -> tuple[Reply, int]:
        before = _board(reply)
        wanted, button = before.play(move, autoplay=True), _pile(reply, move.source)
        for taps in range(1, _GIVE_UP):
            reply = await self.ask(press=button.id)
            if _board(reply) == wanted:
                return reply, taps
            button = _next_button(reply, move, has_moved=_board(reply) != before)
        raise AssertionError(f"no way to tap {move} on {before.code}")


def _board(reply: Reply) -> Board:
    assert reply.shown is not None
    return reply.shown.scene.board


def _buttons(reply: Reply, verb: str) -> dict[str, Button]:
    ids = ((ButtonId.parse(button.id), button) for row in reply.buttons for button in row)
    return {found.arguments: button for found, button in ids if found and found.verb == verb}


def _pile(reply: Reply, place: str) -> Button:
    return next(button for name, button in _buttons(reply, "pile").items() if name[0] == place)


def _next_button(reply: Reply, move: Move, *, has_moved: bool) -> Button:
    if offered := _buttons(reply, "instead" if has_moved else "step").get(str(move)):
        return offered
    assert reply.shown is not None
    is_waiting = has_moved or reply.shown.scene.selected
    return _pile(reply, move.target if is_waiting else move.source)


async def count_taps(app: App, numbers: range) -> Counter[int]:
    """How many moves took each number of taps."""
    return Counter([taps for number in numbers for taps in await Finger(app).win(number)])


def figures(counts: Counter[int]) -> tuple[float, float]:
    """The share of moves within two taps, and the mean."""
    moves = counts.total()
    return (counts[1] + counts[2]) / moves, sum(taps * n for taps, n in counts.items()) / moves


async def main(deals: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        store = SqliteStore(Path(folder) / "taps.db")
        app = App(store, flood=None)
        try:
            counts = await count_taps(app, range(FIRST_DEAL, FIRST_DEAL + deals))
        finally:
            await app.close()
            await store.close()
    within_two, mean = figures(counts)
    print(f"{counts.total():,} moves on {deals} deals, by taps: {dict(sorted(counts.items()))}")
    print(f"within two taps: {within_two:.2%} (at least {LEAST_WITHIN_TWO:.0%})")
    print(f"mean: {mean:.3f} (at most {MOST_MEAN})")
    return within_two >= LEAST_WITHIN_TWO and mean <= MOST_MEAN


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else DEALS)) else 1)
