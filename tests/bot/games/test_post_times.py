from datetime import UTC, datetime, time

import pytest

from bot.accounts.post_times import next_occurrence, read_zone


def utc_hours_of_nine(zone):
    """In January, and in July."""
    days = (datetime(2027, month, 15, tzinfo=UTC) for month in (1, 7))
    return tuple(next_occurrence(time(9), zone, day).hour for day in days)


@pytest.mark.parametrize(
    ("names", "hours"),
    [
        (["est", "edt", "et", "eastern time", "eastern standard time"], (14, 13)),
        (["cdt", "ct", "central time"], (15, 14)),
        (["mst", "mdt"], (16, 15)),
        (["pst", "pdt", "pacific"], (17, 16)),
        (["hst"], (19, 19)),
        (["bst", "uk time", "london time"], (9, 8)),
        (["cet", "cest"], (8, 7)),
        (["aest", "aedt"], (22, 23)),
        (["utc", "gmt"], (9, 9)),
        (["utc-5"], (14, 14)),
        (["phoenix"], (16, 16)),
    ],
)
def test_an_abbreviation_follows_its_regions_clocks(names, hours):
    assert {utc_hours_of_nine(read_zone(name)) for name in names} == {hours}


@pytest.mark.parametrize("name", ["cst", "ist", "ast"])
def test_an_abbreviation_of_several_regions_is_refused(name):
    assert read_zone(name) is None


@pytest.mark.parametrize(("zone", "hours"), [("EST", (14, 13)), ("MST", (16, 15))])
def test_an_abbreviation_that_a_group_stored_follows_the_clocks_too(zone, hours):
    assert utc_hours_of_nine(zone) == hours
