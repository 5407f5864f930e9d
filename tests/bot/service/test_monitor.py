from types import SimpleNamespace

import aiohttp
import pytest

from bot.service.monitor import monitoring
from bot.settings import Address, BadSetting, Settings
from bot.store.redis import RedisStore

ANY_PORT = Settings(metrics_listen="0")


async def fetch(url):
    async with aiohttp.request("GET", url) as response:
        is_json = response.content_type == "application/json"
        return response.status, await (response.json() if is_json else response.text())


async def test_health_follows_the_platforms_and_the_store(own_redis):
    discord = SimpleNamespace(platform="discord", connected=True)
    telegram = SimpleNamespace(platform="telegram", connected=True)
    store = RedisStore(own_redis.url)
    async with monitoring(ANY_PORT, store, [discord, telegram]) as url:

        async def health():
            code, body = await fetch(f"{url}/health")
            return code, body["status"]

        assert await health() == (200, "ok")
        discord.connected = False
        assert await health() == (200, "degraded")
        assert 'connected{platform="discord"} 0.0' in (await fetch(f"{url}/metrics"))[1]
        telegram.connected = False
        assert await health() == (503, "down")
        discord.connected = telegram.connected = True
        own_redis.client.config_set("maxmemory", 1)
        assert await health() == (503, "down")
    await store.close()


@pytest.mark.parametrize(
    ("chat", "web", "status"),
    [(True, True, "ok"), (True, False, "degraded"), (False, True, "down")],
)
async def test_the_touch_table_doesnt_stand_in_for_the_chats(sqlite_store, chat, web, status):
    parts = [
        SimpleNamespace(platform=p, connected=c) for p, c in [("telegram", chat), ("web", web)]
    ]
    async with monitoring(ANY_PORT, sqlite_store, parts) as url:
        assert (await fetch(f"{url}/health"))[1]["status"] == status


async def test_a_taken_port_is_an_error_only_if_the_operator_chose_it(sqlite_store):
    async with monitoring(ANY_PORT, sqlite_store, []) as url:
        taken = Address("127.0.0.1", int(url.rpartition(":")[2]))
        as_default = Settings.model_construct(set(), metrics_listen=taken)
        async with monitoring(as_default, sqlite_store, []) as second:
            assert second is None
        with pytest.raises(BadSetting, match="FREECELL_METRICS_LISTEN"):
            async with monitoring(Settings(metrics_listen=taken), sqlite_store, []):
                pass
