"""The `freecell` command.

Each subcommand imports what it needs when it runs, so that `--help` and `health` are quick.
"""

from typing import Annotated

import typer

from bot.cli.backup import backup, restore
from bot.cli.chat import chat, play
from bot.cli.doctor import doctor
from bot.cli.health import health
from bot.cli.player import player
from bot.cli.run import run
from bot.cli.solve import solve
from bot.cli.stats import stats
from bot.cli.web import web

_HOW_TO_GET_A_TOKEN = """\
No token is set, so the bot opens here in the terminal. To put it in a chat:
  Telegram  Send /newbot to @BotFather, and put TELEGRAM_TOKEN=<token> in .env.
  Discord   Make an application at https://discord.com/developers/applications,
            choose Bot, then Reset Token, and put DISCORD_TOKEN=<token> in .env.
"""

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
    from bot.env_file import Remark
    from bot.settings import BadSetting, load_settings

    remarks: list[Remark] = []
    try:
        settings = load_settings(remarks.append)
    except BadSetting:
        settings = None  # `run` says what is wrong, with the remarks.
    if not settings or settings.discord_token or settings.telegram_token:
        run()
    else:
        # One of these lines may hold the token. `chat` shows the problems itself.
        for remark in remarks:
            if remark.level == "warning":
                typer.echo(remark.text, err=True)
        play(greeting=_HOW_TO_GET_A_TOKEN)
