"""The bot is removed from a server, was never in it, or has records from an earlier format."""

import json

import pytest

from bot.records.groups import group_key
from bot.records.notes import note_key
from bot.records.players import Player
from bot.store.base import Change
from tests.bot.adapters.discord.servers import (
    MEMBERS,
    add_the_bot,
    install_by_users_alone,
    later,
    ranking,
    remove_the_bot,
    restart,
    stored,
    win_daily,
)
from tests.bot.adapters.discord.test_groups import posts

pytestmark = pytest.mark.usefixtures("live")


async def read(world, key):
    return json.loads((await world.store.get([key]))[0])


async def group_of(world):
    return await read(world, group_key("discord", str(world.server.id)))


async def outlast_the_grace(world):
    for days in (1, 29, 2, 1):
        await later(world, days=days)


@pytest.mark.parametrize("is_told", [True, False], ids=["by the event", "by a check"])
async def test_a_server_is_deleted_after_the_grace_and_its_players_are_not(world, is_told):
    ada = world.join("Ada", admin=True, nick="Boss")
    await ada.slash("/admin daily 08:00 UTC")
    await ada.slash("/together 6729")
    await ada.tap(await ada.slash("/race 617"), "Join")
    await win_daily(ada)
    traces = [(await group_of(world))["id"], str(world.server.id), world.server.name, "Boss"]
    await remove_the_bot(world, is_told=is_told)
    for days in (1, 28):
        await later(world, days=days)
    kept = await stored(world)
    assert all(each in kept for each in traces)
    for days in (3, 1):
        await later(world, days=days)
    left = (await stored(world)).splitlines()
    # A player's own daily or race still says where it was begun, by the group's random id.
    games = [line for line in left if f"key='game:discord:{ada.actor.id}:" in line]
    assert [line for line in left if traces[0] in line and line not in games] == []
    assert [line for line in left if any(each in line for each in traces[1:])] == []
    assert "1 won" in (await ada.in_direct_chat().slash("/stats")).content


async def test_a_server_that_adds_the_bot_again_in_time_loses_nothing(world, ann):
    await win_daily(ann)
    await remove_the_bot(world)
    await later(world, days=20)
    await add_the_bot(world)
    await outlast_the_grace(world)
    assert "Ann" in await ranking(ann)


async def test_an_outage_of_a_server_is_no_removal(world):
    ada = world.join("Ada", admin=True)
    await ada.slash("/admin daily 08:00 UTC")
    await ada.slash("/new")
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id), "unavailable": True})
    await world.env.settle()
    world.env.inject_error("GET", MEMBERS, status=404, code=10004)
    for _ in range(2):
        await later(world, days=1)
    assert (len(posts(world.channel)), (await group_of(world)).get("removed")) == (2, None)


@pytest.mark.parametrize("had_the_bot", [False, True])
async def test_a_server_with_only_users_installs_is_never_deleted(world, ann, had_the_bot):
    if had_the_bot:
        await ann.slash("/new")
    await install_by_users_alone(world)
    await win_daily(ann)
    await outlast_the_grace(world)
    await outlast_the_grace(world)
    await ann.slash("/new")
    assert "Ann" in await ranking(ann)


async def put_back_to_format_2(world, redis, people):
    """Format 2 had no roster and no checks, and listed anyone who had touched the bot."""
    group, channel = await group_of(world), str(world.channel.id)
    old = {"v": 2, "id": group["id"], "title": group["title"]}
    records = {group_key("discord", str(world.server.id)): old}
    for person in people:
        player = await read(world, key := Player.key(f"discord:{person.actor.id}"))
        kept = ("name", "preferences", "active", "last_daily")
        records[key] = {field: player[field] for field in kept if field in player} | {
            "v": 2,
            "groups": [group["id"]],
            "channels": {group["id"]: channel},
            "rooms": [f"table:{group['id']}:{channel}"],
        }
    put = {key: json.dumps(record).encode() for key, record in records.items()}
    await world.store.commit(Change(put=put))
    for pattern in ("*roster:*", "*:job:*", "*:jobs:*", f"*{note_key('format-3')}"):
        for key in redis.keys(pattern):
            redis.delete(key)


@pytest.mark.parametrize("answers", [True, False], ids=["Discord answers", "it doesn't"])
async def test_an_upgrade_keeps_those_who_play_and_checks_the_rest(
    world, ann, bob, shared_redis, answers
):
    cy = world.join("Cy")
    for person in (ann, bob, cy):
        await win_daily(person)
    await put_back_to_format_2(world, shared_redis.client, [ann, bob, cy])
    world.server.remove_member(cy.actor)
    if not answers:
        world.env.inject_error("GET", MEMBERS, status=503, times=None)
    world.clock.now = world.clock.now.replace(month=7)
    await restart(world)

    async def ranked():
        seen = await ranking(ann)
        return [name for name in ("Ann", "Bob", "Cy") if name in seen]

    await later(world)
    assert await ranked() == (["Ann", "Bob"] if answers else ["Ann", "Bob", "Cy"])
    await later(world, days=29)
    await ann.slash("/new")
    assert len(await ranked()) == (2 if answers else 3)
    await later(world, days=1)
    assert await ranked() == (["Ann", "Bob"] if answers else ["Ann"])
