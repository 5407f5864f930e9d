"""The winning lines that the bot has shown, so that a copied one is known, and par is no longer."""

import asyncio
from collections.abc import Sequence
from hashlib import blake2s

from bot.games.actor import Actor
from bot.games.saved import SavedGame
from bot.records.games import Help
from bot.records.helped import GameHelp, GivenLine, Helped, game_help_key, line_key
from bot.store.transaction import Transaction
from core.game import Start
from core.moves import HOME, Move

_STARTS_KEPT = 1000
#: Everyone else has a turn after so many moves of a replay.
_STRIDE = 20


async def note_length(actor: Actor, start: Start, moves: int) -> None:
    """The actor is told that this start can be won in so many."""
    note_fewest(await actor.record(Helped), start, moves)


def note_fewest(helped: Helped, start: Start, moves: int) -> None:
    digest = _digest(start)
    fewest = min(moves, helped.shortest.pop(digest, moves))
    helped.shortest = dict([*helped.shortest.items(), (digest, fewest)][-_STARTS_KEPT:])


async def shortest_shown(owner: Actor, saved: SavedGame) -> int | None:
    """In this game, or to this player in another with the same start."""
    start, copied = saved.game.start, saved.game.cursor * (Help.LINE in saved.helps)
    games = (game for game, sat in owner.player.sittings.items() if sat.start == start)
    tables = await owner.tx.peek(GameHelp, *map(game_help_key, games))
    lengths = [saved.shortest, copied, (await owner.look_at(Helped)).shortest.get(_digest(start))]
    return min(filter(None, lengths + [each.shortest for each in tables if each]), default=None)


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
