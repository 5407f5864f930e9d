"""What a Sentinel URL can say, and whom the bot believes."""

import subprocess
from contextlib import ExitStack

import pytest

from bot.store.base import Change, StoreAway, StoreUnfit
from bot.store.redis import RedisStore
from tests.processes import until
from tests.redis_group import NAME, Service, replica_of, wait_for
from tests.redis_server import DURABLE, RedisServer, free_port

MOVE = Change(put={"game": b"moved"})


@pytest.fixture
def sentinel_of(tmp_path):
    with ExitStack() as stack:
        numbers = iter((1, 2, 3))
        yield lambda primary, more="": stack.enter_context(
            Service(tmp_path, f"sentinel-{next(numbers)}", primary, more)
        )


@pytest.fixture
async def connect():
    stores = []

    def connect(url, replicas=0):
        stores.append(RedisStore(url, replicas=replicas, enforced=True))
        return stores[-1]

    yield connect
    for store in stores:
        await store.close()


def url_of(*sentinels):
    return f"redis+sentinel://{','.join(f'127.0.0.1:{each.port}' for each in sentinels)}/{NAME}"


@pytest.mark.parametrize(
    ("login", "of_sentinel", "options"),
    [
        (":p%40ss@", "", ""),
        (":p%40ss@", "requirepass p@ss", ""),
        ("bot:own@", "", ""),
        ("bot:own@", "user default off\nuser bot on >own +@all", ""),
        ("bot:own@", "requirepass other", "?sentinel_password=other"),
    ],
)
async def test_users_passwords_and_a_database(
    connect, own_redis, sentinel_of, login, of_sentinel, options
):
    own_redis.client.execute_command("ACL SETUSER bot on >own ~freecell:* +@all")
    own_redis.client.config_set("requirepass", "p@ss")
    sentinel = sentinel_of(own_redis, of_sentinel)
    hosts = f"127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}"
    assert await connect(f"redis+sentinel://{login}{hosts}/{NAME}/3{options}").commit(MOVE)
    assert list(own_redis.client.info("keyspace")) == ["db3"]


async def test_ipv6(connect, own_redis, sentinel_of):
    port = sentinel_of(own_redis, "bind ::1").port
    assert await connect(f"redis+sentinel://[::1]:{free_port()},[::1]:{port}/{NAME}").commit(MOVE)


async def test_tls_reaches_both_the_sentinel_and_the_server(connect, sentinel_of, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)  # noqa: ASYNC221
    tls = f"tls-cert-file {certificate}\ntls-key-file {key}\ntls-ca-cert-file {certificate}\n"
    tls += "tls-auth-clients no\ntls-replication yes\n"
    ports = free_port(), free_port()
    with Service(tmp_path, "redis-1", more=f"{tls}tls-port {ports[0]}") as server:
        server.port = ports[0]
        sentinel_of(server, f"{tls}tls-port {ports[1]}")
        url = f"rediss+sentinel://127.0.0.1:{ports[1]}/{NAME}"
        assert await connect(f"{url}?ssl_ca_certs={certificate}").commit(MOVE)
        with pytest.raises(StoreAway, match="certificate verify failed"):
            await connect(url).commit(MOVE)


async def test_a_wrong_name_or_a_plain_url_is_explained(connect, own_redis, sentinel_of):
    sentinel = sentinel_of(own_redis)
    with pytest.raises(StoreAway, match="No such master"):
        await connect(f"{url_of(sentinel)}-typo").check()
    with pytest.raises(StoreUnfit, match=r"redis\+sentinel://"):
        await connect(sentinel.url).check()


async def test_with_sentinel_a_replica_is_needed_from_the_start(connect, own_redis, sentinel_of):
    with pytest.raises(StoreAway, match="too few replicas"):
        await connect(url_of(sentinel_of(own_redis)), replicas=None).commit(MOVE)


async def test_the_latest_promotion_is_believed_and_followed_by_open_connections(
    connect, own_redis, sentinel_of, tmp_path, monkeypatch
):
    with RedisServer(tmp_path / "promoted", *DURABLE) as promoted:
        promoted.client.set("freecell:value:game", "newer")
        behind = sentinel_of(own_redis)
        informed = sentinel_of(promoted, f"sentinel config-epoch {NAME} 1")
        informed.freeze()
        reader = connect(url_of(behind, informed))
        assert await reader.get(["game"]) == [None]
        informed.thaw()
        monkeypatch.setattr("bot.store.redis_guard.RECHECK_SECONDS", 0)
        for _ in range(10_000):
            if await reader.get(["game"]) != [None]:
                break
        assert await reader.get(["game"]) == [b"newer"]
        assert await reader.commit(MOVE)
        assert promoted.client.get("freecell:value:game") == b"moved"


async def test_play_goes_on_while_the_sentinels_are_away(connect, own_redis, sentinel_of):
    frozen, dead = sentinel_of(own_redis), sentinel_of(own_redis)
    store = connect(url_of(frozen, dead))
    await store.check()
    frozen.freeze()
    dead.kill()
    own_redis.client.client_kill_filter(_type="normal")
    assert await store.commit(MOVE)


async def test_replicas_are_checked_and_scrubbed_too(connect, own_redis, sentinel_of, tmp_path):
    with replica_of(own_redis, tmp_path / "replica") as replica:
        sentinel = sentinel_of(own_redis)
        wait_for(
            lambda: [r for r in sentinel.client.sentinel_slaves(NAME) if r["flags"] == "slave"]
        )
        store = connect(url_of(sentinel), replicas=None)
        replica.client.config_set("appendfsync", "no")
        assert any(f"{replica.port} is promoted" in risk for risk in await store.risks())

        await until(lambda: not replica.client.info()["aof_rewrite_in_progress"])
        before = replica.client.info()["aof_rewrites"]
        assert await store.scrub() is None
        assert replica.client.info()["aof_rewrites"] == before + 1
