"""Each screen, by touch and by keys."""

import json
from pathlib import Path
from unittest.mock import Mock

import pytest
from playwright.async_api import expect

from bot.compute import Busy
from bot.locales import LANGUAGES
from core.deals import deal
from core.game import Game, Start
from core.moves import move_from
from tests.bot.adapters.web.browser.chromium import DESKTOP, PHONE, STILL, phone
from tests.bot.commands.test_screens import A_COMMAND
from tests.bot.talk import winning

SCREENS = ("new", "stats", "rankings", "history", "settings", "review")
AXE = Path(__file__).parents[5] / "node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run()).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .flatMap(({id, nodes}) => nodes.map(node => `${id} ${node.target}`))"""
CUT_OFF = """() => [...document.querySelectorAll("[data-screen], [data-screen] *")]
    .filter(it => it.matches("button, #sheet-body, .row") && it.scrollWidth > it.clientWidth + 1)
    .map(it => it.textContent)"""
SLIDE = """(slider, value) => {
    slider.value = value;
    slider.dispatchEvent(new Event("input", {bubbles: true}));
    return new Promise(requestAnimationFrame);
}"""


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_screen_is_text_that_fits_and_is_accessible(sit, ann, person, language):
    await person("Bob", name="W" * 32).at("club").win_daily()
    await ann.at("club").win_daily(wasting=2)
    await ann.send(f"/settings language {language}")
    tab = await sit(ann, None, phone(320, 568) | STILL)
    assert not any("screens" in url for url in tab.requests)
    await tab.page.evaluate(AXE.read_text())
    assert await tab.page.evaluate(SERIOUS) == []
    await tab.hit(tab("#menu"))
    await tab("[data-open]").first.wait_for()
    for name in ("menu", *SCREENS):
        screen = tab("#sheet") if name == "menu" else await tab.screen(name)
        assert not A_COMMAND.search(await screen.inner_text())
        assert await screen.locator("img, canvas").count() == 0
        assert await tab.page.evaluate(CUT_OFF) == [], name
        assert await tab.page.evaluate(SERIOUS) == [], name
        await tab.page.go_back()
        await expect(tab("[data-screen]")).to_have_count(0)


async def test_a_numbered_deal_and_a_pasted_game_by_keys_alone(sit, ann):
    tab = await sit(ann, device=DESKTOP | STILL)
    await tab.type("Tab", "m")
    await expect(tab("#sheet")).to_be_focused()
    await tab.type("Tab", "Tab", "Enter")
    await tab('input[name="deal"]').press_sequentially("banana\n")
    await tab.says("#toast", "isn't a deal")
    await tab.button("3").press("Space")
    await tab('input[name="deal"]').fill("6729")
    await tab('input[name="deal"]').press("Enter")
    await tab.says("#title", "#6729 · hard")
    await expect(tab('[data-place="1"]')).to_be_focused()
    await tab.screen("new")
    await tab("textarea").fill("#617 " + "83 " * 20_000)
    await tab.press("Open")
    await tab.says("#toast", "too much to read")
    await tab("textarea").fill("#617\n83 53")
    await tab.press("Open")
    await tab.says("#progress", "2 moves")


async def test_the_slider_moves_the_cards_and_play_goes_on_from_there(sit, ann):
    line = winning(deal(617), 4)
    await ann.send("/new 617")
    tab = await sit(ann, line)
    moves = tuple(map(move_from, line.split()))
    boards = list(Game(Start(617), moves, len(moves), deal(617)).boards())
    await tab.screen("review")
    slider = tab('input[type="range"]')
    for at in (0, len(moves) - 1, 20, len(moves)):
        await slider.evaluate(SLIDE, at)
        assert await tab.board() == boards[at]
    await tab.says("#panel", "exact")
    await tab.hit(tab(".chip").first)
    await tab.says("#panel", "Better")
    await expect(tab("#thread .arrow")).to_be_visible()
    await expect(tab("#panel .curve")).to_be_visible()
    await tab.type("Escape")
    await expect(tab("#celebration .plaque")).to_be_visible()
    await tab.screen("history")
    await tab.press("Replay")
    await slider.press("ArrowRight")
    await tab.says("#progress", "Move 1 of")
    await tab.press("Play from here")
    await tab.says("#progress", "1 move")
    await tab.play(line.split()[1])


async def test_a_mistake_is_tried_again_from_the_review_and_leads_back_to_it(sit, ann):
    await ann.send("/new 1")
    tab = await sit(ann, "1a 4b 1c 7d")
    await tab.screen("review")
    await tab.says("#panel", "proven")
    await tab.hit(tab(".chip.losing"))
    await tab.press("Try it again")
    await tab.says("#progress", "Move 4")
    await tab.press("Hint")
    await expect(tab(".wanted")).to_have_count(1)
    await tab.press("Play ")
    await tab.press("Review")
    await expect(tab(".chip.losing")).to_be_visible()


async def test_the_page_proposes_the_devices_zone(sit, ann):
    await ann.send("/settings zone Tokyo")
    tab = await sit(ann, None)
    await tab.screen("settings")
    await tab.says("#sheet-body", "midnight Tokyo time")
    await tab.press("Use ")
    await expect(tab("#sheet-body")).not_to_contain_text("Tokyo time")


async def test_a_result_is_copied_in_one_tap(sit, ann):
    won = await ann.win_daily()
    tab = await sit(ann, None)
    await tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await tab.press("Copy")
    await tab.says("#toast", "Copied")
    copied = await tab.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("FreeCell daily")
    assert copied in (await ann.press(won.button("Share"))).text


async def test_a_player_takes_their_data_and_is_then_forgotten(sit, ann):
    tab = await sit(ann, "/new 617")
    await tab.screen("settings")
    await tab.press("Download my data")
    async with tab.page.expect_download() as download:
        await tab.press("Save as a file")
    assert json.loads((await (await download.value).path()).read_text())["id"] == "test:Ann"
    await tab.press("Close")
    await tab.screen("settings")
    await tab.press("Delete all my data")
    await tab.page.wait_for_timeout(550)
    await tab.button("Yes, delete").tap()
    await tab.says("#ending", "is deleted")
    assert not (await ann.send("/board")).ok


async def test_sounds_are_off_until_they_are_turned_on(sit, ann):
    tab = await sit(ann, device=PHONE | STILL)
    await tab.page.evaluate(
        "() => { notes = 0; OscillatorNode.prototype.start = () => notes++;"
        " OscillatorNode.prototype.stop = () => {}; }"
    )
    await tab.play("1a")
    await tab.screen("settings")
    await tab.hit(tab("fieldset:has-text('Sound') button").last)
    await tab.press("Close")
    assert await tab.page.evaluate("notes") == 0
    await tab.play("2b")
    while not await tab.page.evaluate("notes"):
        await tab.page.wait_for_timeout(20)


async def test_a_screen_that_was_closed_stays_closed(sit, ann, line):
    tab = await sit(ann, at=line)
    await tab.screen("rankings")
    await tab.page.wait_for_timeout(550)
    with line.held():
        await tab.button("Week").tap()
        await tab.type("Escape")
    await tab.settled()
    await expect(tab("[data-screen]")).to_have_count(0)


async def test_costs_that_are_refused_can_be_asked_for_again(sit, ann, monkeypatch):
    await ann.send("/new 1")
    tab = await sit(ann, "1a")
    monkeypatch.setattr("bot.compute.process_pool.ProcessPool.check_room", Mock(side_effect=Busy))
    await tab.screen("review")
    await expect(tab.button("Find the costly moves")).to_be_visible()
