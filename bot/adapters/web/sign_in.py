"""Learns who a page's player is: from Telegram's signature, Discord's exchange, or our link."""

import hmac
import json
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl

from bot.accounts.sessions import player_of
from bot.adapters.web.discord_oauth import DiscordOAuth
from bot.adapters.web.protocol import Hello
from bot.jobs.pages import Identity, Pages, Visit
from bot.settings import Settings

_CLOCK_SKEW = timedelta(minutes=1)


async def sign_in(
    hello: Hello, pages: Pages, settings: Settings, discord: DiscordOAuth
) -> Visit | None:
    """A credential outranks a kept session, and one that is spent doesn't end it."""
    kept, visit = hello.session or "", None
    if hello.link:
        visit = await pages.by_link(hello.link, kept)
    elif hello.discord:
        who = await discord.identity(hello.discord, hello.instance)
        return who and await pages.by_platform(who._replace(locale=who.locale or hello.language))
    elif hello.telegram:
        token = settings.telegram_token and settings.telegram_token.get_secret_value()
        if not (token and (who := telegram_identity(hello.telegram, token, pages.now()))):
            return None
        # One device can hold several accounts.
        kept = kept if player_of(kept) == who.player else ""
        visit = await pages.by_platform(who, kept)
    return visit or await pages.by_session(kept)


def telegram_identity(init_data: str, token: str, now: datetime) -> Identity | None:
    pairs = parse_qsl(init_data, keep_blank_values=True)
    fields = dict(pairs)
    text = "\n".join(f"{name}={value}" for name, value in sorted(pairs) if name != "hash")
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.digest(key, text.encode(errors="replace"), "sha256").hex()
    if not hmac.compare_digest(expected.encode(), fields.get("hash", "").encode(errors="replace")):
        return None
    try:
        signed, user = (
            datetime.fromtimestamp(int(fields["auth_date"]), UTC),
            json.loads(fields["user"]),
        )
        name = f"{user['first_name']} {user.get('last_name', '')}".strip()
        player, locale = f"telegram:{int(user['id'])}", user.get("language_code")
    except (KeyError, TypeError, ValueError, OverflowError):
        return None
    return Identity(player, name, locale, expected, signed) if signed <= now + _CLOCK_SKEW else None
