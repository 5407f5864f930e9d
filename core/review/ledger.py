"""What is known of each position of a game: the shortest win found, and the least proven."""

from collections.abc import Hashable, Sequence

from core.board import Board
from core.lines import CardMove, Line, adapt, as_cards, as_moves, by_card, lies_on, unordered
from core.moves import Move
from core.review.bounds import least_by_hand


class Ledger:
    """Its positions are the game's, less those passed on the way back to an earlier one."""

    def __init__(
        self,
        boards: Sequence[Board],
        moves: Sequence[Move],
        rest: Sequence[Move],
        autoplay: bool,
        reach: int,
    ) -> None:
        """`moves` lead through `boards`, and `rest` wins from the last of them.

        A line is adapted to its neighbours across at most `reach` moves that depart from it.
        """
        keys = [unordered(board) for board in boards]
        last_seen: dict[Hashable, int] = {key: index for index, key in enumerate(keys)}
        #: For each position, the moves played when the game came to it, and when it left for good.
        self.came, self.left = [0], [last_seen[keys[0]]]
        while self.left[-1] < len(moves):
            self.came.append(self.left[-1] + 1)
            self.left.append(last_seen[keys[self.came[-1]]])
        self.autoplay, self.end, self._reach = autoplay, len(self.left) - 1, reach
        self.boards = [boards[index] for index in self.left]
        self.played = tuple(by_card(boards[index], moves[index]) for index in self.left[:-1])
        self.needed = [self.end - at + len(rest) for at in range(self.end + 1)]
        self.least = [int(not b.is_won) if autoplay else least_by_hand(b) for b in self.boards]
        #: Where a search began. Elsewhere, `needed` may say more of the player than of the cards.
        self.searched = {self.end}
        # Any other position's line is the game's next move, and then the next position's line.
        self._lines = {self.end: as_cards(self.boards[-1], rest, autoplay=autoplay)}

    def line(self, at: int) -> Line:
        own = next(later for later in range(at, self.end + 1) if later in self._lines)
        return self.played[at:own] + self._lines[own]

    def moves(self, at: int) -> tuple[Move, ...]:
        return as_moves(self.boards[at], self.line(at), autoplay=self.autoplay)

    def lost(self, start: int, stop: int) -> int:
        """How many moves longer the win got between two positions."""
        return stop - start + self.needed[stop] - self.needed[start]

    def is_exact(self, at: int) -> bool:
        return self.least[at] == self.needed[at]

    def is_at_fault(self, start: int, stop: int) -> bool:
        """Whether the moves between two positions are proven to have cost something."""
        return stop - start + self.least[stop] > self.needed[start]

    def note_least(self, at: int, moves: int) -> None:
        """No win from here is shorter, and so none from the next position is shorter by two."""
        for later in range(at, min(at + moves, self.end + 1)):
            self.least[later] = max(self.least[later], moves - (later - at))

    def note_win(self, at: int, moves: Sequence[Move]) -> None:
        if len(moves) < self.needed[at]:
            self.note_line(at, as_cards(self.boards[at], moves, autoplay=self.autoplay))

    def note_line(self, at: int, line: Line) -> None:
        """Keep a win from this position if it is the shortest yet, and try it on the neighbours."""
        if not self._keep(at, line):
            return
        self._hand_on(at, line)
        for earlier in reversed(range(max(at - self._reach, 0), at)):
            if not self._keep(earlier, self._adapt(earlier, self.line(earlier + 1))):
                break

    def _hand_on(self, start: int, line: Line) -> None:
        departures = 0
        for at in range(start, self.end):
            step, found = self.played[at], None
            if line[:1] == (step,):
                found = line[1:]
            elif departures < self._reach:
                back = CardMove(step.card, lies_on(self.boards[at], step.card))
                rest = tuple(other for other in line if other != step)
                found = self._adapt(at + 1, rest) or self._adapt(at + 1, (back, *line))
                departures += found is None or len(found) >= len(line)
            if found is None or not self._keep(at + 1, found):
                return
            line = found

    def _adapt(self, at: int, line: Line) -> Line | None:
        return adapt(self.boards[at], line, autoplay=self.autoplay)

    def _keep(self, at: int, line: Line | None) -> bool:
        if line is None or len(line) >= self.needed[at]:
            return False
        self._lines[at], self.needed[at] = line, len(line)
        while at and self.needed[at - 1] > self.needed[at] + 1:
            at -= 1
            self.needed[at] = self.needed[at + 1] + 1
            self._lines.pop(at, None)
        return True
