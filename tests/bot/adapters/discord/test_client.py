"""Ordinary games from end to end: the real commands, on a real Redis."""

import io
import re
import threading

import pytest
from PIL import Image

from bot.adapters.discord.client import Client
from bot.games.modes.lesson import LESSONS
from bot.messages import Room
from bot.settings import Settings
from core import advice
from core.deals import deal
from tests.bot.adapters.discord.loopback import until
from tests.bot.adapters.discord.playing import win_by_tapping, win_by_typing, winning_line
from tests.bot.adapters.discord.world import answer

ACE_HOME = "A♠\ufe0e → home"
HOSTILE_NAMES = ["@everyone", "<@1>", "**||x", "# big", "[a](https://a.bc)", "\u202eAnn", "`" * 32]


async def picture(message):
    (attachment,) = message.attachments
    return Image.open(io.BytesIO(await attachment.read()))


def last_event(world):
    events = [entry for entry in world.env.backend.transcript if entry[1] == "INTERACTION_CREATE"]
    return events[-1][1:]


async def test_a_game_is_won_by_typing_and_stays_one_message(world, ann, bob):
    board = await ann.slash("/new 617")
    assert (await picture(board)).format == "PNG"
    assert "ace of spades" in board.attachments[0].description
    for move in winning_line(world):
        board = await ann.slash(f"/m {move}")
        assert bob.sees() == [board]
    assert "You won!" in board.content


async def test_a_game_is_won_by_tapping_one_message(world, ann, bob):
    board = await ann.tap(await ann.slash("/help"), "Play")
    won = await win_by_tapping(ann, board)
    assert "You won!" in won.content
    assert bob.sees() == [board]


async def test_a_game_is_won_by_bare_moves_in_the_direct_chat(world, ann):
    ann = ann.in_direct_chat()
    await ann.type("/new 1")
    for move in winning_line(world):
        board = await ann.type(str(move))
    assert "You won!" in board.content
    assert board.attachments


async def test_a_win_stays_in_the_chat(ann):
    await ann.slash("/new 1")
    won = await win_by_typing(ann)
    board = await ann.slash("/new")
    assert ann.sees() == [won, board]


async def test_talk_in_a_server_is_not_heard(world, ann):
    await ann.actor.send(world.channel, "/new")
    assert not world.app.requests


async def test_a_game_follows_its_player_to_the_direct_chat(ann):
    await ann.slash("/new 6729")
    assert ACE_HOME in (await ann.in_direct_chat().type("2 h")).content


async def test_bare_moves_are_answered_in_the_language_of_the_players_app(world):
    ayu = world.join("Ayu", locale="id").in_direct_chat()
    await ayu.slash("/new 6729")
    await world.restart()
    assert "rumah" in (await ayu.type("2 h")).content


async def test_a_button_made_before_a_restart_works_after_it(world, ann):
    board = await ann.slash("/new 6729")
    await world.restart()
    moved = await ann.tap(board, "2·A♠")
    assert moved.id == board.id
    assert ACE_HOME in moved.content


async def test_several_players_share_a_channel_and_keep_their_own_boards(world, ann, bob):
    anns = await ann.slash("/new 6729")
    await bob.slash("/new 617")
    bobs = await bob.slash("/move 1 a")
    assert bob.sees() == [anns, bobs]
    assert anns.content.startswith("**Ann**")
    assert bobs.content.startswith("**Bob**")


async def test_someone_elses_tap_gets_a_private_offer_of_their_own_game(world, ann, bob):
    board = await ann.slash("/new 6729")
    note = await bob.tap(board, "2·A♠")
    assert "someone else" in note.content
    assert [message.content for message in ann.sees()] == [board.content]
    bobs = await bob.tap(note, "Play")
    assert ann.sees() == [board, bobs]


async def test_an_illegal_move_is_explained_in_private_and_the_board_stays(ann, bob):
    board = await ann.slash("/new 6729")
    assert "9♦ needs a black 10" in (await ann.slash("/move 5 3")).content
    assert bob.sees() == [board]


async def test_taps_ahead_of_the_picture_all_count_and_a_doubled_one_does_not(world, ann, bob):
    board = await ann.slash("/new 6729")
    async with world.all_at_once():
        taps = [await ann.start_tap(board, pile) for pile in ("2·A♠", "2·A♠", "5·9♦", "3·6♥")]
    assert all(tap.acknowledged for tap in taps)
    (shown,) = bob.sees()
    assert "3 moves" in shown.content


async def test_moves_typed_in_a_burst_leave_only_the_newest_board(world, ann):
    await ann.slash("/new 617")
    async with world.all_at_once():
        typed = [await ann.start(f"/move {move}") for move in winning_line(world)[:6]]
    assert all(each.acknowledged for each in typed)
    (shown,) = ann.sees()
    assert "6 moves" in shown.content


async def test_a_board_that_may_not_be_removed_is_left(world, ann, counted):
    old = await ann.slash("/new 6729")
    world.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013)
    with counted("forbidden"):
        new = await ann.slash("/move 2 h")
    assert ann.sees() == [old, new]


@pytest.mark.parametrize("late", [False, True])
async def test_a_move_delivered_twice_is_played_and_shown_once(world, ann, late):
    await ann.slash("/new 617")
    async with world.all_at_once():
        moved = await ann.start("/move 1 cell")
        if not late:
            world.env.backend.emit(*last_event(world))
    if late:
        await world.restart()
        world.env.backend.emit(*last_event(world))
        await world.env.settle()
    assert world.app.replies[-1] is None
    assert ann.sees() == [answer(moved)]
    assert "· 1 move" in (await ann.slash("/board")).content


async def test_a_hint_is_deferred_and_one_tap_plays_it(world, ann):
    await ann.slash("/settings autoplay off")
    await ann.slash("/new 6729")
    deferrals = len(world.deferrals)
    hint = await ann.slash("/hint")
    assert len(world.deferrals) == deferrals + 1
    assert ACE_HOME in (await ann.tap(hint, "Play A♠")).content
    again = await ann.start_tap(hint, "Hint")
    assert again.deferred
    assert "💡" in answer(again).content


async def test_a_burst_of_endless_searches_holds_up_no_move(world, ann, monkeypatch):
    crowd = [world.join(f"Asker {number}") for number in range(8)]
    for person in (*crowd, ann):
        await person.slash("/new 6729")
    released, search = threading.Event(), advice.winning_line

    def endless(*args, **kwargs):
        assert released.wait(60)
        return search(*args, **kwargs)

    monkeypatch.setattr(advice, "winning_line", endless)
    async with world.all_at_once():
        try:
            hints = [await person.start("/hint") for person in crowd]
            moved = await ann.start("/move 2 h")
            # On a busy machine the move is deferred too, and its answer is a follow-up.
            await until(lambda: moved.followups or (moved.response and moved.response.content))
            await until(lambda: all(hint.deferred for hint in hints))
        finally:
            released.set()
    assert ACE_HOME in answer(moved).content
    assert all("💡" in answer(hint).content for hint in hints)


async def test_without_attach_files_the_board_is_text(world, ann):
    board = await ann.at(world.channel_without("attach_files")).slash("/new 6729")
    assert not board.attachments
    assert "A♠" in board.content.split("```")[1]


@pytest.mark.parametrize("name", HOSTILE_NAMES)
async def test_a_hostile_name_stays_text(world, name):
    board = await world.join(name).slash("/new 1")
    shown = board.content.partition(" · ")[0]
    for markup in ("@e", "<@", "||", "**#", "](", "://", "\u202e", "``"):
        assert markup not in shown
    assert shown.count("**") == 2
    sent = world.calls("POST", "/callback")[-1].json
    assert sent["type"] == 5 or sent["data"]["allowed_mentions"] == {"parse": []}


@pytest.mark.parametrize(
    ("locale", "play", "won"), [("en-GB", "Play on", "You won!"), ("id", "Lanjut", "Kamu menang!")]
)
async def test_the_tutorial_is_played_through_in_private(world, bob, locale, play, won):
    learner = world.join("Lee", locale=locale)
    welcome = await learner.slash("/help")
    board = await learner.tap(welcome, "Tutorial")
    for _ in LESSONS:
        for pile in re.findall(r"\*\*([1-8]·\S+?)\*\*", board.content):
            board = await learner.tap(board, pile)
    await learner.tap(board, play)
    end = await win_by_typing(learner)
    assert won in end.content
    assert (learner.sees(), bob.sees()) == ([welcome, board, end], [])


async def test_import_opens_a_form_that_keeps_line_breaks_and_outlives_a_restart(world, ann):
    form = await ann.start("/import")
    assert form.acknowledged
    await world.restart()
    columns = "\n".join(" ".join(card.code for card in column) for column in deal(7).columns)
    assert "Imported" in answer(await ann.actor.submit_modal(form, {"text": columns})).content
    assert world.shown.scene.board == deal(7)


async def test_an_exported_game_comes_back_from_a_file(world, ann, bob):
    await ann.slash("/new 617")
    await ann.slash("/move 83 53")
    position = world.shown.scene.board
    text = (await ann.slash("/export")).content.split("```")[1]
    await bob.slash("/import", file=("game.txt", text.encode("utf-16")))
    assert world.shown.scene.board == position


async def test_a_file_dropped_into_the_direct_chat_is_imported(world, ann):
    ann = ann.in_direct_chat()
    files = world.env.backend.store_attachments(ann.channel.id, [("game.txt", b"#617\n83 53")])
    await ann.actor.send_dm(attachments=files)
    assert "Imported 2 moves" in ann.sees()[-1].content


async def test_a_big_file_is_refused_unread_and_a_missing_one_is_explained(
    world, ann, monkeypatch, counted
):
    monkeypatch.setattr(world.env.backend.cdn, "get", lambda url: None)
    assert " kB" in (await ann.slash("/import", file=("big.txt", b"x" * 270_000))).content
    with counted("gone"):
        assert "fetch" in (await ann.slash("/import", file=("game.txt", b"#1"))).content


async def test_a_won_game_has_a_replay_a_review_and_statistics(world, ann):
    await ann.slash("/new 1")
    won = await win_by_typing(ann)
    assert (await picture(await ann.tap(won, "Replay"))).n_frames > 10
    assert (await picture(await ann.tap(won, "Review"))).format == "PNG"
    stats = await ann.slash("/stats")
    assert "1 played, 1 won" in stats.content
    assert (await picture(stats)).format == "PNG"


async def test_a_setting_is_changed_by_its_button(ann, bob):
    await ann.tap(await ann.slash("/settings"), "Board")
    assert not bob.sees()
    assert "```" in (await ann.slash("/new")).content


async def test_a_thread_and_a_chat_between_people_are_rooms(world, ann):
    thread = world.thread()
    await ann.at(thread).slash("/new")
    world.payload = {"context": 2}
    chat = ann.in_direct_chat()
    assert (await chat.slash("/help")).flags.ephemeral
    assert [request.room for request in world.app.requests] == [
        Room(str(world.server.id), str(thread.id), str(world.channel.id)),
        Room(str(chat.channel.id)),
    ]


async def test_a_game_goes_on_in_the_process_of_another_shard(world, ann):
    await ann.slash("/new 6729")
    settings = Settings(discord_shard_count=2, discord_shard_ids="1")
    await world.env.restart_bot(Client(world.app, settings))
    channel = world.env.create_guild(shard_id=1).create_text_channel("far")
    ann.actor, ann.channel = channel.guild.add_member(ann.actor.user), channel
    assert ACE_HOME in (await ann.slash("/move 2 h")).content


@pytest.mark.parametrize("is_typed", [False, True])
async def test_a_review_is_sharpened_in_place(world, ann, is_typed):
    ann = ann.in_direct_chat() if is_typed else ann
    say = ann.type if is_typed else ann.slash
    await say("/new 1")
    await say("/move 1a 4b 1c 7d")
    await say("/review")
    assert "first look" in world.app.replies[-1].text
    [review] = (each for each in ann.sees() if "Review" in each.content)
    assert ("first look" in review.content, "lost the game" in review.content) == (False, True)
