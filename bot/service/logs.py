"""Logs that hold no token, no password and nothing that a player wrote."""

import copy
import logging
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from bot.settings import BadSetting, RedisUrl, Settings

HIDDEN = "[hidden]"
#: Errors from these packages describe a connection. Any other may quote a player's message.
_QUOTABLE = ("bot.store.", "bot.settings", "discord", "httpx", "redis", "telegram")


def configure_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter(settings))
    level = logging.getLevelNamesMapping()[settings.log_level]
    # Below WARNING the libraries log whole updates, so the setting reaches only our own loggers.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)


@contextmanager
def holding_back() -> Iterator[Callable[[], None]]:
    """Keeps lines back until they are released. After a `BadSetting`, its line stands alone."""
    root, held = logging.getLogger(), BufferingHandler(capacity=sys.maxsize)
    usual, root.handlers = root.handlers, [held]

    def release() -> None:
        root.handlers = usual
        while held.buffer:
            root.handle(held.buffer.pop(0))

    try:
        yield release
    except BadSetting:
        held.buffer.clear()
        raise
    finally:
        release()


def redact(text: str, settings: Settings) -> str:
    for secret in sorted(_secrets(settings), key=len, reverse=True):
        # A short password such as "redis" is hidden only as a whole word, or no line would read.
        pattern = re.escape(secret) if len(secret) >= 8 else rf"(?<!\w){re.escape(secret)}(?!\w)"
        text = re.sub(pattern, HIDDEN, text)
    return text


class SafeFormatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)
        if record.name.partition(".")[0] != "bot":
            _drop_payloads(record)
        error = record.exc_info[1] if record.exc_info else None
        record.exc_info, record.exc_text = None, _trace(error) if error else None
        return redact(super().format(record), self._settings)


def _secrets(settings: Settings) -> Iterator[str]:
    for token in (settings.discord_token, settings.telegram_token):
        if token:
            # The part after a Telegram token's colon is the secret, however the colon is written.
            yield token.get_secret_value().rpartition(":")[2] or token.get_secret_value()
    for secret in filter(None, (settings.telegram_webhook_secret, settings.discord_client_secret)):
        yield secret.get_secret_value()
    redis_url = (
        RedisUrl.parse(given.get_secret_value()).plain if (given := settings.redis_url) else ""
    )
    for url in filter(None, (redis_url, settings.telegram_api_url, settings.telegram_webhook_url)):
        parts = urlsplit(url)
        options = (value for name, value in parse_qsl(parts.query) if name.endswith("password"))
        for password in filter(None, (parts.password, *options)):
            yield from {password, unquote(password), quote(password, safe="")}


def _drop_payloads(record: logging.LogRecord) -> None:
    """A library that can't read an update logs all of it, and asyncio logs a task's result."""
    if isinstance(record.args, tuple):
        record.args = tuple(
            HIDDEN if isinstance(arg, dict | list | bytes) or str(arg).startswith("{") else arg
            for arg in record.args
        )
    elif record.args and "%(" not in record.msg:
        record.args = (HIDDEN,)  # logging has unwrapped a lone dict.
    if record.name == "asyncio":
        record.msg, record.args = record.getMessage().partition("\n")[0], None


def _trace(error: BaseException, depth: int = 5) -> str:
    """A traceback with each error's type, and its text only where that is safe."""
    kind = type(error)
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    earlier = [_trace(other, depth - 1) + "\n" for other in (cause, *members) if other and depth]
    # A library's wrapper repeats the text of the error that it wraps.
    quotable = isinstance(error, OSError) or (
        kind.__module__.startswith(_QUOTABLE) and not hasattr(error, "original")
    )
    return "".join(
        [
            *earlier,
            "Traceback (most recent call last):\n",
            *traceback.format_tb(error.__traceback__),
            f"{kind.__qualname__}: {error}" if quotable else kind.__qualname__,
        ]
    )
