"""Asks Discord whose authorisation code a page has sent, and where their Activity runs."""

import logging
import time
from base64 import urlsafe_b64decode
from contextlib import AbstractAsyncContextManager
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

import aiohttp

from bot.adapters.web import limits
from bot.adapters.web.socket import Refused
from bot.flood import FloodGate
from bot.jobs.pages import Identity
from bot.messages import Room
from bot.metrics import PLATFORM_ERRORS
from bot.settings import Settings

API = "https://discord.com/api/v10"
#: Discord requires this form.
_HEADERS = {"User-Agent": f"DiscordBot (https://discord.com/developers, {version('freecell-bot')})"}
_FAILURES = aiohttp.ClientError, TimeoutError, LookupError, TypeError, ValueError, AttributeError

log = logging.getLogger(__name__)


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
        self._settings, self._client_id = settings, client_id(settings)
        self._rate = FloodGate(limits.DISCORD_EXCHANGES)
        #: Discord has asked not to be called before then.
        self._resumes = 0.0

    async def identity(self, code: str, instance: str | None) -> Identity | None:
        """None if Discord rejects the code. If it can't say, the page is told to try again."""
        if self._client_id is None or (secret := self._settings.discord_client_secret) is None:
            return None
        if time.monotonic() < self._resumes or self._rate.admit("", time.monotonic()) is None:
            raise Refused("store-away")
        form = {"grant_type": "authorization_code", "code": code, "client_id": self._client_id}
        form["client_secret"] = secret.get_secret_value()
        timeout = aiohttp.ClientTimeout(total=limits.DISCORD_SECONDS)
        try:
            async with aiohttp.ClientSession(timeout=timeout, headers=_HEADERS) as http:
                grant = await self._call(http.post(f"{API}/oauth2/token", data=form))
                bearer = {"Authorization": f"Bearer {grant['access_token']}"}
                user = await self._call(http.get(f"{API}/users/@me", headers=bearer))
                company = await self._company(http, instance, user["id"]) if instance else None
            player, name = f"discord:{int(user['id'])}", user.get("global_name") or user["username"]
            return Identity(player, name, user.get("locale"), code, company=company)
        except _FAILURES as error:
            status = _log("sign a player in to the Activity", error)
        if status == HTTPStatus.UNAUTHORIZED:
            log.error("Discord refuses DISCORD_CLIENT_SECRET, so the Activity signs nobody in")
        if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNAUTHORIZED):
            return None
        raise Refused("store-away")

    async def _company(self, http: aiohttp.ClientSession, instance: str, user: str) -> Room | None:
        """Where this Activity runs, if they are in it with others. The page's word isn't taken."""
        assert self._settings.discord_token is not None
        headers = {"Authorization": f"Bot {self._settings.discord_token.get_secret_value()}"}
        address = f"{API}/applications/{self._client_id}/activity-instances/{instance}"
        try:
            found = await self._call(http.get(address, headers=headers))
            guild, channel = found["location"].get("guild_id"), found["location"]["channel_id"]
            is_joining = user in found["users"] and len(found["users"]) > 1
        except _FAILURES as error:
            _log("say where an Activity runs", error)
            return None
        return (Room(guild, channel) if guild else Room(channel)) if is_joining else None

    async def _call(self, call: AbstractAsyncContextManager[aiohttp.ClientResponse]) -> Any:
        async with call as answer:
            if answer.status == HTTPStatus.TOO_MANY_REQUESTS:
                body = await answer.json() if answer.content_type == "application/json" else {}
                wait = body.get("retry_after") or answer.headers.get("Retry-After", 0)
                self._resumes = time.monotonic() + float(wait)
            answer.raise_for_status()
            return await answer.json()


def _log(what: str, error: Exception) -> int | None:
    """Returns the HTTP status, if there was one. The error's own text may hold a token."""
    status = error.status if isinstance(error, aiohttp.ClientResponseError) else None
    log.warning("Discord didn't %s: %s", what, f"HTTP {status}" if status else type(error).__name__)
    PLATFORM_ERRORS.labels("discord", "sign_in").inc()
    return status
