"""Finds a layout among the lines, and checks that it is a whole position."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import takewhile

from core.board import Board
from core.cards import DECK, Card, Suit
from core.deals import NORMAL_CELLS
from core.importing import errors, layout_lines
from core.importing.budget import LAYOUT_LINE
from core.importing.columns import arrange, split_off_cells, top_row
from core.importing.heading import HEADING
from core.importing.layout_lines import Part, Ruler, Slot, Strip, Top, is_labelled, read_part
from core.importing.lines import Line
from core.importing.words import card_from, is_card, is_move, is_only_a_card, is_remark
from core.moves import CELLS, COLUMNS


@dataclass
class Layout:
    #: The line that it starts on.
    line: int
    strips: list[Strip] = field(default_factory=list)
    ruler: Ruler | None = None
    cells: list[Card | None] = field(default_factory=list)
    homes: list[int] = field(default_factory=lambda: [0] * len(Suit))
    seen: Counter[Card] = field(default_factory=Counter)
    #: How many lines are marked as columns.
    marks: int = 0
    has_cards: bool = False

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
            self.marks += bool(part.mark)
            self.has_cards |= bool(part.cards)
            return
        self.cells += part.cells
        for top in part.homes:
            self.homes[top.suit] += top.rank
        if not (self.has_cards or self.marks):
            self.strips.clear()

    def board(self, cells: int | None) -> Board:
        """The position, with so many `cells` if the heading says."""
        doubled = tuple(card for card in DECK if self.seen[card] > 1)
        missing = tuple(card for card in DECK if card not in self.seen)
        top = () if self.cells or any(self.homes) or doubled else top_row(self.strips)
        # A home shows only its highest card.
        if doubled or any(Card(c.rank + 1, c.suit) not in (*missing, *top) for c in missing):
            raise errors.WrongCards(doubled, missing)
        if not self.cells and not self.ruler:
            self.strips, self.cells = split_off_cells(self.strips)
        if missing or (columns := arrange(self.strips, self.ruler)) is None:
            lines = sum(bool(strip.cards) for strip in self.strips)
            raise errors.UnlabelledTop(self.line) if top else errors.UnclearLayout(lines)
        return Board(columns, self._cells(cells), tuple(self.homes))

    def _cells(self, count: int | None) -> tuple[Card | None, ...]:
        if len(self.cells) > len(COLUMNS) and not self.has_cards:
            raise errors.UnclearLayout(1)
        if count is None:
            # Programs leave out the last empty cells, so only a mark for one shows the number.
            is_spelled_out = len(self.cells) > 1 and self.cells[-1] is None
            count = min(len(self.cells), len(CELLS)) if is_spelled_out else NORMAL_CELLS
        if any(self.cells[count:]) or len(self.cells) > len(CELLS):
            raise errors.TooManyCells(len(self.cells), count)
        return (*self.cells, *[None] * count)[:count]


def take_layout(
    lines: list[Line], *, spaced_cells: bool
) -> tuple[list[Line], Layout | None, list[Line]]:
    """The lines above the layout, the layout, and the lines below it."""
    is_flat = len({line.number for line in lines if line.words}) == 1
    pieces: list[Line] = []
    for line in lines:
        is_title = HEADING.match(line.text) and not is_flat
        pieces += [line] if is_title else layout_lines.split_at_labels(line)
    parts = [_part_of(piece, spaced_cells) for piece in pieces]
    sure = [i for i, piece in enumerate(pieces) if _is_surely_layout(piece, parts[i])]
    # Moves by card look like a layout's lines, but long ones seldom name most of the deck.
    in_rows = {c for p in parts if isinstance(p, Strip) and p.cards[2:] for c in p.cards}
    are_moves = all(_is_pair(parts[i]) or pieces[i].orders for i in sure)
    is_a_few_cards = len(sure) == 1 and 0 < len(in_rows) < len(COLUMNS)
    if is_a_few_cards or (2 * len(in_rows) < len(DECK) and are_moves):
        return lines, None, []
    first = sure[0]
    while first and (parts[first - 1] is not None or is_labelled(pieces[first - 1])):
        first -= 1
    while parts[first] == Strip():
        first += 1

    layout = Layout(pieces[first].number)
    below = _fill(layout, list(zip(pieces, parts, strict=True))[first:], sure[-1] - first, is_flat)
    return pieces[:first], layout, below


def _part_of(line: Line, spaced_cells: bool) -> Part | None:
    part = read_part(line, spaced_cells=spaced_cells)
    if isinstance(part, Strip):
        line.source.budget.spend(LAYOUT_LINE + len(part.slots) if part.slots else 2)
    elif isinstance(part, Top):
        line.source.budget.spend(LAYOUT_LINE + 2 * len(part.cards))
    return part


def _fill(
    layout: Layout, rest: list[tuple[Line, Part | None]], last_sure: int, is_flat: bool
) -> list[Line]:
    """Add lines to `layout` until the moves begin, and return those that are left."""
    surplus: Line | None = None
    for index, (line, part) in enumerate(rest):
        if is_flat and layout.marks == len(COLUMNS) - 1 and line.match(layout_lines.COLON):
            return [_take_last_column(line, layout), *(line for line, _ in rest[index + 1 :])]
        if _begins_moves(line, part, layout) and (index > last_sure or layout.is_whole):
            return [line for line, _ in rest[index:]]
        if part is not None:
            if layout.is_whole and not isinstance(part, Ruler) and part.cards:
                surplus = surplus or line
            layout.add(part)
        elif not is_remark(line) or is_labelled(line) or any(map(is_only_a_card, line.words)):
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


def _is_pair(part: Part | None) -> bool:
    return isinstance(part, Strip) and len(part.cards) <= 2 and part.mark != ":"


def _begins_moves(line: Line, part: Part | None, layout: Layout) -> bool:
    if isinstance(part, Strip):
        is_by_cards = layout.is_whole and _is_pair(part) and bool(part.cards[1:])
        return is_by_cards or (part.could_be_moves and all(c in layout.seen for c in part.cards))
    has_a_move = any(is_move(word) and not is_card(word) for word in line.words)
    return part is None and (layout.is_whole or has_a_move)


def _take_last_column(line: Line, layout: Layout) -> Line:
    """With no line break to end it, the column ends at a move that isn't also a new card."""
    mark, _, text = line.text.partition(":")
    words = line.saying(text).words
    cards: list[Card] = []
    for word in takewhile(is_card, words[: len(DECK)]):
        card = card_from(word)
        if is_move(word) and (card in layout.seen or card in cards):
            break
        cards.append(card)
    layout.add(Strip(tuple(Slot(card, 0) for card in cards), mark.strip()[-1:] or ":"))
    moves = words[len(cards) :]
    if moves and not layout.is_whole and not is_move(moves[0]):
        raise line.unknown(moves[0])
    return line.saying(" ".join(moves))


def _odd_word(line: Line) -> str:
    words = line.text.partition(":")[2].split() or line.words
    odd = (w for w in words if not any(read_part(line.saying(at + w)) for at in ("", "founds ")))
    return next(odd, words[-1])
