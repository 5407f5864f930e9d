"""`freecell doctor`."""

import typer

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


def doctor() -> None:
    """Check the settings, the store and the tokens, and print the invite links."""
    import asyncio

    from bot.env_file import Remark
    from bot.service.doctor import examine
    from bot.service.logs import configure_logging, redact
    from bot.settings import load_settings

    verdicts = set()

    def show(verdict: str, text: str) -> None:
        verdicts.add(verdict)
        label = typer.style(f"{verdict:<8}", fg=_COLOURS[verdict])
        typer.echo(label + text.replace("\n", "\n" + " " * 8))

    def show_remark(remark: Remark) -> None:
        show("warning" if remark.level == "warning" else "problem", remark.text)

    settings = load_settings(show_remark)
    configure_logging(settings)
    for verdict, text in asyncio.run(examine(settings)):
        show(verdict, redact(text, settings))
    raise typer.Exit(1 if "problem" in verdicts else 0)
