from dataclasses import replace

import pytest

from bot.games.modes import lesson
from bot.games.saved import SavedGame
from bot.locales import LANGUAGES
from bot.store.base import Change
from core.easy import EASY_DEALS
from core.game import Game
from core.solver import solve

TAUGHT = " ".join(move for _, move in lesson.LESSONS)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_tapping_what_it_says_leads_to_an_easy_game_within_15_taps(ann, language):
    learner, taps = replace(ann, locale=language), 1
    seen = await learner.press((await learner.send("/start")).button("🎓"))
    for _, move in lesson.LESSONS:
        assert seen.hint == str(seen.shown.scene.hint) == move
        assert seen.pile(move[0]).label in seen.text
        seen, taps = await learner.press(seen.pile(move[0])), taps + 1
        if seen.shown.scene.selected:
            assert "🎯" in seen.pile(move[1]).label
            seen, taps = await learner.press(seen.pile(move[1])), taps + 1
    easy = await learner.press(seen.all_buttons[0])
    assert (easy.shown.deal in EASY_DEALS, easy.private, taps + 1) == (True, False, 14)


async def test_the_play_button_alone_also_shows_how_to_choose(ann):
    seen, selected = await ann.send("/tutorial"), []
    while seen.hint:
        seen = await ann.press(seen.button("▶️"))
        selected += filter(None, [seen.shown.scene.selected])
    assert (selected, seen.offers("easy game")) == (["5"], True)


async def test_another_move_gets_a_nudge(ann):
    await ann.send("/tutorial")
    assert "this lesson moves the A♠" in (await ann.send("5 a")).text
    assert (await ann.send("2h 8h 1a")).moves == 2
    assert (await ann.send("/hint")).hint == "52"


@pytest.mark.parametrize("how", ["button", "move", "hint"])
async def test_playing_on_is_a_new_game_with_autoplay_that_costs_and_counts_nothing(ann, how):
    for text in ("/new 1", "1a", "/tutorial"):
        await ann.send(text)
    done = await ann.send(TAUGHT)
    if how == "button":
        onward = await ann.press(done.button("Play on"))
        assert onward.board == done.board
    else:
        onward = await ann.send("b1" if how == "move" else "/hint")
    assert onward.moves == (how == "move")
    assert "autoplay off" not in (await ann.send("/export")).export
    won = await ann.win(onward)
    assert ("tutorial" in won.text, won.offers("easy game")) == (True, True)
    assert "1 played, 0 won" in (await ann.send("/stats")).text
    resumed = await ann.send("/resume")
    assert (resumed.shown.deal, resumed.moves) == (1, 1)


async def test_the_lessons_can_be_taken_again(ann):
    await ann.send("/tutorial")
    await ann.send(TAUGHT)
    done = await ann.send("/tutorial")
    assert (await ann.press(done.button("Lessons again"))).hint == "2h"


async def test_a_tutorial_stored_past_its_lessons_goes_on_to_its_win(ann, redis_store):
    await ann.send("/tutorial")
    [raw] = await redis_store.get([key := "game:test:Ann:tutorial"])
    saved = SavedGame.decode(raw)
    taught = Game(lesson.START, lesson.LINE, 0, lesson.START.board).seek(len(lesson.LINE))
    line = (*lesson.LINE, *solve(taught.board, autoplay=False).moves)
    saved.game = Game(lesson.START, line[:40], 0, lesson.START.board).seek(40)
    await redis_store.commit(Change(put={key: saved.encode()}))
    seen = await ann.send("/tutorial")
    assert seen.moves == 40
    seen = await ann.send("/hint")
    while seen.hint:
        seen = await ann.press(seen.button("▶️"))
    assert (seen.shown.status, seen.shown.deal) == ("won", 6729)
