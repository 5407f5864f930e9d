"""`freecell player`."""

from enum import StrEnum, auto
from functools import partial
from typing import Annotated

import typer


class PlayerAction(StrEnum):
    EXPORT = auto()
    HIDE = auto()
    BLOCK = auto()
    RESTORE = auto()
    FORGET = auto()


def player(
    who: Annotated[
        str,
        typer.Argument(metavar="ID", help="Such as telegram:7. Give a name to find its id."),
    ],
    action: Annotated[
        PlayerAction | None, typer.Argument(help="What to do. With none, it shows the player.")
    ] = None,
) -> None:
    """Find or show a player, or export, hide, block, restore or forget them.

    export   prints all that is kept about them, as JSON.
    hide     lets them play on, shown to nobody.
    block    hides them, and refuses them everywhere.
    restore  lifts a hide or a block.
    forget   deletes their data at once. It lifts no hide or block.
    """
    from bot.cli.store_work import run_on_store

    if action is None:
        from bot.cli.player_lookup import look_up

        typer.echo(run_on_store(partial(look_up, who)))
    else:
        from bot.cli.player_actions import act

        typer.echo(run_on_store(partial(act, action, who)))
