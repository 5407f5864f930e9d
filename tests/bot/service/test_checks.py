from bot.service.checks import watching
from bot.settings import Settings
from bot.store import open_store
from tests.processes import until


async def test_each_change_is_logged_once(own_redis, caplog, monkeypatch):
    monkeypatch.setattr("bot.service.checks.WATCH_SECONDS", 0.01)
    settings = Settings(redis_url=own_redis.url, redis_check="off")
    store = open_store(settings)
    changes = [
        ("maxmemory-policy allkeys-lru", "allkeys-lru"),
        ("maxmemory-policy noeviction", "mended"),
        ("appendfsync no", "appendfsync no"),
    ]
    async with watching(settings, store, []):
        for change, words in changes:
            own_redis.client.config_set(*change.split())
            await until(lambda words=words: words in caplog.text)
    await store.close()
    assert [record.levelname for record in caplog.records] == ["ERROR", "WARNING", "WARNING"]
