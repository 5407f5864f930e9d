import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import core

# A small entry point stands in for the solver's, which takes seconds to compile.
PROBE = """
from core.solver.cards import rank_of
from core.solver.compiling import entry_point

@entry_point
def probe(card):
    return rank_of(card)
"""
RUN = "from probe import probe; print(probe(48), sum(probe.stats.cache_hits.values()))"


class Installation:
    def __init__(self, root):
        self.root = root
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(Path(core.__file__).parent, root / "core", ignore=ignore)
        (root / "probe.py").write_text(PROBE)
        self.beside_package = root / "core/solver/__pycache__"
        self.home, self.temporary = root / "home", root / "tmp"
        self.temporary.mkdir()

    def run(self):
        """The kernel's answer, and whether it came from the cache."""
        settings = {"HOME": str(self.home), "TMPDIR": str(self.temporary)}
        output = subprocess.check_output([sys.executable, "-c", RUN], cwd=self.root, env=settings)
        answer, hits = map(int, output.split())
        return answer, hits == 1


def block(folder):
    """A file in a folder's place stops even root from writing there."""
    folder.touch()


@pytest.fixture
def installed(tmp_path):
    return Installation(tmp_path)


def test_a_read_only_cache_is_loaded_until_a_kernel_in_another_file_changes(installed):
    assert installed.run() == (12, False)
    (folder,) = installed.beside_package.glob("solver-*")
    folder.chmod(0o555)
    untouched = folder.stat().st_mtime_ns
    assert installed.run() == (12, True)
    assert folder.stat().st_mtime_ns == untouched
    folder.chmod(0o755)

    cards = installed.root / "core/solver/cards.py"
    cards.write_text(cards.read_text().replace("return card >> 2", "return card >> 0b11"))
    assert installed.run() == (6, False)


def test_a_package_that_cannot_be_written_to_caches_in_the_home_folder(installed):
    block(installed.beside_package)
    assert installed.run() == (12, False)
    assert list(installed.home.rglob("*.nbc"))


def test_without_a_home_either_it_caches_in_a_private_temporary_folder(installed):
    block(installed.beside_package)
    block(installed.home)
    assert [installed.run(), installed.run()] == [(12, False), (12, True)]
    assert (installed.temporary / f"freecell-{os.getuid()}").stat().st_mode & 0o077 == 0


def test_with_nowhere_to_write_it_still_runs(installed):
    block(installed.beside_package)
    block(installed.home)
    block(installed.temporary / f"freecell-{os.getuid()}")
    assert installed.run() == (12, False)
