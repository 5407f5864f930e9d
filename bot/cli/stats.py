"""`freecell stats`."""

from typing import Annotated

import typer


def stats(
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object, for scripts.")] = False,
) -> None:
    """Count the players, the groups, and who has played lately."""
    import json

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
