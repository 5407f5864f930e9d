from dataclasses import replace

import pytest

from bot.messages import Room


@pytest.fixture
def boss(ann):
    return ann.at("club", "cards", admin=True)


async def test_rights_are_checked_at_each_use(boss):
    panel = await boss.send("/admin")
    demoted = replace(boss, admin=False)
    assert "Only this group's admins" in (await demoted.press(panel.button("Post the daily"))).text
    proposal = await boss.press(panel.button("Post the daily"))
    assert "Only this group's admins" in (await demoted.press(proposal.button("✅"))).text
    assert "00:00 UTC" in (await boss.press("admin____daily-on")).text
    assert "send it in one" in (await replace(boss, room=None).send("/admin")).text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("8", "08:00 UTC"),
        ("08:30 Asia/Jakarta", "08:30 Asia/Jakarta"),
        ("8.30 wib", "08:30 Asia/Jakarta"),
        ("8pm new york", "20:00 America/New_York"),
        ("12 am europe/london", "00:00 Europe/London"),
        ("7 UTC+7", "07:00 UTC+07:00"),
        ("7 gmt-3:30", "07:00 UTC-03:30"),
        ("9 america/los_angeles", "09:00 America/Los_Angeles"),
        ("8am EST", "08:00 America/New_York"),
        ("8 a.m. pacific standard time", "08:00 America/Los_Angeles"),
        ("at 7:15 pm in Madrid", "19:15 Europe/Madrid"),
        ("every day at eight o'clock, London time", "08:00 Europe/London"),
        ("Tokyo 7h30", "07:30 Asia/Tokyo"),
        ("7 in the evening São Paulo", "19:00 America/Sao_Paulo"),
        ("noon utc -5", "12:00 UTC-05:00"),
        ("12 at night", "00:00 UTC"),
        ("18:00 in the evening", "18:00 UTC"),
        ("pukul 19.30 WIT", "19:30 Asia/Jayapura"),
        ("jam 9 malam WIB", "21:00 Asia/Jakarta"),
        ("11 siang", "11:00 UTC"),
        ("1 siang", "13:00 UTC"),
    ],
)
async def test_an_hour_and_zone_are_read_as_people_write_them(boss, typed, shown):
    assert f"Daily post: {shown}" in (await boss.send(f"/admin daily {typed}")).text


@pytest.mark.parametrize(
    "typed", ["daily 8 9", "daily 25", "daily 13am", "daily 8 Mars/Olympus", "daily 8 ../x", "what"]
)
async def test_an_unreadable_hour_or_zone_gets_an_example(boss, typed):
    refused = await boss.send(f"/admin {typed}")
    assert not refused.ok
    assert "/admin daily 08:00 Europe/London" in refused.text
    assert "Daily post: off" in (await boss.send("/admin")).text


async def test_elsewhere_the_bot_points_quietly_to_its_channel(boss, bob):
    await boss.send("/admin channels add")
    pointed = await bob.at("club", "general").send("/new")
    assert (pointed.ok, pointed.private, pointed.shown) == (False, True, None)
    assert "cards" in pointed.text
    assert (await bob.at("club", "cards").send("/new")).ok
    assert (await replace(bob, room=Room("club", "thread", parent="cards")).send("/board")).ok
    await boss.at("club", "general").send("/admin channels all")
    assert (await bob.at("club", "general").send("/new")).ok


async def test_a_players_language_beats_the_groups_which_beats_the_apps(boss, bob):
    in_club = bob.at("club", locale="en-US")
    await boss.send("/admin language id")
    assert "Meja #1" in (await in_club.send("/new 1")).text
    assert "Deal #1" in (await bob.send("/board")).text
    await bob.send("/settings language english")
    assert "Deal #1" in (await in_club.send("/board")).text
    assert "Meja harian" in (await in_club.send("/daily")).text


async def test_the_list_of_channels_has_a_limit(boss):
    for number in range(25):
        assert (await boss.at("club", str(number)).send("/admin channels add")).ok
    assert not (await boss.send("/admin channels add")).ok
    assert not (await boss.send("/new")).ok
    assert (await boss.at("club", "0").send("/admin channels add")).ok
