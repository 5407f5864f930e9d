"""What a single line of a layout says: cards, cells, homes or the columns' labels."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from core.cards import SUIT_SYMBOLS, Card, Suit
from core.importing.budget import SLOT
from core.importing.heading import names_options
from core.importing.lines import Line, Source, remembered
from core.importing.words import CARD, RANK, SUIT, card_from, is_move, is_prose

# `FC:`, `Founds:`, `Foundations:` and `stack` are Freecell Solver's.
_CELLS = "(?:@CELLS|@CELL|fc)"
_HOMES = "(?:@HOME|foundations?|founds)"
_COLUMN = "(?:(?:@COLUMN|stack) ?)?"
_LABEL = rf"\s*(?:(?P<homes>{_HOMES})|{_CELLS})\b ?[:=]?"
_MARK = rf"\s*(?::|{_COLUMN}(?P<number>[0-8])(?: ?[:.)]|(?= +[^ {SUIT_SYMBOLS}])))"
COLON = rf"\s*(?:{_COLUMN}[0-8] ?)?:"
_ANY_LABEL = rf"(?<!\S)(?:(@MOVES \d)|{_HOMES} ?|{_CELLS} ?|{_COLUMN}[1-8]|):"
_ANY_CARD = re.compile(f"[0-9atjqk][cdhs]|[{SUIT_SYMBOLS}]")
_CARD_AHEAD = rf"[ ,;\t\[]{{0,9}}{CARD}"
# The reader's own words are passed by. Any other needs a colon, unless it opens its line.
_WORD_LABEL = (
    rf"(?<!\S)(?:(?:{_HOMES}|{_CELLS}|@MOVES|(?:@VERB|@PARK|@THE|@CARDS|@THEN|@FILLER)(?!:))\b"
    rf"|(?:^|(?=[^\s:]{{1,24}}(?: #?\d)? ?:))(?!{CARD}\b)(?P<word>[^\W\d]{{1,20}}+)"
    rf"(?:[ #_.-]{{0,2}}(?P<number>[0-8])(?![\w{SUIT_SYMBOLS}]))?(?: ?[:.)=-])?"
    rf"(?=(?P<cards>{_CARD_AHEAD * 2})|{_CARD_AHEAD}|[ \[\]-]{{0,9}}(?:$|(?P=word))))"
)
_GAP = r"(?:[-_·]+|\.{2,}|(?<!\S)\.|\[ ?\]|@GAP)"
_SLOT = rf"(?P<card>{CARD})|(?P<gap>{_GAP})|\s+|[,;.\[\]()<>']|(?P<odd>.)"
_TEN_AS_ZERO = re.compile(rf"(?<!\d)0(?={SUIT})")
_HOME = (
    rf"(?P<card>{SUIT} ?[-:=]? ?(?:0|{RANK})(?!\w|[{SUIT_SYMBOLS}])|{CARD}|[{SUIT_SYMBOLS}])"
    rf"|{_GAP}|\s+|[,;.0]|(?P<odd>.)"
)
_SOLVER_HOMES = re.compile(rf"(?:[cdhs]-(?:0|{RANK}) {{1,3}}){{3}}[cdhs]-(?:0|{RANK})")
_TOP_LABELS = re.compile("(?P<cells>|a|ab|abc|abcd)hhhh")
_BRACKETS = re.compile(r"[\[\]()<>]")
_EMPTY_FIELD = re.compile(r"(?<![^,;\t]) *(?=[,;\t])|(?<=[,;\t])$")
_FIELD_END = re.compile(r"[,;\t] *")
_SOLVER_CELL = re.compile(rf"    |(?=....) +{CARD}")


class Slot(NamedTuple):
    """A card or a mark for no card, and how far along its line its middle lies."""

    card: Card | None
    at: float


class Strip(NamedTuple):
    """A line of cards, which may be a column or a row. A blank line is an empty one."""

    slots: tuple[Slot, ...] = ()
    #: `:`, or the number that the line begins with.
    mark: str | None = None
    could_be_moves: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(slot.card for slot in self.slots if slot.card)


class Ruler(NamedTuple):
    """The labels above a layout in rows: where each column is."""

    positions: tuple[float, ...]


class Top(NamedTuple):
    """The cells, the highest cards at home, or both."""

    cells: tuple[Card | None, ...] = ()
    homes: tuple[Card, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        at_home = (Card(rank + 1, top.suit) for top in self.homes for rank in range(top.rank))
        return (*filter(None, self.cells), *at_home)


Part = Strip | Ruler | Top


def label_top_row(lines: list[Line]) -> list[Line]:
    """Spell out the cells and homes of this bot's own text board, which has `a b c d h h h h`."""
    filled = [index for index, line in enumerate(lines) if line.words]
    for labels, row in pairwise(filled):
        if found := _TOP_LABELS.fullmatch("".join(lines[labels].words)):
            text = _BRACKETS.sub(" ", lines[row].text)
            starts = map(lines[labels].text.index, found["cells"])
            cells = [text[start : start + 3].strip() or "-" for start in starts]
            homes = [name for name in text.split()[-len(Suit) :] if not name.startswith("-")]
            # What the bot said above the board may name cards and moves.
            heading = (line for line in lines[:labels] if "#" in line.text or names_options(line))
            return [
                *heading,
                lines[labels].saying(f"cells={len(cells)}"),
                lines[row].saying(" ".join(["cells:", *cells, "founds:", *homes])),
                *lines[row + 1 :],
            ]
    return lines


def mark_columns(lines: list[Line]) -> list[Line]:
    """Put Freecell Solver's marks for whatever words label several lines of cards."""
    carded = (line for line in lines if _ANY_CARD.search(line.text))
    labels = (found for ln in carded for found in ln.source.pattern(_WORD_LABEL).finditer(ln.text))
    kinds = Counter((label["word"], not label["number"]) for label in labels if label["cards"])

    def marked(label: re.Match[str]) -> str:
        is_lettered = label[0][1:] == ":"
        is_known = (label["word"], not label["number"]) in kinds
        return f"{label['number'] or ''}: " if is_known or is_lettered else label[0]

    return [line.sub(_WORD_LABEL, marked) for line in lines] if kinds.total() > 2 else lines


def split_at_labels(line: Line) -> list[Line]:
    """A line for each of `Freecells: …`, `: …` and their like, where they share one."""
    if ":" not in line.text:
        return [line]
    labels = line.source.pattern(_ANY_LABEL).finditer(line.text, 0, line.text.rindex(":") + 1)
    starts = [label.start() for label in labels if not label[1]]
    pieces = (line.text[a:b] for a, b in zip([0, *starts], [*starts, None], strict=True))
    return [line.saying(piece) for piece in pieces if piece.strip()] or [line]


def is_labelled(line: Line) -> bool:
    """Whether it is meant as the cells or the homes, even if it can't be read."""
    label, colon, rest = line.text.partition(":")
    return bool(colon and line.saying(label).fullmatch(_LABEL)) and not is_prose(line.saying(rest))


@remembered
def read_part(line: Line, *, spaced_cells: bool = False) -> Part | None:
    """With `spaced_cells`, a blank as wide as a cell is an empty one, as Freecell Solver prints."""
    text, source = line.text, line.source
    if label := line.match(_LABEL):
        rest = text[label.end() :]
        return _homes(rest, source) if label["homes"] else _cells(rest, spaced_cells, source)
    if found := _SOLVER_HOMES.search(text):
        cells = _cells(" " + text[: found.start()], spaced_cells, source)
        homes = _homes(text[found.start() :], source)
        return Top(cells.cells, homes.homes) if cells and homes else None
    # Each field may become a gap, and be padded to a tab stop.
    source.budget.spend(3 * sum(map(text.count, ",;\t")))
    text = _FIELD_END.sub("\t", _EMPTY_FIELD.sub("-", text)).expandtabs()
    if line.words in (list("12345678"), ["--"] * 8):
        return Ruler(tuple(_middle(word) for word in re.finditer(r"\w|--", text)))
    mark = source.pattern(_MARK).match(text)
    slots = _slots(text, source, mark.end() if mark else 0)
    if slots is None:
        return None
    name = mark and (mark["number"] or ":")
    words = line.words[1:] if name else line.words
    return Strip(slots, name, name != ":" and bool(words) and all(map(is_move, words)))


def _slots(text: str, source: Source, position: int = 0) -> tuple[Slot, ...] | None:
    slots = []
    for token in source.pattern(_SLOT).finditer(_TEN_AS_ZERO.sub("t", text), position):
        if token["odd"]:
            return None
        source.budget.spend(SLOT if token.lastgroup else 1)
        if token.lastgroup:
            slots.append(Slot(card_from(token[0]) if token["card"] else None, _middle(token)))
    return tuple(slots)


def _middle(token: re.Match[str]) -> float:
    return (token.start() + token.end()) / 2


def _cells(text: str, spaced: bool, source: Source) -> Top | None:
    if (slots := _slots(text, source)) is None:
        return None
    fields = re.findall(".{1,4}", text.rstrip())
    if spaced and all(map(_SOLVER_CELL.fullmatch, fields)):
        return Top(tuple(card_from(field) if field.strip() else None for field in fields))
    return Top(tuple(slot.card for slot in slots))


def _homes(text: str, source: Source) -> Top | None:
    tops: dict[int, Card] = {}
    for token in source.pattern(_HOME).finditer(text):
        source.budget.spend(SLOT if token["card"] else 1)
        if token["odd"]:
            return None
        if token["card"]:
            card = card_from(token[0])
            # A home may be listed card by card, from its Ace up.
            if card.suit in tops and card.rank != tops[card.suit].rank + 1:
                return None
            tops[card.suit] = card
    return Top(homes=tuple(tops.values()))
