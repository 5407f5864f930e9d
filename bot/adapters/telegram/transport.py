"""python-telegram-bot's client, speaking HTTP through aiohttp.

Its default, httpx, costs more CPU a call than drawing a board does, and logs the token.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.adapters.base import BadSetting
from bot.settings import Settings

TELEGRAM_API = "https://api.telegram.org"
CONNECT_SECONDS = 5
ANSWER_SECONDS = 20
CONNECTIONS = 256


class Unreachable(NetworkError):
    """No connection was made, so Telegram certainly didn't get the call."""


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
        body = _form(request_data) if request_data else None
        # aiohttp's errors can quote the address, which holds the token: keep only their type.
        try:
            async with self._session.request(method, url, data=body, timeout=timeout) as response:
                return response.status, await response.read()
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise Unreachable(type(error).__name__) from None
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None


def _form(data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(data.json_parameters)
    for field, (filename, content, kind) in data.multipart_data.items():
        form.add_field(field, content, filename=filename, content_type=kind)
    return form


def _proxy_for(api: str) -> str | None:
    # Looked up once: aiohttp's `trust_env` would do it on a thread for every call.
    address = urlsplit(api)
    if address.scheme != "https" or proxy_bypass(address.netloc):
        return None
    return getproxies().get("https")


@asynccontextmanager
async def open_client(settings: Settings) -> AsyncIterator[Bot]:
    """A client that hasn't called Telegram yet. It knows its own name after `get_me`."""
    if settings.telegram_token is None:
        raise BadSetting("TELEGRAM_TOKEN isn't set. Ask @BotFather for a token.")
    api = (settings.telegram_api_url or TELEGRAM_API).rstrip("/")
    connector = aiohttp.TCPConnector(limit=CONNECTIONS)
    async with aiohttp.ClientSession(connector=connector, proxy=_proxy_for(api)) as session:
        transport = Transport(session)
        yield Bot(
            settings.telegram_token.get_secret_value(),
            base_url=f"{api}/bot",
            base_file_url=f"{api}/file/bot",
            request=transport,
            get_updates_request=transport,
        )
