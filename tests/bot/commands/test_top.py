import unicodedata
from dataclasses import replace

import pytest

from bot.markup import Style, spans


async def test_a_group_ranks_those_who_have_played_there(ann, bob):
    await ann.at("club").win_daily()
    await bob.win_daily(wasting=2)
    assert "Bob" not in (await ann.at("club").send("/top")).text
    await bob.at("club").send("/new")
    for period in ("today", "week", "all"):
        assert "Bob" in (await ann.at("club").send(f"/top {period}")).text
    assert "Ann" not in (await bob.at("other").send("/top")).text


async def test_the_global_board_names_only_those_who_agree(ann, bob):
    won = await ann.win_daily()
    assert "anonymous" in (await bob.send("/top")).text
    assert "Ann" in (await ann.send("/top")).text
    in_public = await ann.at("club", discreet=False).send("/top everyone")
    assert "Ann" not in in_public.text
    await ann.press(won.button("Show my name"))
    everyone = await bob.at("club").press((await bob.at("club").send("/top")).button("Everyone"))
    assert "Ann" in everyone.text
    assert not (await ann.send("/daily")).offers("Show my name")
    await ann.send("/settings name hidden")
    assert "Ann" not in (await bob.send("/top")).text


async def test_the_top_ten_and_the_askers_own_row(person, ann, house_clock):
    await ann.send("/daily")
    house_clock.advance(seconds=1)
    for number in range(11):
        await person(f"p{number}").win_daily()
    await ann.win_daily()
    rows = (await ann.send("/top")).text.splitlines()[1:13]
    assert all(row.startswith("🥇") for row in rows[:10])
    assert rows[10] == "…"
    assert rows[11].startswith("12. ")


async def test_points_add_up_by_week_and_for_all_time(ann, house_clock):
    house_clock.advance(days=4)
    for wasting in (0, 2, 4):  # Saturday, Sunday, Monday
        await ann.win_daily(wasting)
        house_clock.advance(days=1)
    week = await ann.send("/top week")
    assert "🥇 46 points" in week.text
    assert "at par is 50 points" in week.text
    assert "🥇 144 points" in (await ann.press(week.button("All time"))).text


@pytest.mark.parametrize(
    "name",
    ["**@everyone** `x`", "<b>/new</b>", "\u202eevil\u2066", "😀" * 200, "a\nb\x10c", "\u200b"],
)
async def test_a_hostile_name_stays_one_short_piece_of_quoted_text(ann, bob, name):
    await replace(ann, name=name).at("club").win_daily()
    table = await bob.at("club").send("/top")
    row = table.reply.text.splitlines()[1]
    assert len(table.text.splitlines()) == 5
    assert len(row) < 70
    assert all(styles <= {Style.QUOTED} for _, styles in spans(row))
    assert not any(unicodedata.category(c) in ("Cc", "Cf") for c in table.text.replace("\n", ""))


async def test_an_unknown_period_gets_the_known_ones(ann):
    assert "week, last week, month" in (await ann.send("/top fortnight")).text


async def test_stats_keep_tables_apart_and_count_a_win_once(ann, house_clock):
    dealt = await ann.send("/new 1")
    house_clock.advance(seconds=90)
    won = await ann.win(dealt, wasting=2)
    exported = (await ann.send("/export")).export
    await ann.send("/undo")
    await ann.send("/redo")
    await ann.send(f"/import {exported}")
    await ann.send("/undo")
    await ann.send("/redo")
    await ann.send("/new 1 hard")
    await ann.send("1a")
    stats = await ann.send("/stats")
    assert "Normal: 1 played, 1 won" in stats.text
    assert f"Best {won.moves} moves (par {won.moves - 2})" in stats.text
    assert "Best time 1 min 30 s" in stats.text
    assert "Hard: 1 played, 0 won" in stats.text
    assert stats.picture.draw().startswith(b"\x89PNG")
