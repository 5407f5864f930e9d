"""Each cause against its definition, by a replay that shares no code with the review."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from benchmarks.people import WEAK, by_hand
from core.board import Board
from core.cards import Card
from core.game import Start
from core.lines import as_cards
from core.moves import HOME
from core.review import CauseKind
from core.review.causes import Contrast
from core.solver import solve
from tests.core.solver.lines import unordered


@dataclass
class Played:
    before: Board
    card: Card
    was: Card | str
    to: Card | str
    after: Board


def replay(board, moves, autoplay):
    steps = []
    for move in moves:
        cards, after = board.carried(move), board.play(move, autoplay=autoplay)
        left = board.pile(move.source)[: -len(cards)]
        was = left[-1] if left else "cell" if move.source.is_cell else "column"
        to = "home" if move.target is HOME else "cell" if move.target.is_cell else None
        steps.append(
            Played(board, cards[0], was, to or board.exposed(move.target) or "column", after)
        )
        board = after
    return steps


def assert_true(cause, game, first, line, *, lost=False):
    """`line` is the better one, from before move `first`."""
    autoplay = game.start.autoplay
    steps = replay(game.start.board, game.line, autoplay)
    better = replay(steps[first - 1].before, line, autoplay)
    step, card, other = steps[cause.move - 1], cause.card, cause.other
    assert step.card == card

    def moves_of_card(some):
        return [s for s in some if s.card == card and (autoplay or s.to != "home")]

    instead, again = [s.to for s in moves_of_card(better)], moves_of_card(steps[cause.move :])
    then = better[cause.within - 1] if cause.within else None
    match cause.kind:
        case CauseKind.NO_PROGRESS:
            assert unordered(steps[cause.later - 1].after) == unordered(step.before)
        case CauseKind.TAKEN_BACK | CauseKind.SPLIT_RUN:
            assert again[0] is steps[cause.later - 1]
            assert again[0].to == step.was
            assert len(instead) < 1 + len(again)
            if cause.kind is CauseKind.SPLIT_RUN:
                assert other == step.was
                assert card.goes_on(other)
                assert again[0].before.find(other) != step.before.find(other)
        case CauseKind.BURIED | CauseKind.BLOCKED:
            column = step.before.pile(step.before.find(step.to))
            assert other in column
            assert not any(s.card == card and s.to in column for s in better[: cause.within])
            if cause.kind is CauseKind.BURIED:
                assert other.rank < card.rank
                assert then.after.find(other) is HOME
            else:
                assert then.card == other
        case CauseKind.COLUMN_FILLED | CauseKind.SPOT_TAKEN | CauseKind.HOME_TOO_SOON:
            taken, wanted = {
                CauseKind.COLUMN_FILLED: ("column", "column"),
                CauseKind.SPOT_TAKEN: (cause.to, cause.to),
                CauseKind.HOME_TOO_SOON: ("home", card),
            }[cause.kind]
            assert step.to == taken
            assert then is next(s for s in better if s.to == wanted)
            assert then.card == other != card
            assert taken != "column" or step.before.columns.count(()) == 1
        case CauseKind.HOME_BY_HAND:
            assert (step.to, instead, autoplay) == ("home", [], True)
        case CauseKind.NEEDLESS:
            assert (step.was, instead) == (cause.to, [])
        case CauseKind.MOVED_TWICE:
            assert again[0] is steps[cause.later - 1]
            assert instead == [cause.to] != [step.to]
        case CauseKind.LAST_CELL | CauseKind.CELL_FILLED:
            assert step.to == "cell"
            assert (step.before.cells.count(None) == 1) == (cause.kind is CauseKind.LAST_CELL)
            if lost:
                assert other in (None, next((s.card for s in better if s.to == "cell"), None))
            else:
                assert "cell" not in instead
                assert instead[0] == cause.to
        case CauseKind.WRONG_PLACE:
            assert step.to not in instead
            assert instead[0] == cause.to
        case CauseKind.TOO_EARLY:
            assert (then.card, then.to) == (card, step.to)
            assert better[0].card == other != card


def test_every_kind_of_cause_is_true_of_the_cards():
    games = [WEAK.play(Start(number), Random(number)) for number in range(1, 7)]
    kinds = Counter()
    for game in [*games, by_hand(games[0], Random(1))]:
        autoplay, boards = game.start.autoplay, list(game.boards())
        played = as_cards(boards[0], game.line, autoplay=autoplay)
        for at, board in enumerate(boards[:-2]):
            line = solve(board, autoplay=autoplay, short=True, budget=600).moves
            contrast = Contrast(
                boards, played, at, as_cards(board, line, autoplay=autoplay), autoplay
            )
            for cause in filter(None, map(contrast.cause, (at + 1, at + 2)) if line else ()):
                assert_true(cause, game, at + 1, line)
                kinds[cause.kind] += 1
    assert set(kinds) == set(CauseKind) - {CauseKind.NO_PROGRESS}
