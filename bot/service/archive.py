"""The backup file: gzipped lines of JSON, between a header and a closing count."""

import gzip
import os
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import aclosing, contextmanager, suppress
from pathlib import Path
from typing import Annotated, BinaryIO, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bot.store.base import SCORE_LIMIT, Item, Store, StoredScore, StoredValue

VERSION = 1
#: No record comes near this many bytes, and a file that isn't ours may have no line breaks.
LONGEST_LINE = 2**26


class BackupError(Exception):
    """One line for the operator."""


class _ArchiveLine(BaseModel):
    model_config = ConfigDict(
        strict=True, extra="forbid", ser_json_bytes="base64", val_json_bytes="base64"
    )


class _Header(_ArchiveLine):
    model_config = ConfigDict(extra="ignore")
    format: Literal["freecell-backup"]
    version: int


class _Value(_ArchiveLine):
    key: str
    value: bytes | None
    lifetime: Annotated[int, Field(gt=0, lt=2**40)] | None


class _Score(_ArchiveLine):
    ranking: str
    member: str
    score: Annotated[int, Field(ge=0, lt=SCORE_LIMIT)] | None


class _End(_ArchiveLine):
    items: int


_BODY: TypeAdapter[_Value | _Score | _End] = TypeAdapter(_Value | _Score | _End)


async def back_up(store: Store, path: Path, report: Callable[[int], None]) -> int:
    """Copy everything stored, while the bot goes on running. Returns the number of items.

    `report` hears the count so far. The file appears only once it is whole and on disk.
    """
    # A slip of the hand mustn't put a backup in the place of `.env`, or nothing in a backup's.
    count, replaces_items = 0, _holds_items(path)

    def put(line: _ArchiveLine) -> None:
        packed.write(line.model_dump_json().encode() + b"\n")

    with _replacing(path) as file, gzip.GzipFile("", "wb", 6, file) as packed:
        put(_Header(format="freecell-backup", version=VERSION))
        async with aclosing(store.dump()) as items:
            async for item in items:
                put((_Value if isinstance(item, StoredValue) else _Score)(**item._asdict()))
                count += 1
                report(count)
        if replaces_items and not count:
            raise BackupError(
                f"The store is empty, so {path} was kept. Check REDIS_URL and FREECELL_DATA_DIR."
            )
        put(_End(items=count))
    return count


def read(file: BinaryIO) -> Iterator[Item]:
    """The items from the file's start. Damage may show only after the last of them."""
    file.seek(0)
    packed = gzip.GzipFile(fileobj=file, mode="rb")
    lines = iter(lambda: packed.readline(LONGEST_LINE), b"")
    damage = (ValidationError, gzip.BadGzipFile, zlib.error, EOFError)
    try:
        header = _Header.model_validate_json(next(lines, b""))
    except damage:
        raise BackupError(f"{file.name} is damaged, or isn't from `freecell backup`.") from None
    if header.version > VERSION:
        raise BackupError(f"{file.name} is from a newer release. Upgrade the bot first.")
    with suppress(*damage):
        for count, line in enumerate(lines):
            match _BODY.validate_json(line):
                case _Value(key=key, value=value, lifetime=lifetime):
                    yield StoredValue(key, value, lifetime)
                case _Score(ranking=ranking, member=member, score=score):
                    yield StoredScore(ranking, member, score)
                case _End(items=items):
                    # Reading on to the very end is what makes gzip compare its checksum.
                    if items == count and not packed.read(1):
                        return
                    break
    raise BackupError(f"{file.name} is damaged or cut short. Use another backup.")


def _holds_items(path: Path) -> bool:
    """Whether there is a backup with something in it. Any other kind of file is an error."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return False
    if path.is_file():
        with path.open("rb") as file, suppress(BackupError):
            return next(read(file), None) is not None
    raise BackupError(f"{path} exists and isn't a backup that can be read. Choose another name.")


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    try:
        with open(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
    with suppress(OSError):  # Not every system can sync a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
