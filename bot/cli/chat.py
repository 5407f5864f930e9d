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
    from bot.app import App
    from bot.store import open_store

    if json:
        from bot.adapters.terminal.json_lines import serve
    else:
        from bot.adapters.terminal.console import serve
    store = open_store(settings)
    app = App(store, flood=None)
    app.warm_up()
    try:
        await serve(app)
    finally:
        await app.close()
        await store.close()
