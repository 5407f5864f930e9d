"""What the process that runs the bots needs of each."""

import asyncio
from typing import Protocol


class Adapter(Protocol):
    platform: str

    @property
    def connected(self) -> bool:
        """Whether it is hearing from its platform."""

    async def run(self, stop: asyncio.Event) -> None:
        """Serve until `stop` is set, then finish what is under way and return.

        It rides out its platform's outages. After any error but `BadSetting` the caller waits,
        and then runs a new adapter.
        """
