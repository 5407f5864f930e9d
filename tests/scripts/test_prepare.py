"""`./scripts/run` on a system that Numba has no build for."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import metadata, version

import pytest

from tests.processes import CHECKOUT


@pytest.fixture
def clone(tmp_path):
    """The scripts in a folder with no .venv. uv is there already, so nothing is fetched."""
    for folder in ("scripts", "requirements"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    (tmp_path / ".tools").mkdir()
    (tmp_path / ".tools/uv").symlink_to(CHECKOUT / ".tools/uv")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/dirname").symlink_to(shutil.which("dirname"))
    return tmp_path


def refusal(clone, script, **settings):
    environment = {"HOME": str(clone), "PATH": str(clone / "bin")} | settings
    stopped = subprocess.run(
        [clone / "scripts" / script], env=environment, capture_output=True, text=True
    )
    assert stopped.returncode == 1
    assert not (clone / ".venv").exists()
    [line] = stopped.stderr.splitlines()
    return line


@pytest.mark.parametrize("script", ["run", "test"])
@pytest.mark.parametrize("has_source", [True, False])
def test_a_system_without_numbas_wheels_is_told_so_before_anything_is_installed(
    clone, script, has_source
):
    # To uv, an index with wheels only for others is what an Intel Mac or Alpine sees.
    for package in ("numba", "llvmlite"):
        release, page = f"{package}-{version(package)}", clone / "index" / package / "index.html"
        files = [f"{release}-py3-none-win_amd64.whl", *[f"{release}.tar.gz"] * has_source]
        page.parent.mkdir(parents=True)
        page.write_text("".join(f'<a href="{name}">{name}</a>' for name in files))
    (clone / "bin/python3").symlink_to(os.path.realpath(sys.executable))
    line = refusal(clone, script, UV_DEFAULT_INDEX=(clone / "index").as_uri())
    assert re.match("Numba.* has no build for .* Docker", line)


def test_a_python_that_is_too_new_is_told_so(clone):
    python = clone / "bin/python3"
    pretend = "import sys; sys.version_info = (3, 99, 0); exec(sys.argv[-1])"
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{pretend}" "$@"\n')
    python.chmod(0o755)
    assert re.search("Numba.* Docker", refusal(clone, "run"))


def test_the_newest_python_that_is_accepted_is_numbas():
    listed = " ".join(metadata("numba").get_all("Classifier"))
    newest = max(map(int, re.findall(r"Python :: 3\.(\d+)", listed)))
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    assert project["requires-python"].endswith(f"<3.{newest + 1}")
    script = (CHECKOUT / "scripts/common.sh").read_text()
    assert f"<= (3, {newest})" in script
    assert f"to 3.{newest} " in script
