"""`freecell chat`."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.settings import Settings


def chat(
    json: Annotated[
        bool, typer.Option("--json", help="One JSON reply for each line, for scripts and bridges.")
    ] = False,
) -> None:
    """Play in the terminal."""
    import asyncio

    from bot.service.logs import configure_logging
    from bot.settings import load_settings

    settings = load_settings()
    configure_logging(settings)
    with suppress(KeyboardInterrupt):
        asyncio.run(_chat(settings, json=json))


async def _chat(settings: "Settings", *, json: bool) -> None:
    import asyncio

    from bot.adapters.terminal.local import PLATFORM
    from bot.app import App
    from bot.store import open_store

    if json:
        from bot.adapters.terminal.json_lines import serve
    else:
        from bot.adapters.terminal.console import serve
    store = open_store(settings)
    app = App(
        store, flood=None, public_url=settings.public_url, proof_megabytes=settings.proof_megabytes
    )
    app.warm_up()
    # A `/forget` that an outage cut short has no running bot here to finish it.
    chores = asyncio.create_task(app.deliver_due(PLATFORM))
    try:
        await serve(app)
    finally:
        chores.cancel()
        await app.close()
        await store.close()
