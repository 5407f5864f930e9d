"""A board as monospace text, narrow enough for a phone.

Every card is two characters, so a ten is `T`. Marks are brackets in the gaps between cards:
`[9♦]` and `[  ]` for the two ends of a hint, `<9♦>` for the selected pile, and `(9♦)` for the
last move. `**` stands where the selected card could lie, and `*8♦*` is its home if it can go there.
"""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from core.cards import RANK_LETTERS, Card, Suit
from core.moves import CELLS, COLUMNS, HOME, Place
from renderers.scene import Scene

#: Some text, and the card that it shows if it shows one.
Segment = tuple[str, Card | None]

_UNMARKED, _LAST, _SELECTED, _HINT = "  ", "()", "<>", "[]"
_EMPTY = ".."
# The importer reads an asterisk as a space, so a board with this mark can be pasted back.
_TARGET = "**"


class _Slot(NamedTuple):
    text: str = "  "
    card: Card | None = None
    brackets: str = _UNMARKED


def render_text(scene: Scene) -> str:
    return "\n".join("".join(text for text, _ in row) for row in text_rows(scene))


def text_rows(scene: Scene) -> list[list[Segment]]:
    """The same text in segments, for a terminal to colour."""
    marks = _marks(scene)
    cells = CELLS[: len(scene.board.cells)]
    # Missing cells keep their room, so that the homes stay where they are.
    gap = [_Slot()] * (len(CELLS) - len(cells)) + [_Slot("")]
    held = [_pile(scene, cell, marks)[0] for cell in cells]
    homes = [_home(scene, suit, marks) for suit in Suit]
    columns = [_pile(scene, column, marks) for column in COLUMNS]
    rows: list[Sequence[_Slot]] = [
        [*map(_label, cells), *gap, *[_label(HOME)] * len(Suit)],
        [*held, *gap, *homes],
        [],
        [*map(_label, COLUMNS)],
        *zip_longest(*columns, fillvalue=_Slot()),
    ]
    return [_segments(row) for row in rows]


def _marks(scene: Scene) -> dict[Card, str]:
    """The brackets round each marked card. A later kind of mark replaces an earlier one."""
    board = scene.board
    marks = dict.fromkeys(scene.last.cards if scene.last else (), _LAST)
    if scene.selected and scene.selected is not HOME:
        marks |= dict.fromkeys(board.run(scene.selected), _SELECTED)
    return marks | dict.fromkeys(board.carried(scene.hint) if scene.hint else (), _HINT)


def _label(place: Place) -> _Slot:
    return _Slot(f"{place} ")


def _pile(scene: Scene, place: Place, marks: dict[Card, str]) -> list[_Slot]:
    slots = [
        _Slot(_name(scene, card), card, marks.get(card, _UNMARKED))
        for card in scene.board.pile(place)
    ]
    landing = _Slot(_TARGET) if place in scene.targets and scene.selected_card else _Slot()
    if scene.hint and scene.hint.target is place:
        return [*slots, landing._replace(brackets=_HINT)]
    if landing.text == _TARGET:
        return [*slots, landing]
    return slots or [_Slot(_EMPTY, None, _SELECTED if scene.selected is place else _UNMARKED)]


def _home(scene: Scene, suit: Suit, marks: dict[Card, str]) -> _Slot:
    rank, hint = scene.board.homes[suit], scene.hint
    # Autoplay may have covered the cards that moved last, so any of them marks its home.
    arrived = any(card.suit is suit and card.rank <= rank for card in marks)
    awaited = hint and hint.target is HOME and scene.board.carried(hint)[0].suit is suit
    offered = HOME in scene.targets and (card := scene.selected_card) and card.suit is suit
    brackets = _HINT if awaited else _TARGET if offered else _LAST if arrived else _UNMARKED
    if rank == 0:
        return _Slot("-" + _suit(scene, suit), None, brackets)
    return _Slot(_name(scene, Card(rank, suit)), Card(rank, suit), brackets)


def _name(scene: Scene, card: Card) -> str:
    return RANK_LETTERS[card.rank - 1] + _suit(scene, card.suit)


def _suit(scene: Scene, suit: Suit) -> str:
    return suit.letter if scene.letters else suit.symbol


def _segments(row: Sequence[_Slot]) -> list[Segment]:
    segments: list[Segment] = []
    plain, closing = "", " "
    for text, card, brackets in row:
        opening = brackets[0]
        # Two marked neighbours share one gap.
        plain += opening if closing == " " else closing if opening == " " else "|"
        if card:
            segments += [(plain, None), (text, card)]
        plain = "" if card else plain + text
        closing = brackets[1]
    rest = (plain + closing).rstrip()
    return [*segments, (rest, None)] if rest else segments
