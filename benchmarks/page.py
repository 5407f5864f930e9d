"""How much the touch table's page weighs, and how smoothly it drags and slides on a slow phone.

Run it as `python -m benchmarks.page`. It exits with 1 if a target is missed.
"""

import asyncio
import math
import sys

from benchmarks.targets import Target, report
from core.deals import deal
from core.moves import move_from
from tests.bot.adapters.web.browser.chromium import phone
from tests.bot.adapters.web.browser.local import LocalTable, local_table
from tests.bot.adapters.web.browser.tab import Tab
from tests.bot.talk import solution

DEAL, DRAGS, DRAG_SECONDS = 1, 20, 0.5
SLIDE_SECONDS, SLOWDOWN = 2, 4
FRAME_MS = 1000 / 60

#: Keeps the length of each frame in a drag, in the glide after it, and between the two.
WATCH_FRAMES = """() => {
    window.lengths = {drag: [], glide: [], idle: []};
    let [phase, last, timer] = ["idle", performance.now(), 0];
    addEventListener("pointerdown", () => { clearTimeout(timer); phase = "drag"; }, true);
    addEventListener("pointerup", () => {
        phase = "glide";
        timer = setTimeout(() => { phase = "idle"; }, 350);
    }, true);
    requestAnimationFrame(function tick(now) {
        lengths[phase].push(now - last);
        last = now;
        requestAnimationFrame(tick);
    });
}"""


async def first_load(table: LocalTable) -> list[Target]:
    """Compressed bytes, until the cards are dealt."""
    tab, requests = await Tab.open(table.browser, phone()), []
    tab.page.on("requestfinished", lambda request: requests.append(request))
    await tab.visit(await table.link(f"/new {DEAL}"))
    first = list(requests)
    await tab.screen("stats")
    kilobytes = []
    for request in requests:
        sizes = await request.sizes()
        kilobytes.append((sizes["responseBodySize"] + sizes["responseHeadersSize"]) / 1000)
    await tab.page.close()
    print(f"The screens, when one is opened: {sum(kilobytes[len(first) :]):.1f} kB")
    name = f"kB in the first load, with the headers of {len(first)} files"
    return [Target(name, sum(kilobytes[: len(first)]), 80)]


async def drag_slowly(tab: Tab, card: str, place: str) -> None:
    """The browser itself moves the finger, once a frame."""
    (x, y), (to_x, to_y) = await tab.grips(card, place)
    gesture = {"x": x, "y": y, "xDistance": to_x - x, "yDistance": to_y - y}
    speed = round(math.dist((x, y), (to_x, to_y)) / DRAG_SECONDS)
    await tab.devtools.send(
        "Input.synthesizeScrollGesture", gesture | {"speed": speed, "gestureSourceType": "touch"}
    )


def missed(lengths: list[float]) -> tuple[float, int]:
    """The percentage of the screen's refreshes that had no new frame, and their number."""
    refreshes = sum(max(round(length / FRAME_MS), 1) for length in lengths)
    return 100 * (1 - len(lengths) / refreshes), refreshes


async def dragging(table: LocalTable) -> list[Target]:
    tab, board = await Tab.open(table.browser, phone(scale=3)), deal(DEAL)
    line = (await asyncio.to_thread(solution, DEAL)).split()[:DRAGS]
    await tab.visit(await table.link())
    await tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    await tab.page.evaluate(WATCH_FRAMES)
    for move in map(move_from, line):
        await drag_slowly(tab, board.carried(move)[0].code, move.target.value)
        board = board.play(move, autoplay=True)
        await asyncio.sleep(0.4)
        await tab.settled()
    assert await tab.board() == board
    lengths = await tab.page.evaluate("lengths")
    await tab.page.close()
    print("Idle, which shows a busy machine: {:.1f}% of {} missed".format(*missed(lengths["idle"])))
    print("Just after a drop: {:.1f}% of {} missed".format(*missed(lengths["glide"])))
    share, frames = missed(lengths["drag"])
    return [Target(f"% of {frames} frames missed in dragging, CPU slowed {SLOWDOWN}×", share, 5)]


async def sliding(table: LocalTable) -> list[Target]:
    """A finger takes the slider through a whole game and back, in `SLIDE_SECONDS` each way."""
    tab = await Tab.open(table.browser, phone(scale=3))
    await tab.visit(await table.link(f"/new {DEAL}", await asyncio.to_thread(solution, DEAL)))
    await tab.screen("review")
    await asyncio.sleep(1)
    await tab.settled()
    box = await tab('input[type="range"]').bounding_box()
    ends, y = (box["x"] + box["width"] - 10, box["x"] + 10), box["y"] + box["height"] / 2
    await tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    await tab.page.evaluate(WATCH_FRAMES)
    for x, to_x in (ends, ends[::-1]) * 3:
        speed = round(abs(to_x - x) / SLIDE_SECONDS)
        gesture = {"x": x, "y": y, "xDistance": to_x - x, "speed": speed}
        await tab.devtools.send(
            "Input.synthesizeScrollGesture", gesture | {"gestureSourceType": "touch"}
        )
        await tab.says("#progress", "Move 0 of" if to_x < x else "Move")
    share, frames = missed((await tab.page.evaluate("lengths"))["drag"])
    return [Target(f"% of {frames} frames missed in sliding, CPU slowed {SLOWDOWN}×", share, 5)]


async def main() -> bool:
    async with local_table() as table:
        return report([*await first_load(table), *await dragging(table), *await sliding(table)])


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
