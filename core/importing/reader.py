"""Puts a text's heading, layout and moves together into one game."""

from contextlib import suppress
from dataclasses import dataclass, replace

from core.deals import HARD_CELLS, NORMAL_CELLS, check_deal, deal, same_deal
from core.errors import BadDeal, UnwinnableDeal
from core.game import Game, Start
from core.importing import errors
from core.importing.budget import Budget
from core.importing.conventions import Convention, Reading, fit
from core.importing.heading import Heading, take_heading
from core.importing.layout import Layout, take_layout
from core.importing.layout_lines import label_top_row, mark_columns
from core.importing.lines import Line, Source, read_lines
from core.importing.solution import read_moves, remarks
from core.importing.solver_output import split_off_output
from core.importing.words import COMMENT
from core.notation.vocabulary import NO_WORDS, Vocabulary
from core.orders import Order

#: So many moves in a row are hardly ever legal on a deal that they weren't written for.
_TELLING_MOVES = 10
_TOO_FEW_CELLS = (errors.BadMove, errors.TooManyCells, UnwinnableDeal)


@dataclass(frozen=True, slots=True)
class Imported:
    game: Game
    #: How moves into an empty column were read; None when there are no moves.
    convention: Convention | None
    #: How many moves came after the win, and so weren't played.
    unused: int = 0
    #: Whether the text named no deal, and the moves were played on the fallback `start`.
    assumed_start: bool = False
    #: Whether the deal is a number from a title, which didn't name it as the deal.
    guessed_deal: bool = False
    #: The number and folded text of each title or remark that was passed over, comments aside.
    passed_over: tuple[tuple[int, str], ...] = ()


def read_game(
    data: bytes | str, *, start: Start | None = None, vocabulary: Vocabulary = NO_WORDS
) -> Imported:
    """The one game that `data` describes. Raises `BadImport`, or `BadDeal` for its number.

    `start` serves a text that has nothing but moves, if they fit it.
    """
    budget = Budget()
    lines = read_lines(data, Source(vocabulary, budget))
    written, output = split_off_output(label_top_row(lines))
    # Freecell Solver prints a blank for an empty cell, but doesn't read one as such.
    above, layout, below = take_layout(mark_columns(written), spaced_cells=not output)
    output_above, printed, output_below = take_layout(output, spaced_cells=True)
    heading, move_lines = take_heading(above, more_follows=bool(layout or output))
    if layout and read_moves(move_lines):
        raise errors.SeveralGames(layout.line)

    layouts = [found for found in (layout, printed) if found]
    move_lines = [*move_lines, *below, *output_above, *output_below]

    def read(heading: Heading) -> Imported:
        named, orders = _named_start(heading, layouts), read_moves(move_lines)
        imported = _game(heading, named, start, orders, budget, from_solver=bool(output))
        return replace(imported, passed_over=_worth_naming([*heading.titles, *remarks(move_lines)]))

    try:
        return read(heading)
    except _TOO_FEW_CELLS:
        # Catalogs write `2 cells` for those that a solution fills, though it is played with four.
        if counted := heading.cells_counted:
            with suppress(*_TOO_FEW_CELLS):
                usual = read(replace(heading, cells=None, titles=[counted, *heading.titles]))
                if usual.game.board.is_won:
                    return usual
        raise


def _game(
    heading: Heading,
    named: Start | None,
    start: Start | None,
    orders: list[Order],
    budget: Budget,
    *,
    from_solver: bool,
) -> Imported:
    if named and not orders:
        return Imported(Game.begin(replace(named, autoplay=heading.autoplay is not False)), None)
    readings = _readings(heading, from_solver=from_solver)
    if named is None:
        if orders and (imported := _on_fallback(start, heading, orders, readings, budget)):
            return imported
        raise errors.NoStart if orders else errors.NoGame
    if heading.as_move and named.number and not from_solver:
        as_move = _on_fallback(start, heading, heading.as_move.orders + orders, readings, budget)
        return _deal_or_move(named, orders, readings, budget, as_move)
    return Imported(*fit(named, orders, readings, budget))


def _worth_naming(lines: list[Line]) -> tuple[tuple[int, str], ...]:
    worded = (ln for ln in lines if any(map(str.isalnum, ln.text)) and not COMMENT.match(ln.text))
    return tuple((ln.number, ln.source.as_typed(" ".join(ln.words).strip(" ·•-"))) for ln in worded)


def _named_start(heading: Heading, layouts: list[Layout]) -> Start | None:
    if not layouts:
        return None if heading.number is None else _numbered(heading.number, heading.cells)
    first, last = layouts[0].board(heading.cells), layouts[-1].board(heading.cells)
    if first.columns != last.columns:
        raise errors.SeveralGames(layouts[-1].line)
    if heading.number is not None:
        dealt = deal(heading.number, len(first.cells))
        if first == dealt:
            return _numbered(heading.number, len(first.cells))
        # Late in a game too little of the deal is left to tell, so only a fresh one can differ.
        is_fresh = not (first.cards_home or any(first.cells))
        if heading.is_firm and is_fresh and not same_deal(dealt, first):
            raise errors.SeveralGames(layouts[0].line)
    return Start.from_layout(first)


def _numbered(number: int, cells: int | None) -> Start:
    cells = NORMAL_CELLS if cells is None else cells
    try:
        check_deal(number, max(cells, HARD_CELLS))
    except UnwinnableDeal:
        # A deal that is lost with a hard game's cells is lost with fewer too.
        raise UnwinnableDeal(number, cells) from None
    return Start(number, cells)


def _readings(heading: Heading, *, from_solver: bool) -> list[Reading]:
    """The likeliest first. Autoplay leads, so that an export which doesn't say comes back so."""
    if heading.autoplay is not None and not from_solver:
        return [(heading.autoplay, convention) for convention in Convention]
    assumed = [(True, convention) for convention in Convention]
    written_out = [(False, convention) for convention in reversed(Convention)]
    return written_out + assumed if from_solver else assumed + written_out


def _on_fallback(
    start: Start | None,
    heading: Heading,
    orders: list[Order],
    readings: list[Reading],
    budget: Budget,
) -> Imported | None:
    """Moves with no deal of their own, on a number from their title or else on `start`."""
    with suppress(errors.BadMove, BadDeal):
        if heading.stray:
            guess = _numbered(heading.stray, heading.cells)
            return Imported(*fit(guess, orders, readings, budget), guessed_deal=True)
    with suppress(errors.BadMove):
        if start and heading.cells in (None, start.cells):
            return Imported(*fit(start, orders, readings, budget), assumed_start=True)
    return None


def _deal_or_move(
    named: Start,
    orders: list[Order],
    readings: list[Reading],
    budget: Budget,
    as_move: Imported | None,
) -> Imported:
    """`24 3a 8h` is two moves on deal 24, or three on a deal that isn't named."""
    unclear = errors.DealOrMove(named.number or 0)
    try:
        as_deal = Imported(*fit(named, orders, readings, budget))
    except errors.BadMove as bad:
        if as_move:
            return as_move
        raise (bad if bad.number > _TELLING_MOVES else unclear) from None
    if as_move and not as_deal.game.board.is_won:
        raise unclear
    return as_deal
