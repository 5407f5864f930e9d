"""Telegram's errors, sorted by what has to be done about them."""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from enum import StrEnum, auto

from telegram import error as errors
from telegram.error import RetryAfter, TelegramError

from bot.adapters.telegram.transport import Unreachable
from bot.backoff import Backoff
from bot.metrics import PLATFORM_ERRORS

PLATFORM = "telegram"
REJECTED_TOKEN = "Telegram rejected TELEGRAM_TOKEN. Copy the token again from @BotFather."

log = logging.getLogger(__name__)
# Otherwise python-telegram-bot warns, at every 429, that `retry_after` will become a timedelta.
os.environ.setdefault("PTB_TIMEDELTA", "1")


class Fault(StrEnum):
    """Each is a `kind` in the metrics."""

    NOT_MODIFIED = auto()
    MESSAGE_GONE = auto()
    UNEDITABLE = auto()
    TAP_EXPIRED = auto()
    MIGRATED = auto()
    NO_RIGHTS = auto()
    CHAT_GONE = auto()
    TOPIC_GONE = auto()
    NOT_STARTED = auto()
    RATE_LIMITED = auto()
    CONFLICT = auto()
    UNAUTHORIZED = auto()
    UNREACHABLE = auto()
    #: A time-out or a server's error: the call may or may not have taken effect.
    NETWORK = auto()
    #: Our own mistake, such as a caption that is too long.
    REJECTED = auto()


# python-telegram-bot changes the case of descriptions, so these are matched in lower case.
_BY_DESCRIPTION = {
    "message is not modified": Fault.NOT_MODIFIED,
    "message to edit not found": Fault.MESSAGE_GONE,
    "message to delete not found": Fault.MESSAGE_GONE,
    "message_id_invalid": Fault.MESSAGE_GONE,
    "message can't be edited": Fault.UNEDITABLE,
    "message media can't be edited": Fault.UNEDITABLE,
    "message can't be deleted": Fault.UNEDITABLE,
    "no text in the message to edit": Fault.UNEDITABLE,
    "query is too old": Fault.TAP_EXPIRED,
    "not enough rights": Fault.NO_RIGHTS,
    "have no write access": Fault.NO_RIGHTS,
    "chat_write_forbidden": Fault.NO_RIGHTS,
    "chat_send_": Fault.NO_RIGHTS,
    "chat_restricted": Fault.NO_RIGHTS,
    "topic_closed": Fault.NO_RIGHTS,
    "chat not found": Fault.CHAT_GONE,
    "message thread not found": Fault.TOPIC_GONE,
    "topic_deleted": Fault.TOPIC_GONE,
    "can't initiate conversation": Fault.NOT_STARTED,
}
# In order: a BadRequest is also a NetworkError.
_BY_TYPE = {
    errors.ChatMigrated: Fault.MIGRATED,
    errors.RetryAfter: Fault.RATE_LIMITED,
    errors.Conflict: Fault.CONFLICT,
    errors.InvalidToken: Fault.UNAUTHORIZED,
    errors.Forbidden: Fault.CHAT_GONE,
    errors.BadRequest: Fault.REJECTED,
    Unreachable: Fault.UNREACHABLE,
}
_ABOUT_PICTURES = re.compile("photo|image|animation|gif|media|caption|file")
_BACKOFF = Backoff.doubling(1, 30)
_LOUDNESS = {
    Fault.REJECTED: logging.ERROR,
    Fault.UNAUTHORIZED: logging.ERROR,
    Fault.CONFLICT: logging.WARNING,
    Fault.UNREACHABLE: logging.WARNING,
    Fault.NETWORK: logging.WARNING,
}


def fault_of(error: TelegramError) -> Fault:
    description = error.message.lower()
    described = (fault for words, fault in _BY_DESCRIPTION.items() if words in description)
    typed = (fault for kind, fault in _BY_TYPE.items() if isinstance(error, kind))
    return next(described, None) or next(typed, Fault.NETWORK)


def is_about_the_picture(error: TelegramError) -> bool:
    """Whether the same message might be taken as text."""
    refused = fault_of(error) in (Fault.NO_RIGHTS, Fault.REJECTED)
    return refused and bool(_ABOUT_PICTURES.search(error.message.lower()))


def report(error: TelegramError) -> Fault:
    """Count and log an error, once, where it is dealt with."""
    fault = fault_of(error)
    PLATFORM_ERRORS.labels(PLATFORM, fault.value).inc()
    log.log(_LOUDNESS.get(fault, logging.DEBUG), "Telegram call failed (%s): %s", fault, error)
    return fault


@contextmanager
def best_effort() -> Iterator[None]:
    """For a call whose failure is only worth counting."""
    try:
        yield
    except TelegramError as error:
        report(error)


def pause_of(error: TelegramError, failures: int) -> float:
    """Seconds to wait: what Telegram asked for, or else more for each failure in a row."""
    if not isinstance(error, RetryAfter):
        return _BACKOFF.after(failures)
    asked = error.retry_after
    return asked.total_seconds() if isinstance(asked, timedelta) else asked
