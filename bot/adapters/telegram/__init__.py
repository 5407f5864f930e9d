"""Telegram: updates in through `polling` or `webhook`, replies out through the `outbox`."""

from bot.adapters.telegram.adapter import TelegramAdapter
from bot.adapters.telegram.doctor import check

__all__ = ["TelegramAdapter", "check"]
