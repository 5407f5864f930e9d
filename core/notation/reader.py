"""Reads moves as people type them. What they mean on a board is for `core.orders` to say.

Three things can be read two ways: `5d` is a move or a card, in `cell a` the letter may name the
cell or begin the next move, and a language may have a word that spells a place. The text is paired
up under each reading, the likeliest first.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, pairwise, product

from core import errors
from core.board import Board
from core.cards import Card
from core.moves import CELLS, COLUMNS, HOME, Place
from core.notation.tokens import (
    Meter,
    Token,
    TokenKind,
    as_rank,
    card_in_letters,
    tokens,
    unmetered,
    word_at,
)
from core.notation.typed import undecorated
from core.notation.vocabulary import NO_WORDS, Vocabulary, Word
from core.orders import Description, FirstEmpty, Order, SourceEnd, TargetEnd

MAX_MOVES_AT_ONCE = 500
# They are all held at once. Only an imported line can be this long.
_MOST_TOKENS = 25_000

_SIGNS = (TokenKind.ARROW, TokenKind.DASH)
_LINKS = (TokenKind.TO, TokenKind.FROM, *_SIGNS)
#: What may stand at the end of a move, and can't begin a move of places.
_WORDED_ENDS = (TokenKind.HOME, TokenKind.CELL, TokenKind.EMPTY_COLUMN)
_PAUSE = re.compile(r"[,;.!\n]")
_CELL_NAMES = {name: cell for cell in CELLS for name in (cell.value, str(cell.slot + 1))}
_EDGE = Token(TokenKind.THEN, "", 0)
_UNCLEAR = (errors.UnreadableMove, errors.AmbiguousMove)


def read_orders(
    text: str,
    *,
    limit: int = MAX_MOVES_AT_ONCE,
    vocabulary: Vocabulary = NO_WORDS,
    meter: Meter = unmetered,
) -> list[Order]:
    """Every move in `text`, or `UnreadableMove` or `AmbiguousMove` if any part is unclear."""
    lines = "\n".join(filter(None, map(_folded, text.splitlines())))
    text = lines.replace("\n", " ")
    found = list(islice(tokens(text, vocabulary, meter), _MOST_TOKENS + 1))
    if len(found) > _MOST_TOKENS:
        raise errors.TooManyMoves(limit)

    def read(found: list[Token]) -> list[Order]:
        return _orders(text, _with_ranks(_with_linked_cards(found), vocabulary), limit, meter)

    if not vocabulary.spells_places:
        return read(found)
    settled: list[Token] = []
    for clause in _clauses(lines, found):
        settled += _one_reading(clause, _with_words(text, clause, vocabulary), read)
    return read(settled)


def _orders(text: str, found: list[Token], limit: int, meter: Meter) -> list[Order]:
    kinds = {token.kind for token in found}
    may_be_cards = any(map(_as_card, found)) and _shows_cards(found)
    ways = [False, True] if may_be_cards else [False]
    readings: dict[bool, list[Order]] = {}
    refusals = []
    for as_cards, named_cells in product(
        ways, [False, True] if TokenKind.CELL in kinds else [False]
    ):
        try:
            if as_cards not in readings:
                pairing = _Pairing(text, found, as_cards, named_cells)
                readings[as_cards] = pairing.orders(limit, meter)
        except _UNCLEAR as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    if len(readings) == 1 or TokenKind.LETTERS not in kinds or readings[False] == readings[True]:
        return next(iter(readings.values()))
    if any(_is_compact_move(token) and not _as_card(token) for token in found):
        either = next(filter(_as_card, found))
        raise errors.CardOrMove(str(_as_card(either)), "-".join(either.text))
    return readings[True]


def starts_like_moves(text: str, vocabulary: Vocabulary = NO_WORDS) -> bool:
    """Whether `text` is meant as moves, perhaps with a slip in them, and isn't just talk."""
    text = _folded(text)
    with suppress(errors.UnknownWord):
        for token in islice(tokens(text, vocabulary), 3):
            # The `bad` of `bad luck` spells three places, and the `as` of `as usual` a card.
            is_short = (
                token.kind in (TokenKind.PLACES, TokenKind.LETTERS) and not token.text.isalpha()
            )
            if is_short or token.kind in (TokenKind.CARD, TokenKind.COLUMN, TokenKind.COUNT):
                return True
    with suppress(*_UNCLEAR):
        orders = read_orders(text, vocabulary=vocabulary)
        is_a_name = not orders[0].target and isinstance(orders[0].source, Description)
        return not is_a_name and all(order.source is not HOME for order in orders)
    return text[:1].isdigit()


def check_not_a_card(text: str, board: Board, vocabulary: Vocabulary = NO_WORDS) -> None:
    """For a player who sees suits as letters: refuse `5d` when it may mean the exposed 5♦."""
    found = _with_linked_cards(list(tokens(_folded(text), vocabulary)))
    words = [token for token in found if token.kind not in _SIGNS]
    cards = list(filter(None, map(_as_card, words)))
    if not 1 <= len(cards) == len(words) <= 2:
        return
    exposed = {board.exposed(place): place for place in board.places}
    lying_at = [exposed.get(card) for card in cards]
    # A lone `5d` with the 5♦ on column 5 moves that card under either reading.
    if all(lying_at) and lying_at != [words[0].text[0]]:
        as_places = " ".join("-".join(word.text) for word in words)
        raise errors.CardOrMove(" ".join(map(str, cards)), as_places)


def _folded(text: str) -> str:
    return " ".join(undecorated(text).split())


def _is_compact_move(token: Token) -> bool:
    return token.kind is TokenKind.PLACES and len(token.text) > 1


def _as_card(token: Token) -> Card | None:
    """The card that a move such as `5d` also spells."""
    return card_in_letters(token.text) if token.kind is TokenKind.PLACES else None


def _shows_cards(found: list[Token]) -> bool:
    """Whether the text has something that pairs with a card, and can't begin a move of places."""
    kinds = (TokenKind.CARD, TokenKind.LETTERS, TokenKind.F, *_WORDED_ENDS)
    return any(token.kind in kinds or token.text == HOME for token in found)


def _clauses(lines: str, found: list[Token]) -> Iterator[list[Token]]:
    start = 0
    for index, (before, token) in enumerate(pairwise(found), 1):
        if _PAUSE.search(lines, before.end, token.start):
            yield found[start:index]
            start = index
    yield found[start:]


def _with_words(text: str, clause: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """The clause with places as the words that they spell, where they can be: `5 a 3`."""
    said, worded = vocabulary.spellings, [_EDGE]
    to, fillers = said(Word.TO, Word.ONTO), said(Word.FILLER, Word.THE, Word.VERB)
    for token, after, third in zip(
        clause, [*clause[1:], _EDGE], [*clause[2:], _EDGE, _EDGE], strict=False
    ):
        word, before = text[token.start : token.end], worded[-1].kind
        is_free = (
            token.kind is TokenKind.PLACES
            and before is not TokenKind.CELL
            and after.kind not in (*_LINKS, TokenKind.THEN)
            and text[token.end] == " "
        )
        leads = before is TokenKind.THEN and third.kind is not TokenKind.FROM
        if is_free and word in to and before not in _LINKS and not leads:
            worded.append(token._replace(kind=TokenKind.TO, text=word))
        elif is_free and word in said(Word.FROM) and before not in _LINKS:
            worded.append(token._replace(kind=TokenKind.FROM, text=word))
        elif not (is_free and word in fillers):
            worded.append(token)
    return worded[1:]


def _one_reading(
    plain: list[Token], worded: list[Token], read: Callable[[list[Token]], list[Order]]
) -> list[Token]:
    """Places are words only if that links every move, and leaves no doubt."""
    if worded == plain:
        return plain
    readings = []
    for found in (worded, plain):
        try:
            readings.append(read(found))
        except _UNCLEAR:
            readings.append([])
    links = sum(token.kind in (TokenKind.TO, TokenKind.PARK) for token in worded)
    if not 0 < len(readings[0]) <= links:
        return plain
    if readings[1] and all(token.kind is TokenKind.PLACES or token.card for token in plain):
        raise errors.PlaceOrWord(tuple(", ".join(map(str, orders)) for orders in readings))
    return worded


def _with_ranks(found: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """The digits of `4 on 5` and `4 to the 5` may be ranks, since the one goes on the other."""
    padded = [_EDGE, _EDGE, *found, _EDGE]
    for index in (i for i, token in enumerate(padded) if token.kind is TokenKind.TO):
        before, source, link, target = padded[index - 2 : index + 2]
        may_be_cards = (
            link.text in vocabulary.spellings(Word.ONTO) or source.described or target.described
        )
        is_a_place = before.kind in (TokenKind.FROM, TokenKind.CELL)
        if may_be_cards and not is_a_place and 1 < _rank(source) == _rank(target) - 1:
            for at, end in ((index - 1, source), (index + 1, target)):
                if end.kind is TokenKind.PLACES:
                    padded[at] = as_rank(end._replace(number=_rank(end)), or_column=True)
        elif source.kind is TokenKind.COLUMN and target.described and target.described.column:
            padded[index + 1] = target._replace(kind=TokenKind.COLUMN)
    return padded[2:-1]


def _rank(token: Token) -> int:
    if token.kind is TokenKind.PLACES:
        return int(token.text) if token.text in COLUMNS else 0
    return token.card.rank if token.card else token.number * (token.kind is TokenKind.RANK)


def _with_linked_cards(found: list[Token]) -> list[Token]:
    """`7d` is a card where a link leads on from it, unless the signs only part a list of moves."""
    padded = [_EDGE, *found, _EDGE, _EDGE, _EDGE]
    linked = list(found)
    for index, token in enumerate(found):
        if (card := _as_card(token)) is None:
            continue
        before, _, link, target, after = padded[index : index + 5]
        onto = target.card or _as_card(target)
        is_one_pair = before.kind not in _SIGNS and after.kind not in _SIGNS
        if link.kind is TokenKind.DASH and _as_card(target):
            is_one_pair = is_one_pair and onto is not None and card.goes_on(onto)
        is_linked = link.kind in (TokenKind.TO, TokenKind.FROM) or (
            link.kind in _SIGNS and is_one_pair
        )
        if is_linked and target is not _EDGE and (onto or not _is_compact_move(target)):
            linked[index] = token._replace(kind=TokenKind.LETTERS, card=card)
    return linked


class _Pairing:
    """One reading of the tokens, from the left."""

    def __init__(self, text: str, found: list[Token], as_cards: bool, named_cells: bool) -> None:
        self._text, self._as_cards, self._named_cells = text, as_cards, named_cells
        self._rest = found[::-1]
        self._done: list[Order] = []
        #: The move that still lacks its target, and the link that has been read since.
        self._open: Order | None = None
        self._link: TokenKind | None = None
        self._count: int | None = None
        #: The `park` of the move that is being read.
        self._park: Token | None = None
        #: The `to 1` of `to 1 from 2`, last token first, until the source has been read.
        self._put_off: list[Token] = []

    def orders(self, limit: int, meter: Meter) -> list[Order]:
        while self._rest:
            meter()
            for end in chain(self._read(self._rest.pop()), self._implied_cell()):
                meter()
                self._add(end)
                if len(self._done) > limit:
                    raise errors.TooManyMoves(limit)
        if self._open is None:
            if not self._done:
                raise errors.NoMoves
            if left := self._park or next(reversed(self._put_off), None):
                raise errors.NoSource(left.text)
            return self._done
        if self._link:
            raise errors.OddOneOut(str(self._open.source))
        _check_described(self._open, is_linked=False)
        if self._done:
            raise _odd_ending(self._done[-1], self._open.source)
        return [self._open]

    def _ahead(self, steps: int = 1) -> Token:
        return self._rest[-steps] if len(self._rest) >= steps else _EDGE

    def _unknown(self, token: Token) -> errors.UnknownWord:
        return errors.UnknownWord(word_at(self._text, token.start))

    def _read(self, token: Token) -> Iterator[TargetEnd]:
        """The ends of moves that a token names."""
        match token.kind:
            case TokenKind.CARD | TokenKind.LETTERS if token.card:
                yield token.card
            case TokenKind.PLACES:
                yield from self._places(token)
            case TokenKind.COLUMN if token.number <= len(COLUMNS):
                yield COLUMNS[token.number - 1]
            case TokenKind.HOME:
                yield HOME
            case TokenKind.CELL:
                yield self._cell(token)
            case TokenKind.EMPTY_COLUMN if self._open:
                yield FirstEmpty.COLUMN
            case TokenKind.COUNT:
                self._take_count(token)
            case TokenKind.TO | TokenKind.FROM | TokenKind.THEN | TokenKind.ARROW | TokenKind.DASH:
                self._take_link(token)
            case TokenKind.PARK if not (self._open and self._rest):
                self._park = token
            case TokenKind.RANK if token.described:
                yield token.described
            case TokenKind.F if self._open:
                raise errors.CellOrHome(str(self._open.source))
            case _:
                raise self._unknown(token)

    def _implied_cell(self) -> Iterator[FirstEmpty]:
        """The target of `park 2`, once the move has ended without one."""
        has_ended = self._ahead().kind in (TokenKind.THEN, TokenKind.PARK)
        if self._park and self._open and not self._link and has_ended:
            yield FirstEmpty.CELL

    def _places(self, token: Token) -> list[Place | Card]:
        source, card = self._open and self._open.source, _as_card(token)
        is_linked = (
            self._link in (TokenKind.TO, TokenKind.ARROW) and self._ahead().kind not in _SIGNS
        )
        if card and (self._as_cards or isinstance(source, Card | Description) or is_linked):
            return [card]
        if card and self._park and not source:
            if token.text[0].isdigit() and Place(token.text[1]) in CELLS:
                raise errors.CardOrMove(str(card), "-".join(token.text))
            return [card]
        # The `2` of `5 23` belongs to the `3`, and not to the `5`.
        if source and _is_compact_move(token) and self._text[token.start - 1] in " ,;":
            raise errors.OddOneOut(str(source))
        return [Place(name) for name in token.text]

    def _cell(self, token: Token) -> Place | FirstEmpty:
        if token.number > len(CELLS):
            raise errors.UnknownWord(token.text)
        if token.number:
            return CELLS[token.number - 1]
        name, after = self._ahead(), self._ahead(2)
        spelled = name.described.column if name.described else name.text
        cell = _CELL_NAMES.get(spelled or "") if name.start <= token.end + 1 else None
        if self._open:
            is_named = self._named_cells or after is _EDGE
        else:
            # `cell 2` alone might be an order to put column 2's card in one.
            is_named = name.text.isalpha() or after.kind in (TokenKind.TO, TokenKind.ARROW)
        if cell and is_named:
            self._rest.pop()
            return cell
        if self._open is None:
            raise errors.UnknownWord(token.text)
        return FirstEmpty.CELL

    def _take_count(self, token: Token) -> None:
        """`3 cards from 5 to 2`, or `5 2 x3`."""
        leads = self._ahead().kind is TokenKind.FROM or not (self._done or token.text[0] in "xv{")
        if self._open or self._count is not None:
            raise self._unknown(token)
        if leads and self._rest:
            self._count = token.number
        elif self._done and self._done[-1].cards is None:
            self._done[-1] = replace(self._done[-1], cards=token.number)
        else:
            raise self._unknown(token)

    def _take_link(self, token: Token) -> None:
        if self._open is None:
            self._take_opening_link(token)
        elif token.kind is TokenKind.THEN:
            raise errors.OddOneOut(str(self._open.source))
        elif token.kind is TokenKind.FROM:
            self._open = replace(self._open, found_at=self._where_from(token, self._open))
        else:
            self._link = token.kind

    def _take_opening_link(self, token: Token) -> None:
        last = self._done[-1] if self._done and not self._put_off else None
        if token.kind is TokenKind.TO and not (last and _is_compact_move(self._ahead())):
            steps = next((n for n in (2, 3) if self._ahead(n).kind is TokenKind.FROM), 0)
            if not steps or self._put_off:
                raise errors.NoSource(token.text)
            self._put_off = [*self._rest[1 - steps :], token]
            del self._rest[1 - steps :]
        elif token.kind is TokenKind.FROM:
            if not self._rest:
                raise errors.NoSource(token.text)
            # Nothing follows the 5 of `9♦ to 2 from 5`, so it begins no move.
            is_lone = self._ahead(2).kind is TokenKind.THEN and not _is_compact_move(self._ahead())
            if is_lone and last and not isinstance(last.source, Place):
                self._done[-1] = replace(last, found_at=self._where_from(token, last))

    def _where_from(self, token: Token, order: Order) -> Place:
        """The 5 of `9♦ from 5 to 2`."""
        if not isinstance(order.source, Place) and not order.found_at and self._rest:
            self._open = None
            match list(self._read(self._rest.pop())):
                case [Place() as place] | [Description(column=Place() as place)]:
                    return place
        raise self._unknown(token)

    def _add(self, end: TargetEnd) -> None:
        if self._open:
            # `park 2 3` may well mean two cards into cells.
            if (
                self._park
                and not self._link
                and (isinstance(end, Card | Description) or end in COLUMNS)
            ):
                raise errors.OddOneOut(str(end))
            self._done.append(replace(self._open, target=end))
            _check_described(self._done[-1], is_linked=bool(self._link or self._park))
            self._open = self._link = self._park = None
        elif not isinstance(end, FirstEmpty):
            self._open, self._count = Order(end, cards=self._count), None
            self._rest += self._put_off
            self._put_off = []


def _check_described(order: Order, *, is_linked: bool) -> None:
    """`ace home` is a move. `two cells` and `Jack King` aren't, and `5 to 9` has a slip in it."""
    for end, other in ((order.source, order.target), (order.target, order.source)):
        if isinstance(end, Description):
            is_digits = end.text.isdigit()
            if is_digits and not end.column and (not is_linked or other in COLUMNS):
                raise errors.UnknownWord(end.text)
            goes_up = order.target in (None, HOME, *CELLS, *FirstEmpty)
            stands_alone = goes_up and end.text[1:] and not end.column
            if not (end.cards or end.column) or not (is_linked or stands_alone):
                raise errors.SuitMissing(end.text)


def _odd_ending(last: Order, odd: SourceEnd) -> errors.FreeCellError:
    could_be_count = isinstance(odd, Place) and odd.is_column and last.cards is None
    if could_be_count and isinstance(last.target, Place) and last.target.is_column:
        return errors.CountOrMove(str(last), int(str(odd)))
    return errors.OddOneOut(str(odd))
