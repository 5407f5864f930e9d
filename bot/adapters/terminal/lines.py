"""Standard input, a line at a time, without blocking the event loop."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress

#: Room for the largest import with every character escaped. The rest of a line is dropped.
MAX_LINE = 1 << 20
_CHUNK = 1 << 16


async def read_lines(descriptor: int = 0) -> AsyncIterator[str]:
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[bytes | None](maxsize=16)

    def pump() -> None:
        # The loop may close first, after Ctrl-C.
        with suppress(RuntimeError, CancelledError):
            for line in _split(descriptor):
                asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()
            asyncio.run_coroutine_threadsafe(lines.put(None), loop).result()

    # A daemon, because a read can't be interrupted, and must not hold up the exit.
    threading.Thread(target=pump, name="stdin", daemon=True).start()
    while (line := await lines.get()) is not None:
        yield line.decode("utf-8-sig", errors="replace").strip()


def _split(descriptor: int) -> Iterator[bytes]:
    # Not `sys.stdin`: a thread that waits on its buffer aborts the interpreter at exit.
    pending = b""
    with suppress(OSError):
        while chunk := os.read(descriptor, _CHUNK):
            *whole, pending = (pending + chunk).split(b"\n")
            yield from (line[:MAX_LINE] for line in whole)
            pending = pending[:MAX_LINE]
    if pending:
        yield pending
