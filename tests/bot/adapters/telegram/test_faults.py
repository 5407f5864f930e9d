"""Each error that Telegram gives, and what the bot does about it."""

import asyncio

import pytest
from aiohttp import web

from bot.locales import translator
from bot.markup import plain

from .api_rules import (
    NO_RIGHTS,
    NOT_MODIFIED,
    QUERY_TOO_OLD,
    UPLOADS_AT_ONCE,
    ApiError,
    too_many_requests,
)
from .bots import errors_counted, eventually
from .loopback import TOKEN
from .people import Person


def counting(kind):
    before = errors_counted(kind)
    return lambda: errors_counted(kind) - before


async def test_an_edit_that_changes_nothing_is_ignored(bot, telegram, ann):
    board, counted = await ann.say("/new 6729"), counting("not_modified")
    telegram.fail("edit", ApiError(400, NOT_MODIFIED))
    await ann.tap(board, "2·")
    await bot.stop()
    assert (ann.direct.from_bot, counted()) == ([board], 1)


@pytest.mark.parametrize(
    ("description", "kind"),
    [
        ("message to edit not found", "message_gone"),
        ("message can't be edited", "uneditable"),
        ("message media can't be edited", "uneditable"),
        ("there is no text in the message to edit", "uneditable"),
    ],
)
async def test_a_board_that_cannot_be_edited_is_sent_anew(bot, telegram, ann, description, kind):
    board, counted = await ann.say("/new 6729"), counting(kind)
    telegram.fail("edit", ApiError(400, description))
    after = await ann.press(board, "2·")
    assert after is not board
    assert "1 move" in after.text
    assert counted() == 1


async def test_a_tap_too_old_to_answer_still_gets_its_board(bot, telegram, ann):
    board, counted = await ann.say("/new 6729"), counting("tap_expired")
    telegram.fail("answerCallbackQuery", ApiError(400, QUERY_TOO_OLD))
    telegram.push(ann.tapping(board, "2·"))
    await telegram.until(lambda: board.edits)
    await bot.stop()
    assert counted() == 1


async def test_a_group_that_forbids_photos_plays_on_a_text_board(bot, telegram, ann, group):
    group.allows_photos, counted = False, counting("no_rights")
    board = await ann.say("/new 6729", group)
    assert board.kind == "text"
    assert "A♠" in board.marked("pre")[0]
    assert counted() == 1
    assert await ann.press(board, "2·") is board
    assert (board.kind, "1 move" in board.text) == ("text", True)


@pytest.mark.parametrize("description", NO_RIGHTS)
async def test_a_muted_bot_gives_up_quietly_and_keeps_its_photos(
    bot, telegram, ann, group, description
):
    counted = counting("no_rights")
    telegram.fail("send", ApiError(400, description))
    ann.send("/new 1", group)
    await eventually(counted)
    assert (await ann.say("/board", group)).kind == "photo"
    assert (len(telegram.errors), len(group.from_bot)) == (1, 1)


@pytest.mark.parametrize(
    "description", ["CHAT_SEND_PHOTOS_FORBIDDEN", "not enough rights to send photos to the chat"]
)
async def test_a_topic_that_forbids_photos_costs_no_other_its_pictures(
    bots, telegram, ann, description
):
    await bots.start(second=0.05)
    forum = telegram.group(topics={7, 8})
    telegram.fail("sendPhoto", ApiError(400, description))
    kinds = [(await ann.say("/new 1", forum, topic=topic)).kind for topic in (7, 8, 7)]
    assert kinds == ["text", "photo", "text"]


async def test_a_closed_topic_costs_no_other_its_pictures(bot, telegram, ann):
    forum = telegram.group(topics={7, 8}, closed_topics={7})
    ann.send("/new 1", forum, topic=7)
    assert (await ann.say("/new 2", forum, topic=8)).kind == "photo"


async def test_admins_that_cannot_be_listed_are_not_called_members(bot, telegram, ann, group):
    telegram.fail("getChatAdministrators", ApiError(502, "Bad Gateway"))
    assert "couldn't check" in (await ann.say("/admin daily on", group)).text
    assert "00:00 UTC" in (await ann.say("/admin daily on", group)).text


async def test_no_more_uploads_are_under_way_than_telegram_takes(bot, telegram):
    telegram.uploads_may_end.clear()
    players = [Person(telegram, f"P{n}") for n in range(UPLOADS_AT_ONCE + 20)]
    for player in players:
        player.send("/new 1")
    await eventually(lambda: telegram.uploads == UPLOADS_AT_ONCE)
    await asyncio.sleep(0.5)
    telegram.uploads_may_end.set()
    await telegram.until(lambda: all(player.direct.from_bot for player in players))
    assert not telegram.errors


async def test_a_tap_that_waited_too_long_is_gone_and_a_typed_move_is_not(bots, bot, telegram, ann):
    board = await ann.say("/new 6729")
    await bot.stop()
    telegram.push(ann.tapping(board, "5·"))
    ann.send("2h")
    telegram.pass_time(151)
    bot = await bots.start()
    assert "1 move" in (await ann.say("/board")).text


@pytest.mark.parametrize(
    "description",
    [
        "message is too long",
        "message caption is too long",
        "can't parse entities: Unsupported start tag",
        "BUTTON_DATA_INVALID",
    ],
)
async def test_our_own_mistake_is_logged_and_apologised_for(
    bot, telegram, ann, caplog, description
):
    counted = counting("rejected")
    telegram.fail("send", ApiError(400, description))
    assert (await ann.say("/help")).text == plain(translator("en")("failed"))
    assert (telegram.calls["sendMessage"], counted()) == (2, 1)
    assert description.lower() in caplog.text.lower()


async def test_a_picture_that_is_refused_arrives_as_text(bot, telegram, ann):
    telegram.fail("sendPhoto", ApiError(400, "message caption is too long"))
    assert (await ann.say("/new 1")).marked("pre")
    assert (await ann.say("/board")).kind == "photo"


async def test_a_group_that_forbids_only_animations_keeps_its_photos(bot, telegram, ann, group):
    await ann.say("/new 6729", group)
    await ann.say("/move 2", group)
    telegram.fail(
        "sendAnimation", ApiError(400, "not enough rights to send animations to the chat")
    )
    assert plain(translator("en")("replay-unsendable")) in (await ann.say("/replay", group)).text
    assert (await ann.say("/board", group)).kind == "photo"


async def test_an_update_that_cannot_be_read_holds_up_no_other(bot, telegram, ann, caplog):
    telegram.push(telegram.update(message={"text": "a secret", "chat": 5}))
    assert (await ann.say("/new 1")).kind == "photo"
    assert "Skipped update" in caplog.text
    assert "a secret" not in caplog.text


@pytest.mark.parametrize("page", [web.HTTPForbidden, web.HTTPNotFound])
async def test_a_proxys_error_page_is_an_outage_and_is_not_logged(bot, telegram, ann, caplog, page):
    counted = counting("network")
    telegram.fail("send", page(text=f"No route to /bot{TOKEN}/sendPhoto"))
    assert (await ann.say("/new 1")).kind == "photo"
    assert (counted(), TOKEN in caplog.text) == (1, False)


async def test_an_apology_that_fails_is_not_apologised_for(bot, telegram, ann):
    telegram.fail("send", ApiError(400, "can't parse entities"), times=9)
    ann.send("/help")
    await telegram.until(lambda: len(telegram.errors) == 2)
    await bot.stop()
    assert len(telegram.errors) == 2


@pytest.mark.parametrize(
    ("description", "kind"),
    [
        ("bot was blocked by the user", "chat_gone"),
        ("user is deactivated", "chat_gone"),
        ("bot can't initiate conversation with a user", "not_started"),
    ],
)
async def test_a_closed_direct_chat_is_tried_once_and_its_game_is_kept(
    bot, telegram, ann, description, kind
):
    counted = counting(kind)
    ann.direct.refusal = ApiError(403, description)
    ann.send("/new 617")
    await eventually(counted)
    ann.direct.refusal = None
    assert "617" in (await ann.say("/board")).text
    assert (counted(), len(ann.direct.from_bot)) == (1, 1)


@pytest.mark.usefixtures("short_flush")
async def test_too_many_requests_pauses_that_chat_alone_and_never_a_toast(bots, telegram, ann, bob):
    await bots.start()
    board, counted = await ann.say("/new 6729"), counting("rate_limited")
    telegram.fail("edit", too_many_requests(10**6), chat=ann.direct)
    await ann.tap(board, "2·")
    await eventually(counted)
    assert await ann.tap(board, "5·")
    assert (await bob.say("/new 1")).kind == "photo"
    assert (board.edits, telegram.calls["editMessageMedia"]) == (0, 1)


async def test_after_a_pause_the_board_arrives(bot, telegram, ann):
    telegram.fail("send", too_many_requests(5), times=2)
    assert (await ann.say("/new 1")).kind == "photo"
    assert telegram.calls["sendPhoto"] == 3


async def test_a_reply_outlasts_a_server_error(bot, telegram, ann):
    counted = counting("network")
    telegram.fail("send", ApiError(502, "Bad Gateway"), times=3)
    assert (await ann.say("/new 1")).kind == "photo"
    assert counted() == 3


async def test_a_file_that_telegram_keeps_back_leaves_the_game_alone(bot, telegram, ann):
    await ann.say("/new 1")
    telegram.fail("getFile", ApiError(400, "file is temporarily unavailable"))
    assert (await ann.say("", file=b"#617\n83")).kind == "text"
    assert (await bot.game_of(ann)).deal == 1
