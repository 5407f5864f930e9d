"""Draws the charts of jobs that come in a crowd, where they don't slow anybody's move."""

import logging
from dataclasses import replace
from datetime import datetime

from bot.compute.process_pool import ProcessPool
from bot.flood import FloodGate, FloodLimit
from bot.messages import Reply

#: So few aren't worth starting a process for.
_LEFT_TO_THE_COURIER = FloodLimit(burst=4, per_second=0.5, longest_wait=0)

log = logging.getLogger(__name__)


class Painter:
    def __init__(self) -> None:
        self._process = ProcessPool(size=1, niceness=10)
        self._few = FloodGate(_LEFT_TO_THE_COURIER)
        #: Pictures that are being drawn, or wait for that.
        self.waiting = 0

    async def prepare(self, reply: Reply, now: datetime) -> Reply:
        """The same reply, which is cheap to send. Its `Picture.draw` must be picklable."""
        if reply.picture is None or self._few.admit("", now.timestamp()) is not None:
            return reply
        self.waiting += 1
        try:
            drawing = await self._process.run(reply.picture.draw)
        except Exception as error:
            log.warning("Another process couldn't draw a chart (%s)", type(error).__name__)
            return reply
        finally:
            self.waiting -= 1
        return replace(reply, picture=replace(reply.picture, draw=lambda: drawing))

    async def close(self) -> None:
        await self._process.close()
