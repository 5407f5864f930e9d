"""The platforms that the settings turn on. A platform's library loads only if it is used."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.adapters.base import Adapter
from bot.service.restarts import Restarts, StoredRestarts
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
    restarts: Callable[[Store], Restarts]


def enabled_platforms(settings: Settings) -> list[Platform]:
    platforms = []
    if settings.discord_token:
        platforms.append(_discord(settings))
    if settings.telegram_token:
        platforms.append(_telegram())
    return platforms


def _discord(settings: Settings) -> Platform:
    from bot.adapters.discord import DiscordAdapter, check

    # Discord rations logins, so the count of starts has to outlive the process.
    name = f"discord:{min(settings.discord_shard_ids or [0])}"
    logins = settings.discord_shard_count or 1
    return Platform(
        "discord", DiscordAdapter, check, lambda store: StoredRestarts(store, name, logins=logins)
    )


def _telegram() -> Platform:
    from bot.adapters.telegram import TelegramAdapter, check

    return Platform("telegram", TelegramAdapter, check, lambda _: Restarts())
