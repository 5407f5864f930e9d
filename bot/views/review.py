"""The solver's review of a game."""

from functools import partial

from bot.games.saved import SavedGame
from bot.locales import Translator
from bot.messages import Picture, Reply
from bot.messages.actions import Practise
from bot.records.games import position_tag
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
    lines += [*_findings(tr, found), _exactness(tr, found, game.cursor)]
    worst = found.losing or max(found.costly, key=lambda mistake: mistake.cost, default=None)
    picture, buttons = _chart(tr, name, found), []
    if worst:
        cursor, position = worst.number - 1, position_tag(worst.board)
        moment = Practise(game=saved.id, cursor=cursor, position=position, better=worst.better)
        buttons.append(viewer.button_for(tr("button-practise", number=worst.number), moment))
    if worst and not chart:
        picture = _moment(viewer, name, worst)
        buttons.append(viewer.button(tr("button-chart"), "chart", saved.id))
    rows = [buttons] if buttons else []
    return Reply("\n".join(lines), private=saved.is_private, picture=picture, buttons=rows)


def _findings(tr: Translator, found: Review) -> list[str]:
    lines = []
    for mistake in found.costly:
        played, better = _in_words(tr, mistake)
        cost = tr("review-cost", moves=mistake.cost, exact=mistake.exact)
        number = mistake.number
        lines.append(tr("review-costly", number=number, played=played, better=better, cost=cost))
    if lost := found.losing:
        played, better = _in_words(tr, lost)
        return [*lines, tr("review-losing", number=lost.number, played=played, better=better)]
    return [*lines, tr("review-lost")] if found.is_lost else lines or [tr("review-flawless")]


def _exactness(tr: Translator, found: Review, moves: int) -> str:
    if found.exact_from is None or found.exact_from >= moves:
        return tr("review-estimates")
    return tr("review-exact", number=found.exact_from + 1)


def _moment(viewer: Viewer, name: str, mistake: Mistake) -> Picture:
    tr = viewer.tr
    scene = Scene(
        mistake.board,
        title=name,
        progress=tr("review-moment", number=mistake.number),
        capacity=tr("review-better", move=_in_words(tr, mistake)[1]),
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


def _in_words(tr: Translator, mistake: Mistake) -> tuple[str, str]:
    played, better = (name_move(tr, mistake.board, m) for m in (mistake.played, mistake.better))
    return played, better
