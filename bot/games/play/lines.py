"""The winning lines that the bot has shown, so that a copied one is known, and par is no longer."""

import asyncio
from collections.abc import Sequence
from hashlib import blake2s

from bot.games.actor import Actor
from bot.games.saved import SavedGame
from bot.records.helped import GivenLine, Helped, line_key
from bot.store.transaction import Transaction
from core.game import Start
from core.moves import HOME, Move

_STARTS_KEPT = 1000
#: Everyone else has a turn after so many moves of a replay.
_STRIDE = 20


async def note_length(actor: Actor, saved: SavedGame) -> None:
    """The actor is told in how many moves the plan wins."""
    moves, start = saved.game.cursor + len(saved.planned), _digest(saved.game.start)
    helped = await actor.record(Helped)
    saved.shortest = min(moves, saved.shortest or moves)
    fewest = min(moves, helped.shortest.pop(start, moves))
    helped.shortest = dict([*helped.shortest.items(), (start, fewest)][-_STARTS_KEPT:])


async def shortest_shown(owner: Actor, saved: SavedGame) -> int | None:
    """In this game, or to this player in another with the same start."""
    elsewhere = (await owner.look_at(Helped)).shortest.get(_digest(saved.game.start))
    return min(filter(None, [saved.shortest, elsewhere]), default=None)


async def note_given(tx: Transaction, start: Start, line: Sequence[Move]) -> None:
    tx.overwrite(line_key(await _fingerprint(start, line)), GivenLine())


async def was_given(owner: Actor, saved: SavedGame) -> bool:
    """Whether a game's first win follows, from the deal to the end, a line that was shown."""
    if saved.first_win or saved.goal.IS_NARROW:
        return False
    return await owner.tx.has_any(line_key(await _fingerprint(saved.game.start, saved.game.line)))


async def _fingerprint(start: Start, line: Sequence[Move]) -> str:
    """The same whichever cells and columns a line uses, and whatever the suits are called.

    Moves home are left out, since autoplay makes some of them for one player and not for another.
    """
    board, steps = start.board, []
    columns = sorted([card.rank for card in column] for column in board.columns)
    for number, move in enumerate(line, 1):
        if move.target is not HOME:
            steps.append((board.carried(move)[0].rank, move.target.is_cell, bool(move.cards)))
        board = board.play(move, autoplay=start.autoplay)
        if number % _STRIDE == 0:
            await asyncio.sleep(0)
    return blake2s(repr((columns, steps)).encode(), digest_size=12).hexdigest()


def _digest(start: Start) -> str:
    facts = f"{start.number or start.board.code} {start.cells} {start.autoplay}"
    return blake2s(facts.encode(), digest_size=6).hexdigest()
