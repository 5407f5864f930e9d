"""The touch table's HTTP server."""

import asyncio

from aiohttp import web
from yarl import URL

from bot.adapters.web import assets, discord_oauth, limits
from bot.adapters.web.connections import Connections
from bot.adapters.web.words import page_words
from bot.app import App
from bot.locales import translator
from bot.settings import Address, BadSetting, Settings


class WebAdapter:
    platform = "web"

    def __init__(self, app: App, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        #: Where it listens, once it does.
        self.address: Address | None = None

    @property
    def connected(self) -> bool:
        return self.address is not None

    async def run(self, stop: asyncio.Event) -> None:
        connections = Connections(self._app, self._settings)
        site = self._site(connections)
        site.on_shutdown.append(lambda _: connections.close())
        # A proxy may strip the public address's path, or pass it on.
        if prefix := URL(self._settings.public_url or "").path.rstrip("/"):
            site.add_routes([web.get(prefix, _add_slash)])
            site.add_subapp(f"{prefix}/", self._site(connections))
        # An address can hold whatever its sender likes, so none is logged.
        runner = web.AppRunner(
            site, access_log=None, shutdown_timeout=3, keepalive_timeout=limits.IDLE_SECONDS
        )
        await runner.setup()
        watching = asyncio.create_task(self._app.pages.watcher.keep_polling())
        try:
            self.address = await self._listen(runner, self._settings.web_listen)
            await stop.wait()
        finally:
            self.address = None
            watching.cancel()
            await runner.cleanup()

    def _site(self, connections: Connections) -> web.Application:
        site = web.Application()
        site.add_routes(
            [
                web.get("/ws", connections.serve),
                web.get("/words/{language}.json", self._words),
                web.get("/config.json", self._config),
            ]
        )
        assets.add_routes(site, self._settings)
        return site

    async def _listen(self, runner: web.AppRunner, wanted: Address) -> Address:
        try:
            await web.TCPSite(runner, wanted.host, wanted.port, backlog=1024).start()
        except OSError as error:
            is_chosen = self._settings.public_url or "web_listen" in self._settings.model_fields_set
            if wanted.port and not is_chosen:
                return await self._listen(runner, wanted._replace(port=0))
            problem = f"FREECELL_WEB_LISTEN: can't listen on {wanted} ({error.strerror})."
            raise BadSetting(problem) from None
        return wanted._replace(port=runner.addresses[0][1])

    async def _config(self, _: web.Request) -> web.Response:
        return web.json_response({"discordClientId": discord_oauth.client_id(self._settings)})

    async def _words(self, request: web.Request) -> web.Response:
        language = translator(request.match_info["language"]).language
        return web.json_response(page_words(language, is_local=not self._settings.public_url))


async def _add_slash(request: web.Request) -> web.Response:
    """The page's own addresses are relative."""
    raise web.HTTPFound(request.rel_url.with_path(f"{request.path}/").with_query(request.query))
