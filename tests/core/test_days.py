from datetime import UTC, date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.days import DAY, Days, end_in

ZONES = ["Pacific/Pago_Pago", "America/New_York", "UTC", "UTC+05:30", "Pacific/Kiritimati"]
NOON = datetime(2027, 3, 10, 12, tzinfo=UTC)


def test_a_day_is_an_hour_shorter_when_the_clocks_go_forward():
    days, day = Days("America/New_York"), date(2027, 3, 14)
    assert (days.opens(day).hour, days.closes(day).hour) == (5, 4)
    assert days.date_at(datetime(2027, 3, 15, 3, 59, tzinfo=UTC)) == day


def test_a_move_to_the_west_makes_today_longer_and_one_to_the_east_tomorrow_shorter():
    west, east = (Days().moved_to(zone, NOON) for zone in ("America/New_York", "Asia/Tokyo"))
    assert west.closes(NOON.date()) == NOON + timedelta(hours=17)
    assert east.closes(NOON.date()) == NOON + timedelta(hours=12)
    assert east.closes(NOON.date() + DAY) == NOON + timedelta(hours=27)
    assert west.moved_to("Asia/Tokyo", NOON) == east


@given(st.lists(st.tuples(st.sampled_from(ZONES), st.integers(0, 60)), max_size=8))
def test_no_change_of_zone_changes_the_date_or_the_past_or_loses_a_date(changes):
    days, now, used = Days(), NOON, {"UTC"}
    for zone, hours in changes:
        now += timedelta(hours=hours)
        before, days, today = days, days.moved_to(zone, now), days.date_at(now)
        used.add(zone)
        assert days.date_at(now + timedelta(seconds=-1)) in (today, today - DAY)
        assert days.opens(today) == before.opens(today)
        assert days.closes(today) > now
        for day in (today + ahead * DAY for ahead in range(1, 8)):
            assert days.closes(day) - days.opens(day) >= timedelta(hours=8)
            assert days.closes(day) <= max(end_in(each, day) for each in used)
        assert days.closes(today + 7 * DAY) == end_in(zone, today + 7 * DAY)


@pytest.mark.parametrize("zone", ZONES)
def test_an_hour_comes_once_for_each_date(zone):
    days, now, done, dates = Days().moved_to(zone, NOON), NOON, NOON.date(), []
    for _ in range(8):
        now = days.next_time(time(2, 30), zone, now, done)
        dates.append(done := days.date_at(now))
    assert dates == [NOON.date() + ahead * DAY for ahead in range(1, 9)]
