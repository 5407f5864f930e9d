"""The ways in which a call to Discord fails."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto

import aiohttp
import discord

from bot.metrics import PLATFORM_ERRORS
from bot.settings import BadSetting

PLATFORM = "discord"
#: What a call to Discord can raise through no fault of ours.
FAILURES = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)

log = logging.getLogger(__name__)


class Failure(StrEnum):
    """Each value is a `kind` in the count of platform errors."""

    #: The three seconds for a first answer, or the fifteen minutes for the rest, are over.
    EXPIRED = auto()
    ALREADY_ANSWERED = auto()
    #: The channel or message doesn't exist, or the bot can no longer see it.
    GONE = auto()
    FORBIDDEN = auto()
    #: Nothing in an archived thread can be edited.
    ARCHIVED = auto()
    RATE_LIMITED = auto()
    REJECTED = auto()
    #: No connection was made, so nothing was sent.
    UNREACHABLE = auto()
    #: Discord or the network broke down halfway, and the call may have had its effect.
    OUTAGE = auto()


_BY_CODE = {
    10015: Failure.EXPIRED,  # Unknown webhook
    10062: Failure.EXPIRED,  # Unknown interaction
    40003: Failure.RATE_LIMITED,  # Opening direct chats too fast, which comes as a 403
    40004: Failure.RATE_LIMITED,  # Sending is disabled for a while
    40060: Failure.ALREADY_ANSWERED,
    50001: Failure.GONE,  # Missing access
    50027: Failure.EXPIRED,  # Invalid webhook token
    50083: Failure.ARCHIVED,
}
_ROUTINE = (Failure.GONE, Failure.FORBIDDEN, Failure.ARCHIVED, Failure.ALREADY_ANSWERED)
_BY_STATUS = {403: Failure.FORBIDDEN, 404: Failure.GONE, 429: Failure.RATE_LIMITED}


def classify(error: Exception) -> Failure:
    if isinstance(error, aiohttp.ClientConnectorError):
        return Failure.UNREACHABLE
    if not isinstance(error, discord.HTTPException) or error.status >= 500:
        return Failure.OUTAGE
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, Failure.REJECTED)


def report(error: Exception) -> Failure:
    """Count and log a failed call."""
    failure = classify(error)
    PLATFORM_ERRORS.labels(PLATFORM, failure.value).inc()
    routine = failure in _ROUTINE
    # A network error's text can hold the address called, and with it an interaction's token.
    detail = error if isinstance(error, discord.HTTPException) else type(error).__name__
    log.log(logging.INFO if routine else logging.WARNING, "Discord call %s: %s", failure, detail)
    return failure


@contextmanager
def tolerating(*failures: Failure) -> Iterator[None]:
    """Report these failures and carry on."""
    try:
        yield
    except FAILURES as error:
        if classify(error) not in failures:
            raise
        report(error)


def rejected_token() -> BadSetting:
    return BadSetting(
        "Discord rejected DISCORD_TOKEN: copy a new one from the Bot page of the developer portal."
    )
