from io import BytesIO

import pytest
from PIL import Image

from bot.messages import Upload
from core.export import export_game
from core.game import Game, Start
from tests.bot.talk import LOSING, solution


def upload(data, size=None):
    async def read():
        if data is None:
            raise OSError
        return data

    return Upload(len(data) if size is None else size, read)


@pytest.mark.parametrize("autoplay", ["on", "off"])
@pytest.mark.parametrize("moves", ["", "2h 52"])
async def test_an_export_is_the_same_game_whatever_the_importers_settings(
    ann, bob, autoplay, moves
):
    await ann.send(f"/settings autoplay {autoplay}")
    await bob.send(f"/settings autoplay {'off' if autoplay == 'on' else 'on'}")
    await ann.send("/new 6729 hard")
    await ann.send(moves)
    text = (await ann.send("/export")).export
    heading = "#6729 hard" + " autoplay off" * (autoplay == "off")
    assert text == f"{heading}\n{moves}".strip()
    assert (await bob.send(f"/import {text}")).board == (await ann.send("/board")).board
    assert (await bob.send("/export")).export == text


async def test_a_long_game_goes_out_as_a_file_and_comes_back_past_the_message_limits(ann, bob):
    await ann.send("/new 1")
    await ann.send("1a")
    for _ in range(5):
        await ann.send("ab ba " * 250)
    exported = await ann.send("/export")
    assert exported.document.text == exported.export
    assert (await bob.send(f"/import {exported.export}")).moves == 2501
    assert (
        await bob.send("/import", upload=upload(exported.export.encode("utf-16")))
    ).moves == 2501


async def test_a_published_solution_says_how_it_was_read_and_is_not_ranked(ann):
    imported = await ann.send(f"/import #617 A title with 2 cells\n{solution(617)}")
    assert imported.shown.status == "won"
    assert "the longest run that fits" in imported.text
    await ann.send("/undo")
    assert "don't count" in (await ann.send("/redo")).text


@pytest.mark.parametrize(
    ("text", "file", "why"),
    [
        ("", None, "/import 617 83 53"),
        ("617 83 53 11", None, "Move 3, “11”"),
        ("11982 1a", None, "can't be won"),
        ("x" * 270_000, None, "256 kB"),
        ("", upload(None, size=270_000), "256 kB"),
        ("", upload(None, size=10), "Send it again"),
        ("", upload(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "plain text"),
    ],
    ids=range(7),
)
async def test_a_failed_import_leaves_the_game_alone(ann, text, file, why):
    await ann.send("/new 1")
    refused = await ann.send(f"/import {text}", upload=file)
    assert not refused.ok
    assert why in refused.text
    assert (await ann.send("/board")).shown.deal == 1


async def test_a_bad_layout_names_the_doubled_and_missing_cards(ann):
    layout = "\n".join(" ".join(map(str, c)) for c in (await ann.send("/new 1")).board.columns)
    assert (await ann.send(f"/import {layout}")).shown.deal is None
    refused = await ann.send(f"/import {layout.replace('A♠', 'K♥')}")
    assert "Doubled: K♥. Missing: A♠." in refused.text


async def test_the_review_of_an_abandoned_game_names_the_move_that_lost_it(ann):
    await ann.send("/new 1")
    await ann.send(LOSING)
    await ann.send("/new 2")
    review = await ann.send("/review")
    assert "Move 4 (8♣ → cell d) lost the game" in review.text
    assert "estimates" in review.text
    assert review.picture.draw().startswith(b"\x89PNG")


async def test_a_replay_has_a_frame_for_each_position(ann):
    assert not (await ann.send("/replay")).ok
    won = await ann.win(await ann.send("/new 617"))
    replay = await ann.press(won.button("Replay"))
    assert Image.open(BytesIO(replay.picture.draw())).n_frames == won.moves + 1


async def test_a_restarted_game_is_reviewed_and_replayed_as_it_was_given_up(ann):
    for command in ("/new 6729", "2h 52", "/new 1", LOSING, "/restart"):
        await ann.send(command)
    assert "Move 4 (8♣ → cell d) lost the game" in (await ann.send("/review")).text
    assert "Deal #1 · 4 moves" in (await ann.send("/replay")).text
    assert (await ann.send("/board")).moves == 0


async def test_a_table_that_was_never_winnable_shows_its_cells_and_is_reviewed_as_lost(ann):
    assert "won with 1 cell" in (await ann.send("/import #1 cells=1\n1a")).text
    layout = export_game(Game.begin(Start(1, cells=1)), hide_number=True)
    assert "Own layout · 1 cell" in (await ann.send(f"/import {layout}\n1a")).text
    assert "This game is lost" in (await ann.send("/review")).text


async def test_an_import_names_what_it_passed_over_or_guessed(ann):
    assert "Passed over" not in (await ann.send("/import Deal #6729 hard\n1a")).text
    text = (await ann.send("/import 6729 by Sari\nnotes\nmore\nagain\n1a\nBye!")).text
    assert "I took 6729 in the title as the deal" in text
    assert "“6729 by sari” (line 1), “notes” (line 2), “more” (line 3), and 2 more" in text
