from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageSequence

from benchmarks.boards import random_game
from core.deals import deal
from renderers.image import render_png
from renderers.image.replay import MAX_FRAMES, frame_numbers, render_replay
from renderers.scene import Scene
from tests.renderers.samples import WON, changed_box, picture, with_tallest_column


def frames(gif):
    return ImageSequence.Iterator(Image.open(BytesIO(gif)))


@given(st.integers(0, 5000))
def test_frames_run_from_the_deal_to_the_last_move_within_the_cap(moves):
    numbers = frame_numbers(moves)
    assert (numbers[0], numbers[-1]) == (0, moves)
    assert numbers == sorted(set(numbers))
    assert len(numbers) == min(moves + 1, MAX_FRAMES)


def test_each_frame_is_exactly_that_board_even_when_one_repeats():
    game = random_game(617, 8)
    scenes = [*game, game[-1], Scene(WON, "Deal 617")]
    for frame, scene in zip(frames(render_replay(scenes)), scenes, strict=True):
        assert changed_box(frame.convert("RGB"), picture(render_png(scene))) is None


def test_it_loops_and_pauses_at_both_ends():
    gif = render_replay(random_game(1, 5))
    first, *between, last = (frame.info["duration"] for frame in frames(gif))
    assert gif.startswith(b"GIF89a")
    assert Image.open(BytesIO(gif)).info["loop"] == 0
    assert min(first, last) >= 2 * max(between)


def test_a_game_of_100_moves_keeps_every_frame_in_under_2_mb():
    gif = render_replay(random_game(1, 100))
    assert Image.open(BytesIO(gif)).n_frames == 101
    assert len(gif) < 2_000_000


def test_frames_with_nothing_in_common_are_thinned_to_stay_under_2_mb():
    scenes = [Scene(deal(number)) for number in range(1, MAX_FRAMES + 1)]
    gif = render_replay(scenes)
    animation = Image.open(BytesIO(gif))
    animation.seek(animation.n_frames - 1)
    assert 1_000_000 < len(gif) < 2_000_000
    assert changed_box(animation.convert("RGB"), picture(render_png(scenes[-1]))) is None


def test_a_tall_column_in_any_frame_sets_the_size_of_all():
    tall = Scene(with_tallest_column(19))
    assert picture(render_replay([Scene(deal(1)), tall])).size == picture(render_png(tall)).size


def test_one_scene_is_enough_and_none_is_refused():
    assert Image.open(BytesIO(render_replay([Scene(deal(1))]))).n_frames == 1
    with pytest.raises(ValueError, match="at least one"):
        render_replay([])
