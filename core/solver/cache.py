"""Where Numba keeps the compiled solver.

Numba's own choice falls short twice: it watches only the file of the function that it caches, and
it won't read a folder that it can't write to, such as a Docker image's.
"""

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

import numba
import platformdirs
from numba.core.registry import cpu_target

_PACKAGE = Path(__file__).parent
#: A file that says that every kernel has been saved beside it.
_FULL = "full"


class Locator:
    """Numba's cache locator interface, for one folder that is named after its contents."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @classmethod
    def from_function(cls, _function: Callable[..., object], _file: str) -> Self | None:
        folder = find_folder()
        return cls(folder) if folder else None

    def get_cache_path(self) -> str:
        return str(self._folder)

    def ensure_cache_path(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        return self._folder.name

    def get_disambiguator(self) -> str:
        return "0"


def find_folder() -> Path | None:
    """The first folder that holds this build or can take it; None if there is none."""
    name = f"solver-{_fingerprint()}"
    for parent in _parents():
        folder = parent / name
        with suppress(OSError):
            if not any(os.access(file, os.R_OK) for file in folder.glob("*.nbc")):
                folder.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=folder).close()
            return folder
    return None


def is_full() -> bool:
    folder = find_folder()
    return folder is not None and (folder / _FULL).exists()


def note_full() -> None:
    if folder := find_folder():
        with suppress(OSError):
            (folder / _FULL).touch()


def _fingerprint() -> str:
    """Changes with anything that the machine code depends on."""
    processor = cpu_target.target_context.codegen().magic_tuple()
    digest = hashlib.sha256(f"{sys.version} {numba.__version__} {processor}".encode())
    for source in sorted(_PACKAGE.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _parents() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
    yield _PACKAGE / "__pycache__"
    with suppress(OSError, RuntimeError):
        yield platformdirs.user_cache_path("freecell")
    if sys.platform != "win32":
        with suppress(OSError):
            folder = Path(tempfile.gettempdir(), f"freecell-{os.getuid()}")
            folder.mkdir(mode=0o700, exist_ok=True)
            # The cache is code, and anyone could have made a folder of that name.
            if folder.lstat().st_uid == os.getuid():
                yield folder
