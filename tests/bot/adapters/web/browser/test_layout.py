from itertools import pairwise

from playwright.async_api import expect

from tests.bot.adapters.web.browser.chromium import DESKTOP, STILL, phone
from tests.bot.adapters.web.browser.layouts import TALLEST, with_the_tallest_column

SIZES = [(320, 480), (320, 568), (360, 640), (568, 320), (844, 390), (768, 1024), (1280, 720)]
TWO_FRAMES = "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


async def test_the_tallest_column_fits_with_every_index_showing(sit, ann):
    tab = await sit(ann, with_the_tallest_column(), phone() | STILL)
    for width, height in SIZES:
        await tab.page.set_viewport_size({"width": width, "height": height})
        await tab.page.evaluate(TWO_FRAMES)
        [felt] = await tab("#table").evaluate_all(BOXES)
        column = await tab('[data-place="1"] [data-card]').evaluate_all(BOXES)
        assert len(column) == len(TALLEST)
        assert felt["top"] < column[0]["top"] < column[-1]["bottom"] <= felt["bottom"]
        assert all(b["top"] - a["top"] >= a["width"] / 3 >= 9 for a, b in pairwise(column)), width
        for box in await tab("[data-card], .slot, #game button:visible").evaluate_all(BOXES):
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height


async def test_nothing_lies_under_a_notch(sit, ann):
    tab = await sit(ann)
    insets = {"top": 44, "bottom": 30, "left": 10, "right": 12}
    await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    await tab.page.evaluate(TWO_FRAMES)
    for box in await tab("h1, [data-card], nav button:visible").evaluate_all(BOXES):
        assert 10 <= box["left"] < box["right"] <= 360 - 12
        assert 44 <= box["top"] < box["bottom"] <= 640 - 30


async def test_a_setting_that_is_changed_stays_under_the_finger(sit, ann):
    tab = await sit(ann, device=DESKTOP | STILL)
    await tab.screen("settings")
    before = await tab.button("Four-colour").bounding_box()
    await tab.press("Four-colour")
    await expect(tab.button("Four-colour")).to_have_attribute("aria-pressed", "true")
    await expect(tab.button("Four-colour")).to_be_focused()
    assert await tab.button("Four-colour").bounding_box() == before


async def test_no_line_of_a_win_is_cut_off(sit, ann):
    await ann.send("/settings language id")
    await ann.win_daily(wasting=2)
    tab = await sit(ann, None)
    for width, height in SIZES[1:]:
        await tab.page.set_viewport_size({"width": width, "height": height})
        await tab.page.evaluate(TWO_FRAMES)
        assert await tab("#caption").evaluate("it => it.scrollHeight <= it.clientHeight"), width
