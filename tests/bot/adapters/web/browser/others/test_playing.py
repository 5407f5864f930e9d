import asyncio

from core.deals import deal
from core.moves import move_from
from tests.bot.adapters.web.browser.others.driver import ENTER
from tests.bot.adapters.web.browser.tab import _GRIPS
from tests.bot.adapters.web.browser.test_screens import CUT_OFF, SCREENS, SLIDE
from tests.bot.adapters.web.client import token_in
from tests.bot.talk import winning

#: An easy deal that is won in about 15 moves.
SHORT_DEAL = 372433

#: Whether the server has answered, and these places hold just these cards, at rest.
SHOWS = """piles => {
    const cards = place => [...document.querySelectorAll(`[data-place="${place}"] [data-card]`)];
    const codes = place => cards(place).map(card => card.dataset.card);
    return document.querySelector('#table[aria-busy="false"]') !== null
        && document.querySelectorAll("[data-card]").length === 52
        && Object.entries(piles).every(([place, pile]) => `${codes(place)}` === `${pile}`)
        && document.getAnimations().every(each => each.playState !== "running");
}"""


async def shows(browser, board):
    """The cards that are in no column or cell can only be home."""
    away = [place for place in board.places if place.is_column or place.is_cell]
    piles = {place.value: [card.code for card in board.pile(place)] for place in away}
    await browser.wait_for(SHOWS, piles)


async def win(browser, board):
    """Taps a card and then its place where it can, and drags every other time."""
    tapped, taps, drags = None, 0, 0
    for move in map(move_from, (await asyncio.to_thread(winning, board)).split()):
        await shows(browser, board)
        card, *beneath = board.carried(move)
        # A run's first card is covered. A tap where the last one fell would be half a double tap.
        if not beneath and taps <= drags and move.source != tapped:
            await browser.click(f'[data-card="{card.code}"]')
            await browser.click(f'[data-place="{move.target.value}"]')
            tapped, taps = move.target, taps + 1
        else:
            await browser.drag(*await browser.evaluate(_GRIPS, [card.code, move.target.value]))
            drags += 1
        board = board.play(move, autoplay=True)
    await shows(browser, board)
    assert taps
    assert drags


async def test_a_whole_game_is_won_and_each_screen_opens(browser, site, ann):
    # Otherwise the first tap would move the card, perhaps away from the winning line.
    assert (await ann.send("/settings taps ask")).ok
    assert (await ann.send(f"/new {SHORT_DEAL}")).ok
    token = token_in((await ann.send("/open")).link)
    await browser.visit(f"{site.url}/#link={token}")
    await win(browser, deal(SHORT_DEAL))
    assert (await ann.send("/board")).board.is_won
    await see_each_screen(browser)


async def see_each_screen(browser):
    for name in SCREENS:
        for selector in ("#menu", f'[data-open="{name}"]'):
            await asyncio.sleep(0.55 * (selector == "#menu"))  # or it might be a double tap
            await browser.click(selector)
        await browser.wait_for(f'[data-screen="{name}"] button')
        assert await browser.evaluate(CUT_OFF) == []
        if name == "review":
            await browser.evaluate(f"() => ({SLIDE})(document.querySelector('[type=range]'), 0)")
            await shows(browser, deal(SHORT_DEAL))
        await browser.back()
        await browser.wait_for("() => !document.querySelector('[data-screen]')")
    await browser.click("#menu")
    await browser.click('[data-open="new"]')
    await asyncio.sleep(0.55)
    await browser.click('input[name="deal"]')
    await browser.keys("617" + ENTER)
    await shows(browser, deal(617))
