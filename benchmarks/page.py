"""How much the touch table's page weighs, and how smoothly it drags on a slow phone.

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
SLOWDOWN = 4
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
    total = code = code_headers = 0
    for request in requests:
        sizes = await request.sizes()
        total += sizes["responseBodySize"] + sizes["responseHeadersSize"]
        if request.resource_type in ("script", "stylesheet"):
            code += sizes["responseBodySize"]
            code_headers += sizes["responseHeadersSize"]
    await tab.page.close()
    return [
        Target(
            f"kB in the first load, with the headers of {len(requests)} files", total / 1000, 150
        ),
        Target(
            f"kB of script and style, beside {code_headers / 1000:.1f} of headers", code / 1000, 40
        ),
    ]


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
    print("Idle, which shows a busy machine: {:.1f}% of {} missed".format(*missed(lengths["idle"])))
    print("Just after a drop: {:.1f}% of {} missed".format(*missed(lengths["glide"])))
    share, frames = missed(lengths["drag"])
    return [Target(f"% of {frames} frames missed in dragging, CPU slowed {SLOWDOWN}×", share, 5)]


async def main() -> bool:
    async with local_table() as table:
        return report([*await first_load(table), *await dragging(table)])


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
