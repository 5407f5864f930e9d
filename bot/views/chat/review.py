"""The solver's review of a game."""

from functools import partial

from bot.locales import Translator
from bot.markup import utf16_length
from bot.messages import Picture, Reply
from bot.views import findings
from bot.views.board import alt_text, as_text
from bot.views.buttons import in_rows
from bot.views.moves import name_move
from bot.views.viewer import ReviewDraft, Viewer
from core.review import Mistake
from renderers.charts.review import ReviewChart, render_review
from renderers.image import render_png
from renderers.scene import Scene

#: A caption holds 1,024 UTF-16 units, and a notice may go with it.
_LONGEST = 960


def review(viewer: Viewer, draft: ReviewDraft) -> Reply:
    """Its picture is of the first lesson, unless there is none or the chart is wanted."""
    tr, saved, found, name = viewer.tr, draft.saved, draft.found, viewer.title(draft.saved)
    texts = [_text(viewer, draft, detail) for detail in (3, 2, 1, 0)]
    text = next((each for each in texts if utf16_length(each) <= _LONGEST), texts[-1])
    picture, mistakes = _chart(tr, name, draft), found.mistakes
    tries = [
        viewer.button_for(tr("button-practise", number=each.number), findings.retry(saved, each))
        for each in mistakes
    ]
    if mistakes and not draft.wants_chart:
        picture = _moment(viewer, name, mistakes[0])
        tries.append(viewer.button(tr("button-chart"), "chart", saved.id))
    return Reply(text, private=saved.is_private, picture=picture, buttons=in_rows(tries, 2))


def _text(viewer: Viewer, draft: ReviewDraft, detail: int) -> str:
    tr, found, game = viewer.tr, draft.found, draft.game
    whose, name = viewer.whose(draft.saved), viewer.title(draft.saved)
    head = [tr("review-heading", name=whose, game=name, moves=game.cursor)]
    head.append(findings.summary(tr, found, is_won=game.board.is_won))
    told = found.mistakes[: None if detail else 2]
    lessons = [findings.lesson(tr, each, with_reason=detail > 2) for each in told]
    foot = [findings.rest(tr, found, is_listed=detail > 1), findings.praise(tr, found)]
    foot.append(
        tr("review-sharpening") if draft.is_first else findings.certainty(tr, found, game.cursor)
    )
    return "\n\n".join(["\n".join(head), *lessons, "\n".join(filter(None, foot))])


def _moment(viewer: Viewer, name: str, mistake: Mistake) -> Picture:
    tr = viewer.tr
    scene = Scene(
        mistake.board,
        title=name,
        progress=tr("review-moment", number=mistake.number),
        capacity=tr("review-better", move=name_move(tr, mistake.board, mistake.better)),
        hint=mistake.better,
        aim=mistake.why.subject if mistake.why else None,
        four_colours=viewer.player.preferences.deck == "four",
        letters=tr.letters,
    )
    words = partial(alt_text, scene, tr), partial(as_text, scene)
    return Picture(partial(render_png, scene), "review.png", *words)


def _chart(tr: Translator, name: str, draft: ReviewDraft) -> Picture:
    found, moves = draft.found, draft.game.cursor
    is_cut_short = not found.to_go or found.to_go[-1][0] < moves
    chart = ReviewChart(
        title=name,
        x_label=tr("chart-moves-played"),
        y_label=tr("chart-moves-to-go"),
        lost_label=tr("chart-lost"),
        to_go=(*found.to_go, *[(moves, None)] * is_cut_short),
        costly=tuple(mistake.number for mistake in found.lessons),
        losing=found.losing.number if found.losing else None,
    )
    return Picture(partial(render_review, chart), "review.png", partial(tr, "review-alt"), str)
