import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.adapters.telegram.destination import Destination
from bot.adapters.telegram.formatting import to_html, to_keyboard
from bot.markup import Style, plain, quoted, styled
from bot.messages import Button

from .api_rules import parse_html
from .chats import Message

DIRECT, GROUP = Destination(7), Destination(-1001234567890)
ACTIVE = ("url", "text_link", "mention", "hashtag", "cashtag", "bot_command", "phone_number")
HOSTILE = [
    "<b>Ann</b>",
    '<a href="tg://user?id=1">x</a>',
    "</code></pre>&amp;",
    "@everyone",
    "#winner",
    "$TON",
    "/forget",
    "evil.example",
    "tg://resolve",
    "+62 812 3456 789",
]


def as_shown(text, place=DIRECT):
    words, entities = parse_html(to_html(text, place, "FreeCellBot"))
    return Message(None, {}, text=words, entities=entities)


@pytest.mark.parametrize("name", HOSTILE)
@pytest.mark.parametrize("style", [Style.BOLD, Style.CODE, Style.BLOCK, Style.SPOILER])
def test_a_hostile_name_stays_text_in_any_style(name, style):
    shown = as_shown("By " + styled(style, quoted(name)), GROUP)
    assert shown.text == f"By {name}"
    assert shown.marked(*ACTIVE) == []


@given(st.text("ab1 @#$/.:+<>&;\"'-_\n"))
def test_nothing_active_comes_of_any_name(name):
    text = f"1. {styled(Style.BOLD, quoted(name))} won"
    shown = as_shown(text)
    assert shown.text == plain(text)
    assert shown.marked(*ACTIVE) == []


@pytest.mark.parametrize("name", ["Ann B.", "Budi 99", "O'Neil 🃏"])
def test_an_ordinary_name_keeps_the_ordinary_type(name):
    assert as_shown(styled(Style.BOLD, quoted(name))).marked("bold") == [name]


def test_a_table_with_names_in_it_is_one_block():
    shown = as_shown(styled(Style.BLOCK, f"1 {quoted('@ann')}\n2 {quoted('Bob')}"))
    assert shown.marked("pre") == ["1 @ann\n2 Bob"]


def test_a_spoiler_stays_hidden_even_where_it_is_code():
    shown = as_shown(styled(Style.SPOILER, styled(Style.CODE, "52 3a")))
    assert shown.marked("spoiler") == ["52 3a"]


def test_a_lone_command_can_be_tapped_and_an_example_can_be_copied():
    shown = as_shown(f"{styled(Style.CODE, '/new')} or {styled(Style.CODE, '/move 5 2')}")
    assert shown.marked("bot_command") == ["/new"]
    assert shown.marked("code") == ["/move 5 2"]


def test_an_example_in_a_group_names_the_bot():
    assert as_shown(styled(Style.CODE, "/move 5 2"), GROUP).text == "/move@FreeCellBot 5 2"


def test_a_channel_is_a_link_to_its_topic():
    links = as_shown(styled(Style.CHANNEL, "45"), GROUP).entities
    assert links[0]["url"] == "https://t.me/c/1234567890/45"


def test_a_private_button_is_a_deep_link_only_in_a_group():
    buttons = [[Button("Play", "daily_x", private=True)]]
    [[in_group]] = json.loads(to_keyboard(buttons, GROUP, "FreeCellBot"))["inline_keyboard"]
    [[in_direct]] = json.loads(to_keyboard(buttons, DIRECT, "FreeCellBot"))["inline_keyboard"]
    assert in_group["url"] == "https://t.me/FreeCellBot?start=daily_x"
    assert in_direct["callback_data"] == "daily_x"
