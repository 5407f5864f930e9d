"""The `freecell` command.

Each subcommand imports what it needs when it runs, so that `--help` and `health` are quick.
"""

import json
import sys
import threading
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.player import player
from bot.cli.solve import solve
from bot.env_file import Remark
from bot.service.logs import configure_logging, redact
from bot.settings import BadSetting, load_settings

_HOW_TO_GET_A_TOKEN = """\
No token is set, so the bot opens here in the terminal. To put it in a chat:
  Telegram  Send /newbot to @BotFather, and put TELEGRAM_TOKEN=<token> in .env.
  Discord   Make an application at https://discord.com/developers/applications,
            choose Bot, then Reset Token, and put DISCORD_TOKEN=<token> in .env.
"""
_ABOUT_THE_LINK = """\
This link signs you in once, within ten minutes. After that the page can be reloaded.
For a new link, stop this with Ctrl+C and run it again. Your games are kept."""
_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def run() -> None:
    """Run the bot on each platform that has a token."""
    import asyncio

    from bot.service.platforms import NO_TOKEN

    settings = load_settings(_show_remark)
    if not (settings.discord_token or settings.telegram_token):
        raise BadSetting(f"There is no bot to run. {NO_TOKEN}")
    configure_logging(settings)

    from bot.service.process import serve

    asyncio.run(serve(settings))


def chat(
    as_json: Annotated[
        bool, typer.Option("--json", help="One JSON reply for each line, for scripts and bridges.")
    ] = False,
) -> None:
    """Play in the terminal."""
    from bot.cli.chat import play

    play(json=as_json)


def web() -> None:
    """Serve the touch table alone. It needs no token."""
    import asyncio
    import webbrowser

    settings = load_settings(_show_remark)
    configure_logging(settings)

    from bot.service.process import serve_web

    def announce(url: str) -> None:
        print(url, flush=True)
        if settings.public_url:
            return
        typer.echo(_ABOUT_THE_LINK, err=True)
        if sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    asyncio.run(serve_web(settings, announce))


def doctor() -> None:
    """Check the settings, the store and the tokens, and print the invite links."""
    import asyncio

    from bot.service.doctor import examine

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


def backup(file: Annotated[Path, typer.Argument(help="The file to write.")]) -> None:
    """Copy everything stored to FILE. The bot can go on running."""
    import asyncio

    from bot.cli.transfer import save

    typer.echo(asyncio.run(save(load_settings(), file)))


def restore(file: Annotated[Path, typer.Argument(help="A file from `freecell backup`.")]) -> None:
    """Fill an empty store from FILE. If that is cut short, run it again."""
    import asyncio

    from bot.cli.transfer import load

    typer.echo(asyncio.run(load(load_settings(), file)))


def health() -> None:
    """Ask the running bot whether it is well. Exits with 1 if it isn't."""
    from http.client import HTTPConnection, HTTPException

    address = load_settings().metrics_listen
    host = _LOOPBACK_FOR.get(address.host, address.host)
    try:
        with closing(HTTPConnection(host, address.port, timeout=5)) as connection:
            connection.request("GET", "/health")
            response = connection.getresponse()
            typer.echo(response.read(1000).decode(errors="replace"))
    except (OSError, HTTPException):
        raise BadSetting(f"No bot answers at {address} (FREECELL_METRICS_LISTEN).") from None
    raise typer.Exit(0 if response.status == 200 else 1)


def stats(
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object, for scripts.")] = False,
) -> None:
    """Count the players, the groups, and who has played lately."""
    from bot.accounts import directory
    from bot.cli.store_work import run_on_store
    from bot.clock import utc_now

    counts = run_on_store(lambda store: directory.count(store, utc_now()))
    if as_json:
        typer.echo(json.dumps(counts._asdict()))
        return
    day, week, month = counts.active.values()
    typer.echo(f"Players  {counts.players:,}")
    typer.echo(f"Groups   {counts.groups:,}")
    typer.echo(f"Active   {day:,} in the last 24 hours, {week:,} in 7 days, {month:,} in 30 days")


def _show_remark(remark: Remark) -> None:
    """Not through the log, which can't be set up until the settings are read."""
    typer.echo(remark.text, err=True)


# Typer's own tracebacks can show local variables, and so tokens.
cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (run, chat, web, solve, doctor, backup, restore, health, stats, player):
    cli.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"freecell {version('freecell-bot')}")
        raise typer.Exit


@cli.callback(invoke_without_command=True)
def freecell(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """FreeCell for Discord, Telegram and the terminal.

    With no command it runs the bot, or opens it in the terminal if no token is set.
    """
    if context.invoked_subcommand:
        return
    remarks: list[Remark] = []
    try:
        settings = load_settings(remarks.append)
    except BadSetting:
        settings = None  # `run` says what is wrong, with the remarks.
    if not settings or settings.discord_token or settings.telegram_token:
        run()
    else:
        from bot.cli.chat import play

        # One of these lines may hold the token. `chat` shows the problems itself.
        for remark in remarks:
            if remark.level == "warning":
                _show_remark(remark)
        play(greeting=_HOW_TO_GET_A_TOKEN)
