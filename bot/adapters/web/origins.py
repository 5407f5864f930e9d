"""Which sites' pages may open the socket."""

from aiohttp import web
from yarl import URL

from bot.adapters.web import discord_oauth
from bot.settings import Settings, is_loopback


def is_our_page(request: web.Request, settings: Settings) -> bool:
    """A browser always says which site's page it is. Other programs need a credential too."""
    if (origin := request.headers.get("Origin")) is None:
        return True
    client_id = discord_oauth.client_id(settings)
    if client_id and origin == f"https://{client_id}.discordsays.com":
        return True
    if settings.public_url and origin == origin_of(settings.public_url):
        return True
    # Not any `Host`: another site can point its own name at this machine.
    host = request.host.rpartition(":")[0].strip("[]") or request.host
    return is_loopback(host) and origin == f"http://{request.host}"


def origin_of(url: str) -> str:
    """As a browser writes it."""
    return str(URL(url).origin())
