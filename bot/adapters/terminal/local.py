"""What both terminal modes share: who plays, their input, and a reply without its picture."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress

from bot.app import App
from bot.messages import Reply, Request

PLATFORM = "terminal"
#: The player, unless a request names another.
DEFAULT_USER = "you"
#: Room for the largest import with every character escaped. The rest of a line is dropped.
MAX_LINE = 1 << 20
_CHUNK = 1 << 16
_STDIN = 0


def system_locale() -> str | None:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return next((name.partition(".")[0] for name in names if name), None)


async def final_reply(app: App, request: Request) -> Reply | None:
    """Nothing that is written here can be edited, so it waits for the better one."""
    reply = await app.handle(request)
    return await reply.sharpened() if reply and reply.sharpened else reply


def full_text(reply: Reply) -> str:
    picture = reply.picture.fallback() if reply.picture else ""
    document = reply.document.text if reply.document else ""
    return "\n".join(filter(None, (reply.text, reply.aside, picture, document)))


async def read_lines() -> AsyncIterator[str]:
    """Standard input, a line at a time, without blocking the event loop."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[bytes | None](maxsize=16)

    def pump() -> None:
        # The loop may close first, after Ctrl-C.
        with suppress(RuntimeError, CancelledError):
            for line in _split():
                asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()
            asyncio.run_coroutine_threadsafe(lines.put(None), loop).result()

    # A daemon, because a read can't be interrupted, and must not hold up the exit.
    threading.Thread(target=pump, name="stdin", daemon=True).start()
    while (line := await lines.get()) is not None:
        yield line.decode("utf-8-sig", errors="replace").strip()


def _split() -> Iterator[bytes]:
    # Not `sys.stdin`: a thread that waits on its buffer aborts the interpreter at exit.
    pending = b""
    with suppress(OSError):
        while chunk := os.read(_STDIN, _CHUNK):
            *whole, pending = (pending + chunk).split(b"\n")
            yield from (line[:MAX_LINE] for line in whole)
            pending = pending[:MAX_LINE]
    if pending:
        yield pending
