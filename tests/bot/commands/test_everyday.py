"""Commands, settings and names as people really give them."""

import json

import pytest

from bot.adapters.terminal.json_lines import answer
from bot.markup import shorten
from bot.settings import load_settings


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("switch autoplay off", "Autoplay: off"),
        ("please turn off autoplay", "Autoplay: off"),
        ("enable reminders", "Reminder: on"),
        ("use text board", "Board: text"),
        ("set the deck to four colors", "Deck: four-colour"),
        ("/settings 4 colour deck", "Deck: four-colour"),
        ("/settings letters", "Suits: letters"),
        ("matiin otomatis dong", "Autoplay: off"),
        ("/settings language bahasa", "Bahasa: Indonesia"),
        ("/settings bahasa inggris", "Language: English"),
        ("/settings language", "Choose a language"),
        ("/settings off", "There is no setting"),
        ("/settings autoplay on off", "Choose one of these"),
    ],
)
async def test_a_setting_is_changed_in_a_sentence(ann, typed, said):
    assert said in (await ann.send(typed)).text


@pytest.mark.parametrize(
    "typed",
    ["oops, undo", "😅 undo", "undo 🙏", "🙈 /undo", "take my last move back", "eh balikin dong"],
)
async def test_undo_is_understood_among_other_words(ann, typed):
    await ann.send("/new 1")
    await ann.send("1a 2b")
    assert (await ann.send(typed)).moves == 1


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("todays game", "Daily 1 Dec"),
        ("/daily the 1st", "Daily 1 Dec"),
        ("/daily 21st", "Daily 21 Nov"),
        ("/daily tanggal 31", "Daily 31 Oct"),
        ("permainan baru yg sulit", "hard"),
        ("how do you play?", "How to play"),
        ("gimana sih cara bermain", "How to play"),
    ],
)
async def test_everyday_words_find_their_command(ann, typed, said):
    assert said in (await ann.send(typed)).text


@pytest.mark.parametrize(
    "name",
    ["👩\u200d🚀 Ann", "❤\ufe0f\u200d🔥", "علی\u200cرضا", "🏴\U000e0067\U000e0062\U000e007f"],
)
def test_a_name_keeps_the_joiners_that_it_needs(name):
    assert shorten(name) == name


async def test_one_who_has_not_played_in_a_group_is_answered_by_name_in_private(house):
    name = "Mia 👩\u200d💻"
    reply = await answer(house, json.dumps({"user": name, "chat": "room", "text": "/stats"}))
    assert (name in reply["text"], reply["private"]) == (True, True)


def test_a_joiner_that_joins_nothing_is_dropped():
    assert shorten("\u200dA\u200cnn\u200d \u200c") == "Ann"


async def test_a_name_that_the_picture_cant_draw_has_a_number_beside_it(person):
    for name in ("Ann", "محمد"):
        await person(name[0].encode().hex(), name=name).at("club").win_daily(wasting=2 * len(name))
    rows = (await person("Cy").at("club").send("/daily")).text.splitlines()[2:]
    assert ["№ 2 · " in row for row in rows] == [False, True]
    won = await person("Di").at("🦊").win_daily()
    assert won.shown.scene.result[-1] == "Rank 1 of 1 in your group"


def test_a_settings_file_that_notepad_has_named_is_pointed_out(tmp_path, monkeypatch):
    (tmp_path / ".env.txt").write_text("TELEGRAM_TOKEN=1:secret")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FREECELL_ENV_FILE", raising=False)
    remarks = []
    load_settings(remarks.append)
    assert [str(tmp_path / ".env.txt") in each.text for each in remarks] == [True]
