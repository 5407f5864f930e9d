"""Whole games and everyday commands, as a player meets them."""

import re
from io import BytesIO

import pytest
from PIL import Image

from bot.commands import menu
from bot.games.modes.lesson import LESSONS
from bot.locales import translator
from bot.markup import plain
from core.deals import deal
from core.moves import HOME

from .bots import typed, winning_line
from .people import Person

tr = translator("en")


async def test_a_game_is_won_by_typing_bare_moves(bot, telegram, ann):
    board = await ann.say("/new 617")
    line = await winning_line(deal(617))
    for move in line:
        board = await ann.say(str(move))
    assert f"You won! {len(line)} moves" in board.text
    assert Image.open(BytesIO(board.file)).format == "PNG"
    assert len(ann.direct.from_bot) == len(line) + 1
    assert not telegram.errors


@pytest.mark.parametrize("where", ["direct", "group"])
async def test_a_game_is_won_by_tapping_one_message(bot, telegram, ann, group, where):
    chat = group if where == "group" else ann.direct
    board = await ann.say("/new 617", chat)
    for move in await winning_line(deal(617)):
        await ann.press(board, "From → to")
        await ann.press(board, f"{move.source}·")
        await ann.press(board, "Home" if move.target is HOME else f"{move.target}·")
        if "How many" in board.text:
            await ann.press(board, f"{move.cards} card")
    assert "You won!" in board.text
    assert chat.from_bot == [board]
    assert not telegram.errors


async def test_a_tap_is_confirmed_by_toast_and_a_doubled_one_moves_nothing(bot, telegram, ann):
    await ann.say("/settings autoplay off")
    board = await ann.say("/new 6729")
    ace = board.button("2·A♠")["callback_data"]
    assert await ann.tap(board, data=ace) == "A♠ → home"
    assert "nothing moved" in await ann.tap(board, data=ace)
    assert (await bot.game_of(ann)).moves == 1


@pytest.mark.parametrize("data", ["nonsense", "pile____", "💥" * 16])
async def test_a_button_that_was_never_ours_gets_a_note(bot, ann, data):
    board = await ann.say("/new 1")
    assert await ann.tap(board, data=data) == plain(tr("stale-button"))


async def test_a_tap_on_a_message_too_old_to_read_still_plays(bot, telegram, ann):
    board = await ann.say("/new 6729")
    update = ann.tapping(board, "2·")
    update["callback_query"]["message"] = {
        "chat": ann.direct.json(),
        "message_id": board.id,
        "date": 0,
    }
    telegram.push(update)
    await telegram.until(lambda: "1 move" in board.text)


async def test_following_hints_wins(bot, ann):
    await ann.say("/new 6729")
    board = await ann.say("/hint")
    assert "3♣" in board.button("Play")["text"]
    for _ in range(100):
        await ann.press(board, "Play")
        if "You won!" in board.text:
            break
        await ann.press(board, "Hint")
    assert "Assisted by hints" in board.text


async def test_a_solution_is_hidden_as_a_spoiler(bot, ann):
    await ann.say("/new 617")
    line = " ".join((await ann.say("/solve")).marked("spoiler"))
    assert "You won!" in (await ann.say(line)).text


async def test_an_update_that_comes_twice_or_late_is_played_once(bots, bot, telegram, ann):
    await ann.say("/new 6729")
    await ann.say("52 52 52")
    undo = ann.typing("/undo")
    before = (await bot.game_of(ann)).moves
    telegram.push(undo)
    telegram.push(undo)
    await ann.say("/redo")
    await bot.stop()
    bot = await bots.start()
    telegram.push(undo)
    assert f"{before} move" in (await ann.say("/board")).text


async def test_a_repeated_tap_is_still_answered(bot, telegram, ann):
    update = telegram.push(ann.tapping(await ann.say("/new 6729"), "2·"))
    telegram.push(update)
    await telegram.until(lambda: telegram.calls["answerCallbackQuery"] == 2)
    assert (await bot.game_of(ann)).moves == 1


async def test_an_edit_is_played_only_if_the_message_wasnt(bot, telegram, ann):
    async def edited(text, age=0):
        changed = first | {"text": text, "edit_date": first["date"], "date": first["date"] - age}
        count = len(ann.direct.from_bot)
        telegram.push(telegram.update(edited_message=changed))
        return (await telegram.until(lambda: ann.direct.from_bot[count:]))[0].text

    await ann.say("/new 6729")
    first = ann.send("/move 5 9")["message"]
    await telegram.until(lambda: len(ann.direct.from_bot) == 2)
    assert "needs a" in await edited("/move 5 1")
    assert "1 move" in await edited("/move 5 c")
    assert "changed nothing" in await edited("/move 3 a")
    first = ann.send("/move 3 a")["message"]
    await telegram.until(lambda: "2 moves" in ann.direct.from_bot[-1].text)
    assert "changed nothing" in await edited("/move 3 b")
    assert "too old" in await edited("/move 3 b", age=2 * 86_400)
    assert "2 moves" in (await ann.say("/board")).text


async def test_one_board_goes_from_photo_to_text_and_back(bot, telegram, ann):
    photo = await ann.say("/new 6729")
    await ann.say("/settings board text")
    text = await ann.press(photo, "2·")
    assert (text.kind, len(text.marked("pre"))) == ("text", 1)
    await ann.say("/settings board image")
    assert photo not in ann.direct.from_bot
    assert await ann.press(text, "Undo") is text
    assert text.kind == "photo"


@pytest.mark.parametrize(("language", "won"), [("en", "You won!"), ("id", "Kamu menang!")])
async def test_a_newcomer_plays_the_tutorial_through(bot, telegram, language, won):
    newcomer, words = Person(telegram, "Sari", language=language), translator(language)
    board = await newcomer.press(await newcomer.say("/start"), words("button-learn"))
    lessons = 0
    while asked := re.findall(r"\b[1-8]·\S+", " ".join(board.marked("bold"))):
        for pile in asked:
            await newcomer.press(board, pile)
        lessons += 1
    assert lessons == len(LESSONS)
    await newcomer.press(board, words("button-play-on"))
    line = await winning_line((await bot.game_of(newcomer)).scene.board)
    assert won in (await newcomer.say(typed(line))).text
    assert not telegram.errors


@pytest.mark.parametrize("language", ["en", "id"])
async def test_every_command_in_the_menu_is_answered(bot, telegram, group, language):
    player = Person(telegram, "Sari", language=language)
    failed = plain(translator(language)("failed"))
    for chat in (player.direct, group):
        for entry in menu(language):
            # Once seated at the shared table, a player is answered by an edit of it.
            answers = []
            telegram.on_message = answers.append
            player.send(f"/{entry.name}@FreeCellBot", chat)
            [answer] = await telegram.until(answers.copy)
            assert failed not in answer.text
            assert not answer.previews_links
    assert not telegram.errors


async def test_an_export_imports_as_the_same_game(bot, ann, bob):
    await ann.say("/new 617")
    await ann.say(typed((await winning_line(deal(617)))[:12]))
    [text] = (await ann.say("/export")).marked("pre")
    await bob.say(f"/import {text}")
    assert (await bot.game_of(bob)).scene.board == (await bot.game_of(ann)).scene.board


async def test_a_long_game_goes_out_and_comes_in_as_a_file(bot, ann, bob):
    await ann.say("/new 1")
    await ann.say("1a " + "ab ba " * 249)
    await ann.say("ab ba " * 100)
    exported = await ann.say("/export")
    assert (exported.kind, exported.filename) == ("document", "freecell.txt")
    assert "699 moves" in (await bob.say("", file=exported.file)).text


async def test_a_group_imports_a_file_only_when_asked(bot, telegram, ann, group):
    ann.send("", group, file="#617\r\n83".encode("utf-16"))
    replied = await ann.say("/import", group, reply_to=group.messages[1])
    captioned = await ann.say("/import@FreeCellBot", group, file=b"#1")
    assert ("#617" in replied.text, "#1 " in captioned.text) == (True, True)
    assert telegram.calls["download"] == 2


async def test_a_file_past_the_limit_is_not_downloaded(bot, telegram, ann):
    assert "256 kB" in (await ann.say("/import", file=b"1" * 270_000)).text
    assert not telegram.calls["getFile"]


async def test_a_win_has_its_replay_review_and_statistics(bot, ann):
    await ann.say("/new 617")
    won = await ann.say(typed(await winning_line(deal(617))))
    replay = await ann.press(won, "Replay")
    assert replay.kind == "animation"
    assert Image.open(BytesIO(replay.file)).n_frames > 20
    assert (await ann.press(won, "Review")).kind == "photo"
    stats = await ann.say("/stats")
    assert (stats.kind, "1 played, 1 won" in stats.text) == ("photo", True)


async def test_a_review_is_sharpened_in_place(bot, telegram, ann):
    await ann.say("/new 1")
    await ann.say("1a 4b 1c 7d")
    review = await ann.say("/review")
    await telegram.until(lambda: review.edits)
    assert ("first look" in review.text, "lost the game" in review.text) == (False, True)
    assert ann.direct.from_bot[-1] is review
