"""Reads moves as people type them. What they mean on a board is for `core.orders` to say."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core import errors
from core.board import Board
from core.cards import CARDS, SUIT_LETTERS, SUIT_SYMBOLS, Card
from core.moves import HOME, Place
from core.orders import ANY_CELL, AnyCell, Order
from core.typed import fold

MAX_MOVES_AT_ONCE = 500

_RANK = "10|[2-9atjqk]"
_FILLER = r"""[\s,;.!>=`'"-]+|(?:to|ke)(?=home|cell|rumah|sel|(?![a-z]{2}))"""
# "cell a" is one place only at either end: in `5 cell a 2` the cell is the first empty one.
_KIND_OF_PLACE = r"(?:column|kolom)(?=\ ?[1-8])|^(?:cell|sel)(?=\ [a-d]\b)|(?:cell|sel)(?=\ [a-d]$)"
_TOKEN = re.compile(
    rf"""
      (?P<filler>{_FILLER}|{_KIND_OF_PLACE})
    | (?P<card>(?P<rank>{_RANK})\ ?(?P<suit>[{SUIT_SYMBOLS}]))
    | (?P<home>home|rumah|foundation)
    | (?P<cell>free\ ?cell|cell|sel\ bebas|sel)
    | (?P<count>x\ ?(?P<decimal>[0-9]{{1,2}})(?![0-9])|v(?P<hex>[0-9a-d]))
    | (?P<place>[1-8a-dh])
    | (?P<f>f(?![a-z]))
    """,
    re.VERBOSE,
)
_CARD_IN_LETTERS = re.compile(rf"({_RANK})([cdhs])")
_CARD_OR_MOVE = re.compile("[2-8a][cdh]")
_FILLERS = re.compile(_FILLER)
_ENDS_MID_MOVE = re.compile(r"(?:to|ke|[>=-])\.*$")
_WORD = re.compile(r"[^\s,;]+")

_Named = Place | Card | AnyCell


def read_orders(text: str, *, limit: int = MAX_MOVES_AT_ONCE) -> list[Order]:
    """Every move in `text`, or `UnreadableMove` or `AmbiguousMove` if any part is unclear."""
    text = " ".join(fold(text).split())
    orders: list[Order] = []
    source: Place | Card | None = None
    for token in _tokens(text):
        if token["count"]:
            if source or not orders or orders[-1].cards is not None:
                raise errors.UnknownWord(_word_at(text, token.start()))
            count = int(token["decimal"]) if token["decimal"] else int(token["hex"], 16)
            orders[-1] = replace(orders[-1], cards=count)
        elif token["f"]:
            raise errors.CellOrHome(str(source)) if source else errors.UnknownWord("f")
        elif source is None:
            named = _named(token)
            if isinstance(named, AnyCell):
                raise errors.UnknownWord(token[0])
            source = named
        elif _starts_compact_move(text, token):
            raise errors.OddOneOut(str(source))
        else:
            orders.append(Order(source, _named(token)))
            source = None
            if len(orders) > limit:
                raise errors.TooManyMoves(limit)
    if source is None:
        if not orders:
            raise errors.NoMoves
        return orders
    if _ENDS_MID_MOVE.search(text[-10:]):
        raise errors.OddOneOut(str(source))
    if not orders:
        return [Order(source)]
    raise _odd_ending(orders[-1], source)


def check_not_a_card(text: str, board: Board) -> None:
    """For a player who sees suits as letters: refuse `5d` when it may mean the exposed 5♦."""
    words = [word for word in _FILLERS.split(fold(text)) if word]
    if not 1 <= len(words) <= 2 or not all(map(_CARD_OR_MOVE.fullmatch, words)):
        return
    cards = [_card(word[0], word[1]) for word in words]
    exposed = {board.exposed(place): place for place in board.places}
    lying_at = [exposed.get(card) for card in cards]
    # A lone `5d` with the 5♦ on column 5 moves that card under either reading.
    if all(lying_at) and lying_at != [words[0][0]]:
        raise errors.CardOrMove(" ".join(map(str, cards)), " ".join(map("-".join, words)))


def _tokens(text: str) -> Iterator[re.Match[str]]:
    position = 0
    while position < len(text):
        token = _TOKEN.match(text, position)
        if token is None:
            word = _word_at(text, position)
            card = _card_in_letters(word)
            raise errors.CardInLetters(card) if card else errors.UnknownWord(word)
        if not token["filler"]:
            yield token
        position = token.end()


def _named(token: re.Match[str]) -> _Named:
    if token["card"]:
        return _card(token["rank"], SUIT_LETTERS[SUIT_SYMBOLS.index(token["suit"])])
    if token["cell"]:
        return ANY_CELL
    return HOME if token["home"] else Place(token["place"])


def _starts_compact_move(text: str, token: re.Match[str]) -> bool:
    """Whether this is the `2` of `5 23`, which belongs to the `3` and not to the `5`."""
    if not token["place"] or text[token.start() - 1] not in " ,;":
        return False
    following = _TOKEN.match(text, token.end())
    return bool(following and following["place"])


def _odd_ending(last: Order, odd: Place | Card) -> errors.FreeCellError:
    could_be_count = isinstance(odd, Place) and odd.is_column and last.cards is None
    if could_be_count and isinstance(last.target, Place) and last.target.is_column:
        return errors.CountOrMove(str(last), int(str(odd)))
    return errors.OddOneOut(str(odd))


def _word_at(text: str, position: int) -> str:
    return next(word[0] for word in _WORD.finditer(text) if word.end() > position)


def _card_in_letters(word: str) -> Card | None:
    match = _CARD_IN_LETTERS.fullmatch(word)
    return _card(match[1], match[2]) if match else None


def _card(rank: str, suit_letter: str) -> Card:
    return CARDS[(rank.replace("10", "t") + suit_letter).upper()]
