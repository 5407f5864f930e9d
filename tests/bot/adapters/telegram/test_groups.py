"""Sharing a group with other players, other bots and plain chat."""

import pytest

from bot.locales import translator
from bot.markup import plain
from core.deals import deal

from .bots import typed, winning_line
from .people import Person
from .test_formatting import ACTIVE, HOSTILE

tr = translator("en")


async def test_each_player_has_one_board_that_answers_their_message(bot, ann, bob, group):
    for text in ("/new 6729", "/move 2", "/m@freecellbot 5 2"):
        for player in (ann, bob):
            await player.say(text, group)
    await bot.stop()
    boards = [(board.marked("bold")[0], board.reply_to.sender) for board in group.from_bot]
    assert boards == [("Ann", ann.user), ("Bob", bob.user)]
    assert all("2 moves" in board.text for board in group.from_bot)


async def test_a_win_stays_when_the_next_game_starts(bot, ann, group):
    await ann.say("/new 617", group)
    won = await ann.say(typed(await winning_line(deal(617))), group)
    following = await ann.say("/new 1", group)
    await bot.stop()
    assert group.from_bot == [won, following]


async def test_a_game_follows_its_player_into_the_direct_chat(bot, ann, group):
    board = await ann.say("/new 6729", group)
    assert "1 move" in (await ann.say("2")).text
    assert group.from_bot == [board]


async def test_someone_elses_tap_gets_only_a_toast(bot, ann, bob, group):
    board = await ann.say("/new 6729", group)
    assert "/new" in await bob.tap(board, "2·")
    await bot.stop()
    assert (group.from_bot, board.edits) == ([board], 0)


@pytest.mark.parametrize("move", ["5 2", "9♦ 10♣", "2h", "K♣ a"])
async def test_a_bare_move_in_reply_to_your_own_board_is_played(bot, ann, group, move):
    board = await ann.say("/new 6729", group)
    answer = await ann.say(move, group, reply_to=board)
    assert answer.reply_to.text == move


@pytest.mark.parametrize("deal", ["/new 6729", "/together 6729"])
@pytest.mark.parametrize(
    "move", ["column 5 to column 2", "9d to 10c", "9 wajik", "please move 5 to 2"]
)
async def test_a_reply_takes_every_form_of_a_move(bot, ann, group, deal, move):
    await ann.say(deal, group)
    ann.send("/move 2", group)
    ann.send(move, group, reply_to=await ann.say("/board", group))
    await bot.stop_when_heard()
    [board] = group.from_bot
    assert "2 moves" in board.text
    assert board.button("2·9♦")


async def test_a_command_is_taken_by_its_other_names(bot, ann, group):
    await ann.say("/new 6729", group)
    await ann.say("/move 2", group)
    assert "0 moves" in (await ann.say("/urungkan", group)).text


async def test_chat_is_left_alone(bot, telegram, ann, bob, group):
    await bob.say("/new 1")
    board, guide = await ann.say("/new 6729", group), await ann.say("/help", group)
    for text in ("5 2", "hello", "/weather", "/new@OtherBot", "/", "new"):
        ann.send(text, group)
    ann.send("5 2", group, reply_to=guide)
    ann.send("nice one!", group, reply_to=board)
    bob.send("5 a", group, reply_to=board)
    forwarded = ann.typing("/new", group)
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Cy"}
    forwarded["message"]["forward_origin"] = origin
    telegram.push(forwarded)
    for player in (ann, bob):
        assert "0 moves" in (await player.say("/board")).text
    await bot.stop()
    assert group.from_bot == [board, guide]


async def test_an_unknown_command_that_names_us_gets_a_suggestion(bot, ann, group):
    assert (await ann.say("/borad@FreeCellBot", group)).marked("bot_command") == ["/board"]


async def test_the_link_that_adds_the_bot_to_a_group_brings_a_welcome(bot, ann, group):
    welcome = await ann.say("/start@FreeCellBot true", group)
    daily = await ann.follow(welcome, "Play")
    assert "Tutorial" in (await ann.press(daily, "Learn first")).text


async def test_an_anonymous_admin_is_told_why_there_is_no_game(bot, telegram, group):
    anonymous = Person(telegram, "Group", id=1087968824)
    update = anonymous.typing("/new 1", group)
    update["message"]["sender_chat"] = group.json()
    telegram.push(update)
    [answer] = await telegram.until(lambda: group.from_bot)
    assert answer.text == plain(tr("anonymous-sender"))
    assert await bot.game_of(anonymous) is None


async def test_admin_rights_are_asked_for_at_each_use(bot, ann, bob, group):
    panel = await ann.say("/admin", group)
    assert (await bob.say("/admin daily on", group)).text == plain(tr("admin-only"))
    group.admins = {bob.id}
    assert await ann.tap(panel, "Post the daily") == plain(tr("admin-only"))
    assert "Next in" in (await bob.press(await bob.press(panel, "Post the daily"), "✅")).text


async def test_the_bot_answers_in_the_topic_and_can_be_confined_to_it(bot, telegram, ann):
    forum = telegram.group(topics={7, 8}, admins={ann.id})
    await ann.say("/admin channels add", forum, topic=7)
    assert (await ann.say("/new 1", forum, topic=7)).topic == 7
    for elsewhere in (8, None):
        pointer = await ann.say("/new 1", forum, topic=elsewhere)
        assert (pointer.kind, pointer.topic) == ("text", elsewhere)
        assert pointer.marked("text_link") == [f"t.me/c/{str(forum.id)[4:]}/7"]


async def test_a_chain_of_replies_is_not_taken_for_a_topic(bot, telegram, ann, group):
    update = ann.typing("/new 1", group)
    update["message"]["message_thread_id"] = 99
    telegram.push(update)
    await telegram.until(lambda: group.from_bot)
    assert not telegram.errors


async def test_a_board_arrives_though_its_command_was_deleted(bot, telegram, ann, group):
    ann.send("/new 1", group)
    group.messages.clear()
    await telegram.until(lambda: group.from_bot)


async def test_hostile_names_and_words_stay_text(bot, telegram, group):
    for name in [*HOSTILE, "\u202eevil\u200f مرحبا", "🃏" * 100, "x" * 200, "\x10\x12"]:
        player = Person(telegram, name)
        board = await player.say("/new 1", group)
        refusal = await player.say(f"/top x {name}", group)
        assert board.kind == "photo"
        assert name not in HOSTILE or board.text.startswith(name[:31])
        assert "\u202e" not in board.text
        assert (board.marked(*ACTIVE), refusal.marked(*ACTIVE)) == (["/leave"], ["/top"])
    assert not telegram.errors
