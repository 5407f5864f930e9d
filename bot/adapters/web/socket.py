"""One page's WebSocket, whose frames are JSON."""

import asyncio
import json
import time
from collections.abc import Awaitable
from contextlib import suppress

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from bot.adapters.web import limits
from bot.adapters.web.protocol import PARSER, Frame, Incoming, Reason
from bot.flood import FloodGate


class Refused(Exception):
    """The page is told why, and then its socket is closed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class PageSocket:
    def __init__(self) -> None:
        # A frame is about a kilobyte, and compression would cost each socket hundreds of them.
        self.response = web.WebSocketResponse(
            max_msg_size=limits.FRAME_BYTES,
            heartbeat=limits.HEARTBEAT_SECONDS,
            compress=False,
            timeout=1,
            autoping=False,
        )
        self._pings = FloodGate(limits.RATE)

    async def receive(self) -> Incoming | None:
        """None once it has closed, which an oversized frame makes it do."""
        while (message := await self.response.receive()).type in (WSMsgType.PING, WSMsgType.PONG):
            if self._pings.admit("", time.monotonic()) is None:
                raise Refused("too-fast")
            if message.type is WSMsgType.PING:
                await self._write(self.response.pong(message.data))
        if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            return None
        try:
            return PARSER.validate_json(message.data)
        except ValidationError:
            raise Refused("bad-message") from None

    async def send(self, frame: Frame) -> None:
        text = json.dumps(frame, ensure_ascii=False, separators=(",", ":"))
        await self._write(self.response.send_str(text))

    async def _write(self, writing: Awaitable[None]) -> None:
        try:
            async with asyncio.timeout(limits.SEND_SECONDS):
                await writing
        except (ConnectionError, TimeoutError):
            await self.close()

    async def refuse(self, reason: Reason) -> None:
        await self.send({"t": "refused", "reason": reason})
        await self.close()

    async def close(self) -> None:
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(limits.SEND_SECONDS):
                await self.response.close(drain=False)
