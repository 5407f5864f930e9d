"""Cuts typed moves into tokens. `reader` pairs them up."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from core import errors
from core.cards import RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Card, Suit
from core.notation.vocabulary import Vocabulary, Word, any_of

_WORD = re.compile(r"[^\s,;]+")


class TokenKind(Enum):
    #: One or more places with nothing between them: `5`, `52`, `523a`.
    PLACES = auto()
    #: A column after the word for one, which is never part of a card.
    COLUMN = auto()
    CARD = auto()
    #: A card in letters that are no move: `9d` and `the 5d`, but not `5d`.
    LETTERS = auto()
    #: A rank without its suit.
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


class Token(NamedTuple):
    kind: TokenKind
    text: str
    start: int
    #: For a column or a count.
    number: int = 0
    card: Card | None = None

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


class _Lexer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        numbers = {phrase: n for phrase, n in vocabulary.phrases if isinstance(n, int)}
        self._numbers = numbers | {r: n for n, r in enumerate(RANK_LETTERS.lower(), 1)}
        self._suits = {
            name: suit
            for suit in Suit
            for name in (suit.symbol, suit.letter.lower(), *vocabulary.spellings(Word[suit.name]))
        }
        self._pattern = re.compile(self._grammar(vocabulary, any_of(numbers)), re.VERBOSE)

    @staticmethod
    def _grammar(vocabulary: Vocabulary, number: str) -> str:
        run_on = vocabulary.pattern

        def whole(*words: Word) -> str:
            return rf"{run_on(*words)}(?![^\W\d])"

        rank = f"(?:{number}|10|[2-9atjqk])"
        suit = f"(?:[{SUIT_SYMBOLS}]|{whole(*(Word[suit.name] for suit in Suit))})"
        the, home, cell = whole(Word.THE), run_on(Word.HOME), run_on(Word.CELL, Word.CELLS)
        link = f"{run_on(Word.TO)}(?={home}|{cell}|{run_on(Word.COLUMN)}|(?![a-z]{{2}}))"
        # The first that fits wins, so a place's single letter comes after every word.
        return rf"""
          (?P<gap>[\s,;.!`'"]+)
        | (?P<CARD>(?:{the}\ )?(?P<rank>{rank})\ ?(?:{whole(Word.OF)}\ ?)?(?P<suit>{suit})
            | (?P<suit_first>{suit})\ ?(?P<rank_last>{rank})(?![^\W_]))
        | (?P<COUNT>(?P<cards>{number}|[0-9]{{1,2}})\ {whole(Word.CARDS)}
            | x\ ?(?P<times>[0-9]{{1,2}})(?![0-9]) | v(?P<hex>[0-9a-d])
            | (?P<one>{whole(Word.ONE_CARD)}))
        | {whole(Word.THE, Word.CARDS)}[\ `'"]+(?P<named>[2-8a][cdh])(?![^\W_])
        | (?P<EMPTY_COLUMN>{whole(Word.EMPTY_COLUMN)})
        | (?P<COLUMN>{run_on(Word.COLUMN)}\ ?(?P<column>[1-8]|{number}(?![^\W\d])))
        | (?P<CELL>(?!a\ \w+\ [a-d]\b){whole(Word.CELL, Word.CELLS)})
        | (?P<HOME>{whole(Word.HOME)})
        | (?P<RANK>{the}\ (?:10|[2-9])(?![^\W_]) | (?![at][cdhs]\b){number}(?![^\W\d]))
        | (?P<FROM>{whole(Word.FROM)})
        | (?P<THEN>{whole(Word.THEN)})
        | (?P<PARK>{whole(Word.PARK)})
        | (?P<skip>{whole(Word.VERB, Word.FILLER, Word.THE, Word.CARDS)})
        | (?P<TO>{link})
        | (?P<ARROW>[-=]*+>+)
        | (?P<DASH>[-=]+)
        | (?P<home_run_on>{home})
        | (?P<cell_run_on>(?!a\ ){cell})
        | (?P<LETTERS>(?:(?:10|[9tjqk])[cdhs]|[2-8a]s)(?={link}|(?![^\W\d])))
        | (?P<PLACES>[1-8a-dh])
        | (?P<F>f(?![a-z]))
        | (?P<UNKNOWN>\w+|.)
        """

    def tokens(self, text: str, meter: Meter) -> Iterator[Token]:
        places_from = None
        for match in self._pattern.finditer(text):
            name = match.lastgroup
            if name != "gap":
                meter()
            if name == "PLACES":
                places_from = match.start() if places_from is None else places_from
                continue
            if places_from is not None:
                yield Token(TokenKind.PLACES, text[places_from : match.start()], places_from)
                places_from = None
            if name not in ("gap", "skip"):
                yield self._token(match)
        if places_from is not None:
            yield Token(TokenKind.PLACES, text[places_from:], places_from)

    def _token(self, match: re.Match[str]) -> Token:
        if named := match["named"]:
            return Token(
                TokenKind.LETTERS, named, match.start("named"), card=card_in_letters(named)
            )
        kind = _KINDS[match.lastgroup or ""]
        token = Token(kind, match[0], match.start())
        if kind is TokenKind.UNKNOWN:
            return token
        if kind is TokenKind.CARD:
            rank, suit = match["rank"] or match["rank_last"], match["suit"] or match["suit_first"]
            return token._replace(card=Card(self._number(rank), self._suits[suit]))
        if kind is TokenKind.LETTERS:
            return token._replace(card=card_in_letters(token.text))
        if match["one"]:
            return token._replace(number=1)
        if match["hex"]:
            return token._replace(number=int(match["hex"], 16))
        if number := match["cards"] or match["times"] or match["column"]:
            return token._replace(number=self._number(number))
        return token

    def _number(self, text: str) -> int:
        return int(text) if text.isdigit() else self._numbers[text]


def card_in_letters(word: str) -> Card | None:
    rank, suit = word[:-1].replace("10", "t").upper(), word[-1:].upper()
    if len(rank) != 1 or rank not in RANK_LETTERS or suit not in SUIT_LETTERS:
        return None
    return Card(RANK_LETTERS.index(rank) + 1, Suit(SUIT_LETTERS.index(suit)))


@lru_cache(maxsize=16)
def _lexer(vocabulary: Vocabulary) -> _Lexer:
    return _Lexer(vocabulary)
