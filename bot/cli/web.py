"""`freecell web`."""

import typer

_ABOUT_THE_LINK = """\
This link signs you in once, within ten minutes. After that the page can be reloaded.
For a new link, stop this with Ctrl+C and run it again. Your games are kept."""


def web() -> None:
    """Serve the touch table alone. It needs no token."""
    import asyncio
    import sys
    import threading
    import webbrowser

    from bot.service.logs import configure_logging
    from bot.settings import load_settings

    settings = load_settings(lambda remark: typer.echo(remark.text, err=True))
    configure_logging(settings)

    from bot.service.web import serve

    def announce(url: str) -> None:
        print(url, flush=True)
        if settings.public_url:
            return
        typer.echo(_ABOUT_THE_LINK, err=True)
        if sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    asyncio.run(serve(settings, announce))
