"""The network between a browser and the server, which a test can slow, cut or point elsewhere."""

import asyncio
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Line:
    def __init__(self, url):
        self.server_url = url
        self.round_trip = 0
        #: While these are set, what the server or the browser sends is lost.
        self.loses_answers = self.loses_requests = False
        self.is_down = False
        self._writers, self._tasks = set(), set()
        self._flowing = asyncio.Event()
        self._flowing.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.is_down = True
        self.cut()
        await asyncio.gather(*self._tasks)

    @contextmanager
    def held(self):
        """Nothing arrives at either end until the block is over, and then everything does."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    def cut(self):
        """Drop every connection. New ones lose nothing."""
        self.loses_answers = self.loses_requests = False
        while self._writers:
            self._writers.pop().transport.abort()

    async def _serve(self, from_browser, to_browser):
        self._tasks.add(asyncio.current_task())
        self._writers.add(to_browser)
        with suppress(OSError):
            if not self.is_down:
                port = urlsplit(self.server_url).port
                from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
                self._writers.add(to_server)
                await asyncio.gather(
                    self._pass(from_browser, to_server, lambda: self.loses_requests),
                    self._pass(from_server, to_browser, lambda: self.loses_answers),
                )
        to_browser.close()

    async def _pass(self, reader, writer, is_lost):
        async def deliver():
            while parcel := await on_the_way.get():
                await asyncio.sleep(parcel[0] - time.monotonic())
                await self._flowing.wait()
                if not writer.is_closing():
                    writer.write(parcel[1])
            writer.close()

        on_the_way = asyncio.Queue()
        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(2**16):
                if not is_lost():
                    on_the_way.put_nowait((time.monotonic() + self.round_trip / 2, data))
        on_the_way.put_nowait(None)
        await delivering
