"""Compose's `https` profile: its own start-up script and a real Caddy, in front of a real bot."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager

import aiohttp
import pytest
import yaml

from tests.bot.adapters.telegram.loopback import Loopback
from tests.processes import CHECKOUT, until
from tests.redis_server import free_port

SERVICES = yaml.safe_load((CHECKOUT / "docker-compose.yml").read_text())["services"]
CADDY = SERVICES["caddy"]
[CHECK] = (SERVICES[name] for name in CADDY["depends_on"])
TABLE, WEBHOOK = "FREECELL_PUBLIC_URL", "TELEGRAM_WEBHOOK_URL"
SECRET = "only-telegram-knows"


def launch(service, settings, folder, edits=None):
    """The command and the environment that Compose would give the service, for `subprocess`."""
    *shell, script = service["entrypoint"]
    for old, new in {"$$": "$", **(edits or {})}.items():
        assert old in script
        script = script.replace(old, new)
    path = f"{os.environ['PATH']}{os.pathsep}{CHECKOUT / '.tools/caddy/bin'}"
    given = {name: settings.get(name, "") for name in service["environment"]}
    environment = given | {"PATH": path, "HOME": str(folder)}
    return {"args": [*shell, script, *service["command"]], "env": environment, "text": True}


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({}, [TABLE, WEBHOOK]),
        ({TABLE: "cards.example.org"}, [TABLE]),
        ({TABLE: "https://a.example", WEBHOOK: "https://a.example:8443/telegram"}, [WEBHOOK]),
    ],
)
def test_without_an_address_to_serve_it_stops_once_with_one_line(settings, named, tmp_path):
    stopped = subprocess.run(**launch(CHECK, settings, tmp_path), capture_output=True)
    [line] = stopped.stderr.splitlines()
    assert [name for name in (TABLE, WEBHOOK) if name in line] == named
    assert stopped.returncode == 2
    assert CHECK["restart"] == "no"
    assert [*CADDY["depends_on"].values()] == [{"condition": "service_completed_successfully"}]


@pytest.mark.parametrize(
    ("settings", "hosts"),
    [
        ({TABLE: "https://a.example/cards/"}, ["a.example"]),
        ({WEBHOOK: "https://b.example/telegram?x=1"}, ["b.example"]),
        ({TABLE: "https://a.example", WEBHOOK: "https://A.example:443/t"}, ["a.example"]),
        ({TABLE: "https://a.example", WEBHOOK: "https://b.example"}, ["a.example", "b.example"]),
    ],
)
def test_each_host_is_served_once_over_https(settings, hosts, tmp_path):
    subprocess.run(**launch(CHECK, settings, tmp_path), check=True)
    # Running it would ask for certificates.
    edits = {"caddy run": "caddy adapt", "--config -": "--config /dev/stdin"}
    config = json.loads(subprocess.check_output(**launch(CADDY, settings, tmp_path, edits)))
    [server] = config["apps"]["http"]["servers"].values()
    assert server["listen"] == [":443"]
    assert sorted(h for route in server["routes"] for h in route["match"][0]["host"]) == hosts


@contextmanager
def caddy(settings, folder, table_port, webhook_port):
    edits = {
        "bot:8652": f"127.0.0.1:{table_port}",
        "bot:8080": f"127.0.0.1:{webhook_port}",
        "admin off": "admin off\ndefault_bind 127.0.0.1",
    }
    log = folder / "caddy.log"
    with log.open("w") as errors:
        process = subprocess.Popen(**launch(CADDY, settings, folder, edits), stderr=errors)
    try:
        yield lambda: process.poll() is not None or "serving initial config" in log.read_text()
    finally:
        process.kill()
        process.wait()


@pytest.mark.parametrize(
    ("table_host", "webhook_host"),
    [("127.0.0.1", None), (None, "127.0.0.1"), ("127.0.0.1",) * 2, ("127.0.0.1", "localhost")],
)
async def test_caddy_leads_to_the_table_and_the_webhook(
    machine, tmp_path, table_host, webhook_host
):
    port, table_port, webhook_port = free_port(), free_port(), free_port()
    table, webhook = f"http://{table_host}:{port}/cards", f"http://{webhook_host}:{port}/telegram"
    settings = {TABLE: table_host and table, WEBHOOK: webhook_host and webhook}
    settings = {name: url for name, url in settings.items() if url}
    async with Loopback(limits=False) as telegram, aiohttp.ClientSession() as session:
        machine.use_telegram(telegram)
        await machine.start(
            "run",
            FREECELL_WEB_LISTEN=str(table_port),
            TELEGRAM_WEBHOOK_LISTEN=str(webhook_port),
            TELEGRAM_WEBHOOK_SECRET=SECRET,
            **settings,
        )
        with caddy(settings, tmp_path, table_port, webhook_port) as has_started:
            await until(has_started)
            await until(lambda: telegram.webhook if webhook_host else telegram.calls["getUpdates"])
            if table_host:
                await until(lambda: is_listening(table_port))
                assert "</html>" in await (await session.get(f"{table}/")).text()
                async with session.ws_connect(
                    f"{table}/ws", origin=table.removesuffix("/cards")
                ) as page:
                    assert not page.closed
            if webhook_host:
                for secret, status in (("wrong", 403), (SECRET, 200)):
                    headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
                    posted = await session.post(webhook, json={"update_id": 1}, headers=headers)
                    assert posted.status == status
            if webhook_host not in (None, table_host):
                assert (await session.get(f"http://{webhook_host}:{port}/cards/")).status == 404
            for private in ("health", "metrics"):
                assert (await session.get(f"http://127.0.0.1:{port}/{private}")).status == 404


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
