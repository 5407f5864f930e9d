"""A server's first minutes, and its days after that."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.bot.adapters.discord.playing import win_by_typing
from tests.bot.adapters.discord.servers import add_the_bot, later, remove_the_bot
from tests.bot.adapters.discord.world import labels

pytestmark = pytest.mark.usefixtures("live")


async def test_it_says_hello_once_when_it_is_added_and_not_when_it_reconnects(world, ann):
    await world.env.bot.on_guild_available(world.env.bot.get_guild(world.server.id))
    assert not ann.sees()
    await remove_the_bot(world)
    await add_the_bot(world)
    await world.env.bot.on_guild_join(world.env.bot.get_guild(world.server.id))
    await later(world, seconds=5)
    [hello] = ann.sees()
    assert labels(hello) == labels(await ann.slash("/start"))
    assert "Learn first" in str(labels(await ann.tap(hello, "Play the daily")))


@pytest.mark.parametrize("zone", ["Pago_Pago", "Kiritimati"])
async def test_a_post_set_up_by_taps_keeps_the_servers_days(world, zone):
    def local(day, hour):
        return datetime(2026, 3, day, hour, tzinfo=ZoneInfo(f"Pacific/{zone}")).astimezone(UTC)

    async def until(day, hour):
        await later(world, seconds=(local(day, hour) - world.clock.now) / timedelta(seconds=1))
        await later(world, seconds=61)

    ada, posts = world.join("Ada", admin=True), []
    seen = await ada.tap(await ada.slash("/start"), "Post the daily")
    for label in ("Another zone", "Pacific", zone.replace("_", " "), "✅", "Pin"):
        seen = await ada.tap(seen, label)
    for day in (29, 30):
        await until(day, 9)
        posts.append(post := [each for each in ada.sees() if each.attachments][-1])
        closes = f"closes <t:{local(day + 1, 0).timestamp():.0f}:R>"
        assert (f"{day} Mar" in post.content, closes in post.content) == (True, True)
        assert [each.id for each in ada.sees() if each.pinned] == [post.id]
        assert world.calls("POST", "/messages")[-1].json["flags"] & 4096
        await until(day, 23)
        board = await ada.tap(post, "Play")
        assert (f"{day} Mar" in board.content, closes in board.content) == (True, True)
        await win_by_typing(ada)
        assert "🥇" in (await ada.slash("/top")).content
    [old] = (each for each in ada.sees() if each.id == posts[0].id)
    assert f"/channels/{world.server.id}/{world.channel.id}/{posts[1].id}" in old.content


async def test_a_command_is_offered_only_where_it_can_be_used(world):
    contexts = {each["name"]: each["contexts"] for each in await world.env.bot.tree.payload()}
    assert {name for name, places in contexts.items() if 1 not in places} == {"together", "admin"}
