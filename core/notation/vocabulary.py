"""The words in which moves and games may be written. `core` has none, so a caller brings them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache

from core.notation.typed import PLACE_LETTERS

_SPELLS_PLACES = re.compile(f"(?![hн].)[{PLACE_LETTERS}]+")


class Word(Enum):
    """The part that a word plays in a move, or in the text around an imported game."""

    #: Between a source and its target: `to`.
    TO = auto()
    #: The same, where the target may well be a card: `on`.
    ONTO = auto()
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
    RED = auto()
    BLACK = auto()
    #: People describe moves with it, though no move is read from it: `up`.
    LOOSE = auto()
    #: It changes the moves that stand: `undo`.
    UNDO = auto()
    # The rest are only for imports. The English locale file says what each is.
    DEAL = auto()
    NUMBER_SIGN = auto()
    HARD = auto()
    AUTOPLAY = auto()
    ENABLED = auto()
    DISABLED = auto()
    WITH = auto()
    WITHOUT = auto()
    MOVES = auto()
    UNIT = auto()
    MEASURE = auto()
    SCORE = auto()
    ROW = auto()
    GAP = auto()


class Numeral(Enum):
    """A word that stands for a number."""

    #: A count, a column or a rank: `five`.
    NUMBER = auto()
    #: Only ever a card's: `king`.
    RANK = auto()
    ORDINAL = auto()
    MONTH = auto()


Meaning = Word | Numeral


@dataclass(frozen=True)
class Vocabulary:
    #: Each phrase, folded and with single spaces, with a meaning of it and its number or 0.
    phrases: frozenset[tuple[str, Meaning, int]] = frozenset()

    def adding(self, spellings: Mapping[Meaning, Iterable[str]], number: int = 0) -> "Vocabulary":
        more = ((phrase, kind, number) for kind, listed in spellings.items() for phrase in listed)
        return Vocabulary(self.phrases.union(more))

    @cached_property
    def spells_places(self) -> bool:
        """Whether any of its words does."""
        return any(_SPELLS_PLACES.fullmatch(phrase) for phrase, *_ in self.phrases)

    def spellings(self, *meanings: Meaning) -> dict[str, int]:
        """The phrases with one of these meanings, and their numbers."""
        return _spellings(self, meanings)

    def pattern(self, *meanings: Meaning) -> str:
        """A regular expression for them, but for those that spell places, as Spanish `a` does."""
        return any_of(p for p in self.spellings(*meanings) if not _SPELLS_PLACES.fullmatch(p))

    def compiled(self, template: str) -> re.Pattern[str]:
        """A regular expression in which `@CELL` stands for any phrase with that meaning."""
        return _compiled(self, template)


@lru_cache(maxsize=1024)
def _spellings(vocabulary: Vocabulary, meanings: tuple[Meaning, ...]) -> dict[str, int]:
    return {phrase: number for phrase, kind, number in vocabulary.phrases if kind in meanings}


@lru_cache(maxsize=1024)
def _compiled(vocabulary: Vocabulary, template: str) -> re.Pattern[str]:
    named = {meaning.name: meaning for kind in (Word, Numeral) for meaning in kind}
    return re.compile(re.sub("@([A-Z_]+)", lambda at: vocabulary.pattern(named[at[1]]), template))


def any_of(phrases: Iterable[str]) -> str:
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    if not longest_first:
        return "(?!)"
    # The `a` of `a cell` must not be the end of `3a`.
    each = (r"(?<!\w)" * (phrase[1:2] == " ") + re.escape(phrase) for phrase in longest_first)
    # One look at the first letter passes by a long list.
    initials = re.escape("".join(sorted({phrase[0] for phrase in longest_first})))
    return f"(?:(?=[{initials}])(?:{'|'.join(each)}))"


#: For standard notation alone.
NO_WORDS = Vocabulary()
