"""The bot on Discord.

`adapter` keeps a `client` connected. The client turns each event into a request (`incoming`),
and a `responder` turns the reply into a message (`outgoing`) and delivers it in time.
"""

from bot.adapters.discord.adapter import DiscordAdapter
from bot.adapters.discord.doctor import check

__all__ = ["DiscordAdapter", "check"]
