"""What lasts as long as the process."""

import asyncio
import secrets
import string
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import partial
from random import Random

from bot.compute.process_pool import ProcessPool
from bot.compute.solver_pool import SolverPool
from bot.records.challenges import SavedChallenge
from bot.store.base import Store


@dataclass(frozen=True)
class Services:
    store: Store
    clock: Callable[[], datetime]
    rng: Random
    #: Where players reach the touch table. Without it, chats offer none.
    public_url: str | None = None
    #: The memory for proving a daily's par. With 0, none is proven.
    proof_megabytes: int = 0
    #: Apart, and last in line for the processor, so that nothing waits behind a proof.
    prover: ProcessPool = field(default_factory=partial(ProcessPool, size=1, niceness=19))
    solver: SolverPool = field(default_factory=SolverPool)
    processes: ProcessPool = field(default_factory=ProcessPool)
    #: The dailies that are being worked out, so that everyone who asks waits for the same work.
    making: dict[date, asyncio.Task[SavedChallenge]] = field(default_factory=dict)
    #: Tells this process from the others on the store.
    name: str = field(default_factory=lambda: secrets.token_hex(8))

    def random_id(self) -> str:
        return "".join(self.rng.choices(string.ascii_lowercase + string.digits, k=8))

    async def close(self) -> None:
        for task in self.making.values():
            task.cancel()
        await self.prover.close()
        await self.processes.close()
        await self.solver.close()
