"""Take the screenshots docs/images/touch-*.png. Run it as `python -m scripts.draw_page_images`."""

import asyncio
from io import BytesIO

from PIL import Image

from scripts.draw_docs_images import FOLDER
from tests.bot.adapters.web.browser.chromium import DESKTOP, STILL, phone
from tests.bot.adapters.web.browser.local import LocalTable, local_table
from tests.bot.adapters.web.browser.tab import Tab
from tests.bot.talk import solution, winning

DEAL = 6729
GAP = 24


async def photograph(tab: Tab) -> Image.Image:
    return Image.open(BytesIO(await tab.page.screenshot()))


async def on_a_phone(table: LocalTable) -> list[Image.Image]:
    """A drag, a review, the statistics and a win."""
    tab = await Tab.open(table.browser, phone(scale=1.5) | STILL)
    await tab.visit(await table.link(f"/new {DEAL}", "2h"))
    await tab.carry("9D", "2")
    target = await tab.card("TC").bounding_box()
    await tab.move(target["x"] + 42, target["y"] + 48)
    await asyncio.sleep(0.2)
    screens = [await photograph(tab)]
    await tab.up()
    await tab.settled()
    await table.player.send(winning(await tab.board(), wasting=2))
    await tab.screen("review")
    await tab.hit(tab(".chip").first)
    screens.append(await photograph(tab))
    await tab.type("Escape")
    for wasted in (2, 0, 6):
        await table.player.win_daily(wasted)
        table.clock.advance(days=1)
    await tab.screen("stats")
    screens.append(await photograph(tab))

    link = await table.link("/new 1", solution(1).split()[0])
    table.clock.advance(seconds=252)
    await table.player.send(f"/move {solution(1).partition(' ')[2]}")
    tab = await Tab.open(table.browser, phone(scale=1.5) | STILL)
    return [*screens, await photograph(await tab.visit(link))]


def side_by_side(screens: list[Image.Image]) -> Image.Image:
    width, height = screens[0].size
    strip = Image.new("RGB", (len(screens) * (width + GAP) - GAP, height), "white")
    for number, screen in enumerate(screens):
        strip.paste(screen, (number * (width + GAP), 0))
    return strip


async def on_a_desktop(table: LocalTable) -> Image.Image:
    tab, opening = await Tab.open(table.browser, DESKTOP | STILL), solution(DEAL).split()[:12]
    await tab.visit(await table.link(f"/new {DEAL}", f"/move {' '.join(opening)}"))
    await tab.press("Hint")
    return await photograph(tab)


async def main() -> None:
    async with local_table() as table:
        phones, desktop = await on_a_phone(table), await on_a_desktop(table)
    pictures = {"phone": phones[0], "screens": side_by_side(phones), "desktop": desktop}
    for name, picture in pictures.items():
        picture.save(FOLDER / f"touch-{name}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
