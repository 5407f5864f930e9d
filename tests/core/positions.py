"""Positions and games for the tests of `core`."""

from random import Random

import pytest
from hypothesis import strategies as st

from core.board import Board
from core.cards import CARDS
from core.errors import FreeCellError
from core.game import Game, Start
from core.notation import read_orders


def cards(names):
    return tuple(CARDS[name] for name in names.split())


def card(name):
    return CARDS[name]


def board_with(*columns, cells="- - - -", homes=(0, 0, 0, 0)):
    """Just the cards that matter. "" is an empty column; those not given hold a black King."""
    piles = [*columns, *["KS"] * (8 - len(columns))]
    return Board(tuple(map(cards, piles)), tuple(map(CARDS.get, cells.split())), homes)


def refusal(function, *arguments):
    """The error that the call raises, to compare with its facts."""
    with pytest.raises(FreeCellError) as raised:
        function(*arguments)
    return raised.value


def play_on(game, moves):
    for order in read_orders(moves):
        game = game.play(order.resolve(game.board))
    return game


def played(start, moves):
    return play_on(Game.begin(start), moves)


def wander(start, rng, moves):
    """Random legal moves that lean toward building and emptying columns."""
    game = Game.begin(start)
    for _ in range(moves):
        legal = list(game.board.legal_moves())
        if not legal:
            break
        weights = [1 if move.target.is_cell else 6 for move in legal]
        game = game.play(rng.choices(legal, weights)[0])
    return game


def scatter(rng, cells):
    """Any whole position, with runs and often empty columns."""
    homes = tuple(rng.choice([0, rng.randint(0, 13), rng.randint(5, 9)]) for _ in range(4))
    loose = [card for card in CARDS.values() if card.rank > homes[card.suit]]
    rng.shuffle(loose)
    held = tuple(loose.pop() if loose and rng.random() < 0.5 else None for _ in range(cells))
    columns = [[] for _ in range(8)]
    used = rng.sample(columns, rng.randint(5, 8))
    while loose:
        column = rng.choice(used)
        fitting = [card for card in loose if column and card.goes_on(column[-1])]
        column.append(fitting[0] if fitting and rng.random() < 0.8 else loose[0])
        loose.remove(column[-1])
    return Board(tuple(map(tuple, columns)), held, homes)


rngs = st.integers(0, 2**32).map(Random)
boards = st.builds(scatter, rngs, st.integers(0, 4))
starts = st.one_of(
    st.builds(Start, st.integers(1, 160), st.integers(0, 4), st.booleans()),
    st.builds(Start.from_layout, boards, autoplay=st.booleans()),
)
games = st.builds(wander, starts, rngs, st.integers(0, 30))
