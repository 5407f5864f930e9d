"""The touch table: a page, and the WebSocket through which it plays the same games."""

from bot.adapters.web.adapter import WebAdapter

__all__ = ["WebAdapter"]
