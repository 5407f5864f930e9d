"""`freecell backup` and `freecell restore`."""

from pathlib import Path
from typing import Annotated

import typer


def backup(file: Annotated[Path, typer.Argument(help="The file to write.")]) -> None:
    """Copy everything stored to FILE. The bot can go on running."""
    import asyncio

    from bot.cli.transfer import save
    from bot.settings import load_settings

    typer.echo(asyncio.run(save(load_settings(), file)))


def restore(file: Annotated[Path, typer.Argument(help="A file from `freecell backup`.")]) -> None:
    """Fill an empty store from FILE. If that is cut short, run it again."""
    import asyncio

    from bot.cli.transfer import load
    from bot.settings import load_settings

    typer.echo(asyncio.run(load(load_settings(), file)))
