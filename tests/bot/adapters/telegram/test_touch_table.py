"""The ways from a chat to the touch table, and the chat's board afterwards."""

from datetime import timedelta

import pytest
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo
from telegram.error import BadRequest

from bot.records.players import Boards
from core.deals import deal
from tests.bot.adapters.at_the_page import PUBLIC_URL, AtThePage, spy_on_notes

from .api_rules import too_many_requests
from .bots import eventually, typed, winning_line
from .loopback import TOKEN
from .test_challenges import posts

OPEN = "Touch table"
MAIN_APP, DIRECT_CHAT = "https://t.me/FreeCellBot?startapp=", "https://t.me/FreeCellBot?start="


@pytest.fixture
async def bot(bots):
    return await bots.start(public_url=PUBLIC_URL)


@pytest.fixture
async def with_main_app(bots, telegram):
    telegram.has_main_web_app = True
    return await bots.start(public_url=PUBLIC_URL)


@pytest.fixture(params=["direct", "group"])
def chat(request, ann, group):
    return group if request.param == "group" else ann.direct


@pytest.fixture
def later(bots):
    async def later(bot, **time):
        bots.now += timedelta(**time)
        await bot.app.deliver_due("telegram")

    return later


def address(message):
    button = message.button(OPEN)
    assert [button] in message.keyboard
    return button.get("web_app", button)["url"]


async def open_from(message, person, bot):
    start = address(message).partition("=")[2]
    name = person.user["first_name"]
    return await AtThePage.by_platform(bot.app, f"telegram:{person.id}", name, start)


def link_in(message):
    [link] = [entity["url"] for entity in message.entities if entity["type"] == "text_link"]
    assert (message.marked("text_link"), message.previews_links) == ([link], False)
    return link


async def test_the_server_refuses_a_mini_app_in_a_group_or_over_http(telegram, ann, group):
    ann.typing("hello")
    async with Bot(TOKEN, base_url=f"{telegram.url}/bot") as client:
        for chat, url, error in [
            (group, PUBLIC_URL, "(?i)BUTTON_TYPE_INVALID"),
            (ann.direct, "http://127.0.0.1:8000", "(?i)HTTPS"),
        ]:
            button = InlineKeyboardButton("Open", web_app=WebAppInfo(url))
            with pytest.raises(BadRequest, match=error):
                await client.send_message(
                    chat.id, "x", reply_markup=InlineKeyboardMarkup([[button]])
                )


async def test_a_board_in_the_direct_chat_opens_the_mini_app_on_its_game(bot, ann):
    board = await ann.say("/new 6729")
    await ann.press(board, "2·")
    await ann.say("/daily")
    assert board.button(OPEN)["web_app"]["url"].startswith(f"{PUBLIC_URL}/?start=open_")
    page = await open_from(board, ann, bot)
    assert (page.shown.deal, page.shown.moves) == (6729, 1)


async def test_without_https_it_is_an_ordinary_button_that_gives_a_link(bots, telegram, ann, group):
    telegram.has_main_web_app = True
    bot = await bots.start(public_url="http://localhost:8000")
    board = await ann.say("/new 6729")
    link = link_in(await ann.press(board, OPEN))
    assert link.startswith("http://localhost:8000/#link=")
    assert (await AtThePage.by_link(bot.app, link)).shown.deal == 6729
    assert address(await ann.say("/board", group)).startswith(DIRECT_CHAT)
    assert (board.edits, telegram.errors) == (0, [])


@pytest.mark.parametrize("command", ["/new 617", "/puzzle 1", "/together 617", "/daily", "/race"])
async def test_a_group_has_one_tap_to_the_main_mini_app(with_main_app, ann, group, command):
    message = await ann.say(command, group)
    assert address(message).startswith(MAIN_APP)
    assert (await open_from(message, ann, with_main_app)).shown.moves == 0


@pytest.mark.parametrize("command", ["/new 617", "/puzzle 1", "/together 617", "/daily", "/race"])
async def test_without_one_the_way_is_through_the_direct_chat(bot, ann, group, command):
    offer = await ann.follow(await ann.say(command, group), OPEN)
    in_telegram = await open_from(offer, ann, bot)
    in_a_browser = await AtThePage.by_link(bot.app, link_in(offer))
    assert in_telegram.shown.game == in_a_browser.shown.game
    assert (in_telegram.shown.deal == 617) == command.endswith("617")


async def test_what_is_posted_and_edited_unasked_has_the_button(
    with_main_app, telegram, ann, group, later
):
    bot = with_main_app
    await ann.say("/admin daily 13:00 UTC", group)
    await later(bot, hours=1)
    [post] = await telegram.until(lambda: posts(group))
    for message in (post, await ann.say("/race", group), await ann.say("/together 617", group)):
        await (await open_from(message, ann, bot)).play(1)
        await later(bot, minutes=2)
        await telegram.until(lambda message=message: message.edits and "Ann" in message.text)
        assert address(message).startswith(MAIN_APP)


async def test_open_gives_its_link_only_in_the_direct_chat(with_main_app, ann, group):
    await ann.say("/new 6729")
    pointer = await ann.say("/open", group)
    assert "#link" not in str(pointer.json())
    for offer in (await ann.follow(pointer, OPEN), await ann.say("/open")):
        assert offer.chat is ann.direct
        assert address(offer).startswith(f"{PUBLIC_URL}/?start=")
        assert (await AtThePage.by_link(with_main_app.app, link_in(offer))).shown.deal == 6729


async def test_the_offer_after_a_delay_does_not_move_the_button(bot, telegram, ann, group):
    board = await ann.say("/new 6729", group)
    before = board.keyboard
    telegram.fail("editMessage", too_many_requests(20))
    await ann.press(board, "2·")
    assert board.keyboard[-2] == before[-1] == [board.button(OPEN)]


async def test_the_board_is_brought_up_to_date_when_the_player_leaves(
    bot, telegram, ann, chat, later
):
    board = await ann.say("/new 617", chat)
    way_in, picture = address(board), board.file
    page = await open_from(board, ann, bot)
    await page.play(2)
    await later(bot, minutes=1)
    assert board.edits == 0
    await page.leave()
    await later(bot, seconds=5)
    await telegram.until(lambda: board.edits)
    assert ("2 moves" in board.text, board.file != picture, address(board)) == (True, True, way_in)
    assert await ann.press(board, "Undo") is board
    assert ("1 move" in board.text, chat.from_bot) == (True, [board])


async def test_a_win_on_the_page_shows_in_the_chat_and_stays(bot, telegram, ann, chat, later):
    board = await ann.say("/new 617", chat)
    page = await open_from(board, ann, bot)
    await page.play()
    await later(bot, seconds=1)
    await telegram.until(lambda: board.edits)
    assert board.button("Review")
    following = await ann.press(board, "New")
    await page.leave()
    await later(bot, seconds=5)
    await bot.stop()
    assert (chat.from_bot, board.edits) == ([board, following], 1)


async def test_a_win_keeps_no_other_chats_board_that_has_the_same_id(bots, bot, ann, group, later):
    puzzle, board = await ann.say("/puzzle 1", group), await ann.say("/new 617")
    assert puzzle.id == board.id
    await (await open_from(board, ann, bot)).play()
    await later(bot, seconds=1)
    await eventually(lambda: board.edits)
    await bot.stop()
    bot = await bots.start(public_url=PUBLIC_URL)
    newer = await ann.say("/puzzle", group)
    await bot.stop()
    assert group.from_bot == [newer]


async def test_a_board_is_noted_only_if_it_is_new_another_game_or_won(bot, ann, chat, monkeypatch):
    noted = spy_on_notes(bot.app, monkeypatch)
    board = await ann.say("/new 617", chat)
    for label in ("1·", "Undo", "More"):
        await ann.press(board, label)
    assert noted == [board.id]
    assert await ann.press(board, "New") is board
    await eventually(lambda: noted == [board.id] * 2)
    await ann.say("/new 617", chat)
    last = await ann.say(typed((await winning_line(deal(617)))[:-1]), chat)
    await ann.press(last, "Hint")
    await ann.press(last, next(b["text"] for b in last.buttons if b.get("style")))
    await bot.stop()
    assert (noted[3:], "Review" in str(last.keyboard)) == ([last.id] * 2, True)


async def test_with_no_public_address_nothing_is_offered_or_noted(bots, ann, monkeypatch):
    bot = await bots.start()
    read, get = [], bot.store.get
    monkeypatch.setattr(bot.store, "get", lambda keys: read.extend(keys) or get(keys))
    board = await ann.say("/new 617")
    refusal = await ann.say("/open")
    await bot.stop()
    assert all("callback_data" in b and OPEN not in b["text"] for b in board.buttons)
    assert ("hasn't turned" in refusal.text, refusal.buttons) == (True, [])
    assert read
    assert Boards.key(f"telegram:{ann.id}") not in read
