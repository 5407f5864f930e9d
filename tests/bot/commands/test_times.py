import json
from datetime import UTC, datetime, time

import pytest

from bot.commands.reading.times import read_zone
from bot.locales import translator
from bot.records.groups import Group
from bot.views.refusals import Refusal
from core.days import Days

TR = translator("en")


def utc_hours_of_nine(zone):
    """In January, and in July."""
    days = (datetime(2027, month, 15, tzinfo=UTC) for month in (1, 7))
    return tuple(Days(zone).next_time(time(9), zone, day).hour for day in days)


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
async def test_an_abbreviation_follows_its_regions_clocks(names, hours):
    assert {utc_hours_of_nine(await read_zone(TR, name)) for name in names} == {hours}


@pytest.mark.parametrize("name", ["cst", "ist", "ast"])
async def test_an_abbreviation_of_several_regions_is_refused(name):
    with pytest.raises(Refusal):
        await read_zone(TR, name)


@pytest.mark.parametrize(("zone", "hours"), [("EST", (14, 13)), ("MST", (16, 15))])
def test_an_abbreviation_that_a_group_stored_follows_the_clocks_too(zone, hours):
    post = {
        "at": "09:00",
        "zone": zone,
        "channel": "",
        "language": "en",
        "due": "2027-01-01T14:00Z",
    }
    group = Group.decode(json.dumps({"v": 2, "id": "g", "post": post}).encode())
    assert utc_hours_of_nine(group.post.zone) == hours
