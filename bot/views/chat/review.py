"""The solver's review of a game."""

from functools import partial

from bot.games.saved import SavedGame
from bot.locales import Translator
from bot.messages import Picture, Reply
from bot.views import findings
from bot.views.board import alt_text, as_text
from bot.views.moves import name_move
from bot.views.viewer import Viewer
from core.game import Game
from core.review import Mistake, Review
from renderers.charts.review import ReviewChart, render_review
from renderers.image import render_png
from renderers.scene import Scene


def review(viewer: Viewer, saved: SavedGame, game: Game, found: Review, *, chart: bool) -> Reply:
    """Its picture is of the costliest moment, unless there is none or the `chart` is wanted."""
    tr, name = viewer.tr, viewer.title(saved)
    lines = [tr("review-heading", name=viewer.whose(saved), game=name, moves=game.cursor)]
    lines += [words for _, words in findings.mistakes(tr, found)]
    lines += findings.verdict(tr, found, game.cursor)
    worst = found.losing or max(found.costly, key=lambda mistake: mistake.cost, default=None)
    picture, buttons = _chart(tr, name, found), []
    if worst:
        moment = findings.practice(saved, worst)
        buttons.append(viewer.button_for(tr("button-practise", number=worst.number), moment))
    if worst and not chart:
        picture = _moment(viewer, name, worst)
        buttons.append(viewer.button(tr("button-chart"), "chart", saved.id))
    rows = [buttons] if buttons else []
    return Reply("\n".join(lines), private=saved.is_private, picture=picture, buttons=rows)


def _moment(viewer: Viewer, name: str, mistake: Mistake) -> Picture:
    tr = viewer.tr
    scene = Scene(
        mistake.board,
        title=name,
        progress=tr("review-moment", number=mistake.number),
        capacity=tr("review-better", move=name_move(tr, mistake.board, mistake.better)),
        hint=mistake.better,
        four_colours=viewer.player.preferences.deck == "four",
        letters=tr.letters,
    )
    words = partial(alt_text, scene, tr), partial(as_text, scene)
    return Picture(partial(render_png, scene), "review.png", *words)


def _chart(tr: Translator, name: str, found: Review) -> Picture:
    chart = ReviewChart(
        title=name,
        x_label=tr("chart-moves-played"),
        y_label=tr("chart-moves-to-go"),
        lost_label=tr("chart-lost"),
        to_go=found.to_go,
        costly=tuple(mistake.number for mistake in found.costly),
        losing=found.losing.number if found.losing else None,
    )
    return Picture(partial(render_review, chart), "review.png", partial(tr, "review-alt"), str)
