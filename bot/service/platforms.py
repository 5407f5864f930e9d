"""The platforms that the settings turn on. A platform's library loads only if it is used."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from bot.adapters.base import Adapter
from bot.service.restarts import Restarts
from bot.settings import Settings
from bot.store.base import Store

if TYPE_CHECKING:
    from bot.app import App

NO_TOKEN = "Set DISCORD_TOKEN or TELEGRAM_TOKEN, in the environment or in .env."
#: The touch table is supervised as a platform is, though it is no chat.
WEB = "web"


@dataclass(frozen=True)
class Platform:
    name: str
    adapter: Callable[["App", Settings], Adapter]
    check: Callable[[Settings], Awaitable[list[str]]]
    restarts: Callable[[Store], Restarts] = lambda _: Restarts()


def enabled_platforms(settings: Settings) -> list[Platform]:
    platforms = []
    if settings.discord_token:
        from bot.adapters import discord

        # Discord rations logins, so the count of starts has to outlive the process.
        name = f"discord:{min(settings.discord_shard_ids or [0])}"
        restarts = partial(Restarts, name=name, logins=settings.discord_shard_count or 1)
        platforms.append(Platform("discord", discord.DiscordAdapter, discord.check, restarts))
    if settings.telegram_token:
        from bot.adapters import telegram

        platforms.append(Platform("telegram", telegram.TelegramAdapter, telegram.check))
    return platforms
