"""Real `freecell` processes, cut off from the developer's own settings and data."""

import asyncio
import itertools
import json
import os
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.settings import Settings
from bot.store import open_store

CHECKOUT = Path(__file__).parent.parent
#: Only a hung test waits this long. A first search has to compile the solver, and slow work
#: gives way to all else on a busy machine.
SECONDS = 300


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Process:
    def __init__(self, process, log):
        self._process = process
        self._log = log
        self.pid, self.send_signal = process.pid, process.send_signal

    @property
    def log(self):
        return self._log.read_text()

    @property
    def running(self):
        return self._process.returncode is None

    async def kill(self):
        """kill -9, with the child that warms the solver's cache."""
        if self.running:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
        return await self.finish()

    async def finish(self, typed=b""):
        out, _ = await asyncio.wait_for(self._process.communicate(typed), SECONDS)
        self._process.stdin.close()
        return Result(self._process.returncode, out.decode(), self.log)

    async def line(self):
        line = await asyncio.wait_for(self._process.stdout.readline(), SECONDS)
        assert line, self.log
        return line.decode().strip()

    # `freecell chat --json`

    def send(self, user, text):
        self._process.stdin.write(json.dumps({"user": user, "text": text}).encode() + b"\n")

    async def reply(self):
        return json.loads(await self.line())

    async def ask(self, user, text):
        self.send(user, text)
        return await self.reply()

    async def do(self, user, text):
        reply = await self.ask(user, text)
        assert reply["ok"], reply["text"] + self.log
        return reply


class Machine:
    def __init__(self, folder):
        self.folder = folder
        #: Environment variables for every process.
        self.settings = {
            "FREECELL_DATA_DIR": str(folder / "data"),
            "FREECELL_METRICS_LISTEN": "0",
            # Or a process that outlasts a minute would begin to prove the next daily's par.
            "FREECELL_PROOF_MEGABYTES": "0",
        }
        self._processes = []
        self._stores = []
        self._numbers = itertools.count()

    def use_telegram(self, loopback):
        self.settings |= {"TELEGRAM_TOKEN": loopback.token, "TELEGRAM_API_URL": loopback.url}

    def store(self, **clock):
        """The test's own way into the processes' store."""
        url, folder = self.settings.get("REDIS_URL"), self.settings["FREECELL_DATA_DIR"]
        self._stores.append(open_store(Settings(redis_url=url, data_dir=folder), **clock))
        return self._stores[-1]

    async def start(self, *arguments, module="bot", **settings):
        ours = ("DISCORD_", "TELEGRAM_", "REDIS_", "FREECELL_")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        environment = inherited | {"PYTHONPATH": str(CHECKOUT)} | self.settings | settings
        log = self.folder / f"process-{next(self._numbers)}.log"
        with log.open("w") as errors:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", module, *arguments),
                cwd=self.folder,
                env=environment,
                stdin=PIPE,
                stdout=PIPE,
                stderr=errors,
                process_group=0,
            )
        self._processes.append(Process(process, log))
        return self._processes[-1]

    async def run(self, *arguments, typed=b"", **settings):
        return await (await self.start(*arguments, **settings)).finish(typed)

    async def chat(self, **settings):
        return await self.start("chat", "--json", **settings)

    async def shut_down(self):
        while self._processes:
            await self._processes.pop().kill()
        for store in self._stores:
            await store.close()


async def until(condition):
    async with asyncio.timeout(SECONDS):
        while not (value := condition()):  # noqa: ASYNC110 - another process decides
            await asyncio.sleep(0.02)
    return value
