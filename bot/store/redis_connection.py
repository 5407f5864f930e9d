"""Calls to Redis that end on time, and say truly whether a write may have happened."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, ConnectionPool
from redis.asyncio.connection import AbstractConnection

from bot.settings import Address, RedisUrl
from bot.store.base import StoreAway
from bot.store.redis_sentinel import Sentinels
from bot.store.timeouts import CallQueue, StoreSilent, timeout

Command = Sequence[str | bytes | int]

#: Seconds without an answer before a call gives up, so that the player hears within two. A write
#: waits for the disk.
READ_TIMEOUT, WRITE_TIMEOUT = 1.0, 1.5
#: The same for a read, when another call has just gone unanswered. Telegram hands a crowd over a
#: hundred at a time, and each hundred waits this long in turn.
_WARY_TIMEOUT = 0.1
#: No player waits for a backup, and it can't go on after a call has failed.
_PINNED_TIMEOUT = 5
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
CLUSTER = "it is a Redis Cluster, and the bot needs a single server"


class RedisRefused(StoreAway):
    """Redis is there, and answered with an error."""


class RedisDropped(StoreAway):
    """The connection broke after the command was sent."""


class RedisCall:
    """Commands on one connection, and so to one server."""

    def __init__(self, connection: AbstractConnection) -> None:
        self.connection = connection
        #: A write has been sent and not answered; a write has been made.
        self.writing = self.written = False

    async def ask(self, *commands: Command) -> list[Any]:
        """The answers, in one round trip."""
        await self._send(commands)
        return [await self.next_answer() for _ in commands]

    async def ask_if_allowed(self, *commands: Command) -> list[Any]:
        """Like `ask`, with None for a command that the server lacks or refuses."""
        await self._send(commands)
        answers = []
        for _ in commands:
            try:
                answers.append(await self.next_answer())
            except exceptions.ResponseError as error:
                if str(error).startswith(("BUSY", "UNBLOCKED")):  # These say only "not now".
                    raise
                answers.append(None)
        return answers

    async def write(self, script: Command, *after: Command) -> bool:
        """Whether the script wrote. The answers to the commands after it are left to be read."""
        self.writing = True
        await self._send([script, *after])
        self.written, self.writing = bool(await self.next_answer()), False
        return self.written

    async def next_answer(self) -> Any:
        return await self.connection.read_response()

    async def _send(self, commands: Sequence[Command]) -> None:
        if not self.connection.is_connected:
            # The library would open it again, perhaps to another server.
            raise exceptions.ConnectionError("the connection was closed")
        await self.connection.send_packed_command(self.connection.pack_commands(commands))


class RedisConnections:
    def __init__(self, url: RedisUrl) -> None:
        self._url = url
        self._pool: ConnectionPool | None = None
        self._sentinels: Sentinels | None = None
        self._calls = CallQueue(_AT_ONCE)
        self._used: set[AbstractConnection] = set()
        self._doubtful: set[AbstractConnection] = set()

    @property
    def address(self) -> str:
        return self._url.shown

    @property
    def uses_sentinel(self) -> bool:
        return bool(self._url.sentinels)

    @property
    def failing_over(self) -> bool:
        return self._sentinels is not None and self._sentinels.failing_over

    @property
    def pool(self) -> ConnectionPool:
        if self._pool is None:
            try:
                pool = self._new_pool()
                pool.make_connection()  # type: ignore[no-untyped-call]
            except (TypeError, ValueError, exceptions.RedisError):
                raise StoreAway("the URL has an option that Redis's client refuses") from None
            self._pool = pool
        return self._pool

    def _new_pool(self) -> ConnectionPool:
        # One timeout covers a whole call, so the steps need none of their own.
        options: dict[str, Any] = {
            "socket_timeout": None,
            "socket_connect_timeout": None,
            "protocol": 2,
        }
        if self.uses_sentinel:
            self._sentinels = Sentinels(self._url, **options)
            return self._sentinels.pool
        return BlockingConnectionPool.from_url(
            self._url.plain, max_connections=_AT_ONCE, timeout=None, **options
        )

    @asynccontextmanager
    async def call(self, *, writes: bool = False) -> AsyncIterator[RedisCall]:
        """One attempt, under one timeout. Whatever fails inside comes out as `StoreAway`."""
        async with self._calls.turn() as wary:
            seconds = WRITE_TIMEOUT if writes else _WARY_TIMEOUT if wary else READ_TIMEOUT
            connection, call = None, None
            try:
                async with timeout(seconds):
                    connection = await self.pool.get_connection()  # type: ignore[no-untyped-call]
                    await self._renew_if_doubtful(connection)
                    call = RedisCall(connection)
                    yield call
            except BaseException as error:
                if connection:
                    # An answer left unread would be taken for the next caller's.
                    await connection.disconnect(nowait=True)
                if isinstance(error, StoreAway) and call:
                    error.maybe_written |= call.written
                if not isinstance(error, exceptions.RedisError | OSError):
                    raise
                away = _explain(error, sent=bool(call), writes=bool(call and call.writing))
                away.maybe_written |= bool(call and call.written)
                if call and not isinstance(away, RedisRefused):
                    # Whatever broke this connection has probably broken the idle ones too.
                    self._doubtful = self._used - {connection}
                raise away from error
            finally:
                if connection:
                    await self.pool.release(connection)

    @asynccontextmanager
    async def pinned(self) -> AsyncIterator[Callable[[], AbstractAsyncContextManager[RedisCall]]]:
        """Gives calls that all reach one running server, or fail. A scan needs that."""
        connection = self.pool.make_connection()  # type: ignore[no-untyped-call]

        @asynccontextmanager
        async def call() -> AsyncIterator[RedisCall]:
            try:
                async with timeout(_PINNED_TIMEOUT):
                    yield RedisCall(connection)
            except BaseException as error:
                await connection.disconnect(nowait=True)
                if isinstance(error, exceptions.RedisError | OSError):
                    raise _explain(error, sent=True, writes=False) from error
                raise

        try:
            async with call():
                await connection.connect()
            yield call
        finally:
            await connection.disconnect(nowait=True)

    async def leads_to_primary(self, call: RedisCall) -> bool:
        """Asks the Sentinels, if any. When they name another, the pool drops its connections."""
        if self._sentinels is None:
            return True
        pool = self._sentinels.pool
        await pool.get_master_address()  # type: ignore[no-untyped-call]
        return bool(pool.owns_connection(call.connection))  # type: ignore[arg-type]

    async def replicas(self) -> list["RedisConnections"]:
        """Ways to the replicas that Sentinel knows to be up, for the caller to close."""
        found = await self._sentinels.replicas() if self._sentinels else []
        return [RedisConnections(self._url.of_server(Address(*server))) for server in found]

    async def close(self) -> None:
        if self._pool:
            await self._pool.disconnect()
        if self._sentinels:
            await self._sentinels.aclose()

    async def _renew_if_doubtful(self, connection: AbstractConnection) -> None:
        self._used.add(connection)
        if connection in self._doubtful:
            self._doubtful.remove(connection)
            await connection.disconnect(nowait=True)
            await connection.connect()  # type: ignore[no-untyped-call]


def _explain(error: Exception, *, sent: bool, writes: bool) -> StoreAway:
    reason = str(error).rstrip(".")
    if isinstance(error, _FROM_A_CLUSTER):
        return RedisRefused(CLUSTER)
    if isinstance(error, _REFUSALS) or reason.startswith(_REFUSAL_CODES):
        return RedisRefused(reason)
    unsure = sent and writes
    if isinstance(error, exceptions.ResponseError):
        return RedisRefused(reason, maybe_written=unsure)
    if isinstance(error, TimeoutError | exceptions.TimeoutError):
        return StoreSilent("no answer in time", maybe_written=unsure)
    return RedisDropped(reason, maybe_written=unsure) if sent else StoreAway(reason)
