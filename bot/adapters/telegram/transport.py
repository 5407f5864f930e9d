"""python-telegram-bot's client, speaking HTTP through aiohttp.

Its default, httpx, costs more CPU a call than drawing a board does, and logs the token.
"""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.settings import BadSetting, Settings

TELEGRAM_API = "https://api.telegram.org"
CONNECT_SECONDS = 5
ANSWER_SECONDS = 20
CONNECTIONS = 256

_WHEREABOUTS = {"message_id", "date", "chat", "is_topic_message", "message_thread_id"}


class Unreachable(NetworkError):
    """No connection was made, so Telegram certainly didn't get the call."""


class TelegramClient(Bot):
    async def get_raw_updates(self, wait: int, **options: object) -> list[dict[str, Any]]:
        """`get_updates` fails a whole batch, again and again, for one update that it can't read."""
        updates: list[dict[str, Any]] = await self._post(
            "getUpdates", {"timeout": wait, **options}, read_timeout=wait + ANSWER_SECONDS
        )
        return updates


class Transport(BaseRequest):
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    @property
    def read_timeout(self) -> float:
        return ANSWER_SECONDS

    async def initialize(self) -> None:
        """The session is opened by its owner."""

    async def shutdown(self) -> None:
        """The session is closed by its owner."""

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            answer: dict[str, Any] = json.loads(payload)
        except ValueError:
            raise NetworkError("the answer isn't JSON") from None
        trim(answer.get("result"))
        return answer

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else ANSWER_SECONDS
        timeout = aiohttp.ClientTimeout(total=seconds, sock_connect=CONNECT_SECONDS)
        body = await _encode(request_data) if request_data else None
        # aiohttp's errors can quote the address, which holds the token: keep only their type.
        try:
            async with self._session.request(method, url, data=body, timeout=timeout) as response:
                status, answer = response.status, await response.read()
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise Unreachable(type(error).__name__) from None
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None
        if status != HTTPStatus.OK and not answer.startswith(b"{"):
            # A proxy's 403 or 404 says nothing about the chat or the token, which it may quote.
            raise NetworkError(f"HTTP {status}, and not from a Bot API server")
        return status, answer


async def _encode(data: RequestData) -> aiohttp.BytesPayload:
    """The whole body in one piece: left to itself, aiohttp makes a system call for each part."""
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, kind) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    body = form()
    return aiohttp.BytesPayload(await body.as_bytes(), content_type=body.content_type)


def trim(message: object) -> None:
    """Strip one of our own messages, as JSON, down to where it is.

    Telegram echoes a board's twenty buttons with each tap and each edit, and making objects of
    them costs a tenth of a move.
    """
    if isinstance(message, dict) and "message_id" in message:
        for field in message.keys() - _WHEREABOUTS:
            del message[field]


def _proxy_for(api: str) -> str | None:
    # Looked up once: aiohttp's `trust_env` would do it on a thread for every call.
    address = urlsplit(api)
    if address.scheme != "https" or proxy_bypass(address.netloc):
        return None
    return getproxies().get("https")


@asynccontextmanager
async def open_client(settings: Settings) -> AsyncIterator[TelegramClient]:
    """A client that hasn't called Telegram yet. It knows its own name after `get_me`."""
    if settings.telegram_token is None:
        raise BadSetting("TELEGRAM_TOKEN isn't set. Ask @BotFather for a token.")
    api = (settings.telegram_api_url or TELEGRAM_API).rstrip("/")
    connector = aiohttp.TCPConnector(limit=CONNECTIONS)
    async with aiohttp.ClientSession(connector=connector, proxy=_proxy_for(api)) as session:
        transport = Transport(session)
        yield TelegramClient(
            settings.telegram_token.get_secret_value(),
            base_url=f"{api}/bot",
            base_file_url=f"{api}/file/bot",
            request=transport,
            get_updates_request=transport,
        )
