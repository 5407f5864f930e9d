import time

import pytest

from bot.adapters.telegram.outbox import BROADCAST, DIRECT, GROUP
from bot.flood import Pace

from .api_rules import ApiError, Rates


@pytest.fixture
def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


def send_times(rate, chats, clock):
    """When messages go out at full tilt. The server's rules raise if one is too early."""
    pace, rules, start, times = Pace(rate, 1), Rates(1), clock[0], []
    for chat in chats:
        clock[0] += pace.delay()
        rules.spend(chat)
        pace.spend()
        times.append(clock[0] - start)
    return times


def test_a_direct_chat_gets_a_burst_and_then_one_a_second(clock):
    assert send_times(DIRECT, [7] * 100, clock) == [0, 0, *range(98)]


def test_a_group_gets_twenty_in_its_first_minute_and_never_more(clock):
    assert sum(moment < 60 for moment in send_times(GROUP, [-7] * 100, clock)) == 20


def test_broadcasts_go_at_thirty_a_second(clock):
    assert send_times(BROADCAST, range(-301, 0), clock)[-1] == pytest.approx(10)


@pytest.mark.parametrize(("rate", "chats"), [(DIRECT, [-7] * 21), (BROADCAST, [7] * 6)])
def test_the_server_refuses_a_pace_that_is_too_quick(rate, chats, clock):
    with pytest.raises(ApiError, match="Too Many Requests"):
        send_times(rate, chats, clock)


def test_a_pause_lasts_as_long_as_was_asked(clock):
    pace = Pace(GROUP, 1)
    pace.pause(5)
    assert pace.delay() == 5
