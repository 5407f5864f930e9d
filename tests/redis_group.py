"""Real Redis servers with replicas, and with Sentinels as docker-compose.sentinel.yml runs them."""

import os
import re
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import redis
import yaml

from tests.processes import CHECKOUT, SECONDS
from tests.redis_server import DURABLE, RedisServer

_TEXT = (CHECKOUT / "docker-compose.sentinel.yml").read_text()
SERVICES = yaml.safe_load(_TEXT.replace("!override", ""))["services"]
NAME = "freecell"


def wait_for(condition):
    """Like `until`, for set-up. A server may be starting, or have just closed its connections."""
    deadline = time.monotonic() + SECONDS
    while True:
        with suppress(redis.ConnectionError):
            if value := condition():
                return value
        assert time.monotonic() < deadline
        time.sleep(0.02)


def following(primary):
    """How many replicas confirm a write."""
    pipeline = primary.client.pipeline(transaction=False)
    return pipeline.set("test", 1, ex=1).wait(9, 100).execute()[1]


@contextmanager
def replica_of(primary, folder):
    primary.client.config_set("repl-diskless-sync-delay", 0)
    before = following(primary)
    with RedisServer(folder, *DURABLE, "--replicaof", "127.0.0.1", str(primary.port)) as replica:
        wait_for(lambda: following(primary) > before)
        yield replica


def cut_off_replicas(primary):
    """They stay up, but hear nothing more from this server until it is restarted."""
    primary.client.execute_command("ACL SETUSER default -psync -sync")
    primary.client.client_kill_filter(_type="replica")


class Service(RedisServer):
    """Runs a service's own command, with a loopback port in place of each container's address."""

    def __init__(self, folder, name, first_primary=None, more=""):
        super().__init__(folder / name)
        service = SERVICES[name]
        self._command = [word.replace("$$", "$") for word in service["command"]]
        port = (first_primary or self).port
        config = re.sub(r"[\d.]+ 6379", f"127.0.0.1 {port}", service["environment"]["FIRST_CONFIG"])
        self._config = f"bind 127.0.0.1\nport {self.port}\nlogfile redis.log\n{config}\n{more}"

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        log = self.folder / "redis.log"
        log.write_text("")
        environment = os.environ | {"FIRST_CONFIG": self._config}
        self.process = subprocess.Popen(self._command, cwd=self.folder, env=environment)
        while not re.search("Ready to accept connections|Sentinel ID", log.read_text()):
            assert self.process.poll() is None, log.read_text()
            time.sleep(0.01)


class Group(ExitStack):
    def __init__(self, folder):
        super().__init__()
        first = Service(folder, "redis-1")
        self.servers = [first, *(Service(folder, f"redis-{n}", first) for n in (2, 3))]
        self.sentinels = [Service(folder, f"sentinel-{n}", first) for n in (1, 2, 3)]
        hosts = ",".join(f"127.0.0.1:{each.port}" for each in self.sentinels)
        self.url = f"redis+sentinel://{hosts}/{NAME}"

    def start(self):
        for server in self.servers:
            self.enter_context(server)
        wait_for(lambda: following(self.servers[0]) == 2)
        for sentinel in self.sentinels:
            self.enter_context(sentinel)
        wait_for(self.is_whole)

    @property
    def primary(self):
        """The one that the best informed Sentinel names."""
        states = (each.client.sentinel_master(NAME) for each in self.sentinels)
        port = max(states, key=lambda s: (s["config-epoch"], s["flags"] == "master"))["port"]
        return next(server for server in self.servers if server.port == port)

    def is_whole(self):
        """Whether every Sentinel is ready for another failover."""
        primary = self.primary
        for sentinel in self.sentinels:
            state = sentinel.client.sentinel_master(NAME)
            if (state["port"], state["flags"], state["num-other-sentinels"]) != (
                (primary.port, "master", 2)
            ):
                return False
            if [each["flags"] for each in sentinel.client.sentinel_slaves(NAME)] != ["slave"] * 2:
                return False
        return following(primary) == 2

    def bring_back(self, server):
        """Sentinel would make it a replica too, but only after watching it for some seconds."""
        server.start()
        wait_for(lambda: server.client.replicaof("127.0.0.1", self.primary.port))
        server.client.config_rewrite()
        wait_for(self.is_whole)
