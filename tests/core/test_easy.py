from random import Random

from core.deals import deal
from core.easy import EASY_DEALS
from core.game import Game, Start
from core.unwinnable import UNWINNABLE
from scripts.players import CHOOSERS, dig, play


def test_there_are_a_thousand_and_none_is_a_daily_or_lost():
    assert len(set(EASY_DEALS)) == len(EASY_DEALS) >= 1000
    assert all(32_000 < number <= 1_000_000 for number in EASY_DEALS)
    assert UNWINNABLE[4].isdisjoint(EASY_DEALS)


def test_a_player_that_took_no_part_in_the_choice_wins_most_of_them():
    assert dig not in CHOOSERS.values()
    rng, won = Random(1), 0
    for number in rng.sample(EASY_DEALS, 200):
        game = Game.begin(Start(number))
        for move in play(deal(number), dig, rng) or ():
            game = game.play(move)
        won += game.board.is_won
    assert won >= 120
