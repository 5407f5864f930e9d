"""Players who play as people do: by habit, a few moves ahead, and with undo when they are stuck."""

from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from core.board import Board
from core.game import Game, Start
from core.lines import by_card, by_place, unordered
from core.moves import Move
from scripts.players import Scorer, distinct_moves

#: Low cards out, runs built, cells and columns kept empty.
_TASTE = Scorer(home=2, empty_cell=2, empty_column=3, breaks=1, covering=0.5, burial=1.5, noise=0)
#: A person gives up after making this many moves, undone ones included.
_PATIENCE = 400
#: Or goes back, after this many that got no further.
_DRIFT = 10


class Person(NamedTuple):
    #: How many moves they see ahead, and how many ideas they follow at each.
    sight: int
    ideas: int
    #: How far they misjudge a position.
    noise: float

    def play(self, start: Start, rng: Random, *, undoes: bool = True) -> Game:
        """The game as they leave it: won, stuck or given up. `start` has autoplay."""
        game, seen = Game.begin(start), {unordered(start.board)}
        scores = [float("-inf")]
        for _ in range(_PATIENCE):
            if game.board.is_won:
                break
            score, move = self._best(game.board, self.sight, seen, rng)
            is_adrift = len(scores) > _DRIFT and max(scores[-_DRIFT:]) <= scores[-_DRIFT - 1]
            if move and not (undoes and is_adrift):
                game = game.play(move)
                seen.add(unordered(game.board))
                scores.append(score)
            elif undoes:
                game = game.seek(game.cursor - rng.randint(2, _DRIFT + 2))
                del scores[game.cursor + 1 :]
            else:
                break
        return game

    def _best(
        self, board: Board, sight: int, seen: set[Hashable], rng: Random
    ) -> tuple[float, Move | None]:
        options = []
        for move in distinct_moves(board):
            after = board.play(move, autoplay=True)
            if unordered(after) not in seen:
                options.append((_TASTE(board, move, rng) + self.noise * rng.random(), move, after))
        options.sort(key=lambda option: option[0], reverse=True)
        best: tuple[float, Move | None] = float("-inf"), None
        for score, move, after in options[: self.ideas]:
            if sight > 1 and not after.is_won:
                further, _ = self._best(after, sight - 1, seen | {unordered(after)}, rng)
                # A gain now is surer than one to come.
                score = max(score - 2, further - 0.5)
            if score > best[0]:
                best = score, move
        return best


def by_hand(game: Game, rng: Random) -> Game:
    """The same play without autoplay, by someone who is sometimes slow to send a card home."""
    manual = Game.begin(Start(game.start.origin, game.start.cells, autoplay=False))
    for board, move in zip(game.boards(), game.line, strict=False):
        while (safe := manual.board.safe_move()) and (
            rng.random() < 0.8 or not by_place(manual.board, by_card(board, move))
        ):
            manual = manual.play(safe)
        if same := by_place(manual.board, by_card(board, move)):
            manual = manual.play(same)
    while safe := manual.board.safe_move():
        manual = manual.play(safe)
    return manual


STRONG, WEAK = Person(sight=3, ideas=4, noise=1), Person(sight=2, ideas=3, noise=3)
