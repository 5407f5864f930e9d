"""Checks of the solver by `core`'s own rules, which share no code with it."""

from heapq import heappop, heappush

from core.board import Board
from core.cards import DECK
from core.deals import deal
from core.moves import COLUMNS
from core.solver import solve


def unordered(board):
    return frozenset(board.columns), frozenset(board.cells), board.homes


def assert_wins(board, moves, *, autoplay=True):
    """The moves are exact, repeat no position in any order of piles, and end at the win."""
    seen = {unordered(board)}
    for move in moves:
        assert board.exact(move) == move
        board = board.play(move, autoplay=autoplay)
        assert unordered(board) not in seen
        seen.add(unordered(board))
    assert board.is_won


def reachable(board, *, autoplay):
    """Each distinct position that legal moves lead to, those that look nearest a win first."""
    seen, waiting = {unordered(board)}, [(0, 0, board)]
    while waiting:
        *_, board = heappop(waiting)
        yield board
        for move in board.legal_moves():
            after = board.play(move, autoplay=autoplay)
            if unordered(after) not in seen:
                seen.add(unordered(after))
                buried = sum(len(after.pile(place)) - len(after.run(place)) for place in COLUMNS)
                heappush(waiting, (buried - after.cards_home, len(seen), after))


def endgame(rng, cells):
    """About two dozen cards, laid so badly that the game is often lost."""
    homes = tuple(rng.randint(4, 9) for _ in range(4))
    cards = [card for card in DECK if card.rank > homes[card.suit]]
    cards.sort(key=lambda card: card.rank + rng.uniform(0, 5))
    held = tuple(cards.pop() if rng.random() < 0.8 else None for _ in range(cells))
    return Board(tuple(tuple(cards[column::8]) for column in range(8)), held, homes)


def fewest_moves(board, most):
    """By a plain breadth-first search, with autoplay. None if no win takes `most` or fewer."""
    seen, layer = {unordered(board)}, [board]
    for moves in range(1, most + 1):
        previous, layer = layer, []
        for position in previous:
            for move in position.legal_moves():
                after = position.play(move, autoplay=True)
                if after.is_won:
                    return moves
                if unordered(after) not in seen:
                    seen.add(unordered(after))
                    layer.append(after)
    return None


def ending(number, moves, cells=4):
    """The position so many moves from the end of a deal's short line."""
    board = deal(number, cells)
    for move in solve(board, short=True).moves[:-moves]:
        board = board.play(move, autoplay=True)
    return board
