from datetime import UTC, datetime

import pytest


@pytest.mark.parametrize(("hours", "streak"), [(33, 2), (48, 2), (49, 1)])
async def test_one_skipped_deal_is_forgiven_within_48_hours(ann, house_clock, hours, streak):
    house_clock.now = datetime(2026, 12, 7, 17, tzinfo=UTC)  # Monday, 09:00 in Los Angeles
    await ann.win_daily()
    house_clock.advance(hours=hours)
    assert f"streak {streak - 1}," in (await ann.send("/stats")).text
    assert f"Streak: {streak} day" in (await ann.win_daily()).text
    house_clock.advance(days=1)
    await ann.win_daily()
    assert f"streak {streak + 1}, longest {streak + 1}" in (await ann.send("/stats")).text


async def test_a_skipped_deal_that_is_won_late_counts_too(ann, house_clock):
    for day in range(3):
        await (ann.send("/daily") if day == 1 else ann.win_daily())
        house_clock.advance(hours=19)
    assert "Streak: 3 days" in (await ann.win(await ann.send("/daily 2026-12-02"))).text


@pytest.mark.parametrize(("hours", "counts"), [(35, True), (36, False), (47 * 24, False)])
async def test_a_late_win_counts_for_one_day(ann, house_clock, hours, counts):
    await ann.send("/daily")
    house_clock.advance(hours=hours)
    opened = await ann.send("/daily 2026-12-01")
    assert ("counts for your streak" in opened.text, "Practice" in opened.text) == (
        counts,
        not counts,
    )
    assert ("Streak: 1 day" in (await ann.win(opened)).text) is counts
    assert (
        f"Dailies: {counts:d} won · 🔥 streak {counts:d}, longest {counts:d}"
        in (await ann.send("/stats")).text
    )


async def test_an_old_result_shows_the_streak_that_it_had(ann, house_clock):
    for _ in range(3):
        await ann.win_daily()
        house_clock.advance(days=1)
    house_clock.advance(days=5)
    old = await ann.send("/daily 2026-12-02")
    assert "Streak: 2 days" in old.text
    assert "🔥2" in (await ann.press(old.button("Share"))).text
