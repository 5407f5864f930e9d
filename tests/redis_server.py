"""A real redis-server on a free loopback port, for tests to use and to break."""

import shutil
import signal
import socket
import subprocess
import time
from collections import deque
from random import SystemRandom

import redis

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")
#: Below the ports that Linux and macOS hand out themselves, to `bind(0)` and to clients.
PORTS = range(20_000, 32_768)
_claims = deque()
_MAX_CLAIMS = 100


def free_port():
    """A loopback port that no other test is given, even while its server is down.

    The claim is the UDP port of the same number, which every process on the machine can see.
    """
    if len(_claims) == _MAX_CLAIMS:
        _claims.popleft().close()
    for port in SystemRandom().sample(PORTS, 100):
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(("127.0.0.1", port))
            with socket.socket() as probe:
                probe.bind(("127.0.0.1", port))
        except OSError:
            claim.close()
        else:
            _claims.append(claim)
            return port
    raise AssertionError("found no free port")


class RedisServer:
    def __init__(self, folder, *options):
        self.folder = folder
        self.options = options
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url, protocol=2)

    def start(self):
        program = shutil.which("redis-server")
        assert program, "redis-server isn't on PATH; ./scripts/test installs it"
        self.folder.mkdir(parents=True, exist_ok=True)
        log = self.folder / "redis.log"
        log.write_text("")
        place = ["--bind", "127.0.0.1", "--port", str(self.port), "--dir", str(self.folder)]
        self.process = subprocess.Popen(
            [program, *place, "--save", "", "--logfile", str(log), *self.options]
        )
        # The log, unlike a ping, can't be answered by somebody else's server on this port.
        while "Ready to accept connections" not in log.read_text():
            assert self.process.poll() is None, log.read_text()
            time.sleep(0.01)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.client.close()
        self.kill()
