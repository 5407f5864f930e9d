"""Notices when a call that discord.py repeated may have had its effect on an earlier try.

discord.py repeats a call after a server error or a reset, and raises only the last try's error. A
refusal then doesn't prove that the message never arrived. Its own repeats carry one nonce, by which
Discord drops a duplicate; a later try of ours would not.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

import aiohttp

from bot.adapters.discord.errors import FAILURES, Failure, classify


@dataclass
class _Call:
    maybe_arrived: bool = False


_call: ContextVar[_Call | None] = ContextVar("discord_call", default=None)


def trace() -> aiohttp.TraceConfig:
    """For the client's HTTP session, where each try can be seen."""
    config = aiohttp.TraceConfig()
    config.on_request_end.append(_on_response)
    config.on_request_exception.append(_on_error)
    return config


@contextmanager
def refusal_only_if_certain() -> Iterator[None]:
    """Turn a failure that follows a try of unknown outcome into an outage."""
    call = _Call()
    token = _call.set(call)
    try:
        yield
    except FAILURES as error:
        if call.maybe_arrived and classify(error) is not Failure.OUTAGE:
            raise OSError("an earlier try may have arrived") from None
        raise
    finally:
        _call.reset(token)


async def _on_response(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
    if (call := _call.get()) and not 400 <= end.response.status < 500:
        call.maybe_arrived = True


async def _on_error(_: object, __: object, end: aiohttp.TraceRequestExceptionParams) -> None:
    if (call := _call.get()) and not isinstance(end.exception, aiohttp.ClientConnectorError):
        call.maybe_arrived = True
