"""How pytest-xdist runs this suite: on how many workers, and with one compile of the solver."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes import CHECKOUT

#: More than one, because many tests wait for another process.
WORKERS_PER_CORE = 2
#: Each worker collects every test, and has a Redis and perhaps a browser of its own.
MAX_WORKERS = 8


def pytest_xdist_auto_num_workers(config):
    """No workers for a single file, which they would only delay, or for -s, which they ignore."""
    paths = {Path(argument.partition("::")[0]) for argument in config.args}
    if config.getoption("capture") == "no" or (len(paths) == 1 and paths.pop().is_file()):
        return 0
    return min(WORKERS_PER_CORE * (os.cpu_count() or 1), MAX_WORKERS)


def pytest_xdist_setupnodes(config):
    config.pluginmanager.register(SolverCompiler())


class SolverCompiler:
    """Fills the solver's cache while the workers collect, and holds the tests until it is full."""

    def __init__(self):
        self._process = subprocess.Popen([sys.executable, "-m", "core.solver"], cwd=CHECKOUT)

    @pytest.hookimpl(tryfirst=True)
    def pytest_xdist_node_collection_finished(self):
        self._process.wait()

    def pytest_unconfigure(self):
        self._process.kill()
        self._process.wait()
