"""What a test can do in a browser other than Chromium, and the processes behind it."""

import asyncio
import base64
import json
import os
import signal
import subprocess
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp

from tests.bot.adapters.web.browser.chromium import SECONDS

#: A cold start reads hundreds of megabytes, while other tests fill the cores.
START_SECONDS = 120
TIMEOUT = aiohttp.ClientTimeout(total=START_SECONDS)

_EXISTS = "selector => document.querySelector(selector) !== null"
#: The element's middle, unless it is disabled or a pointer there would hit something else.
_MIDDLE = """selector => {
    const element = document.querySelector(selector);
    if (!element || element.disabled) return null;
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return element.contains(document.elementFromPoint(...middle)) && middle;
}"""
_DOWN, _UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}

#: WebDriver's names for keys that type nothing, to put in the text for `keys`.
TAB, ENTER, ESCAPE = "\ue004", "\ue006", "\ue00c"


class BrowserError(Exception):
    """The browser refused a command, or a script threw."""


class Driver(ABC):
    """Every call raises TimeoutError rather than hang."""

    pointer_type: str

    @abstractmethod
    async def visit(self, url): ...

    @abstractmethod
    async def back(self): ...

    @abstractmethod
    async def errors(self):
        """Uncaught errors so far on every page, and what the content security policy blocked."""

    @abstractmethod
    async def _call(self, function):
        """Calls a function without arguments in the page, and gives the string it resolves to."""

    @abstractmethod
    async def _perform(self, source):
        """Performs the actions of one of WebDriver's input sources."""

    @abstractmethod
    async def _capture(self):
        """The viewport, as a PNG in base 64."""

    async def evaluate(self, function, *arguments):
        """Calls a JavaScript function, which may be async. Arguments and result go as JSON."""
        call = f"await ({function})(...{json.dumps(arguments)})"
        return json.loads(await self._call(f"async () => JSON.stringify(({call}) ?? null)"))

    async def wait_for(self, condition, *arguments):
        """Waits until a selector matches, or an arrow function gives a value that is true."""
        if "=>" not in condition:
            return await self.wait_for(_EXISTS, condition)
        try:
            async with asyncio.timeout(SECONDS):
                while True:
                    # As in JavaScript, an empty array or object is true.
                    if (value := await self.evaluate(condition, *arguments)) not in (None, 0, ""):
                        return value
                    await asyncio.sleep(0.02)
        except TimeoutError:
            raise TimeoutError(f"Never true: {condition} of {arguments}") from None

    async def click(self, selector):
        await self._point(_move_to(*await self.wait_for(_MIDDLE, selector)), _DOWN, _UP)

    async def drag(self, start, end):
        halfway = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        await self._point(_move_to(*start), _DOWN, _move_to(*halfway), _move_to(*end), _UP)

    async def keys(self, text):
        actions = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        await self._perform({"type": "key", "id": "keyboard", "actions": actions})

    async def screenshot(self, path):
        await asyncio.to_thread(Path(path).write_bytes, base64.b64decode(await self._capture()))

    async def _point(self, *actions):
        pointer = {"type": "pointer", "parameters": {"pointerType": self.pointer_type}}
        await self._perform(pointer | {"id": "pointer", "actions": actions})


def _move_to(x, y):
    return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}


class Program:
    """A process and its children, at home in `folder`, with none of the developer's settings."""

    def __init__(self, process, log):
        self._process, self._log = process, log

    @classmethod
    @contextmanager
    def running(cls, folder, *command, **variables):
        log = folder / f"{Path(command[0]).name}.log"
        environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}
        # Without an address, GLib would start a message bus that outlives the browser.
        environment |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
        with log.open("w") as output:
            process = subprocess.Popen(
                command,
                env=environment | variables,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                process_group=0,
            )
        try:
            yield cls(process, log)
        finally:
            # Asked first, Xvfb removes its socket.
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    async def until(self, attempt):
        """Repeats an attempt to reach the program as it starts, until that gives something."""
        with suppress(TimeoutError):
            async with asyncio.timeout(START_SECONDS):
                while self._process.poll() is None:
                    with suppress(aiohttp.ClientConnectionError):
                        if result := await attempt():
                            return result
                    await asyncio.sleep(0.05)
        raise BrowserError(f"{self._process.args[0]} didn't start:\n{self.log}")
