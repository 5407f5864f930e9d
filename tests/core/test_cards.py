from core.cards import CARDS, DECK
from tests.core.positions import card


def test_the_deck_is_52_cards_in_microsofts_order():
    assert len(CARDS) == len(DECK) == 52
    assert [str(card) for card in (*DECK[:5], DECK[-1])] == ["A♣", "A♦", "A♥", "A♠", "2♣", "K♠"]


def test_a_ten_is_10_to_a_player_and_t_in_a_code():
    assert (str(card("TD")), card("TD").code) == ("10♦", "TD")


def test_a_card_goes_only_on_the_next_rank_of_the_other_colour():
    assert [under.code for under in DECK if card("9D").goes_on(under)] == ["TC", "TS"]
    assert [under.code for under in DECK if card("AS").goes_on(under)] == ["2D", "2H"]
    assert not any(map(card("KH").goes_on, DECK))
