"""Commands as people type them."""

import re
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.commands.reading.arguments import read_count, read_deal
from bot.commands.reading.calls import read_call
from bot.commands.reading.days import read_days
from bot.commands.registry import NAMED, TYPED
from bot.games.play.choosing import Choice, DealRequest
from bot.locales.words import listed
from bot.messages import Request, Upload
from bot.records.players import Player
from bot.views.chat.viewer import ChatViewer
from bot.views.refusals import Refusal
from core.easy import EASY_DEALS
from tests.bot.talk import NOON

READER = ChatViewer("", Player(), NOON)


def call(text):
    return read_call(Request("test", "1", "1", text), "en")


@pytest.mark.parametrize(
    ("text", "name", "arguments"),
    [
        ("urungkan", "undo", ""),
        ("/petunjuk", "hint", ""),
        ("Give me a hint", "hint", ""),
        ("show my stats", "stats", ""),
        ("/leaderboard week", "top", "week"),
        ("papan peringkat", "top", ""),
        ("New game!", "new", "!"),
        ("/new_618_hard", "new", "618 hard"),
        ("/new_game", "new", ""),
        ("/new618", "new", "618"),
        ("/move_5_2 3a", "move", "5 2 3a"),
        ("start over", "restart", ""),
        ("/start over", "start", ""),
        ("/start new_game", "start", ""),
        ("play 9♦ on 10♣", "move", "play 9♦ on 10♣"),
        ("top card of 5 to 2", "move", "top card of 5 to 2"),
        ("a 5", "move", "a 5"),
        ("/m a2", "move", "a2"),
        ("coba lagi", "restart", ""),
        ("game stats", "stats", ""),
        ("permainan harian", "daily", ""),
        ("game 617", "new", "617"),
        ("/deal", "new", ""),
        ("easy game", "new", "easy"),
        ("a new hard puzzle", "puzzle", "new hard"),
        ("/new puzzle", "puzzle", "new"),
        ("next puzzle please", "puzzle", "next please"),
    ],
)
def test_a_command_is_known_by_its_everyday_names(text, name, arguments):
    assert (call(text).name, call(text).arguments) == (name, arguments)


def test_every_listed_name_leads_to_its_own_command():
    for command in NAMED:
        typed = ["/" * (n in listed("game-words")) + n for n in listed(f"names-{command.name}")]
        assert {call(text).name for text in typed} == {command.name}


@pytest.mark.parametrize(
    "text",
    [
        *("solve it later", "/hint 617", "/solve 5641", "hint yes", "petunjuk nanti"),
        *("rescue the cat", "thanks for the tip", "ok, thank you for the solution", "thx hint"),
        *("with a hint", "that solution", "makasih untuk petunjuk", "ini solusi"),
    ],
)
async def test_talk_never_costs_a_rank(ann, text):
    await ann.send("/daily")
    refused = await ann.send(text)
    assert not refused.ok
    assert not [c.name for c in NAMED if c.costly and f"/{c.name}" in refused.text]
    assert "assisted" not in (await ann.send("/board")).text


@pytest.mark.parametrize(
    "text",
    [
        *("show my game", "show me the game", "my game", "view game", "ok deal", "deal number?"),
        *("lihat meja", "tampilkan meja saya", "buka permainan", "game"),
    ],
)
async def test_a_game_that_is_only_mentioned_is_shown(ann, text):
    await ann.send("/import 1 1a")
    shown = await ann.send(text)
    assert (shown.ok, shown.shown.deal, shown.moves) == (True, 1, 1)


@pytest.mark.parametrize(
    "text",
    [
        *("thanks for the game", "baru saja", "see u", "game over", "lagi ulang", "/new 3a"),
        *("meja ini sulit", "game ini susah", "permainan saya mudah", "game is hard"),
        *("undo move 2", "urungkan langkah 2", "undo 3a", "undo 3 a please"),
    ],
)
async def test_what_may_mean_something_else_changes_nothing(ann, text):
    await ann.send("/import 1 1a 2b 3c")
    assert not (await ann.send(text)).ok
    assert (await ann.send("/board")).moves == 3


@pytest.mark.parametrize(
    ("text", "deal", "cells"),
    [
        *(
            (text, Choice.RANDOM, None)
            for text in ("new one", "another one", "one more", "satu lagi")
        ),
        ("a hard one", Choice.RANDOM, 3),
        ("another easy one", Choice.EASY, None),
        ("the next one", Choice.NEXT, None),
        ("one cell", Choice.RANDOM, 1),
        ("game number one", 1, None),
        ("meja satu", 1, None),
        ("one", 1, None),
        ("twenty-one", 21, None),
    ],
)
def test_one_is_a_number_only_where_it_counts_something(text, deal, cells):
    assert read_deal(READER, text, "new") == DealRequest(deal, cells)


@pytest.mark.parametrize("text", ["deal one", "/new satu", "new game one", "/puzzle one"])
async def test_one_may_be_the_first(ann, text):
    assert re.search(r"#1\b", (await ann.send(text)).text)


@pytest.mark.parametrize(
    "text",
    [
        *("/race a hard one for 5 min", "/together a hard one", "/together new one"),
        *("new one", "play one", "/new one cell", "/puzzle another one", "deal again"),
    ],
)
async def test_a_hard_one_is_not_deal_one(ann, text):
    dealt = await ann.at("club").send(text)
    assert dealt.ok
    assert not re.search(r"#1\b", dealt.text)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("autoplay off please", "autoplay", "off"),
        ("auto-play: off", "autoplay", "off"),
        ("otomatis mati ya", "autoplay", "off"),
        ("deck four colour", "deck", "four"),
    ],
)
async def test_a_setting_in_words(ann, bob, text, name, value):
    typed, plain = await ann.send(f"/settings {text}"), await bob.send(f"/settings {name} {value}")
    assert (typed.ok, typed.text) == (True, plain.text)


@pytest.mark.parametrize("name", sorted({c.name for c in NAMED} - {"start"}))
async def test_no_command_ignores_a_word(ann, name):
    boss = ann.at("club", admin=True)
    for text in ("/new 1", "1a 2b", "/undo"):
        await boss.send(text)
    assert not (await boss.send(f"/{name} zebra")).ok
    assert (await boss.send("/board")).moves == 1


@pytest.mark.parametrize(
    "text", ["/hnit", "/hin", "/solv", "/rescu", "/reviw", "/petunjk", "/forgt"]
)
async def test_no_suggestion_leads_to_a_command_that_costs_a_rank(ann, text):
    suggested = (await ann.send(text)).text.rpartition("/")[2].rstrip(".")
    assert not TYPED[suggested].costly


@pytest.mark.parametrize("text", ["/reminder on", "/autoplay off", "/language", "/bahasa id"])
async def test_a_setting_typed_as_a_command_leads_to_the_settings(ann, text):
    assert (await ann.send(text)).text.endswith("Try /settings.")


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("undo last move", 2),
        ("undo the last two moves please", 1),
        ("go back 2", 1),
        ("undo twice", 1),
        ("undo that", 2),
        ("undo again", 2),
        ("undo two more", 1),
        ("undo one", 2),
        ("/undo x3", 0),
        ("urungkan 2 langkah terakhir ya", 1),
        ("batalkan semua", 0),
    ],
)
async def test_undo_in_words(ann, text, left):
    await ann.send("/import 1 1a 2b 3c")
    assert (await ann.send(text)).moves == left


@pytest.mark.parametrize(
    ("text", "number", "cells"),
    [
        ("/new ms617", 617, 4),
        ("/new MS #617", 617, 4),
        ("new game number 618, hard", 618, 3),
        ("/new 618 with two cells", 618, 2),
        ("/new 2 sel meja 618", 618, 2),
        ("/new 618 2-cell", 618, 2),
        ("/new 618 cells=2", 618, 2),
        ("/play 617", 617, 4),
        ("/new 2,147,483,647", 2_147_483_647, 4),
    ],
)
async def test_a_table_in_words(ann, text, number, cells):
    dealt = await ann.send(text)
    assert (dealt.shown.deal, len(dealt.board.cells)) == (number, cells)


@pytest.mark.parametrize("text", ["/new easy", "/new mudah", "new easy game", "/play"])
async def test_an_easy_game_in_words(ann, text):
    assert (await ann.send(text)).shown.deal in EASY_DEALS


@pytest.mark.parametrize("text", ["#6041", "6041", "ms6041", "6,041"])
async def test_a_bare_number_points_to_its_deal(ann, text):
    pointer = await ann.send(text)
    assert (pointer.ok, "/new 6041" in pointer.text) == (False, True)
    assert (await ann.press(pointer.button("6041"))).shown.deal == 6041


async def test_play_with_a_number_that_is_also_a_move_asks(ann):
    assert "/new 52 or /move 52" in (await ann.send("play 52")).text


async def test_words_beside_a_file_are_said_to_be_unread(ann):
    async def read():
        return b"#617"

    assert "not “83 53”" in (await ann.send("/impor 83 53", upload=Upload(4, read))).text


TODAY = date(2026, 12, 1)
DAYS = {
    "2025-11-23": [
        *("23/11/2025", "11/23/2025", "23-11-25", "23.11.2025", "2025/11/23", "20251123"),
        *("23 Nov 2025", "November 23rd, 2025", "the 23rd of november 2025", "2025 nov 23"),
        *("tanggal 23 November 2025", "Sunday 23 Nov 2025", "23nov2025"),
    ],
    "2026-08-17": ["17 Agustus", "17/8", "Aug 17", "17 Agt", "17 ags"],
    "2026-09-05": ["5 Sept"],
    "2026-11-27": ["friday", "last friday", "jumat kemarin", "hari jumat lalu", "27 Nopember"],
    "2026-11-24": ["last tuesday", "a week ago", "seminggu yang lalu", "seven days ago"],
    "2025-12-25": ["25 Des"],
    "2026-11-30": ["yesterday", "kemarin", "monday", "hari senin", "yesterday's deal"],
    "2026-11-29": ["2 days ago", "kemarin lusa", "dua hari yang lalu"],
    "2026-12-01": ["", "today", "hari ini", "tuesday"],
    "2025-04-03 2025-03-04": ["03/04/2025"],
    "2025-04-04": ["4/4/2025"],
    "": [
        "31/02/2025",
        "2025",
        "-1",
        "nov",
        "Monday 23 Nov 2025",
        "23 nov later",
        "1 2 3 4",
        "last",
        "last game",
    ],
}


@pytest.mark.parametrize(("text", "days"), [(t, d) for d, texts in DAYS.items() for t in texts])
def test_dates_as_people_write_them(text, days):
    assert " ".join(map(str, read_days(text, TODAY, "en"))) == days


async def test_a_date_with_two_readings_gets_a_question(ann):
    asked = await ann.send("/daily 03/04/2025")
    assert not asked.ok
    assert "Daily 4 Mar 2025" in (await ann.press(asked.button("Mar"))).text


PIECES = ["/", "_", " ", "new", "undo", "2", "cells", "0", "9" * 20, "nov", "ms", "#", "²", "the"]


@settings(max_examples=300)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_is_read_or_refused(text):
    assert len(call(text).arguments) <= len(text)
    assert len(read_days(text, TODAY, "en")) <= 2
    for reader in (read_deal, read_count):
        with suppress(Refusal):
            assert reader(READER, text, "new")
