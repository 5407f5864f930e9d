"""Decides whether lines of cards are columns or rows, unless they could be either."""

from itertools import pairwise

from core.board import Pile
from core.cards import DECK, Card
from core.importing.layout_lines import Ruler, Strip
from core.moves import CELLS, COLUMNS

_WIDTH = len(COLUMNS)
_DEALT_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6]
_DEALT_ROWS = [8, 8, 8, 8, 8, 8, 4]
_MARKS_IN_ORDER = ([":"] * _WIDTH, list("12345678"), list("01234567"))
#: The least room, in characters, that leaving a card out of a line takes.
_CARD_ROOM = 3

Columns = tuple[Pile, ...]


def arrange(strips: list[Strip], ruler: Ruler | None) -> Columns | None:
    """The eight columns, if the lines show them."""
    filled = [strip for strip in strips if strip.cards]
    marked = [strip for strip in strips if strip.mark]
    lengths = [len(strip.cards) for strip in filled]
    is_grid = _has_holes(filled) and _as_rows(filled, None)
    if [strip.mark for strip in marked] in _MARKS_IN_ORDER and not ruler and not is_grid:
        return _as_columns(marked) if all(strip.mark for strip in filled) else None
    if lengths == _DEALT_COLUMNS and not ruler and not marked:
        return _as_columns(filled)
    if lengths == _DEALT_ROWS and not _has_holes(filled[-2:]):
        cards = [card for strip in filled for card in strip.cards]
        return tuple(tuple(cards[i::_WIDTH]) for i in range(_WIDTH))
    if ruler or _has_holes(filled):
        return _as_rows(filled, ruler)
    return None if marked else _as_unmarked_columns(strips, filled)


def top_row(strips: list[Strip]) -> tuple[Card, ...]:
    """The cards of the first line or two, if they look more like cells and homes than the rest."""
    filled = [strip for strip in strips if strip.cards]
    for count in (2, 1):
        top, rest = filled[:count], filled[count:]
        cards = tuple(card for strip in top for card in strip.cards)
        if rest and len(cards) <= _WIDTH and not any(strip.mark for strip in top):
            is_above_rows = len(top[-1].cards) < len(rest[0].cards) == _WIDTH
            if is_above_rows or len(rest) == _WIDTH or (count == 1 and _has_holes(filled[:2])):
                return cards
    return ()


def split_off_cells(strips: list[Strip]) -> tuple[list[Strip], list[Card | None]]:
    """A short ninth line is the cells, if it can't be a row and the first can't be them."""
    *columns, last = [strip for strip in strips if strip.slots or strip.mark] or [Strip()]
    filled = [strip for strip in columns if strip.cards]
    if len(columns) == _WIDTH and not last.mark and len(last.slots) <= len(CELLS):
        is_first_a_column = columns[0].mark or len(columns[0].slots) > len(CELLS)
        if is_first_a_column and not _has_holes(filled) and _as_unmarked_columns(columns, filled):
            return columns, [slot.card for slot in last.slots]
    return strips, []


def _as_columns(strips: list[Strip]) -> Columns:
    return tuple(strip.cards for strip in strips) + ((),) * (_WIDTH - len(strips))


def _as_unmarked_columns(strips: list[Strip], filled: list[Strip]) -> Columns | None:
    lengths = [len(strip.cards) for strip in filled]
    could_be_rows = lengths == sorted(lengths, reverse=True) and max(lengths, default=0) <= _WIDTH
    if len(filled) == _WIDTH:
        # As rows, an early position would have an empty column beside five of eight cards.
        is_early = lengths[0] == _DEALT_COLUMNS[0] and lengths[-1] >= 5
        return _as_columns(filled) if is_early or not could_be_rows else None
    dashed = [strip for strip in strips if strip.slots]
    if not filled or len(dashed) == _WIDTH:
        return _as_columns(dashed[:_WIDTH])
    # PySol leaves a blank line for an empty column, and a paste loses those at the end.
    strips = strips[: strips.index(filled[-1]) + 1]
    if len(strips) > _WIDTH or sum(lengths) == len(DECK):
        return None
    has_inner_blank = len(strips) - strips.index(filled[0]) > len(filled)
    return _as_columns(strips) if has_inner_blank or not could_be_rows else None


def _has_holes(rows: list[Strip]) -> bool:
    """Whether some card stands to the right of a place that was left empty."""
    if any(not left.card and right.card for row in rows for left, right in pairwise(row.slots)):
        return True
    steps = [right.at - left.at for row in rows for left, right in pairwise(row.slots)]
    # The first line's indent says nothing: chat trims it.
    indents = [row.slots[0].at for row in rows[1:]]
    return any(max(widths) - min(widths) >= _CARD_ROOM for widths in (steps, indents) if widths)


def _as_rows(rows: list[Strip], ruler: Ruler | None) -> Columns | None:
    """Each card goes in the column that it stands under."""
    columns: list[list[Card]] = [[] for _ in COLUMNS]
    guides = ruler.positions if ruler else _even_guides(rows)
    # A label is narrower than a card, so it marks the middle less closely.
    leeway = 1.0
    # Labels closer together than cards can be show that short rows have lost their gaps.
    is_tight = any(right - left < _CARD_ROOM for left, right in pairwise(guides))
    if is_tight and not _has_holes(rows) and any(len(row.slots) < _WIDTH for row in rows):
        return None
    for depth, row in enumerate(rows):
        if len(row.slots) >= _WIDTH:
            guides, leeway = tuple(slot.at for slot in row.slots[:_WIDTH]), 0.5
        for card, at in row.slots:
            under = [i for i, guide in enumerate(guides) if abs(guide - at) <= leeway]
            if card:
                if len(under) != 1 or len(columns[under[0]]) != depth:
                    return None
                columns[under[0]].append(card)
    return tuple(map(tuple, columns))


def _even_guides(rows: list[Strip]) -> tuple[float, ...]:
    """Where the columns stand if they are evenly spaced, for a first row that lacks one."""
    steps = [right.at - left.at for row in rows for left, right in pairwise(row.slots)]
    first, *others = [row.slots[0].at for row in rows] or [0]
    # Column 1 must show at the margin, and on a later line too, since chat trims the first.
    if not steps or first >= _CARD_ROOM or first not in others:
        return ()
    return tuple(first + column.slot * min(steps) for column in COLUMNS)
