"""Calls to Redis that end on time, and say truly whether a write may have happened."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from redis import exceptions
from redis.asyncio import BlockingConnectionPool
from redis.asyncio.connection import AbstractConnection

from bot.store.base import StoreAway
from bot.store.timeouts import CallQueue, StoreSilent, timeout

Command = Sequence[str | bytes | int]

#: Seconds without an answer before a call gives up, so that the player hears within two. A write
#: waits for the disk.
READ_TIMEOUT, WRITE_TIMEOUT = 1.0, 1.5
#: The same for a read, when another call has just gone unanswered. Telegram hands a crowd over a
#: hundred at a time, and each hundred waits this long in turn.
_WARY_TIMEOUT = 0.1
_AT_ONCE = 50

#: Redis answers with these before it has written anything.
_REFUSALS = (
    exceptions.AuthenticationError,
    exceptions.BusyLoadingError,
    exceptions.NoPermissionError,
    exceptions.NoScriptError,
    exceptions.OutOfMemoryError,
    exceptions.ReadOnlyError,
)
_FROM_A_CLUSTER = (
    exceptions.AskError,
    exceptions.ClusterCrossSlotError,
    exceptions.ClusterDownError,
)
_REFUSAL_CODES = ("BUSY", "MISCONF", "NOREPLICAS", "OOM")


class Refused(StoreAway):
    """Redis is there, and answered with an error."""


class Dropped(StoreAway):
    """The connection broke after the command was sent."""


class Connections:
    def __init__(self, url: str) -> None:
        self._url = url
        self._pool: BlockingConnectionPool | None = None
        self._calls = CallQueue(_AT_ONCE)
        self._used: set[AbstractConnection] = set()
        self._doubtful: set[AbstractConnection] = set()

    @property
    def pool(self) -> BlockingConnectionPool:
        if self._pool is None:
            try:
                # One timeout covers a whole call, so the steps need none of their own.
                pool = BlockingConnectionPool.from_url(
                    self._url,
                    max_connections=_AT_ONCE,
                    timeout=None,
                    socket_timeout=None,
                    protocol=2,
                )
                pool.make_connection()  # type: ignore[no-untyped-call]
            except (TypeError, ValueError, exceptions.RedisError):
                raise StoreAway("the URL has an option that Redis's client refuses") from None
            self._pool = pool
        return self._pool

    async def ask(self, *commands: Command) -> list[Any]:
        """The answers to commands that are safe to repeat, in one round trip."""
        try:
            return await self.send(commands)
        except Dropped:
            return await self.send(commands)

    async def send(self, commands: Sequence[Command], *, writes: bool = False) -> list[Any]:
        """One attempt."""
        async with self._calls.turn() as wary:
            seconds = WRITE_TIMEOUT if writes else _WARY_TIMEOUT if wary else READ_TIMEOUT
            return await self._send(commands, seconds, writes=writes)

    async def _send(
        self, commands: Sequence[Command], seconds: float, *, writes: bool
    ) -> list[Any]:
        connection, sent = None, False
        try:
            async with timeout(seconds):
                connection = await self.pool.get_connection()  # type: ignore[no-untyped-call]
                await self._renew_if_doubtful(connection)
                sent = True
                await connection.send_packed_command(connection.pack_commands(commands))
                return [await connection.read_response() for _ in commands]
        except BaseException as error:
            if connection:
                # An answer left unread would be taken for the next caller's.
                await connection.disconnect(nowait=True)
            if not isinstance(error, exceptions.RedisError | OSError):
                raise
            away = _explain(error, sent=sent, writes=writes)
            if sent and not isinstance(away, Refused):
                # Whatever broke this connection has probably broken the idle ones too.
                self._doubtful = self._used - {connection}
            raise away from error
        finally:
            if connection:
                await self.pool.release(connection)

    @asynccontextmanager
    async def own_connection(self) -> AsyncIterator[AbstractConnection]:
        """A connection outside the pool, for a subscription."""
        connection = self.pool.make_connection()  # type: ignore[no-untyped-call]
        try:
            yield connection
        except (exceptions.RedisError, OSError) as error:
            raise _explain(error, sent=True, writes=False) from error
        finally:
            await connection.disconnect(nowait=True)

    async def close(self) -> None:
        if self._pool:
            await self._pool.disconnect()

    async def _renew_if_doubtful(self, connection: AbstractConnection) -> None:
        self._used.add(connection)
        if connection in self._doubtful:
            self._doubtful.remove(connection)
            await connection.disconnect(nowait=True)
            await connection.connect()  # type: ignore[no-untyped-call]


def _explain(error: Exception, *, sent: bool, writes: bool) -> StoreAway:
    reason = str(error).rstrip(".")
    if isinstance(error, _FROM_A_CLUSTER):
        return Refused("it is a Redis Cluster, and the bot needs a single server")
    if isinstance(error, _REFUSALS) or reason.startswith(_REFUSAL_CODES):
        return Refused(reason)
    unsure = sent and writes
    if isinstance(error, exceptions.ResponseError):
        return Refused(reason, maybe_written=unsure)
    if isinstance(error, TimeoutError | exceptions.TimeoutError):
        return StoreSilent("no answer in time", maybe_written=unsure)
    return Dropped(reason, maybe_written=unsure) if sent else StoreAway(reason)
