"""Finds a layout among the lines, and checks that it is a whole position."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import takewhile

from core.board import Board
from core.cards import DECK, Card, Suit
from core.deals import NORMAL_CELLS
from core.importing import errors
from core.importing.columns import arrange
from core.importing.heading import HEADING
from core.importing.layout_lines import (
    Part,
    Ruler,
    Slot,
    Strip,
    Top,
    is_labelled,
    read_part,
    split_at_labels,
)
from core.importing.lines import Line
from core.importing.words import card_from, is_card, is_move, is_only_a_card, is_prose
from core.moves import CELLS, COLUMNS


@dataclass
class Layout:
    #: The line that it starts on.
    line: int
    strips: list[Strip] = field(default_factory=list)
    ruler: Ruler | None = None
    cells: tuple[Card | None, ...] = ()
    homes: list[int] = field(default_factory=lambda: [0] * len(Suit))
    seen: Counter[Card] = field(default_factory=Counter)

    @property
    def is_whole(self) -> bool:
        return len(self.seen) == len(DECK)

    def add(self, part: Part) -> None:
        if isinstance(part, Ruler):
            self.ruler = self.ruler or part
            return
        self.seen.update(part.cards)
        if isinstance(part, Strip):
            self.strips.append(part)
            return
        self.cells += part.cells
        for top in part.homes:
            self.homes[top.suit] += top.rank
        if not any(strip.cards or strip.mark for strip in self.strips):
            self.strips.clear()

    def board(self, cells: int | None) -> Board:
        """The position, on a table of so many `cells` if the heading says."""
        doubled = tuple(card for card in DECK if self.seen[card] > 1)
        if doubled or not self.is_whole:
            raise errors.WrongCards(doubled, tuple(card for card in DECK if card not in self.seen))
        return Board(arrange(self.strips, self.ruler), self._cells(cells), tuple(self.homes))

    def _cells(self, count: int | None) -> tuple[Card | None, ...]:
        if len(self.cells) > len(COLUMNS) and not any(strip.cards for strip in self.strips):
            raise errors.UnclearLayout(1)
        if count is None:
            # Programs leave out the last empty cells, so only a mark for one shows the number.
            is_spelled_out = len(self.cells) > 1 and self.cells[-1] is None
            count = min(len(self.cells), len(CELLS)) if is_spelled_out else NORMAL_CELLS
        if any(self.cells[count:]) or len(self.cells) > len(CELLS):
            raise errors.TooManyCells(len(self.cells), count)
        return (self.cells + (None,) * count)[:count]


def take_layout(
    lines: list[Line], *, spaced_cells: bool
) -> tuple[list[Line], Layout | None, list[Line]]:
    """The lines above the layout, the layout, and the lines below it."""
    is_flat = len({line.number for line in lines if line.words}) == 1
    pieces = [
        piece
        for line in lines
        for piece in ([line] if HEADING.match(line.text) and not is_flat else split_at_labels(line))
    ]
    parts = [read_part(piece, spaced_cells=spaced_cells) for piece in pieces]
    sure = [i for i, piece in enumerate(pieces) if _is_surely_layout(piece, parts[i])]
    if all(_could_be_a_move_by_cards(parts[i]) for i in sure):
        return lines, None, []
    first = sure[0]
    while first and (parts[first - 1] is not None or is_labelled(pieces[first - 1])):
        first -= 1
    while parts[first] == Strip():
        first += 1

    layout = Layout(pieces[first].number)
    below = _fill(layout, list(zip(pieces, parts, strict=True))[first:], sure[-1] - first, is_flat)
    return pieces[:first], layout, below


def _fill(
    layout: Layout, rest: list[tuple[Line, Part | None]], last_sure: int, is_flat: bool
) -> list[Line]:
    """Add lines to `layout` until the moves begin, and return those that are left."""
    surplus: Line | None = None
    for index, (line, part) in enumerate(rest):
        if is_flat and _is_last_column(line, layout):
            return [_take_last_column(line, layout), *(line for line, _ in rest[index + 1 :])]
        if _begins_moves(line, part, layout) and (index > last_sure or layout.is_whole):
            return [line for line, _ in rest[index:]]
        if part is not None:
            if layout.is_whole and not isinstance(part, Ruler) and part.cards:
                surplus = surplus or line
            layout.add(part)
        elif not is_prose(line) or is_labelled(line) or any(map(is_only_a_card, line.words)):
            raise line.unknown(_odd_word(line))
        if surplus and layout.seen.total() >= 2 * len(DECK):
            raise errors.SeveralGames(surplus.number)
    return []


def _is_surely_layout(line: Line, part: Part | None) -> bool:
    if isinstance(part, Top | Strip):
        return bool(part.cards) and not (isinstance(part, Strip) and part.could_be_moves)
    # A line with a slip in it. One odd card among moves is rather a slip in a move.
    cards = sum(map(is_only_a_card, line.words))
    is_mostly_cards = 2 * sum(map(is_card, line.words)) > len(line.words)
    return cards > 1 and is_mostly_cards and not HEADING.match(line.text)


def _could_be_a_move_by_cards(part: Part | None) -> bool:
    return isinstance(part, Strip) and len(part.cards) <= 2 and not part.mark


def _begins_moves(line: Line, part: Part | None, layout: Layout) -> bool:
    if isinstance(part, Strip):
        return part.could_be_moves and all(card in layout.seen for card in part.cards)
    if part is None and not layout.is_whole:
        return any(is_move(word) and not is_card(word) for word in line.words)
    return part is None


def _is_last_column(line: Line, layout: Layout) -> bool:
    columns = sum(strip.mark is not None for strip in layout.strips)
    return columns == len(COLUMNS) - 1 and bool(_mark(line))


def _mark(line: Line) -> str | None:
    label = read_part(line.saying("".join(line.text.partition(":")[:2])))
    return label.mark if isinstance(label, Strip) and ":" in line.text else None


def _take_last_column(line: Line, layout: Layout) -> Line:
    """With no line break to end it, the column ends at a move that isn't also a new card."""
    words = line.saying(line.text.partition(":")[2]).words
    cards: list[Card] = []
    for word in takewhile(is_card, words[: len(DECK)]):
        card = card_from(word)
        if is_move(word) and (card in layout.seen or card in cards):
            break
        cards.append(card)
    layout.add(Strip(tuple(Slot(card, 0) for card in cards), _mark(line)))
    moves = words[len(cards) :]
    if moves and not layout.is_whole and not is_move(moves[0]):
        raise line.unknown(moves[0])
    return line.saying(" ".join(moves))


def _odd_word(line: Line) -> str:
    words = line.text.partition(":")[2].split() or line.words
    odd = (word for word in words if read_part(line.saying(word)) is None)
    return next((word for word in odd if not _is_home(line.saying(word))), words[-1])


def _is_home(word: Line) -> bool:
    return read_part(word.saying(f"home: {word.text}")) is not None
