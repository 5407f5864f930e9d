from itertools import product

import pytest
from hypothesis import given

from core import errors
from core.board import Board
from core.cards import DECK
from core.deals import deal
from core.moves import HOME, Move, Place, move_from
from tests.core.positions import board_with, boards, card, cards, games, refusal

RUN = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S"]


def every_card(board):
    at_home = [card for card in DECK if card.rank <= board.homes[card.suit]]
    return sorted([*at_home, *(card for place in board.places for card in board.pile(place))])


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        (board_with("2C 9D", "TC"), "12", board_with("2C", "TC 9D")),
        (board_with("2C 9D"), "1c", board_with("2C", cells="- - 9D -")),
        (board_with("2C 9D", ""), "12", board_with("2C", "9D")),
        (board_with("2C AD"), "1h", board_with("2C", homes=(0, 1, 0, 0))),
        (board_with("TC", cells="9D -"), "a1", board_with("TC 9D", cells="- -")),
        (board_with("", cells="9D -"), "a1", board_with("9D", cells="- -")),
        (board_with(cells="9D -"), "ab", board_with(cells="- 9D")),
        (
            board_with(cells="2S", homes=(0, 0, 0, 1)),
            "ah",
            board_with(cells="-", homes=(0, 0, 0, 2)),
        ),
        (board_with("TS 9D 8C 7H", "TC"), "12", board_with("TS", "TC 9D 8C 7H")),
        (board_with("TS 9D 8C 7H", ""), "12x2", board_with("TS 9D", "8C 7H")),
        (
            board_with("TS 9D 8C 7H", "", cells="- -"),
            "12",
            board_with("TS", "9D 8C 7H", cells="- -"),
        ),
    ],
)
def test_each_kind_of_legal_move(before, move, after):
    assert before.play(move_from(move)) == after


@pytest.mark.parametrize(
    ("board", "move", "reason"),
    [
        (board_with("6D", "7H"), "12", errors.DoesNotFit(card("6D"), Place("2"), card("7H"))),
        (board_with("9D", "6H"), "12", errors.DoesNotFit(card("9D"), Place("2"), card("6H"))),
        (board_with("9D 8C", "TH"), "12", errors.DoesNotFit(card("9D"), Place("2"), card("TH"))),
        (board_with("9D 8C", "TC"), "12x1", errors.DoesNotFit(card("8C"), Place("2"), card("TC"))),
        (board_with("9D 8C 7H", "TC", cells="- AS"), "12", errors.RunTooLong(3, 2)),
        (board_with("9D 8C", "", cells=""), "12x2", errors.RunTooLong(2, 1)),
        (board_with("9C 8C 7H", ""), "12x3", errors.NotARun(Place("1"), 3, 2)),
        (board_with("7H", ""), "12x0", errors.NotARun(Place("1"), 0, 1)),
        (board_with("8C 7H"), "1ax2", errors.OneCardOnly(Place("a"))),
        (board_with("2C AH"), "1hx2", errors.OneCardOnly(HOME)),
        (board_with("3S", homes=(2, 2, 2, 1)), "1h", errors.NotNextHome(card("3S"), card("2S"))),
        (board_with("3S", cells="9D"), "1a", errors.CellTaken(Place("a"), card("9D"))),
        (board_with("3S", cells="- - -"), "1d", errors.NoSuchCell(Place("d"), 3)),
        (board_with("3S", cells="- - -"), "d1", errors.NoSuchCell(Place("d"), 3)),
        (board_with(""), "12", errors.NothingThere(Place("1"))),
        (board_with(), "a2", errors.NothingThere(Place("a"))),
        (board_with("3S"), "11", errors.SamePlace(Place("1"))),
        (board_with("2H", homes=(1, 0, 0, 0)), "h1", errors.StaysHome()),
    ],
)
def test_an_illegal_move_says_why(board, move, reason):
    assert repr(refusal(board.play, move_from(move))) == repr(reason)


def can_move_card_by_card(length, cells, spare_columns):
    """Search single-card moves. Cards are numbers, and each may lie only on the next one up."""
    run = tuple(range(length, 0, -1))
    # The source is never empty and takes back only its own cards; the target takes the base.
    start = (("source", *run), ("target",), (), frozenset())
    seen, todo = {start}, [start]
    while todo:
        source, target, spares, held = todo.pop()
        if target[1:] == run:
            return True
        piles = [source, target, *spares, *[()] * (spare_columns - len(spares))]
        lifts = [(piles, held - {n}, n) for n in held] + [
            ([*piles[:i], pile[:-1], *piles[i + 1 :]], held, pile[-1])
            for i, pile in enumerate(piles)
            if pile and isinstance(pile[-1], int)
        ]
        for left, kept, n in lifts:
            drops = [(left, kept | {n})] if len(kept) < cells else []
            for i, pile in enumerate(left):
                if not pile or pile[-1] == n + 1 or (n == length and isinstance(pile[-1], str)):
                    drops.append(([*left[:i], (*pile, n), *left[i + 1 :]], kept))
            for (a, b, *others), now_held in drops:
                state = (a, b, tuple(sorted(filter(None, others))), now_held)
                if state not in seen:
                    seen.add(state)
                    todo.append(state)
    return False


@pytest.mark.parametrize(("cells", "spare_columns"), list(product(range(5), range(4))))
@pytest.mark.parametrize("into_empty_column", [False, True])
def test_a_run_moves_exactly_when_it_could_card_by_card(cells, spare_columns, into_empty_column):
    for length in range(1, len(RUN) + 1):
        columns = ["2C " + " ".join(RUN[:length]), "" if into_empty_column else "KC"]
        board = board_with(
            *columns, *[""] * spare_columns, cells="- " * cells + "AD " * (4 - cells)
        )
        possible = can_move_card_by_card(length, cells, spare_columns)
        assert board.allows(Move(Place("1"), Place("2"), length)) == possible
        if not possible:
            break


@pytest.mark.parametrize(
    ("exposed", "homes", "goes"),
    [
        ("AH", (0, 0, 0, 0), True),
        ("2H", (0, 0, 1, 0), True),
        ("2H", (1, 1, 0, 1), False),
        ("3H", (2, 0, 2, 2), True),
        ("3H", (2, 9, 2, 1), False),
        ("3H", (1, 9, 2, 2), False),
        ("7S", (0, 6, 6, 6), True),
        ("7S", (9, 6, 5, 6), False),
    ],
)
def test_autoplay_sends_home_only_what_is_safe(exposed, homes, goes):
    after = board_with(f"{exposed} QD", homes=homes).play(move_from("1a"), autoplay=True)
    assert after.columns[0] == (() if goes else cards(exposed))


def test_autoplay_repeats_through_columns_and_cells():
    board = board_with("2H AH QD", "3S AS", cells="2S -")
    assert board.play(move_from("1b"), autoplay=True) == board_with(
        "", "3S", cells="- QD", homes=(0, 0, 2, 2)
    )


@given(games)
def test_52_distinct_cards_always_remain(game):
    assert all(every_card(board) == sorted(DECK) for board in game.boards())


@given(boards)
def test_legal_moves_lists_every_allowed_move_once(board):
    tried = (Move(*move) for move in product(Place, Place, [None, *range(1, 14)]))
    assert sorted(board.legal_moves(), key=str) == sorted(
        {board.exact(move) for move in tried if board.allows(move)}, key=str
    )


def test_a_board_is_stuck_without_a_move_unless_it_is_won():
    assert board_with("9D", cells="5C").is_stuck
    assert not board_with("QD", cells="5C").is_stuck
    won = board_with(*[""] * 8, homes=(13,) * 4)
    assert (won.is_won, won.is_stuck) == (True, False)


@given(boards)
def test_a_code_reads_back(board):
    assert Board.from_code(board.code) == board


@pytest.mark.parametrize(
    ("old", "new"), [("KH", "KD"), ("KH", ""), ("KH", "K"), ("/", ""), ("--------", "-" * 10)]
)
def test_a_code_of_no_whole_position_is_refused(old, new):
    with pytest.raises(ValueError, match="not a"):
        Board.from_code(deal(1).code.replace(old, new, 1))
