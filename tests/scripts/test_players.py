from random import Random

from core.deals import deal
from core.easy import EASY_DEALS
from core.game import Game, Start
from scripts.players import CHOOSERS, distinct_moves, play


def test_the_players_see_each_legal_move_except_repeats_and_parts_of_runs():
    number = EASY_DEALS[0]
    lines = (play(deal(number), CHOOSERS["hasty"], Random(seed)) for seed in range(20))
    game = Game.begin(Start(number))
    for move in next(filter(None, lines)):
        board = game.board
        seen, legal = set(distinct_moves(board)), set(board.legal_moves())
        assert seen <= legal
        assert {each for each in legal if not (each.cards or each.target.is_cell)} <= seen
        game = game.play(move)
    assert game.board.is_won


def test_no_player_wins_a_lost_deal():
    assert not any(play(deal(11982), player, Random(0)) for player in CHOOSERS.values())
