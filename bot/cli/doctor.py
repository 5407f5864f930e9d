"""`freecell doctor`."""

import typer

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


def doctor() -> None:
    """Check the settings, the store and the tokens, and print the invite links."""
    import asyncio

    from bot.service.doctor import examine
    from bot.service.logs import configure_logging, redact
    from bot.settings import load_settings

    settings = load_settings()
    configure_logging(settings)
    findings = asyncio.run(examine(settings))
    for verdict, text in findings:
        label = typer.style(f"{verdict:<8}", fg=_COLOURS[verdict])
        typer.echo(label + redact(text, settings).replace("\n", "\n" + " " * 8))
    raise typer.Exit(1 if any(verdict == "problem" for verdict, _ in findings) else 0)
