"""A group's daily deal as it happens: each player's cards home, move by move."""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from io import BytesIO

from PIL import Image

from renderers.charts.day_look import BANNER_HEIGHT, draw_banner, draw_invitation
from renderers.charts.day_plot import PLOT_BOTTOM, draw_badge, draw_plot
from renderers.charts.panel import FAINT, GROUND, MARGIN, WIDTH
from renderers.drawing.lettering import fit, font, is_drawable
from renderers.drawing.palette import CHALK, FELT, GOLD, PAPER
from renderers.drawing.plaque import PLAQUE_GAP, PlaqueLine, draw_plaque
from renderers.drawing.shapes import placed
from renderers.drawing.sketch import Sketch

MOST_RUNNERS = 8

_EMPTY_HEIGHT = 580
_ROW = 42
_MARKED = re.compile(r"(.+)( \(\w{2,8}\))")
#: Smaller than this, a name can't be read on a phone, so it is cut short instead.
_NAME_SIZE, _SMALLEST_NAME = 28, 22


@dataclass(frozen=True, slots=True)
class Runner:
    name: str
    #: "41 moves", or "23/52"
    result: str
    #: The cards home after 0, 1, 2 … moves; never empty.
    cards_home: tuple[int, ...]
    finished: bool


@dataclass(frozen=True, slots=True)
class DayChart:
    title: str
    #: Chooses the colours and the ornament.
    day: date
    #: Listed in this order. Only the first `MOST_RUNNERS` are drawn.
    runners: tuple[Runner, ...]
    par: int | None
    #: "Par 36"
    par_label: str
    x_label: str
    y_label: str
    #: "Nobody has played yet"
    empty: str
    #: "and 192 more"
    more: str = ""


def render_day(chart: DayChart) -> bytes:
    return _encode(_race(chart)) if chart.runners else _empty_day(chart)


@lru_cache(maxsize=16)
def _empty_day(chart: DayChart) -> bytes:
    """Every group with one language gets the same."""
    return _encode(_invitation(chart))


def _encode(picture: Image.Image) -> bytes:
    # It is sent again and again, and a palette makes it much smaller.
    file = BytesIO()
    picture.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def _invitation(chart: DayChart) -> Image.Image:
    sketch = Sketch(WIDTH, _EMPTY_HEIGHT, FELT, zoom=2)
    draw_banner(sketch, chart.title, chart.day)
    picture = sketch.finish()
    picture.alpha_composite(draw_invitation(chart.day), (0, BANNER_HEIGHT))
    par = "" if chart.par is None else chart.par_label
    plaque = draw_plaque([PlaqueLine(chart.empty, 40, PAPER), PlaqueLine(par, 40, GOLD)])
    corner = (WIDTH - plaque.width) // 2, _EMPTY_HEIGHT - PLAQUE_GAP - plaque.height
    picture.alpha_composite(plaque, corner)
    return picture


def _race(chart: DayChart) -> Image.Image:
    runners = chart.runners[:MOST_RUNNERS]
    below_list = PLOT_BOTTOM + len(runners) * _ROW
    sketch = Sketch(WIDTH, below_list + (_ROW if chart.more else 0) + 14, GROUND, zoom=2)
    draw_banner(sketch, chart.title, chart.day)
    lines = [runner.cards_home for runner in runners]
    draw_plot(sketch, lines, chart.par, chart.par_label, chart.x_label, chart.y_label)
    for index, runner in enumerate(runners):
        _draw_row(sketch, index, runner)
    at = (MARGIN + 48, below_list + _ROW / 2)
    sketch.words(at, chart.more, 26, CHALK, "lm", WIDTH - MARGIN - at[0])
    return sketch.finish()


def _draw_row(sketch: Sketch, index: int, runner: Runner) -> None:
    top, left, right = PLOT_BOTTOM + index * _ROW, MARGIN + 48, WIDTH - MARGIN
    y = top + _ROW / 2
    if index % 2 == 0:
        sketch.box((MARGIN - 12, top, right + 12, top + _ROW), 10, FAINT)
    draw_badge(sketch, (MARGIN + 17, y), index)
    result, size = fit(runner.result, 26, 260, _SMALLEST_NAME)
    sketch.words((right, y), result, size, GOLD if runner.finished else CHALK, "rm")
    right -= round(font(size).getlength(result)) + 12
    if runner.finished:
        sketch.line(placed([(-9, 0), (-3, 7), (10, -8)], (right - 10, y)), GOLD, 4.5)
        right -= 34
    name, size = _fit_name(stand_in(runner.name, index) or runner.name, right - left)
    sketch.words((left, y), name, size, PAPER, "lm")


def stand_in(name: str, index: int) -> str:
    """What is drawn for a name that can't be, for the text beside it to explain. Else empty."""
    return "" if is_drawable(name) else f"№ {index + 1}"


def _fit_name(name: str, room: float) -> tuple[str, int]:
    """A name that is cut short keeps the mark in brackets that tells it from a namesake's."""
    line, size = fit(name, _NAME_SIZE, room, _SMALLEST_NAME)
    if line == name or not (marked := _MARKED.fullmatch(name)):
        return line, size
    return fit(marked[1], size, room - font(size).getlength(marked[2]), size)[0] + marked[2], size
