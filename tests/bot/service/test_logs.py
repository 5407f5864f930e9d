import logging

import pytest

from bot.service.logs import SafeFormatter
from bot.settings import Settings
from bot.store.base import StoreAway

SETTINGS = Settings(
    discord_token="discord.secret.token",
    telegram_token="42:telegram-secret",
    telegram_webhook_secret="webhook-secret",
    discord_client_secret="client-secret",
    redis_url="redis://:p%40ss-secret@127.0.0.1",
)
TYPED = "what a player typed"


def line(logger, message, *args, error=None):
    exc_info = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord(logger, logging.ERROR, "", 0, message, args, exc_info)
    return SafeFormatter(SETTINGS).format(record)


@pytest.mark.parametrize(
    "text",
    [
        "Bot discord.secret.token",
        "/bot42:telegram-secret/getMe",
        "/file/bot42%3Atelegram-secret/x",
        "webhook-secret",
        "client-secret",
        "redis://:p%40ss-secret@127.0.0.1",
        "AUTH p@ss-secret",
    ],
)
def test_secrets_are_hidden_in_messages_and_tracebacks(text):
    logged = line("httpx", "calling %s", text, error=OSError(text))
    assert logged.count("[hidden]") == 2
    assert "secret" not in logged


def test_a_traceback_gives_types_and_places_but_not_what_an_error_quotes():
    try:
        try:
            int(TYPED)
        except ValueError as error:
            raise ExceptionGroup(TYPED, [KeyError(TYPED), StoreAway("disk full")]) from error
    except ExceptionGroup as group:
        logged = line("bot.app", "failed", error=group)
    assert TYPED not in logged
    for kept in ("ValueError", "KeyError", "StoreAway: disk full", "int(TYPED)"):
        assert kept in logged


@pytest.mark.parametrize("update", [{"text": TYPED}, [{"text": TYPED}], f'{{"text": "{TYPED}'])
def test_an_update_that_a_library_cant_read_isnt_quoted(update):
    assert line("telegram.Bot", "Received %r", update).endswith("Received '[hidden]'")


def test_a_lost_task_isnt_quoted():
    logged = line("asyncio", f"Task exception was never retrieved\nfuture: ValueError({TYPED!r})")
    assert logged.endswith("never retrieved")
