"""A backup or a restore as the operator sees it: a progress bar, then one line."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

from bot.service.archive import BackupError, back_up
from bot.service.checks import check_whole, describe_store, using_store
from bot.service.logs import redact
from bot.service.restore import restore
from bot.settings import Settings


async def save(settings: Settings, path: Path) -> str:
    with _explaining(f"Can't write {path}"), _progress() as progress:
        async with using_store(settings, to_copy=True) as store:
            await check_whole(store)
            risks = await store.risks()
            bar = progress.add_task("Saving", total=await store.count())
            count = await back_up(store, path, lambda done: progress.update(bar, completed=done))
    for risk in risks:
        print(redact(risk, settings), file=sys.stderr)
    return f"Saved {count:,} items from {describe_store(settings)} to {path}."


async def load(settings: Settings, path: Path) -> str:
    with _explaining(f"Can't read {path}"), path.open("rb") as file, _progress() as progress:
        bar = progress.add_task("Checking", total=os.fstat(file.fileno()).st_size)

        def report(stage: str) -> None:
            progress.update(bar, description=stage, completed=file.tell())

        async with using_store(settings) as store:
            await store.check()
            count = await restore(store, file, report)
    return f"Restored {count:,} items from {path} to {describe_store(settings)}."


def _progress() -> Progress:
    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


@contextmanager
def _explaining(trouble: str) -> Iterator[None]:
    try:
        yield
    except BackupError as error:
        raise SystemExit(str(error)) from None
    except OSError as error:
        raise SystemExit(f"{trouble}: {error.strerror or error}.") from None
