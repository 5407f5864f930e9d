"""Learns who a page's player is: from Telegram's signature, Discord's exchange, or our link."""

import hmac
import json
from datetime import datetime, timedelta
from typing import NamedTuple
from urllib.parse import parse_qsl

from bot.adapters.web.discord_oauth import DiscordOAuth
from bot.adapters.web.protocol import Hello
from bot.jobs.pages import Pages, Visit
from bot.records.sessions import LINK_LIFE
from bot.settings import Settings

_CLOCK_SKEW = timedelta(minutes=1)


class Identity(NamedTuple):
    player: str
    name: str
    locale: str | None
    #: What must not be accepted twice.
    credential: str


async def sign_in(
    hello: Hello, pages: Pages, settings: Settings, discord: DiscordOAuth
) -> Visit | None:
    if hello.link:
        return await pages.by_link(hello.link)
    identity = None
    if hello.telegram and settings.telegram_token:
        token = settings.telegram_token.get_secret_value()
        identity = telegram_identity(hello.telegram, token, pages.now())
    elif hello.discord and (user := await discord.user_for(hello.discord)):
        locale = user.locale or hello.language
        identity = Identity(f"discord:{user.id}", user.name, locale, hello.discord)
    elif hello.session:
        return await pages.by_session(hello.session)
    return await pages.by_platform(*identity) if identity else None


def telegram_identity(init_data: str, token: str, now: datetime) -> Identity | None:
    pairs = parse_qsl(init_data, keep_blank_values=True)
    fields = dict(pairs)
    signed = "\n".join(f"{name}={value}" for name, value in sorted(pairs) if name != "hash")
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.digest(key, signed.encode(errors="replace"), "sha256").hex()
    if not hmac.compare_digest(expected.encode(), fields.get("hash", "").encode(errors="replace")):
        return None
    try:
        age, user = now.timestamp() - int(fields["auth_date"]), json.loads(fields["user"])
        name = f"{user['first_name']} {user.get('last_name', '')}".strip()
        identity = Identity(
            f"telegram:{int(user['id'])}", name, user.get("language_code"), expected
        )
    except (KeyError, TypeError, ValueError):
        return None
    return identity if -_CLOCK_SKEW <= timedelta(seconds=age) <= LINK_LIFE else None
