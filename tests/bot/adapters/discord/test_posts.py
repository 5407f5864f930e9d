"""A post whose answer is lost goes again under its nonce, by which Discord drops a copy."""

from datetime import timedelta
from unittest.mock import AsyncMock

import pytest

from bot.adapters.discord.client import Client
from bot.messages import Request, Room
from tests.bot.adapters.discord.loopback import TOKEN
from tests.bot.adapters.discord.world import ONE_SHARD
from tests.bot.store.contents import contents


@pytest.mark.parametrize(
    ("arrived", "minutes", "posts", "is_live"),
    [(True, 0.25, 1, True), (False, 0.25, 1, True), (True, 3, 1, False), (False, 3, 0, False)],
)
async def test_a_post_is_repeated_only_while_discord_remembers_it(
    app, redis_store, clock, service, caplog, monkeypatch, arrived, minutes, posts, is_live
):
    monkeypatch.setattr("bot.jobs.worker.POLL_SECONDS", 3600)
    admin, room = AsyncMock(return_value=True), Room("1", "9")
    text = f"/admin daily {clock.now + timedelta(hours=1):%H:%M} UTC"
    await app.handle(Request("discord", "7", "Ada", text=text, room=room, is_admin=admin))
    service.post_errors = [(arrived, 503, 0)]
    async with Client(app, ONE_SHARD) as client, app.delivering("discord", client.courier):
        await client.login(TOKEN)
        for wait in (60, minutes, 3):
            clock.now += timedelta(minutes=wait)
            await app.deliver_due("discord")
    live = [key for key in await contents(redis_store) if "daily-message" in str(key)]
    assert (len(service.posts), bool(live)) == (posts, is_live)
    assert ("may have been lost" in caplog.text) is not is_live
