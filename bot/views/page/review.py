"""The Review screen, in which a slider moves the table's own cards through a game."""

from collections.abc import Sequence

from bot.games.facts import ShownMove
from bot.games.saved import SavedGame
from bot.messages import Reply
from bot.messages.actions import PlayFrom
from bot.views import findings
from bot.views.buttons import GameButtons
from bot.views.page import blocks
from bot.views.viewer import Viewer
from core.board import Board
from core.game import Game
from core.review import Review


def unjudged(
    viewer: Viewer, saved: SavedGame, steps: Sequence[ShownMove], *, goes_on: bool
) -> Reply:
    """With `goes_on`, the page asks for the costs by itself."""
    tr = viewer.tr
    if not steps or saved.is_secret(viewer.now):
        return _own(viewer, saved, steps, tr("review-too-soon") if steps else tr("no-moves-yet"))
    costs = blocks.button(GameButtons(viewer, saved).anywhere(tr("screen-costs"), "costs"))
    return _own(viewer, saved, steps, tr("screen-judging") * goes_on, costs=costs, goesOn=goes_on)


def judged(viewer: Viewer, saved: SavedGame, steps: Sequence[ShownMove], found: Review) -> Reply:
    tr = viewer.tr
    marks = [
        {
            "move": each.number,
            "cost": tr("chart-lost") if each is found.losing else f"+{each.cost}",
            "isLosing": each is found.losing,
            "text": blocks.spans(words),
            "better": {"card": each.board.carried(each.better)[0].code, "to": each.better.target},
            "id": blocks.doing("", findings.practice(saved, each)).id,
        }
        for each, words in findings.mistakes(tr, found)
    ]
    return _own(
        viewer, saved, steps, " ".join(findings.verdict(tr, found, len(steps))), marks=marks
    )


def watched(viewer: Viewer, title: str, game: Game, steps: Sequence[ShownMove]) -> Reply:
    return _screen(title, game.start.board, steps, "")


def _own(
    viewer: Viewer, saved: SavedGame, steps: Sequence[ShownMove], words: str, **more: object
) -> Reply:
    # The page puts the slider's value in place of the 0.
    play_on = blocks.doing("", PlayFrom(game=saved.id, cursor=0)).id.removesuffix("0")
    return _screen(
        viewer.title(saved), saved.game.start.board, steps, words, playOn=play_on, **more
    )


def _screen(
    title: str, start: Board, steps: Sequence[ShownMove], words: str, **more: object
) -> Reply:
    moves = [(step.card.code, step.target, step.homes) for step in steps]
    game = {"start": blocks.piles(start), "steps": moves, "text": blocks.spans(words)}
    return blocks.screen("review", title, {"kind": "review", **game, **more})
