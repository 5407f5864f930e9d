"""The command line: `freecell` has the subcommands, and the longer ones have modules."""

import gc

from bot.settings import BadSetting


def main() -> None:
    # At Python's default, a fifth of the start goes on searching new modules for garbage.
    gc.set_threshold(20_000)
    from bot.cli.freecell import cli

    try:
        cli(prog_name="freecell")
    except BadSetting as problem:
        raise SystemExit(str(problem)) from None
