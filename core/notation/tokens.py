"""Cuts typed moves into tokens. `reader` pairs them up."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from core import errors
from core.cards import (
    ACE,
    BLACK_SUITS,
    RANK_LETTERS,
    RED_SUITS,
    SUIT_LETTERS,
    SUIT_SYMBOLS,
    Card,
    Suit,
)
from core.moves import COLUMNS
from core.notation.typed import AS_LATIN, PLACE_LETTERS
from core.notation.vocabulary import Numeral, Vocabulary, Word, any_of
from core.orders import Description

_WORD = re.compile(r"[^\s,;]+")
_SUITS = tuple(Suit)


class TokenKind(Enum):
    #: One or more places with nothing between them: `5`, `52`, `523a`.
    PLACES = auto()
    #: A column after the word for one, which is never part of a card.
    COLUMN = auto()
    CARD = auto()
    #: A card in letters that are no move: `9d` and `the 5d`, but not `5d`.
    LETTERS = auto()
    #: A card without its suit, or a word for a number, which may be a column's too.
    RANK = auto()
    COUNT = auto()
    CELL = auto()
    EMPTY_COLUMN = auto()
    HOME = auto()
    #: A free cell to some, and the foundation to others.
    F = auto()
    TO = auto()
    ARROW = auto()
    DASH = auto()
    FROM = auto()
    THEN = auto()
    PARK = auto()
    #: A word, a number or a sign that is no part of a move.
    UNKNOWN = auto()


#: By the name of the grammar's group.
_KINDS = {**TokenKind.__members__, "home_run_on": TokenKind.HOME, "cell_run_on": TokenKind.CELL}
_KINDS["named"] = TokenKind.LETTERS
#: The groups that give a token its number.
_NUMBERED = (
    *("rank", "rank_last", "the_rank", "bare", "cards", "times"),
    *("column", "nth_column", "nth_cell", "nth"),
)


class Token(NamedTuple):
    kind: TokenKind
    text: str
    start: int
    #: For a column, a count, a rank, or a cell such as `the first cell`.
    number: int = 0
    card: Card | None = None
    described: Description | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.text)


#: Called for each token that is worked on. It may raise, to end the reading of a long text.
Meter = Callable[[], None]


def unmetered() -> None:
    pass


def tokens(text: str, vocabulary: Vocabulary, meter: Meter = unmetered) -> Iterator[Token]:
    """`text` is folded, and has single spaces. Raises `UnknownWord` on coming to one."""
    for token in all_tokens(text, vocabulary, meter):
        if token.kind is TokenKind.UNKNOWN:
            raise errors.UnknownWord(word_at(text, token.start))
        yield token


def all_tokens(text: str, vocabulary: Vocabulary, meter: Meter = unmetered) -> Iterator[Token]:
    """As `tokens`, but it reads on past what it doesn't know."""
    return _lexer(vocabulary).tokens(text, meter)


def word_at(text: str, position: int) -> str:
    return next(word[0] for word in _WORD.finditer(text) if word.end() > position)


def as_rank(token: Token, suits: tuple[Suit, ...] = _SUITS, *, or_column: bool = False) -> Token:
    """The token as a name for the cards of its number's rank."""
    described = _description(token.text, token.number, suits, or_column)
    return Token(TokenKind.RANK, token.text, token.start, token.number, None, described)


@lru_cache(maxsize=256)
def _description(text: str, rank: int, suits: tuple[Suit, ...], or_column: bool) -> Description:
    column = COLUMNS[rank - 1] if or_column and rank <= len(COLUMNS) else None
    return Description(text, tuple(Card(rank, suit) for suit in suits), column)


class _Lexer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._said = said = vocabulary.spellings
        self._numbers = said(Numeral.NUMBER, Numeral.RANK, Numeral.ORDINAL) | {
            letter: rank for rank, letter in enumerate(RANK_LETTERS.lower(), 1)
        }
        self._suits: dict[str, tuple[Suit, ...]] = {
            **{name: (suit,) for suit in Suit for name in (suit.symbol, *said(Word[suit.name]))},
            **dict.fromkeys(said(Word.RED), RED_SUITS),
            **dict.fromkeys(said(Word.BLACK), BLACK_SUITS),
        }
        self._pattern = re.compile(self._grammar(vocabulary), re.VERBOSE)

    @staticmethod
    def _grammar(vocabulary: Vocabulary) -> str:
        run_on, ranks = vocabulary.pattern, vocabulary.spellings(Numeral.NUMBER, Numeral.RANK)

        def whole(*words: Word | Numeral) -> str:
            return rf"{run_on(*words)}(?![^\W\d])"

        named_rank = any_of(name for name in ranks if name[1:])
        # A rank's initial may be a word too, so it takes a suit's sign to show one.
        initial = f"{any_of(name for name in ranks if not name[1:])}(?=[{SUIT_SYMBOLS}])"
        colour, suits = whole(Word.RED, Word.BLACK), (Word[suit.name] for suit in Suit)
        rank = rf"(?:{named_rank}|{initial}|10|[2-9tjqk]|a(?!\ {colour}))"
        suit = f"(?:[{SUIT_SYMBOLS}]|{whole(*suits)}|{colour})"
        number, nth = whole(Numeral.NUMBER), whole(Numeral.ORDINAL)
        the, home, cell = whole(Word.THE), run_on(Word.HOME), run_on(Word.CELL, Word.CELLS)
        column, empty_column = run_on(Word.COLUMN), whole(Word.EMPTY_COLUMN)
        column_number = f"{nth}|[1-8]|{number}"
        one_end = rf"[{PLACE_LETTERS}frtjqk]?(?![^\W\d])"
        link = f"{run_on(Word.TO, Word.ONTO)}(?={home}|{cell}|{column}|{one_end})"
        # The first that fits wins, so a place's single letter comes after every word.
        return rf"""
          (?P<gap>[\s,;.!¡`'"]+)
        | (?P<CARD>(?:{the}\ )?(?P<rank>{rank})\ ?(?:{whole(Word.OF)}\ ?)?(?P<suit>{suit})
            | (?P<suit_first>{suit})\ ?(?P<rank_last>{rank})(?![^\W_]))
        | (?P<COUNT>(?P<cards>{number}|[0-9]{{1,2}})\ {whole(Word.CARDS)}
            | [x{{]\ ?(?P<times>[0-9]{{1,2}})(?![0-9])}}? | v(?P<hex>[0-9a-d])
            | (?P<one>{whole(Word.ONE_CARD)}))
        | {whole(Word.THE, Word.CARDS)}[\ `'"]+(?P<named>[2-8a][cdh])(?![^\W_])
        | (?P<EMPTY_COLUMN>{empty_column})
        | (?P<COLUMN>{column}\ ?(?P<column>{column_number})
            | (?<!\w)(?:{the}\ )?(?P<nth_column>{nth}|[1-8])(?:-?[^\W\d]{{1,2}})?
              \ (?!{empty_column}|{column}\ ?(?:{column_number})){whole(Word.COLUMN)})
        | (?P<CELL>(?!a\ \w+\ [a-d]\b)(?:(?P<nth_cell>{nth})\ )??{whole(Word.CELL, Word.CELLS)})
        | (?P<HOME>{whole(Word.HOME)})
        | (?P<RANK>{the}\ (?P<the_rank>10|[2-9]|{named_rank}(?<!\ [at][cdhs]))(?![^\W_])
            | (?![at][cdhs]\b)(?P<bare>{named_rank}(?![^\W\d]) | (?<!\w)(?:10|[9jqk])(?![\w']))
            | (?<!\w)(?P<nth>{nth})(?!\ {whole(Word.CARDS)}))
        | (?<![^\W\d])(?:(?P<FROM>{whole(Word.FROM)})
            | (?P<THEN>{whole(Word.THEN)})
            | (?P<PARK>{whole(Word.PARK)})
            | (?P<skip>{whole(Word.VERB, Word.FILLER, Word.THE, Word.CARDS)}))
        | (?P<TO>{link})
        | (?P<ARROW>[-=]*+>+)
        | (?P<DASH>[-=]+)
        | (?P<home_run_on>{home})
        | (?P<cell_run_on>(?!a\ ){cell})
        | (?P<LETTERS>(?:(?:10|[9tjqk])[cdhs]|[2-8a]s)(?={link}|(?![^\W\d])))
        | (?P<PLACES>[1-8{PLACE_LETTERS}])
        | (?P<F>f(?![a-z]))
        | (?P<UNKNOWN>\w+|.)
        """

    def tokens(self, text: str, meter: Meter) -> Iterator[Token]:
        places_from = None
        for match in self._pattern.finditer(text):
            name = match.lastgroup
            if name != "gap":
                meter()
            if name == "RANK":  # It is twice the work.
                meter()
            if name == "PLACES":
                places_from = match.start() if places_from is None else places_from
                continue
            if places_from is not None:
                yield _places(text[places_from : match.start()], places_from)
                places_from = None
            if name not in ("gap", "skip"):
                yield self._token(match)
        if places_from is not None:
            yield _places(text[places_from:], places_from)

    def _token(self, match: re.Match[str]) -> Token:
        kind = _KINDS[match.lastgroup or ""]
        if kind is TokenKind.UNKNOWN:
            return Token(kind, match[0], match.start())
        if kind is TokenKind.LETTERS:
            text = match["named"] or match[0]
            return Token(kind, text, match.end() - len(text), card=card_in_letters(text))
        said = next(filter(None, match.group(*_NUMBERED)), "1" if match["one"] else "0")
        number = int(said) if said.isdigit() else self._numbers[said]
        token = Token(kind, match[0], match.start(), int(match["hex"] or "0", 16) or number)
        if kind not in (TokenKind.CARD, TokenKind.RANK):
            return token
        suits = self._suits.get(match["suit"] or match["suit_first"], _SUITS)
        if len(suits) == 1:
            return token._replace(card=Card(number, *suits))
        is_a_number = said in self._said(Numeral.NUMBER)
        # `the black one` is no Ace.
        suits = () if match["nth"] or (is_a_number and number == ACE) else suits
        return as_rank(
            token, suits, or_column=bool(match["nth"] or (match["bare"] and is_a_number))
        )


def _places(text: str, start: int) -> Token:
    return Token(TokenKind.PLACES, text if text.isascii() else text.translate(AS_LATIN), start)


def card_in_letters(word: str) -> Card | None:
    rank, suit = word[:-1].replace("10", "t").upper(), word[-1:].upper()
    if len(rank) != 1 or rank not in RANK_LETTERS or suit not in SUIT_LETTERS:
        return None
    return Card(RANK_LETTERS.index(rank) + 1, Suit(SUIT_LETTERS.index(suit)))


@lru_cache(maxsize=16)
def _lexer(vocabulary: Vocabulary) -> _Lexer:
    return _Lexer(vocabulary)
