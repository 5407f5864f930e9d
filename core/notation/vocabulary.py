"""The words in which moves may be written. `core` has a few, and a caller brings the rest."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto


class Word(Enum):
    """The part that a word plays in a move."""

    #: Between a source and its target: `to`, `onto`.
    TO = auto()
    FROM = auto()
    #: Between two moves: `then`.
    THEN = auto()
    #: Between a rank and its suit.
    OF = auto()
    #: `the`, which shows that a number is a rank and not a column.
    THE = auto()
    #: It orders a move, and doesn't say where to: `put`.
    VERB = auto()
    #: It orders a move into a free cell.
    PARK = auto()
    #: It adds nothing to a move: `now`, `please`.
    FILLER = auto()
    #: After a count, or before a card.
    CARDS = auto()
    #: A count of one with no number: `a card`.
    ONE_CARD = auto()
    COLUMN = auto()
    EMPTY_COLUMN = auto()
    CELL = auto()
    #: More than one, so that a number before it may count them.
    CELLS = auto()
    HOME = auto()
    CLUBS = auto()
    DIAMONDS = auto()
    HEARTS = auto()
    SPADES = auto()
    #: People describe moves with it, though no move is read from it: `black`, `fifth`, `up`.
    LOOSE = auto()
    #: It changes the moves that stand: `undo`.
    UNDO = auto()


#: A number stands for a rank, a count or a column.
Meaning = Word | int


@dataclass(frozen=True)
class Vocabulary:
    #: In lower case, with single spaces. A phrase may have more than one meaning.
    phrases: frozenset[tuple[str, Meaning]] = frozenset()

    def adding(self, spellings: Mapping[Meaning, Iterable[str]]) -> "Vocabulary":
        more = ((phrase, meaning) for meaning, phrases in spellings.items() for phrase in phrases)
        return Vocabulary(self.phrases.union(more))

    def spellings(self, *meanings: Meaning) -> list[str]:
        return [phrase for phrase, meaning in self.phrases if meaning in meanings]

    def pattern(self, *meanings: Meaning) -> str:
        """A regular expression for any phrase with one of these meanings."""
        return any_of(self.spellings(*meanings))


def any_of(phrases: Iterable[str]) -> str:
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"


#: What every reader knows, so that a program needs no locale file to read it.
BASIC = Vocabulary().adding(
    {
        Word.TO: ("to", "ke"),
        Word.COLUMN: ("column", "kolom"),
        Word.EMPTY_COLUMN: ("empty column",),
        Word.CELL: ("cell", "free cell", "freecell", "sel", "sel bebas"),
        Word.HOME: ("home", "foundation", "rumah"),
    }
)
