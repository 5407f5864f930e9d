"""`freecell`, with Discord's address taken from LOOPBACK_DISCORD."""

import os

import discord
from yarl import URL

from bot.cli import main

if __name__ == "__main__":
    url = URL(os.environ["LOOPBACK_DISCORD"])
    discord.http.Route.BASE = str(url)
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws") / "gateway"
    main()
