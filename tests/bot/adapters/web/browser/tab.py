"""Plays on the page as a person does, and reads only what the page shows."""

import asyncio
import math

from playwright.async_api import expect

from core.board import Board
from core.cards import CARDS, Suit
from core.moves import move_from
from tests.bot.adapters.web.browser.chromium import SECONDS
from tests.bot.talk import winning

expect.set_options(timeout=SECONDS * 1000)

_PILES = """places => Object.fromEntries(places.map(place => [
    place.dataset.place, [...place.querySelectorAll("[data-card]")].map(card => card.dataset.card),
]))"""
#: Resolves once no card has moved for a while. Autoplay's pauses are shorter than that.
_AT_REST = """async () => {
    const pause = matchMedia("(prefers-reduced-motion)").matches ? 0 : 200;
    const isMoving = () => document.getAnimations().some(each => each.playState === "running");
    for (let since = performance.now(); isMoving() || performance.now() - since < pause; ) {
        if (isMoving()) since = performance.now();
        await new Promise(requestAnimationFrame);
    }
}"""
_GRIPS = """([card, place]) => {
    const box = selector => document.querySelector(selector).getBoundingClientRect();
    const [from, to] = [box(`[data-card="${card}"]`), box(`[data-place="${place}"]`)];
    const depth = from.width / 6;
    return [[from.x + from.width / 2, from.y + depth], [to.x + to.width / 2, to.y + depth]];
}"""


class Tab:
    """`frame` is where the table is: the page itself, or a host's frame at its top left."""

    def __init__(self, page, devtools, has_touch):
        self.page = self.frame = page
        self.devtools, self._has_touch = devtools, has_touch
        #: Uncaught errors, and whatever the content security policy blocked.
        self.faults = []
        self.requests, self._last_hit = [], (-99, -99)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note)
        page.on("request", lambda request: self.requests.append(request.url))

    @classmethod
    async def open(cls, browser, device):
        context = await browser.new_context(**{"locale": "en-GB"} | device)
        context.set_default_timeout(SECONDS * 1000)
        page = await context.new_page()
        return cls(page, await context.new_cdp_session(page), device.get("has_touch"))

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def __call__(self, selector):
        return self.frame.locator(selector)

    def card(self, code):
        return self(f'[data-card="{code}"]')

    def button(self, name):
        return self.frame.get_by_role("button", name=name).and_(self("button")).last

    async def visit(self, url):
        await self.page.goto(url)
        return await self.settled()

    async def answered(self):
        await self('[data-connection="online"] #table[aria-busy="false"]').wait_for()

    async def settled(self):
        await self.answered()
        await self.frame.evaluate(_AT_REST)
        return self

    async def says(self, selector, text):
        await expect(self(selector)).to_contain_text(text)

    async def shows(self, card, place):
        await expect(self(f'[data-place="{place}"] [data-card="{card}"]')).to_be_attached()

    async def board(self):
        piles = await self("[data-place]:not([hidden])").evaluate_all(_PILES)
        piles = {place: [CARDS[code] for code in pile] for place, pile in piles.items()}
        return Board(
            tuple(tuple(piles[place]) for place in "12345678"),
            tuple(next(iter(piles[place]), None) for place in "abcd" if place in piles),
            tuple(sum(card.suit is suit for card in piles["h"]) for suit in Suit),
        )

    async def lit(self):
        return "".join(sorted(await self("[data-place].legal").evaluate_all(_PILES)))

    async def press(self, name):
        await self.hit(self.button(name))

    async def hit(self, control):
        """As one who has seen it, and so not as the second half of a double tap."""
        await control.scroll_into_view_if_needed()
        await self.frame.evaluate(_AT_REST)
        box = await control.bounding_box()
        at = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if math.dist(at, self._last_hit) < 30:
            await self.page.wait_for_timeout(550)
        await (control.tap() if self._has_touch else control.click())
        self._last_hit = at
        await self.settled()

    async def screen(self, name):
        """Open it from the menu."""
        await self.hit(self("#menu"))
        await self.hit(self(f'[data-open="{name}"]'))
        await self(f'[data-screen="{name}"] > *').last.wait_for()
        return self(f'[data-screen="{name}"]')

    async def grips(self, card, place):
        """The card's index, and the point that brings the card over the top of the place."""
        return await self.frame.evaluate(_GRIPS, [card, place])

    async def down(self, x, y):
        if self._has_touch:
            return await self._touch("touchStart", {"x": x, "y": y})
        await self.page.mouse.move(x, y)
        return await self.page.mouse.down()

    async def move(self, x, y):
        if self._has_touch:
            return await self._touch("touchMove", {"x": x, "y": y})
        return await self.page.mouse.move(x, y)

    async def up(self):
        await (self._touch("touchEnd") if self._has_touch else self.page.mouse.up())

    async def cancel(self):
        await self._touch("touchCancel")

    async def _touch(self, kind, *points):
        await self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    async def carry(self, card, place, aside=0):
        """Drag without letting go."""
        (x, y), (to_x, to_y) = await self.grips(card, place)
        await self.down(x, y)
        await self.move((x + to_x) / 2, (y + to_y) / 2)
        await self.move(to_x + aside, to_y)

    async def drag(self, card, place, aside=0):
        await self.carry(card, place, aside)
        await self.up()

    async def tap(self, card):
        await self.down(*(await self.grips(card, "h"))[0])
        await self.up()

    async def type(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)

    async def type_move(self, board, move):
        """Into an empty column the longest run goes, unless the down arrow shortens it."""
        fewer = 0
        if move.target.is_column and not board.pile(move.target):
            longest = min(len(board.run(move.source)), board.capacity())
            fewer = longest - len(board.carried(move))
        await self.type(move.source.value, *["ArrowDown"] * fewer, move.target.value)

    async def play(self, line, by_keys=False):
        board = await self.board()
        for move in map(move_from, line.split()):
            if by_keys:
                await self.type_move(board, move)
            else:
                await self.drag(board.carried(move)[0].code, move.target.value)
            board = board.play(move, autoplay=True)
            await self.settled()
            assert await self.board() == board, move

    async def win(self, **how):
        await self.play(await asyncio.to_thread(winning, await self.board()), **how)
        await expect(self("#celebration .plaque")).to_be_visible()
