"""`freecell chat`."""

import asyncio
from contextlib import suppress

import typer

from bot.adapters.terminal.local import PLATFORM
from bot.app import App
from bot.service.checks import check_fit, using_store, watching
from bot.service.logs import configure_logging
from bot.settings import Settings, load_settings
from bot.store.base import StoreAway, StoreUnfit

_CHORE_SECONDS = 60


def play(*, json: bool = False, greeting: str = "") -> None:
    """`greeting` is shown once the store has been checked, so that a refusal stands alone."""
    settings = load_settings()
    configure_logging(settings)
    with suppress(KeyboardInterrupt):
        asyncio.run(_chat(settings, json=json, greeting=greeting))


async def _chat(settings: Settings, *, json: bool, greeting: str) -> None:
    if json:
        from bot.adapters.terminal.json_lines import serve
    else:
        from bot.adapters.terminal.console import serve
    async with using_store(settings) as store:
        risks = []
        try:
            await check_fit(store)
            risks = await store.risks()
        except StoreUnfit:
            raise
        except StoreAway:
            pass  # It may come back, and is checked when it does.
        if greeting:
            typer.echo(greeting, err=True)
        megabytes = settings.proof_megabytes
        app = App(store, flood=None, public_url=settings.public_url, proof_megabytes=megabytes)
        app.warm_up()

        async def keep_up() -> None:
            """No running bot is here to finish a `/forget`, or to let a membership lapse."""
            while True:
                await app.deliver_due(PLATFORM)
                await asyncio.sleep(_CHORE_SECONDS)

        chores = asyncio.create_task(keep_up())
        try:
            async with watching(settings, store, risks):
                await serve(app)
        finally:
            chores.cancel()
            await app.close()
