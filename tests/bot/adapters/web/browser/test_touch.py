"""Fingers as they really are, and keyboards as they are elsewhere."""

from itertools import pairwise

import pytest
from playwright.async_api import expect

from tests.bot.adapters.web.browser.chromium import DESKTOP, PHONE, STILL, phone
from tests.bot.adapters.web.browser.test_layout import BOXES


async def taps(tab, gap, *points):
    """The browser is told when each came, so a busy machine doesn't stretch the gap."""
    start = await tab.page.evaluate("Date.now()") / 1000
    for number, (x, y) in enumerate(points):
        await tab.page.wait_for_timeout(gap * bool(number))
        for kind, at in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": at, "timestamp": start + number * gap / 1000}
            await tab.devtools.send("Input.dispatchTouchEvent", event)
    await tab.settled()


async def test_a_column_is_spread_for_a_finger(sit, ann):
    tab = await sit(ann)
    column = await tab('[data-place="1"] [data-card]').evaluate_all(BOXES)
    assert all(b["top"] - a["top"] >= 40 for a, b in pairwise(column))


async def test_a_double_tap_is_one_move_and_two_places_are_two(sit, ann):
    tab = await sit(ann, device=PHONE)
    for gap in (80, 300, 480):
        at = (await tab.grips("6S", "a"))[0]
        await taps(tab, gap, at, (at[0] + 4, at[1] - 3))
        assert (await ann.send("/board")).moves == 1, gap
        await tab.press("Undo")
    await taps(tab, 80, *[(await tab.grips(card, "a"))[0] for card in ("6S", "9C")])
    assert (await ann.send("/board")).moves == 2


async def test_a_slow_tap_that_drifts_is_still_a_tap(sit, ann):
    tab = await sit(ann)
    x, y = (await tab.grips("6S", "a"))[0]
    await tab.down(x, y)
    await tab.move(x + 10, y + 10)
    await tab.page.wait_for_timeout(300)
    await tab.up()
    await tab.shows("6S", "a")


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
async def test_a_double_tap_on_menu_only_opens_it(sit, ann, size):
    tab = await sit(ann, device=phone(*size) | STILL)
    await tab.play("1a")
    box = await tab("#menu").bounding_box()
    await taps(tab, 450, *[(box["x"] + box["width"] / 2, box["y"] + 10)] * 2)
    await expect(tab('[data-screen="menu"]')).to_be_visible()
    assert (await ann.send("/board")).moves == 1


async def test_undo_twice_quickly_is_two_undos(sit, ann):
    tab = await sit(ann)
    await tab.play("1a 2b 3c")
    box = await tab("#undo").bounding_box()
    await taps(tab, 150, *[(box["x"] + 20, box["y"] + 20)] * 2)
    await tab.says("#progress", "1 move")


async def test_a_hint_drops_the_selection(sit, ann):
    await ann.send("/settings taps ask")
    tab = await sit(ann)
    await tab.tap("6S")
    assert await tab.lit()
    await tab.press("Hint")
    assert not await tab.lit()


@pytest.mark.parametrize(
    "keys",
    [
        pytest.param("1:Digit1 ф:KeyA 2:Digit2 и:KeyB г:KeyU", id="Russian"),
        pytest.param("1:Digit1 α:KeyA 2:Digit2 β:KeyB θ:KeyU", id="Greek"),
        pytest.param("&:Digit1 a:KeyQ é:Digit2 b:KeyB z:KeyW", id="French"),
    ],
)
async def test_shortcuts_on_other_keyboards(sit, ann, keys):
    tab = await sit(ann, device=DESKTOP | STILL)
    for key, code in (each.split(":") for each in keys.split()):
        await tab.devtools.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code}
        )
    await expect(tab("#redo")).to_be_enabled()
    await tab.shows("6S", "a")
    await tab.says("#progress", "1 move")
