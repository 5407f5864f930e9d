"""WebKitGTK, which has Safari's engine, on a virtual screen and through WebDriver."""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager
from functools import partial

import aiohttp

from tests.bot.adapters.web.browser.chromium import SECONDS
from tests.bot.adapters.web.browser.others.driver import (
    START_SECONDS,
    TIMEOUT,
    BrowserError,
    Driver,
    Program,
)
from tests.redis_server import free_port

#: Starts listening, and hands over what it has heard. WebDriver has no command for a page's errors,
#: and an automated WebKit prints none, so those from before the page has loaded are missed.
_TAKE_ERRORS = """() => {
    if (!window.uncaught) {
        window.uncaught = [];
        const note = (type, words) => addEventListener(type, event => uncaught.push(words(event)));
        note("error", ({ message, filename, lineno }) => `${message} at ${filename}:${lineno}`);
        note("unhandledrejection", ({ reason }) => `${reason} at ${reason?.stack}`);
        note("securitypolicyviolation", event => `${event.violatedDirective}: ${event.blockedURI}`);
    }
    return uncaught.splice(0);
}"""
#: The toolbar allows no narrower window.
_WINDOW = {"width": 447, "height": 800}
_VARIABLES = {"GIO_USE_PROXY_RESOLVER": "dummy", "GSETTINGS_BACKEND": "memory"}


class WebKit(Driver):
    #: It would turn touches into mouse events anyway.
    pointer_type = "mouse"

    def __init__(self, http, url):
        self._http, self._url, self._errors = http, url, []

    @classmethod
    @asynccontextmanager
    async def launch(cls, folder):
        for name in ("Xvfb", "WebKitWebDriver"):
            assert shutil.which(name), f"{name} isn't on PATH. ./scripts/test installs it on Linux."
        # This is how a page gets `prefers-reduced-motion`.
        settings = folder / ".config/gtk-3.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-enable-animations=0\n")
        port = free_port()
        command = ("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}")
        async with _screen(folder) as display, aiohttp.ClientSession(timeout=TIMEOUT) as http:
            with Program.running(folder, *command, DISPLAY=display, **_VARIABLES) as program:
                webkit = cls(http, f"http://127.0.0.1:{port}")
                await program.until(partial(webkit._send, "status", "GET"))
                await webkit._begin()
                yield webkit

    async def _begin(self):
        wishes = {"alwaysMatch": {"webkitgtk:browserOptions": {"args": ["--automation"]}}}
        session = await self._send("session", seconds=START_SECONDS, capabilities=wishes)
        self._url += f"/session/{session['sessionId']}"
        await self._send("window/rect", **_WINDOW)

    async def _send(self, path, method="POST", seconds=SECONDS, **body):
        request = {"json": body} if method == "POST" else {}
        async with (
            asyncio.timeout(seconds),
            self._http.request(method, f"{self._url}/{path}", **request) as response,
        ):
            value = (await response.json())["value"]
        if not response.ok:
            raise BrowserError(f"{path}: {value['error']}: {value['message']}")
        return value

    async def visit(self, url):
        await self._navigate("url", url=url)

    async def back(self):
        await self._navigate("back")

    async def _navigate(self, path, **body):
        # The old page's errors would leave with it, and the new one has no listeners yet.
        await self.errors()
        await self._send(path, **body)
        await self.errors()

    async def errors(self):
        self._errors += await self.evaluate(_TAKE_ERRORS)
        return list(self._errors)

    async def _call(self, function):
        return await self._send("execute/sync", script=f"return ({function})()", args=[])

    async def _perform(self, source):
        await self._send("actions", actions=[source])

    async def _capture(self):
        return await self._send("screenshot", "GET")


@asynccontextmanager
async def _screen(folder):
    """Gives the name of a new display. Xvfb picks a free one, and prints it when it is ready."""
    options = ("-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24")
    with Program.running(folder, "Xvfb", *options) as xvfb:

        async def number():
            return re.search(r"^(\d+)\n", xvfb.log, re.MULTILINE)

        yield f":{(await xvfb.until(number))[1]}"
