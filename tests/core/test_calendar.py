from datetime import date, timedelta
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.calendar import Calendar, Mark

FIRST = date(2026, 12, 1)
days = st.integers(0, 30).map(lambda n: FIRST + timedelta(days=n))


def calendar_of(marks):
    return reduce(lambda calendar, item: calendar.marked(*item), marks.items(), Calendar())


def test_a_streak_survives_until_today_has_closed():
    won = calendar_of({date(2026, 12, day): Mark.WON for day in (1, 2, 3, 5, 6)})
    assert [won.streak(date(2026, 12, today)) for today in (6, 7, 8)] == [2, 2, 0]
    assert (won.longest_streak, Calendar().longest_streak, Calendar().streak(FIRST)) == (3, 0, 0)


@given(st.dictionaries(days, st.sampled_from(Mark)), days)
def test_it_agrees_with_a_plain_list_of_days_marked_in_any_order(marks, today):
    calendar = calendar_of(marks)
    won = {day for day, mark in marks.items() if mark is not Mark.UNFINISHED}
    day, streak = today if today in won else today - timedelta(days=1), 0
    while day in won:
        day, streak = day - timedelta(days=1), streak + 1
    assert dict(calendar.days()) == marks
    assert dict(calendar.days(today)) == {day: m for day, m in marks.items() if day >= today}
    assert (calendar.wins, calendar.streak(today)) == (len(won), streak)


def test_other_letters_are_no_calendar():
    with pytest.raises(ValueError, match="not a calendar"):
        Calendar(FIRST, "w?w")
