"""A position, and the rules that lead from one to the next."""

from collections.abc import Iterator
from dataclasses import dataclass

from core import errors
from core.cards import BLACK_SUITS, CARDS, DECK, KING, RED_SUITS, Card, Suit
from core.moves import CELLS, COLUMNS, HOME, Move, Place

Pile = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Board:
    """An immutable position. A column lists its exposed card last."""

    columns: tuple[Pile, ...]
    cells: tuple[Card | None, ...] = (None,) * 4
    #: The highest rank at home for each `Suit`; 0 for none.
    homes: tuple[int, ...] = (0,) * 4

    @property
    def places(self) -> tuple[Place, ...]:
        """The columns and cells that this board has."""
        return COLUMNS + CELLS[: len(self.cells)]

    @property
    def cards_home(self) -> int:
        return sum(self.homes)

    @property
    def is_won(self) -> bool:
        return self.cards_home == len(DECK)

    @property
    def is_stuck(self) -> bool:
        return not self.is_won and next(self.legal_moves(), None) is None

    @property
    def empty_cell(self) -> Place | None:
        return CELLS[self.cells.index(None)] if None in self.cells else None

    @property
    def empty_column(self) -> Place | None:
        return COLUMNS[self.columns.index(())] if () in self.columns else None

    def capacity(self, *, into_empty_column: bool = False) -> int:
        """The longest run that can move as one."""
        # The target column can't also serve as a resting place.
        spare_columns = max(self.columns.count(()) - into_empty_column, 0)
        return (self.cells.count(None) + 1) << spare_columns

    def pile(self, place: Place) -> Pile:
        """The cards in a column or a cell."""
        if place.is_column:
            return self.columns[place.slot]
        if place is HOME:
            raise errors.StaysHome
        if place.slot >= len(self.cells):
            raise errors.NoSuchCell(place, len(self.cells))
        card = self.cells[place.slot]
        return (card,) if card else ()

    def exposed(self, place: Place) -> Card | None:
        pile = self.pile(place)
        return pile[-1] if pile else None

    def run(self, place: Place) -> Pile:
        """The cards at the exposed end that descend in alternating colours."""
        pile = self.pile(place)
        start = len(pile) - 1
        while start > 0 and pile[start].goes_on(pile[start - 1]):
            start -= 1
        return pile[start:]

    def find(self, card: Card) -> Place:
        return next((place for place in self.places if card in self.pile(place)), HOME)

    def can_go_home(self, card: Card) -> bool:
        return self.homes[card.suit] + 1 == card.rank

    def carried(self, move: Move) -> Pile:
        """The cards that `move` takes along. Raises `IllegalMove` with the reason if it can't."""
        run = self.run(move.source)
        if not run:
            raise errors.NothingThere(move.source)
        if move.source is move.target:
            raise errors.SamePlace(move.source)
        if move.cards is not None and not 1 <= move.cards <= len(run):
            raise errors.NotARun(move.source, move.cards, len(run))
        if move.target.is_column:
            return self._carried_to_column(run, move)
        if move.cards not in (None, 1):
            raise errors.OneCardOnly(move.target)
        card = run[-1]
        if move.target is HOME:
            if not self.can_go_home(card):
                raise errors.NotNextHome(card, Card(self.homes[card.suit] + 1, card.suit))
        elif occupant := self.exposed(move.target):
            raise errors.CellTaken(move.target, occupant)
        return (card,)

    def _carried_to_column(self, run: Pile, move: Move) -> Pile:
        exposed = self.exposed(move.target)
        capacity = self.capacity(into_empty_column=exposed is None)
        if exposed is None:
            count = move.cards or min(len(run), capacity)
        else:
            count = move.cards or min(max(exposed.rank - run[-1].rank, 1), len(run))
            if not run[-count].goes_on(exposed):
                raise errors.DoesNotFit(run[-count], move.target, exposed)
        if count > capacity:
            raise errors.RunTooLong(count, capacity)
        return run[-count:]

    def allows(self, move: Move) -> bool:
        try:
            self.carried(move)
        except errors.IllegalMove:
            return False
        return True

    def exact(self, move: Move) -> Move:
        """The same move, with a count if and only if it goes into an empty column."""
        count = len(self.carried(move))
        into_empty_column = move.target.is_column and not self.pile(move.target)
        return Move(move.source, move.target, count if into_empty_column else None)

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move, exact."""
        for target in (*CELLS[: len(self.cells)], HOME, *COLUMNS):
            into_empty_column = target.is_column and not self.pile(target)
            for source in self.places:
                counts = range(1, len(self.run(source)) + 1) if into_empty_column else [None]
                yield from filter(self.allows, (Move(source, target, n) for n in counts))

    def play(self, move: Move, *, autoplay: bool = False) -> "Board":
        """The board after `move`, and with `autoplay` after the safe cards have gone home."""
        board = self._shift(move, self.carried(move))
        while autoplay and (safe := board.safe_move()):
            board = board._shift(safe, board.pile(safe.source)[-1:])
        return board

    def safe_move(self) -> Move | None:
        """A move home that can't cost the game, by Microsoft FreeCell's rule."""
        # It runs after every move and every card that goes home, so `can_go_home` is spelled out.
        homes = self.homes
        for slot, column in enumerate(self.columns):
            if column and homes[(top := column[-1]).suit] + 1 == top.rank and self.is_safe(top):
                return Move(COLUMNS[slot], HOME)
        for slot, card in enumerate(self.cells):
            if card and homes[card.suit] + 1 == card.rank and self.is_safe(card):
                return Move(CELLS[slot], HOME)
        return None

    def is_safe(self, card: Card) -> bool:
        """Whether no card could still need to lie on this one."""
        first, second = BLACK_SUITS if card.is_red else RED_SUITS
        return card.rank <= max(2, min(self.homes[first], self.homes[second]) + 1)

    def _shift(self, move: Move, cards: Pile) -> "Board":
        columns, cells, homes = list(self.columns), list(self.cells), list(self.homes)
        if move.source.is_column:
            columns[move.source.slot] = columns[move.source.slot][: -len(cards)]
        else:
            cells[move.source.slot] = None
        if move.target.is_column:
            columns[move.target.slot] += cards
        elif move.target.is_cell:
            cells[move.target.slot] = cards[0]
        else:
            homes[cards[0].suit] += 1
        return Board(tuple(columns), tuple(cells), tuple(homes))

    @property
    def code(self) -> str:
        """The position on one line: eight columns, then the cells, with `/` between.

        `--` is an empty cell. The cards that are left out are at home.
        """
        piles = (*self.columns, self.cells)
        return "/".join("".join(card.code if card else "--" for card in pile) for pile in piles)

    @classmethod
    def from_code(cls, code: str) -> "Board":
        """The inverse of `code`. Raises ValueError unless it is a whole position."""
        *piles, held = ([p[i : i + 2] for i in range(0, len(p), 2)] for p in code.split("/"))
        try:
            columns = tuple(tuple(CARDS[name] for name in pile) for pile in piles)
            cells = tuple(None if name == "--" else CARDS[name] for name in held)
        except KeyError as error:
            raise ValueError(f"not a card: {error}") from None
        cards = [card for pile in (*columns, cells) for card in pile if card]
        homes = [KING] * len(Suit)
        for card in cards:
            homes[card.suit] -= 1
        whole = len({card for card in cards if card.rank > homes[card.suit]}) == len(cards)
        if not whole or len(columns) != len(COLUMNS) or len(cells) > len(CELLS):
            raise ValueError("not a FreeCell position")
        return cls(columns, cells, tuple(homes))
