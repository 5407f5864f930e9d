"""The daily, races and a server's settings, from end to end, on an injected clock."""

from datetime import UTC, datetime, timedelta

import discord
import pytest
from simcord.backend.errors import SetupError

from tests.bot.adapters.discord.playing import win_by_tapping, win_by_typing
from tests.bot.adapters.discord.world import USER_INSTALL, Person, labels

DAY = timedelta(days=1)
EPHEMERAL = 64
#: A server that installed the commands without the bot, so the gateway has never named it.
COMMANDS_ONLY = {"guild_id": "5", "authorizing_integration_owners": {"0": "5"}}


@pytest.fixture
def admin(world):
    return world.join("Ada", admin=True)


@pytest.fixture
def elsewhere(world):
    return world.env.create_guild("Another server").create_text_channel("games")


async def open_daily(person):
    return await person.tap(await person.slash("/daily"), "Play")


async def win_daily(person):
    await open_daily(person)
    return await win_by_typing(person)


def posts(channel):
    return [message for message in channel.history() if not message.interaction_metadata]


async def test_the_daily_is_private_from_the_first_tap_to_the_win(world, ann, bob):
    table = await ann.slash("/daily")
    board = await ann.tap(table, "Play")
    won = await win_by_tapping(ann, board)
    assert "Rank 1 of 1" in won.content
    assert (ann.sees(), bob.sees()) == ([table, board], [table])


async def test_no_command_shows_a_daily_in_progress_to_the_channel(world, ann, bob):
    await open_daily(ann)
    before = len(world.calls("POST", "/callback"))
    for line in ("/m 1 a", "/board", "/hint", "/solve", "/rescue", "/replay", "/export", "/review"):
        assert (await ann.slash(line)).flags.ephemeral
    for line in ("/undo", "/redo", "/restart"):
        assert (await ann.slash(line)).flags.ephemeral
    first_responses = world.calls("POST", "/callback")[before:]
    assert {call.json["data"]["flags"] for call in first_responses} == {EPHEMERAL}
    assert len(bob.sees()) == 1


async def test_each_server_ranks_its_own_players(world, ann, bob, elsewhere):
    cy = world.join("Cy", channel=elsewhere)
    await open_daily(bob)
    world.clock.now += timedelta(minutes=5)
    await win_by_typing(bob)
    await win_daily(ann)
    await win_daily(cy)
    here, there = await ann.slash("/top"), await cy.slash("/top")
    assert here.content.index("Ann") < here.content.index("Bob")
    assert "Cy" not in here.content
    assert "1 player" in there.content
    everyone = await cy.tap(there, "Everyone")
    assert "3 players" in everyone.content
    assert everyone.flags.ephemeral
    assert "Ann" not in everyone.content


async def test_a_result_is_shared_with_the_channel_once(ann, bob):
    won = await win_daily(ann)
    shared = await ann.tap(won, "Share")
    await ann.tap(won, "Share")
    assert bob.sees()[1:] == [shared]
    assert "Ann · FreeCell daily" in shared.content


async def test_a_result_is_shared_from_the_direct_chat_to_where_the_player_began(world, ann):
    await open_daily(ann)
    alone = ann.in_direct_chat()
    won = await win_by_typing(alone)
    async with world.app.delivering("discord", world.env.bot.courier):
        await alone.tap(await alone.tap(won, "Share"), "📣")
    (shared,) = posts(world.channel)
    assert "Ann · FreeCell daily" in shared.content


async def test_a_win_after_midnight_is_late_and_the_new_day_is_open(world, ann):
    world.clock.now = world.clock.now.replace(hour=23, minute=59)
    await open_daily(ann)
    yesterdays = world.shown.scene.board
    world.clock.now += timedelta(minutes=2)
    assert "listed as late" in (await win_by_typing(ann)).content
    await open_daily(ann)
    assert world.shown.scene.board != yesterdays
    assert "Streak: 2 days" in (await win_by_typing(ann)).content


async def test_a_missed_day_breaks_the_streak(world, ann):
    for gap, streak in [(0, "1 day"), (1, "2 days"), (2, "1 day")]:
        world.clock.now += gap * DAY + timedelta(minutes=1)
        assert f"Streak: {streak}" in (await win_daily(ann)).content


async def test_admin_rights_are_checked_at_each_use(world, admin, ann):
    with pytest.raises(SetupError, match="not visible"):
        await ann.slash("/admin")
    panel = await admin.slash("/admin")
    assert "Next in" in (await admin.tap(await admin.tap(panel, "Post the daily"), "✅")).content
    role = world.server.roles["staff"]
    world.env.backend.remove_member_role(world.server.id, admin.actor.id, role.id)
    assert "Only this group's admins" in (await admin.tap(panel, "the post off")).content


async def test_the_daily_post_goes_out_once_with_a_recap_and_a_working_button(world, admin, ann):
    await win_daily(ann)
    await admin.slash("/admin daily 13:00 UTC")
    world.clock.now += DAY + timedelta(hours=1)
    await world.deliver_due()
    await world.restart()
    await world.deliver_due()
    (post,) = posts(world.channel)
    assert "🥇" in post.content
    assert "Ann" in post.content
    assert post.attachments
    assert (await ann.tap(post, "Play")).flags.ephemeral


async def test_the_daily_post_keeps_its_local_hour_when_the_clocks_change(world, admin):
    await admin.slash("/admin daily 08:00 Europe/London")
    sent = []
    for day, hour in [(28, 7), (28, 8), (29, 6), (29, 7), (29, 8)]:
        world.clock.now = datetime(2026, 3, day, hour, tzinfo=UTC)
        await world.deliver_due()
        sent.append(len(posts(world.channel)))
    assert sent == [0, 1, 1, 2, 2]


async def test_a_server_that_removes_the_bot_gets_no_more_posts(world, admin):
    await admin.slash("/admin daily 13:00 UTC")
    world.env.backend.remove_guild(world.server.id)
    await world.env.settle()
    world.clock.now += timedelta(hours=1)
    await world.deliver_due()
    assert not world.calls("POST", "/messages")


async def test_a_deleted_channel_ends_its_daily_post(world, admin):
    doomed = world.server.create_text_channel("doomed")
    await admin.at(doomed).slash("/admin daily 13:00 UTC")
    world.env.backend.delete_channel(doomed.id)
    world.clock.now += timedelta(hours=1)
    await world.deliver_due()
    assert "Daily post: off" in (await admin.slash("/admin")).content


async def test_a_race_is_played_in_private_and_followed_in_one_message(world, ann, bob):
    watcher = world.join("Wen")
    race = await ann.slash("/race 6729")
    await bob.tap(await bob.tap(race, "Join"), "2·A♠")
    await world.deliver_due()
    assert "2/52 home · 1 move · Bob" in watcher.sees()[0].content

    await ann.tap(race, "Join")
    assert "Place 1 of 2" in (await win_by_typing(ann)).content
    world.clock.now += timedelta(hours=2)
    await world.deliver_due()
    over, close = watcher.sees()
    assert over.id == race.id
    assert "Ann won!" in over.content
    assert "Ann won!" in close.content
    assert labels(over) == ["🏁 Rematch"]


async def test_a_confined_bot_points_quietly_to_its_channel(world, admin, ann, bob):
    await admin.slash("/admin channels add")
    lobby = world.server.create_text_channel("lobby")
    assert f"<#{world.channel.id}>" in (await ann.at(lobby).slash("/new")).content
    assert not bob.at(lobby).sees()
    assert (await ann.at(world.thread()).slash("/new")).attachments


async def test_hostile_names_leave_a_ranking_one_row_each(world):
    for name in ["a\n# b", "||", "```", "> c"]:
        person = world.join(name)
        await win_daily(person)
    lines = (await person.slash("/top")).content.splitlines()
    assert [line[0] for line in lines[1:5]] == ["🥇"] * 4
    assert not any(markup in line for line in lines for markup in ("||", "```"))


async def assert_no_daily_post(world, admin):
    assert "Daily post: off" in (await admin.slash("/admin")).content
    world.clock.now += DAY
    await world.deliver_due()
    assert not world.calls("POST", "/messages")


@pytest.mark.parametrize(
    ("permission", "named"),
    [("view_channel", "without View Channel"), ("send_messages", "without Send Messages.")],
)
async def test_a_daily_post_that_could_not_be_sent_is_refused_by_naming_the_permission(
    world, admin, permission, named
):
    admin = admin.at(world.channel_without(permission))
    assert named in (await admin.slash("/admin daily 13:00 UTC")).content
    assert named in (await admin.tap(await admin.slash("/admin"), "Post the daily")).content
    await assert_no_daily_post(world, admin)


async def test_a_daily_post_in_a_thread_needs_the_permission_for_threads(world, admin):
    admin = admin.at(world.thread())
    rights = discord.Permissions(view_channel=True, send_messages=True)
    world.payload = {"app_permissions": str(rights.value)}
    assert "without Send Messages in Threads" in (await admin.slash("/admin daily on")).content
    rights.update(send_messages=False, send_messages_in_threads=True)
    world.payload = {"app_permissions": str(rights.value)}
    assert "Next in" in (await admin.slash("/admin daily on")).content


@pytest.mark.parametrize("install", [USER_INSTALL, COMMANDS_ONLY], ids=["user", "commands only"])
async def test_a_daily_post_is_refused_where_the_bot_is_not_in_the_server(world, admin, install):
    world.payload = install
    assert "not in this server" in (await admin.slash("/admin daily 13:00 UTC")).content
    await assert_no_daily_post(world, admin)


async def test_a_daily_post_can_be_turned_off_without_any_permission(world, admin):
    await admin.slash("/admin daily 13:00 UTC")
    await admin.at(world.channel_without("view_channel")).slash("/admin daily off")
    await assert_no_daily_post(world, admin)


async def test_no_old_board_is_deleted_without_view_channel(world, ann):
    ann = ann.at(world.channel_without("view_channel"))
    boards = [await ann.slash("/new 6729"), await ann.slash("/move 2 h")]
    assert ann.sees() == boards
    assert not [call for call in world.env.http_requests if call.path.startswith("/channels")]


async def test_a_server_with_only_the_commands_gets_no_call_that_needs_a_member(world, ann):
    world.payload = COMMANDS_ONLY
    for line in ("/new 6729", "/move 2 h", "/race"):
        await ann.slash(line)
    await world.deliver_due()
    assert len(ann.sees()) == 3
    assert not [call for call in world.env.http_requests if call.path.startswith("/channels")]


async def test_a_nickname_shows_in_its_own_server_alone(world, elsewhere):
    here = world.join("Cy", nick="Captain")
    there = Person(world, elsewhere.guild.add_member(here.actor.user), elsewhere)
    neighbour = world.join("Di", channel=elsewhere)
    await there.slash("/new")
    await win_daily(there)
    assert (await here.slash("/new")).content.startswith("**Captain**")
    ranking = (await neighbour.slash("/top")).content
    assert "Cy" in ranking
    assert "Captain" not in ranking
    assert (await there.slash("/new")).content.startswith("**Cy**")
    assert (await here.in_direct_chat().slash("/new")).content.startswith("**Cy**")


async def test_a_result_shared_from_another_server_bears_the_name_known_where_it_lands(
    world, elsewhere
):
    here = world.join("Cy", nick="Captain")
    there = Person(world, elsewhere.guild.add_member(here.actor.user, nick="Duke"), elsewhere)
    await open_daily(here)
    won = await win_by_typing(there)
    async with world.app.delivering("discord", world.env.bot.courier):
        await there.tap(won, "Share")
    (shared,) = posts(world.channel)
    assert "Captain · FreeCell daily" in shared.content


async def test_a_share_that_discord_refused_can_be_made_again(world, ann, bob):
    won = await win_daily(ann)
    world.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    world.env.inject_error("POST", "/webhooks/*", status=404, code=10015)
    await ann.start_tap(won, "Share")
    assert len(bob.sees()) == 1
    await ann.tap(won, "Share")
    assert "Ann · FreeCell daily" in bob.sees()[-1].content
