"""What an admin and an operator can do about a player."""

from functools import partial

import pytest

from bot.accounts import moderation
from bot.store.transaction import atomically
from tests.bot.adapters.discord.servers import id_of, play_daily, press, ranking, win_daily
from tests.bot.adapters.discord.world import labels

pytestmark = pytest.mark.usefixtures("live")


@pytest.fixture
def ada(world):
    return world.join("Ada", admin=True)


async def test_a_player_is_removed_and_restored_by_nickname_username_or_mention(world, ada):
    ann = world.join("Ann", nick="Ace of Clubs")
    await win_daily(ann)
    user = ann.actor.user
    for whom in ("ace of clubs", f"@{user.name}", "@Ace of Clubs", user.mention, f"<@!{user.id}>"):
        removed = await ada.slash(f"/admin remove {whom}")
        assert (removed.flags.ephemeral, removed.content[:8]) == (True, "Removed.")
        await play_daily(ann)
        assert "Ace" not in await ranking(ada)
        assert "Restored." in (await ada.slash(f"/admin restore {whom}")).content
        assert "Ace" in await ranking(ada)


async def test_a_removal_outlasts_rejoin_and_forget_and_shuts_the_table(world, ada, ann):
    table = await ada.slash("/together 6729")
    await ada.slash(f"/admin remove {ann.actor.mention}")
    await ann.tap(await ann.slash("/forget"), "Yes")
    refusals = [await ann.tap(table, "2·"), await ann.tap(await ann.slash("/leave"), "Rejoin")]
    assert [("An admin has" in each.content, each.flags.ephemeral) for each in refusals] == [
        (True, True)
    ] * 2


async def test_of_two_namesakes_the_admin_picks_one(world, ada):
    for _ in range(2):
        await win_daily(world.join("Ann"))
    which = await ada.slash("/admin remove Ann")
    names, before = [label.partition(" · ")[0] for label in labels(which)], await ranking(ada)
    assert (which.flags.ephemeral, len(set(names))) == (True, 2)
    assert all(name in before.replace("\\", "") for name in names)
    removed = await ada.tap(which, names[0])
    assert (await ranking(ada)).count("Ann") == 1
    await ada.tap(removed, "Let them back")
    assert await ranking(ada) == before


async def test_admin_is_listed_only_for_admins_and_checked_all_the_same(world, ada, ann, bob):
    listed = [each.actor.available_commands(world.channel) for each in (ada, ann)]
    listed.append(ada.actor.user.available_commands())
    assert [("admin" in each, "leave" in each) for each in listed] == [
        (True, True),
        (False, True),
        (False, True),
    ]
    await win_daily(bob)
    undo = id_of(await ada.slash("/admin remove Bob"), "Let them back")
    [admin] = [each for each in await world.env.bot.tree.fetch_commands() if each.name == "admin"]
    world.server.set_command_permissions(admin, {ann.actor: True})
    for refusal in (await ann.slash("/admin restore Bob"), await press(ann, undo)):
        assert (refusal.flags.ephemeral, "admins can do that" in refusal.content) == (True, True)
    assert "Bob" not in await ranking(ada)


async def test_a_blocked_player_is_refused_on_every_way_in(world, ann, bob):
    async def sanction(kind):
        services, player = world.app._services, f"discord:{ann.actor.id}"
        await atomically(world.store, partial(moderation.set_sanction, services, player, kind))

    alone, table = ann.in_direct_chat(), await bob.slash("/together 6729")
    board = await alone.slash("/new 617")
    await sanction("blocked")
    seen = [(each.id, each.content) for each in bob.sees()]
    in_server = [await ann.slash(line) for line in ("/new", "/hint", "/help")]
    in_server += [await ann.tap(table, label) for label in ("2·", "Touch table")]
    assert all(each.flags.ephemeral for each in in_server)
    direct = [await alone.slash("/board"), await alone.type("1 a"), await alone.tap(board, "1·")]
    assert all("has blocked you" in each.content for each in in_server + direct)
    assert [(each.id, each.content) for each in bob.sees()] == seen

    await alone.tap(await alone.slash("/forget"), "Yes")
    assert "has blocked you" in (await ann.slash("/new")).content
    await sanction(None)
    assert (await ann.slash("/new")).attachments
