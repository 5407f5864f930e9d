from dataclasses import replace

import pytest
from hypothesis import given

from core.cards import Card, Suit
from core.deals import deal
from core.importing import read_game
from core.moves import Place, move_from
from renderers.scene import Scene
from renderers.text import render_text, text_rows
from tests.renderers.samples import WON, after, random_board, scenes, with_targets


def test_the_deal_with_its_first_hint():
    assert render_text(Scene(deal(6729), "Deal 6729", hint=move_from("2h"))).split("\n") == [
        " a  b  c  d   h  h  h  h",
        " .. .. .. ..  -♣ -♦ -♥[-♠]",
        "",
        " 1  2  3  4  5  6  7  8",
        " 5♣ 8♠ 2♥ A♣ J♥ 5♠ A♥ K♦",
        " T♦ 6♦ 7♣ 5♦ 8♦ A♦ Q♣ 9♣",
        " 6♣ 9♥ J♣ 3♠ J♠ 4♥ 4♣ 2♣",
        " 7♥ Q♥ T♠ T♥ Q♦ 5♥ J♦ 3♥",
        " 6♠ K♠ 4♠ 8♣ 2♦ 7♠ 3♦ 7♦",
        " 9♠ T♣ 4♦ Q♠ 9♦ 8♥ K♥ 2♠",
        " K♣[A♠]6♥ 3♣",
    ]


def test_a_hint_to_a_column_marks_where_the_card_will_lie():
    lines = render_text(after("2h", hint=move_from("52"))).split("\n")
    assert lines[1] == " .. .. .. ..  -♣ -♦ -♥(A♠)"
    assert lines[-2:] == [" 9♠ T♣ 4♦ Q♠[9♦]8♥ K♥ 2♠", " K♣[  ]6♥ 3♣"]


def test_the_selected_run_and_the_last_move_have_marks_of_their_own():
    text = render_text(after("2h 52 7a", selected=Place.COLUMN_2))
    assert all(marked in text for marked in ("(K♥)", "<T♣>", "<9♦>"))
    assert text.count("<") == 2


def test_stars_stand_where_the_selected_card_could_lie():
    lines = render_text(with_targets(after("2h 7a", selected=Place.COLUMN_5))).split("\n")
    assert lines[1] == "(K♥)** ** **  -♣ -♦ -♥ A♠"
    assert lines[-2:] == [" 9♠ T♣ 4♦ Q♠<9♦>8♥    2♠", " K♣ ** 6♥ 3♣"]


def test_only_the_home_of_the_selected_suit_is_starred():
    scene = after("2h", selected=Place.COLUMN_8, targets=(Place.HOME,))
    assert render_text(scene).split("\n")[1] == " .. .. .. ..  -♣ -♦ -♥*A♠*"


def test_a_hinted_destination_has_both_marks():
    scene = with_targets(after("2h", selected=Place.COLUMN_5, hint=move_from("52")))
    assert render_text(scene).split("\n")[-1] == " K♣[**]6♥ 3♣"


@pytest.mark.parametrize("letters", [False, True])
def test_a_board_with_destinations_can_be_imported(letters):
    for board in map(random_board, range(60)):
        for move in {move.source: move for move in board.legal_moves()}.values():
            scene = with_targets(Scene(board, selected=move.source, letters=letters))
            for text in map(render_text, (scene, replace(scene, hint=move))):
                assert read_game(text).game.board == board, text


def test_marked_neighbours_share_a_bar():
    assert render_text(after("7a", hint=move_from("1b"))).split("\n")[1].startswith("(K♥|  ]..")


def test_a_hard_game_in_letters_has_three_cells_and_is_plain_ascii():
    text = render_text(Scene(deal(6729, cells=3), letters=True))
    assert text.split("\n")[:2] == [" a  b  c      h  h  h  h", " .. .. ..     -C -D -H -S"]
    assert text.isascii()


def test_a_won_board_shows_four_kings():
    assert render_text(Scene(WON)).split("\n")[1].endswith("K♣ K♦ K♥ K♠")


@given(scenes())
def test_any_board_is_narrow_and_each_card_stands_under_its_label(scene):
    board, lines = scene.board, render_text(scene).split("\n")
    assert max(map(len, lines)) <= 30
    for place in board.places:
        labels = 3 if place.is_column else 0
        x = lines[labels].index(place)
        for line, card in zip(lines[labels + 1 :], board.pile(place), strict=False):
            suit = card.suit.letter if scene.letters else card.suit.symbol
            assert line[x : x + 2] == card.code[0] + suit


@given(scenes())
def test_segments_name_every_card_in_sight_once(scene):
    board = scene.board
    in_play = [card for place in board.places for card in board.pile(place)]
    at_home = [Card(board.homes[suit], suit) for suit in Suit if board.homes[suit]]
    named = [(text, card) for row in text_rows(scene) for text, card in row if card]
    assert sorted(card for _, card in named) == sorted(in_play + at_home)
    assert all(text[0] == card.code[0] and len(text) == 2 for text, card in named)
