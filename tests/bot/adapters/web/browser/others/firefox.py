"""A headless Firefox with a finger, through WebDriver BiDi."""

import asyncio
import itertools
import json
import re
from contextlib import asynccontextmanager

import aiohttp

from scripts.prepare import find_firefox
from tests.bot.adapters.web.browser.chromium import PHONE, SECONDS
from tests.bot.adapters.web.browser.others.driver import (
    START_SECONDS,
    TIMEOUT,
    BrowserError,
    Driver,
    Program,
)
from tests.redis_server import free_port

_PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    "dom.w3c_touch_events.enabled": 1,
    # No background network. Whatever the rest of this list misses can't look its host up.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.unified": False,
    # Spare processes only take time from the page.
    "browser.newtab.preload": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}
#: The first makes a release heed `services.settings.server`.
_VARIABLES = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}


class Firefox(Driver):
    pointer_type = "touch"

    def __init__(self, socket):
        self._socket, self._numbers, self._errors = socket, itertools.count(), []

    @classmethod
    @asynccontextmanager
    async def launch(cls, folder):
        path = find_firefox()
        assert path, "There is no Firefox on PATH. ./scripts/test installs it where it can."
        lines = (f'user_pref("{name}", {json.dumps(to)});\n' for name, to in _PREFERENCES.items())
        (folder / "user.js").write_text("".join(lines))
        port = free_port()
        options = ("--headless", "--no-remote", "--profile", folder, "--remote-debugging-port")
        with Program.running(folder, path, *options, str(port), "about:blank", **_VARIABLES) as app:

            async def address():
                # The port opens before it serves BiDi.
                return re.search(r"BiDi listening on (\S+)", app.log)

            url = (await app.until(address))[1] + "/session"
            async with (
                aiohttp.ClientSession(timeout=TIMEOUT) as http,
                http.ws_connect(url) as socket,
            ):
                firefox = cls(socket)
                await firefox._begin()
                yield firefox

    async def _begin(self):
        await self._send("session.new", START_SECONDS, capabilities={})
        await self._send("session.subscribe", events=["log.entryAdded"])
        tree = await self._send("browsingContext.getTree")
        self._tab = {"context": tree["contexts"][0]["context"]}
        await self._send("browsingContext.setViewport", **self._tab, viewport=PHONE["viewport"])

    async def _send(self, method, seconds=SECONDS, **params):
        number = next(self._numbers)
        async with asyncio.timeout(seconds):
            await self._socket.send_json({"id": number, "method": method, "params": params})
            while (message := await self._socket.receive_json()).get("id") != number:
                entry = message.get("params", {})
                if entry.get("type") == "javascript" and entry["level"] == "error":
                    self._errors.append(entry["text"])
        if message["type"] == "error":
            raise BrowserError(f"{method}: {message['message']}")
        return message["result"]

    async def visit(self, url):
        await self._send("browsingContext.navigate", **self._tab, url=url, wait="complete")

    async def back(self):
        await self._send("browsingContext.traverseHistory", **self._tab, delta=-1)

    async def errors(self):
        # Events are read only on the way to an answer.
        await self.evaluate("() => {}")
        return list(self._errors)

    async def _call(self, function):
        answer = await self._send(
            "script.callFunction", functionDeclaration=function, target=self._tab, awaitPromise=True
        )
        if answer["type"] == "exception":
            raise BrowserError(answer["exceptionDetails"]["text"])
        return answer["result"]["value"]

    async def _perform(self, source):
        await self._send("input.performActions", **self._tab, actions=[source])

    async def _capture(self):
        return (await self._send("browsingContext.captureScreenshot", **self._tab))["data"]
