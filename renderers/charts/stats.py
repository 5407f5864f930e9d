"""A player's record: figures, recent games, a calendar of dailies and the spread of results."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from math import ceil
from typing import NamedTuple

from renderers.charts.panel import (
    FAINT,
    MARGIN,
    MINT,
    TITLE_HEIGHT,
    WIDTH,
    encode_panel,
    start_panel,
)
from renderers.charts.result_marks import MARK_SIZE, DayMark, draw_mark
from renderers.drawing.lettering import fit
from renderers.drawing.palette import CHALK, GOLD, PAPER, SAGE
from renderers.drawing.shapes import around
from renderers.drawing.sketch import Sketch

#: The calendar shows this many weeks, the current one last.
WEEKS = 17
#: Fewer wins than this have no spread to show.
LEAST_WINS = 3

_ROOM = WIDTH - 2 * MARGIN
_PADDING, _GAP = 12, 12
_HEADING, _FIGURE, _GAME, _MONTHS, _BAR = 50, 124, 76, 32, 34
_GAMES_A_ROW, _MARKS_A_ROW = 2, 3
_CALENDAR_LEFT = WIDTH - MARGIN - WEEKS * MARK_SIZE


@dataclass(frozen=True, slots=True)
class RecentGame:
    #: "#617 · hard"
    title: str
    #: "48 moves · par 36"
    result: str
    mark: DayMark


@dataclass(frozen=True, slots=True)
class StatsChart:
    title: str
    today: date
    days: Mapping[date, DayMark]
    #: Seven short names, Monday first.
    weekdays: tuple[str, ...]
    #: Twelve short names.
    months: tuple[str, ...]
    legend: Mapping[DayMark, str]
    spread_title: str
    #: A label and a count for each bar.
    spread: tuple[tuple[str, int], ...]
    #: Up to four values, each with its label: ("67%", "won").
    figures: tuple[tuple[str, str], ...] = ()
    recent_title: str = ""
    #: Up to six games, the newest first.
    recent: tuple[RecentGame, ...] = ()
    #: For when `title` is about more than the dailies.
    calendar_title: str = ""


class _Section(NamedTuple):
    title: str
    height: int
    #: Takes the sheet, and the top of the room below the title.
    draw: Callable[[Sketch, int], None]


def render_stats(chart: StatsChart) -> bytes:
    sections = list(_sections(chart))
    top = TITLE_HEIGHT + _PADDING
    needed = sum(height + (_HEADING if title else 0) for title, height, _ in sections)
    sketch = start_panel(chart.title, top + needed + _PADDING)
    for title, height, draw in sections:
        if title:
            sketch.words((MARGIN, top + _HEADING / 2), title, 26, PAPER, "lm", _ROOM)
            top += _HEADING
        draw(sketch, top)
        top += height
    return encode_panel(sketch)


def _sections(chart: StatsChart) -> Iterator[_Section]:
    """Those that have something to show."""
    if chart.figures:
        yield _Section("", _FIGURE + 2 * _GAP, partial(_draw_figures, chart.figures))
    if chart.recent:
        height = ceil(len(chart.recent) / _GAMES_A_ROW) * (_GAME + _GAP)
        yield _Section(chart.recent_title, height, partial(_draw_games, chart.recent))
    explained = {game.mark for game in chart.recent}
    if any(_first_day(chart.today) <= day <= chart.today for day in chart.days):
        explained = set(DayMark)
        height = _MONTHS + 7 * MARK_SIZE + _GAP
        yield _Section(chart.calendar_title, height, partial(_draw_calendar, chart))
    if legend := {mark: words for mark, words in chart.legend.items() if mark in explained}:
        height = ceil(len(legend) / _MARKS_A_ROW) * MARK_SIZE + _GAP // 2
        yield _Section("", height, partial(_draw_legend, legend))
    if sum(count for _, count in chart.spread) >= LEAST_WINS:
        height = len(chart.spread) * _BAR + _GAP // 2
        yield _Section(chart.spread_title, height, partial(_draw_spread, chart.spread))


def _draw_figures(figures: tuple[tuple[str, str], ...], sketch: Sketch, top: int) -> None:
    width = (_ROOM + _GAP) / len(figures) - _GAP
    room = width - _GAP
    value_size = min(fit(value, 50, room)[1] for value, _ in figures)
    labels = [_wrapped(label, 22, room) for _, label in figures]
    label_size = min(fit(line, 22, room)[1] for lines in labels for line in lines)
    top += _GAP
    for number, ((value, _), lines) in enumerate(zip(figures, labels, strict=True)):
        left = MARGIN + number * (width + _GAP)
        middle = left + width / 2
        sketch.box((left, top, left + width, top + _FIGURE), 10, FAINT)
        sketch.words((middle, top + 39), value, value_size, GOLD, room=room)
        for row, line in enumerate(lines):
            y = top + 93 + (row - (len(lines) - 1) / 2) * 24
            sketch.words((middle, y), line, label_size, CHALK, room=room)


def _wrapped(label: str, size: int, room: float) -> list[str]:
    """Two even lines if one would have to shrink, since a phone shows it small enough already."""
    words = label.split()
    if len(words) < 2 or fit(label, size, room)[1] == size:
        return [label]
    splits = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(len, lines)))


def _draw_games(games: tuple[RecentGame, ...], sketch: Sketch, top: int) -> None:
    width = (_ROOM + _GAP) / min(len(games), _GAMES_A_ROW) - _GAP
    indent = MARK_SIZE + 18
    room = width - indent - 8
    for number, game in enumerate(games):
        row, column = divmod(number, _GAMES_A_ROW)
        x, y = MARGIN + column * (width + _GAP), top + row * (_GAME + _GAP)
        sketch.box((x, y, x + width, y + _GAME), 10, outline=FAINT, width=3)
        draw_mark(sketch, (x + indent / 2 + 2, y + _GAME / 2), game.mark)
        sketch.words((x + indent, y + 24), game.title, 24, PAPER, "lm", room)
        sketch.words((x + indent, y + 53), game.result, 22, CHALK, "lm", room)


def _first_day(today: date) -> date:
    return today - timedelta(days=today.weekday(), weeks=WEEKS - 1)


def _draw_calendar(chart: StatsChart, sketch: Sketch, top: int) -> None:
    top += _MONTHS
    for row, name in enumerate(chart.weekdays):
        at = (MARGIN, top + (row + 0.5) * MARK_SIZE)
        sketch.words(at, name, 22, CHALK, "lm", _CALENDAR_LEFT - MARGIN - 8)
    first = _first_day(chart.today)
    for number in range((chart.today - first).days + 1):
        day = first + timedelta(days=number)
        left = _CALENDAR_LEFT + number // 7 * MARK_SIZE
        centre = (left + MARK_SIZE / 2, top + (day.weekday() + 0.5) * MARK_SIZE)
        draw_mark(sketch, centre, chart.days.get(day))
        if day == chart.today:
            sketch.box(around(centre, MARK_SIZE / 2 + 1), 9, outline=PAPER, width=2.5)
        # The first column is named too, unless the next month's name is about to follow.
        if day.day == 1 or (number == 0 and day.day < 15):
            name = chart.months[day.month - 1]
            sketch.words((left + 2, top - 18), name, 22, CHALK, "lm", MARK_SIZE + MARGIN - 6)


def _draw_legend(legend: Mapping[DayMark, str], sketch: Sketch, top: int) -> None:
    pitch = _ROOM / _MARKS_A_ROW
    room = pitch - MARK_SIZE - 12
    size = min(fit(words, 22, room)[1] for words in legend.values())
    for number, mark in enumerate(mark for mark in DayMark if mark in legend):
        row, column = divmod(number, _MARKS_A_ROW)
        x, y = MARGIN + column * pitch, top + (row + 0.5) * MARK_SIZE
        draw_mark(sketch, (x + MARK_SIZE / 2 - 2, y), mark)
        sketch.words((x + MARK_SIZE + 4, y), legend[mark], size, CHALK, "lm", room)


def _draw_spread(spread: tuple[tuple[str, int], ...], sketch: Sketch, top: int) -> None:
    left, right = 220, WIDTH - MARGIN - 80
    most = max(count for _, count in spread)
    for row, (label, count) in enumerate(spread):
        y = top + (row + 0.5) * _BAR
        sketch.words((left - 14, y), label, 22, CHALK, "rm", left - 14 - MARGIN)
        sketch.box((left, y - 13, right, y + 13), 6, FAINT)
        if count:
            end = left + max((right - left) * count / most, 12)
            sketch.box((left, y - 13, end, y + 13), 6, MINT)
        sketch.words((right + 12, y), str(count), 22, PAPER if count else SAGE, "lm", 80)
