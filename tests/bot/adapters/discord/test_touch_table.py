"""The ways from a chat to the touch table, and the chat's board afterwards."""

import asyncio
import re
from datetime import timedelta

import discord
import pytest
from simcord.http import router
from simcord.http.routes.interactions import interaction_callback

from bot.adapters.discord import responder
from bot.messages import Button, Reply
from bot.records.players import Boards
from tests.bot.adapters.at_the_page import PUBLIC_URL, AtThePage, spy_on_notes
from tests.bot.adapters.discord.playing import tap_move, winning_line
from tests.bot.adapters.discord.scripts import script
from tests.bot.adapters.discord.test_groups import posts
from tests.bot.adapters.discord.world import USER_INSTALL, labels

OPEN = "🖐 Touch table"
MESSAGE, DEFERRED_UPDATE, LAUNCH = 4, 6, 12


@pytest.fixture
async def links(world):
    """A public address, and no Activity."""
    await world.restart(public_url=PUBLIC_URL)


@pytest.fixture
async def activity(world, monkeypatch):
    """The Activity is on, and simcord takes a launch as a first response that makes no message."""

    def callback(ctx):
        if ctx.json["type"] == LAUNCH:
            ctx.json = {"type": DEFERRED_UPDATE}
        return interaction_callback(ctx)

    routes = [
        (path, callback if f is interaction_callback else f) for path, f in router._ROUTES["POST"]
    ]
    monkeypatch.setitem(router._ROUTES, "POST", routes)
    # Discord gives everyone this in a new server, and simcord doesn't.
    everyone = world.env.backend.guilds[world.server.id].roles[world.server.id]
    everyone.permissions |= discord.Permissions(use_embedded_activities=True).value
    await world.restart(public_url=PUBLIC_URL, discord_client_secret="secret")


@pytest.fixture(params=["direct", "channel"])
def player(request, ann):
    return ann.in_direct_chat() if request.param == "direct" else ann


@pytest.fixture
def later(world):
    async def later(**time):
        world.clock.now += timedelta(**time)
        await world.deliver_due()

    return later


async def responses_to_open(person, message):
    before = len(person.world.calls("POST", "/callback"))
    await person.tap(message, OPEN)
    return [call.json["type"] for call in person.world.calls("POST", "/callback")[before:]]


async def launched(person):
    return await AtThePage.by_platform(person.world.app, f"discord:{person.actor.id}", "Ann")


async def follow(person, message):
    assert message.flags.ephemeral
    [link] = re.findall(rf"^<({re.escape(PUBLIC_URL)}/#link=[\w.]+)>$", message.content, re.M)
    return await AtThePage.by_link(person.world.app, link)


def now(person, message):
    return next(each for each in person.sees() if each.id == message.id)


@pytest.mark.parametrize(
    ("widths", "with_it"),
    [
        ([], [1]),
        ([5, 4, 4, 4], [5, 4, 4, 4, 1]),
        ([5, 4, 4, 4, 2], [5, 4, 4, 4, 3]),
        ([5, 4, 4, 4, 5], [5, 4, 4, 5, 5]),
        ([5] * 5, [5] * 5),
    ],
)
async def test_the_button_goes_where_the_grid_has_room(world, ann, widths, with_it):
    rows = [[Button("Go", "go")] * width for width in widths]
    script(world, Reply("board", buttons=rows, page_button=Button(OPEN, "open")))
    message = await ann.slash("/board")
    assert [len(row.children) for row in message.components] == with_it


@pytest.mark.usefixtures("activity")
@pytest.mark.parametrize("command", ["/new 617", "/puzzle 1", "/together 617", "/daily", "/race"])
async def test_a_tap_launches_the_activity_on_that_game(ann, command):
    message = await ann.slash(command)
    await ann.in_direct_chat().slash("/tutorial")
    seen = len(ann.sees())
    assert (await responses_to_open(ann, message), len(ann.sees())) == ([LAUNCH], seen)
    shown = (await launched(ann)).shown
    assert (shown.game[0] != "t", shown.deal == 617) == (True, command.endswith("617"))


@pytest.mark.usefixtures("activity")
@pytest.mark.parametrize(("status", "code"), [(400, 50231), (403, 50001), (500, 0)])
async def test_a_launch_that_is_refused_gives_the_link(world, ann, status, code):
    board = await ann.slash("/new 617")
    world.env.inject_error("POST", "/interactions/*/callback", status=status, code=code)
    assert await responses_to_open(ann, board) == [LAUNCH, MESSAGE]
    assert (await follow(ann, ann.sees()[-1])).shown.deal == 617


@pytest.mark.usefixtures("activity")
async def test_a_launch_waits_longer_for_the_store_and_then_gives_the_link(world, ann, monkeypatch):
    board, get = await ann.slash("/new 617"), world.store.get

    async def slowly(keys):
        await asyncio.sleep(0.05)
        return await get(keys)

    monkeypatch.setattr(world.store, "get", slowly)
    monkeypatch.setattr(responder, "DEFER_AFTER", 0)
    assert await responses_to_open(ann, board) == [LAUNCH]
    monkeypatch.setattr(responder, "LAUNCH_TIMEOUT", 0)
    assert await responses_to_open(ann, board) == [DEFERRED_UPDATE]
    assert (await follow(ann, ann.sees()[-1])).shown.deal == 617


@pytest.mark.usefixtures("activity")
@pytest.mark.parametrize("why", ["thread", "permission", "large"])
async def test_where_no_activity_may_be_launched_a_tap_gives_the_link(world, ann, why):
    if why == "thread":
        ann = ann.at(world.thread())
    elif why == "permission":
        denied = discord.PermissionOverwrite(use_embedded_activities=False)
        ann = ann.at(world.server.create_text_channel("strict", overwrites={ann.actor: denied}))
    else:
        for number in range(25):
            world.join(f"Member {number}")
        # Discord gives the count as the bot connects.
        await world.restart(public_url=PUBLIC_URL, discord_client_secret="secret")
    assert await responses_to_open(ann, await ann.slash("/new 617")) == [MESSAGE]
    assert (await follow(ann, ann.sees()[-1])).shown.deal == 617


@pytest.mark.usefixtures("links")
async def test_without_the_secret_a_tap_gives_the_link(ann, bob):
    board = await ann.slash("/new 617")
    assert await responses_to_open(ann, board) == [MESSAGE]
    assert (await follow(ann, ann.sees()[-1])).shown.deal == 617
    assert [each.content for each in bob.sees()] == [board.content]


@pytest.mark.usefixtures("activity")
async def test_open_always_gives_the_link_with_a_button_that_launches(player):
    await player.slash("/new 617")
    offer = await player.slash("/open")
    assert (await follow(player, offer)).shown.deal == 617
    assert await responses_to_open(player, offer) == [LAUNCH]


@pytest.mark.usefixtures("activity")
async def test_what_is_posted_and_edited_unasked_has_the_button(world, later):
    ann = world.join("Ann", admin=True)
    await ann.slash("/admin daily 13:00 UTC")
    await later(hours=1)
    (post,) = posts(world.channel)
    for message in (post, await ann.slash("/race"), await ann.slash("/together 617")):
        before = now(ann, message).content
        await ann.tap(message, OPEN)
        await (await launched(ann)).play(1)
        await later(minutes=2)
        await later(minutes=2)
        assert (now(ann, message).content != before, OPEN in labels(now(ann, message))) == (
            True,
            True,
        )


@pytest.mark.usefixtures("activity")
async def test_the_board_is_brought_up_to_date_when_the_player_leaves(player, later):
    board = await player.slash("/new 617")
    await player.tap(board, OPEN)
    page = await launched(player)
    await page.play(2)
    await later(minutes=1)
    assert "0 moves" in now(player, board).content
    await page.leave()
    await later(seconds=5)
    (shown,) = player.sees()
    assert ("2 moves" in shown.content, len(shown.attachments)) == (True, 1)
    assert OPEN in labels(shown)
    assert "1 move" in (await player.tap(board, "Undo")).content


@pytest.mark.usefixtures("activity")
async def test_a_win_on_the_page_shows_in_the_chat_and_stays(player, later):
    board = await player.slash("/new 617")
    await player.tap(board, OPEN)
    page = await launched(player)
    await page.play()
    await later(seconds=1)
    won = now(player, board)
    assert "Review" in str(labels(won))
    following = await player.tap(board, "New")
    await page.leave()
    await later(seconds=5)
    assert [each.id for each in player.sees()] == [board.id, following.id]
    assert now(player, board).content == won.content


@pytest.mark.usefixtures("links")
async def test_a_board_that_answers_a_plain_message_is_kept_up_too(ann, later):
    ann = ann.in_direct_chat()
    board = await ann.type("new 617")
    page = await follow(ann, await ann.tap(board, OPEN))
    await page.play(2)
    await page.leave()
    await later(seconds=5)
    assert "2 moves" in now(ann, board).content


@pytest.mark.usefixtures("links")
async def test_a_board_is_noted_only_if_it_is_new_another_game_or_won(world, player, monkeypatch):
    noted = spy_on_notes(world.app, monkeypatch)
    board = await player.slash("/new 617")
    for label in ("1·", "Undo", "More"):
        await player.tap(board, label)
    assert noted == [board.id]
    await player.tap(board, "New")
    assert noted == [board.id] * 2
    *moves, winning = winning_line(world)
    last = await player.slash("/move " + " ".join(map(str, moves)))
    await tap_move(player, last, winning)
    assert (noted[2:], world.shown.status) == ([last.id] * 2, "won")


@pytest.mark.usefixtures("links")
async def test_a_board_that_the_bot_could_not_edit_is_not_noted(world, ann, monkeypatch):
    noted = spy_on_notes(world.app, monkeypatch)
    assert (await ann.slash("/tutorial")).flags.ephemeral
    await ann.at(world.channel_without("view_channel")).slash("/new 617")
    world.payload = USER_INSTALL
    await ann.slash("/new 617")
    assert noted == []


async def test_with_no_public_address_nothing_is_offered_or_noted(world, ann, monkeypatch):
    read, get = [], world.store.get
    monkeypatch.setattr(world.store, "get", lambda keys: read.extend(keys) or get(keys))
    assert OPEN not in labels(await ann.in_direct_chat().slash("/new 617"))
    assert "open" not in [command.name for command in world.env.bot.tree.get_commands()]
    assert read
    assert Boards.key(f"discord:{ann.actor.id}") not in read
