"""Asks Discord whose authorisation code a page has sent."""

import logging
import time
from base64 import urlsafe_b64decode
from http import HTTPStatus
from typing import NamedTuple

import aiohttp

from bot.adapters.web import limits
from bot.adapters.web.socket import Refused
from bot.flood import FloodGate
from bot.metrics import PLATFORM_ERRORS
from bot.settings import Settings

API = "https://discord.com/api/v10"

log = logging.getLogger(__name__)


class DiscordUser(NamedTuple):
    id: int
    name: str
    locale: str | None


def client_id(settings: Settings) -> str | None:
    """None unless the Activity is on. A bot's token starts with its id, in base 64."""
    if not (settings.public_url and settings.discord_token and settings.discord_client_secret):
        return None
    try:
        start = settings.discord_token.get_secret_value().partition(".")[0]
        return str(int(urlsafe_b64decode(start + "==")))
    except ValueError:
        return None


class DiscordOAuth:
    def __init__(self, settings: Settings) -> None:
        self._client_id, self._secret = client_id(settings), settings.discord_client_secret
        self._rate = FloodGate(limits.DISCORD_EXCHANGES)

    async def user_for(self, code: str) -> DiscordUser | None:
        """None if Discord rejects the code. If it can't say, the page is told to try again."""
        if self._client_id is None or self._secret is None:
            return None
        if self._rate.admit("", time.monotonic()) is None:
            raise Refused("store-away")
        form = {"grant_type": "authorization_code", "code": code, "client_id": self._client_id}
        try:
            return await _exchange(form | {"client_secret": self._secret.get_secret_value()})
        except aiohttp.ClientResponseError as error:
            if error.status == HTTPStatus.UNAUTHORIZED:
                log.error("Discord refuses DISCORD_CLIENT_SECRET, so the Activity signs nobody in")
            if error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNAUTHORIZED):
                return None
        except (aiohttp.ClientError, TimeoutError, LookupError, TypeError, ValueError):
            pass
        PLATFORM_ERRORS.labels("discord", "sign_in").inc()
        raise Refused("store-away")


async def _exchange(form: dict[str, str]) -> DiscordUser:
    timeout = aiohttp.ClientTimeout(total=limits.DISCORD_SECONDS)
    async with aiohttp.ClientSession(timeout=timeout, raise_for_status=True) as http:
        async with http.post(f"{API}/oauth2/token", data=form) as answer:
            bearer = {"Authorization": f"Bearer {(await answer.json())['access_token']}"}
        async with http.get(f"{API}/users/@me", headers=bearer) as answer:
            user = await answer.json()
    return DiscordUser(
        int(user["id"]), user.get("global_name") or user["username"], user.get("locale")
    )
