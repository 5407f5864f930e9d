"""The command line: one module for each subcommand, joined in `freecell`."""

from bot.adapters.base import BadSetting


def main() -> None:
    from bot.cli.freecell import cli

    try:
        cli(prog_name="freecell")
    except BadSetting as problem:
        raise SystemExit(str(problem)) from None
