"""The Review screen, in which a slider moves the table's own cards through a game."""

from collections.abc import Sequence

from bot.games.facts import ShownMove
from bot.games.saved import SavedGame
from bot.messages import Reply
from bot.messages.actions import PlayFrom
from bot.views import findings
from bot.views.buttons import GameButtons
from bot.views.page import blocks
from bot.views.page.blocks import Block
from bot.views.viewer import ReviewDraft, Viewer
from core.board import Board
from core.game import Game
from core.review import Cost, Mistake

#: The argument by which the page asks for the second answer.
SHARP = "sharp"


def unjudged(
    viewer: Viewer, saved: SavedGame, steps: Sequence[ShownMove], *, goes_on: bool
) -> Reply:
    """With `goes_on`, the page asks for the costs by itself."""
    tr = viewer.tr
    if not steps or not saved.goal.may_review(saved, viewer.now):
        return _own(viewer, saved, steps, tr("review-too-soon") if steps else tr("no-moves-yet"))
    costs = blocks.button(GameButtons(viewer, saved).anywhere(tr("screen-costs"), "costs"))
    return _own(viewer, saved, steps, tr("screen-judging") * goes_on, costs=costs, goesOn=goes_on)


def judged(viewer: Viewer, draft: ReviewDraft) -> Reply:
    tr, saved, found, game = viewer.tr, draft.saved, draft.found, draft.game
    told = [each.cost for each in found.mistakes]
    marks = [_lesson(viewer, saved, each) for each in found.mistakes]
    marks += [_cost(viewer, each) for each in found.costs if each not in told]
    more: dict[str, object] = {"marks": marks}
    more["curve"] = [(at, at + to_go - (found.best or 0)) for at, to_go in found.to_go]
    words = [findings.summary(tr, found, is_won=game.board.is_won), findings.praise(tr, found)]
    if draft.is_first:
        sharp = GameButtons(viewer, saved).anywhere(tr("screen-costs"), "costs", SHARP)
        more |= {"costs": blocks.button(sharp), "goesOn": True}
    words.append(
        tr("review-sharpening") if draft.is_first else findings.certainty(tr, found, game.cursor)
    )
    return _own(viewer, saved, draft.steps, " ".join(filter(None, words)), **more)


def _lesson(viewer: Viewer, saved: SavedGame, mistake: Mistake) -> Block:
    tr, cost, better = viewer.tr, mistake.cost, mistake.better
    aim = mistake.why.subject if mistake.why else None
    return {
        "move": mistake.number,
        "label": f"{findings.span(cost)} · {findings.mark(cost)}"
        if cost
        else f"{mistake.number} · {tr('chart-lost')}",
        "isLosing": cost is None,
        "text": blocks.spans(findings.lesson(tr, mistake)),
        "better": {"card": mistake.board.carried(better)[0].code, "to": better.target},
        "aim": blocks.aim(aim),
        "id": blocks.doing("", findings.retry(saved, mistake)).id,
    }


def _cost(viewer: Viewer, cost: Cost) -> Block:
    words = findings.stretch(viewer.tr, cost), findings.cause(viewer.tr, cost.cause)
    return {"move": cost.first, "text": blocks.spans(" ".join(words).strip())}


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
