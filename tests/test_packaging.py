"""What is shipped: the wheel, the lock files and the Docker files."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.settings import Settings, variable
from bot.store.redis import RedisStore
from tests.processes import CHECKOUT
from tests.redis_server import RedisServer

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
COMPOSE = yaml.safe_load((CHECKOUT / "docker-compose.yml").read_text())
VARIABLES = set(map(variable, Settings.model_fields))

DRAW_A_BOARD = """
import asyncio, pathlib, sys
from bot.app import App
from bot.messages import Request
from bot.store.sqlite import SqliteStore

request = Request("test", "ann", "Ann", text="/new 1")
reply = asyncio.run(App(SqliteStore(pathlib.Path("drawn"))).handle(request))
sys.stdout.buffer.write(reply.picture.draw())
"""

FETCH_THE_PAGE = """
import asyncio, os, re, signal, urllib.parse, urllib.request
from bot.service.process import serve_web
from bot.settings import Settings

def fetch(url):
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).read()

def visit(link):
    try:
        page = fetch(link).decode()
        for path in [*re.findall('(?:src|href)="([^"]+)"', page), "words/id.json"]:
            assert fetch(urllib.parse.urljoin(link, path)) or path.startswith("data:")
        print(page)
    finally:
        os.kill(os.getpid(), signal.SIGTERM)

def announce(link):
    asyncio.get_running_loop().run_in_executor(None, visit, link)

asyncio.run(serve_web(Settings(web_listen="0", data_dir="."), announce))
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, built from only what Docker's build is given, and unpacked."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for name in re.findall("^!(.+)", (CHECKOUT / ".dockerignore").read_text(), re.MULTILINE):
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, source / name, ignore=lambda *_: ["__pycache__"])
        else:
            shutil.copy(CHECKOUT / name, source)
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(build, cwd=source, check=True, capture_output=True)
    [wheel] = (source / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    return site


def python_outside_the_checkout(site, folder, code, *arguments, typed=b""):
    # -S keeps the editable install, and so the checkout, off the path.
    path = os.pathsep.join([str(site), sysconfig.get_path("purelib")])
    command = [sys.executable, "-S", "-c", code, *arguments]
    environment = {"PYTHONPATH": path, "FREECELL_DATA_DIR": str(folder)}
    result = subprocess.run(command, cwd=folder, env=environment, input=typed, capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def test_the_wheels_command_plays_in_both_languages(installed, tmp_path):
    start = "import importlib.metadata as m; m.entry_points(name='freecell')['freecell'].load()()"
    requests = [{"text": "/new 1"}, {"text": "1a"}, {"text": "1a"}, {"text": "1a", "locale": "id"}]
    typed = "".join(json.dumps(request) + "\n" for request in requests).encode()
    out = python_outside_the_checkout(installed, tmp_path, start, "chat", "--json", typed=typed)
    _, moved, english, indonesian = map(json.loads, out.splitlines())
    assert moved["game"]["cells"][0] == "6S"
    assert english["text"] != indonesian["text"]


def test_the_wheel_draws_a_board_and_has_every_file(installed, tmp_path):
    assert python_outside_the_checkout(installed, tmp_path, DRAW_A_BOARD).startswith(b"\x89PNG")
    for package in ("bot", "core", "renderers"):
        for file in (CHECKOUT / package).rglob("*.*"):
            if "__pycache__" not in file.parts:
                assert (installed / file.relative_to(CHECKOUT)).exists()


def test_the_wheel_serves_the_touch_table(installed, tmp_path):
    assert b"</html>" in python_outside_the_checkout(installed, tmp_path, FETCH_THE_PAGE)


@pytest.mark.parametrize("group", ["run", *PROJECT["dependency-groups"]])
def test_the_lock_files_satisfy_pyproject(group):
    lock = (CHECKOUT / "requirements" / f"{group}.txt").read_text()
    pinned = dict(re.findall(r"^([\w.-]+)==(\S+)", lock, re.MULTILINE))
    wanted = PROJECT["dependency-groups"].get(group, [])
    if group in ("run", "dev"):
        wanted = wanted + PROJECT["project"]["dependencies"]
    for requirement in map(Requirement, wanted):
        assert pinned[canonicalize_name(requirement.name)] in requirement.specifier


def test_every_setting_is_in_the_example_the_manual_and_compose():
    example = (CHECKOUT / ".env.example").read_text()
    assert set(re.findall(r"^(?:# )?([A-Z_]+)=", example, re.MULTILINE)) == VARIABLES
    manual = (CHECKOUT / "docs/operating.md").read_text()
    assert set(re.findall("`([A-Z_]+)`", manual)) >= VARIABLES
    assert set(COMPOSE["services"]["bot"]["environment"]) == VARIABLES - {"FREECELL_DATA_DIR"}


async def test_composes_redis_keeps_the_promise_on_a_volume_behind_no_port(tmp_path):
    service = COMPOSE["services"]["redis"]
    with RedisServer(tmp_path, *service["command"].split()[1:]) as server:
        store = RedisStore(server.url)
        assert await store.risks() == []
        await store.close()
    assert service["volumes"] == ["redis-data:/data"]
    assert "redis-data" in COMPOSE["volumes"]
    assert [name for name, each in COMPOSE["services"].items() if "ports" in each] == ["caddy"]


def test_composes_caddy_is_optional_and_leads_only_to_the_touch_table_and_the_webhook():
    caddy, bot = COMPOSE["services"]["caddy"], COMPOSE["services"]["bot"]
    assert caddy["profiles"] == ["https"]
    listening = {
        bot["environment"][f"{name}_LISTEN"] for name in ("FREECELL_WEB", "TELEGRAM_WEBHOOK")
    }
    ports = re.findall(r"reverse_proxy .*bot:(\d+)", caddy["entrypoint"][-1])
    assert {f"0.0.0.0:{port}" for port in ports} == listening


def test_compose_needs_no_setting_and_starts_only_the_bot_and_redis_by_default():
    assert not re.search(r"\$\{\w+:?\?", (CHECKOUT / "docker-compose.yml").read_text())
    started = [name for name, each in COMPOSE["services"].items() if "profiles" not in each]
    assert started == ["bot", "redis"]


def test_the_image_doesnt_run_as_root():
    last_stage = (CHECKOUT / "Dockerfile").read_text().rpartition("\nFROM ")[2]
    assert re.findall(r"^USER (\S+)", last_stage, re.MULTILINE)[-1] not in ("0", "root")
