"""The players, and the moves that they will make."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from core.board import Board
from core.deals import deal
from core.errors import IllegalMove
from core.moves import Move, Place
from core.tap import destinations, is_a_guess, tap

#: Deals from here on have no unwinnable one among the next 20,000.
FIRST_DEAL = 12_000
MOVES_EACH = 5


class Turn(NamedTuple):
    player: int
    #: The pile to tap.
    pile: str
    #: A player's first move is typed, which brings the board that the rest are tapped on.
    typed: bool


def deal_of(player: int) -> int:
    """Everyone has a deal of their own, so that no cache of pictures could help."""
    return FIRST_DEAL + player


@cache
def turns(players: int) -> list[Turn]:
    """Every player's first move, then every player's second, and so on."""
    numbers = map(deal_of, range(1, players + 1))
    lines = [next(_plain_taps(deal(number), MOVES_EACH, Random(number))) for number in numbers]
    return [
        Turn(player, line[index].source.value, typed=index == 0)
        for index in range(MOVES_EACH)
        for player, line in enumerate(lines, 1)
    ]


def _plain_taps(
    board: Board, length: int, rng: Random, avoided: tuple[Place, ...] = ()
) -> Iterator[list[Move]]:
    """Lines in which every tap moves: none asks where to, or could be the last one's target."""
    if not length:
        yield []
        return
    moves = list(_taps(board))
    for move in rng.sample(moves, len(moves)):
        after = board.play(move, autoplay=True)
        if not (move.source in avoided or is_a_guess(board, move.source) or after.is_stuck):
            rests = _plain_taps(after, length - 1, rng, destinations(board, move.source))
            yield from ([move, *rest] for rest in rests)


def line_of_taps(number: int, length: int) -> list[Move]:
    """Seeded one-tap moves that neither win nor end the game."""
    rng = Random(number)
    boards: list[Board] = [deal(number)]
    line: list[Move] = []
    while len(line) < length:
        move = rng.choice(list(_taps(boards[-1])))
        after = boards[-1].play(move, autoplay=True)
        if after.is_stuck or after.is_won:
            keep = max(len(line) - rng.randint(1, 8), 0)
            del line[keep:], boards[keep + 1 :]
        else:
            line.append(move)
            boards.append(after)
    return line


def _taps(board: Board) -> Iterator[Move]:
    for place in board.places:
        with suppress(IllegalMove):
            yield tap(board, place)
