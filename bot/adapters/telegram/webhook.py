"""Updates by webhook, which lets several workers stand behind one address."""

import asyncio
import hmac
import logging
from contextlib import suppress

from aiohttp import web
from telegram.error import BadRequest

from bot.adapters.telegram.connection import WANTED_UPDATES, Connection
from bot.adapters.telegram.inbox import Inbox
from bot.settings import BadSetting, Settings

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
#: The most that Telegram allows, across all workers.
CONNECTIONS = 100
CHECK_SECONDS = 60
CLOSING_SECONDS = 1
#: Telegram sends a chat's next update only after this answer, which keeps moves in order across
#: workers. So a move gets this long to be played first, and slow work gets none.
PLAY_SECONDS = 1

log = logging.getLogger(__name__)


async def listen(connection: Connection, inbox: Inbox, url: str, settings: Settings) -> None:
    """Feed the inbox until cancelled. The webhook stays set, for the other workers."""
    if settings.telegram_webhook_secret is None:
        raise BadSetting("TELEGRAM_WEBHOOK_URL needs TELEGRAM_WEBHOOK_SECRET as well.")
    secret = settings.telegram_webhook_secret.get_secret_value()
    host, port = settings.telegram_webhook_listen.host, settings.telegram_webhook_listen.port
    runner = web.AppRunner(
        _server(inbox, secret), access_log=None, shutdown_timeout=CLOSING_SECONDS
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise BadSetting(f"Can't listen on TELEGRAM_WEBHOOK_LISTEN: {error}") from None
        await connection.retry(lambda: _register(connection, url, secret))
        await _watch(connection)
    finally:
        await runner.cleanup()


def _server(inbox: Inbox, secret: str) -> web.Application:
    async def receive(request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, secret.encode()):
            raise web.HTTPForbidden
        try:
            update = await request.json()
        except ValueError:
            update = None
        if not isinstance(update, dict) or "update_id" not in update:
            raise web.HTTPBadRequest
        taken = inbox.accept(update)
        response, answered = web.Response(), False
        try:
            await inbox.secure([taken], PLAY_SECONDS)
            with suppress(ConnectionError):
                await response.prepare(request)
                await response.write_eof()
                answered = True
        finally:
            taken.confirmed.set_result(answered)
        return response

    server = web.Application()
    # Any path will do, since a proxy in front may rewrite it.
    server.router.add_post("/{path:.*}", receive)
    return server


async def _register(connection: Connection, url: str, secret: str) -> None:
    try:
        await connection.client.set_webhook(
            url, secret_token=secret, allowed_updates=WANTED_UPDATES, max_connections=CONNECTIONS
        )
    except BadRequest as error:
        if "resolve host" in error.message.lower():
            raise  # A name server's bad moment passes.
        raise BadSetting(f"Telegram refused TELEGRAM_WEBHOOK_URL: {error.message}") from None


async def _watch(connection: Connection) -> None:
    """Silence looks the same as a broken webhook or a revoked token, so ask now and then."""
    while True:
        await asyncio.sleep(CHECK_SECONDS * connection.second)
        status = await connection.retry(connection.client.get_webhook_info)
        if status.pending_update_count and status.last_error_message:
            log.warning(
                "%d updates wait for TELEGRAM_WEBHOOK_URL. Telegram's last error: %s",
                status.pending_update_count,
                status.last_error_message,
            )
