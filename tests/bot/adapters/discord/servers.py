"""What happens to a server and its people, and what the server then sees."""

from datetime import timedelta

from simcord.backend import serializers

from bot.messages import Request
from tests.bot.adapters.at_the_page import PUBLIC_URL, dropping, from_a_page
from tests.bot.adapters.discord.playing import win_by_typing
from tests.bot.adapters.discord.world import USER_INSTALL, buttons

MEMBERS = "/guilds/*/members/*"


async def restart(world):
    await world.connection.aclose()
    await world.restart(public_url=PUBLIC_URL)
    delivering = world.app.delivering("discord", world.env.bot.courier)
    await world.connection.enter_async_context(delivering)


async def later(world, **time):
    world.clock.now += timedelta(**time)
    await world.app.deliver_due("discord")


async def play_daily(person):
    return await person.tap(await person.slash("/daily"), "Play")


async def win_daily(person):
    await play_daily(person)
    return await win_by_typing(person)


async def press(person, button):
    """As an altered app could, on a message that has no such button."""
    world = person.world
    message = await person.slash("/start")
    world.payload = {"data": {"custom_id": button, "component_type": 2}}
    answer = await person.tap(message, "")
    world.payload = {}
    return answer


async def ranking(person):
    return (await person.slash("/top all")).content


def as_it_is(person, message):
    return next(each for each in person.sees() if each.id == message.id)


def id_of(message, label):
    return next(each.custom_id for each in buttons(message) if label in each.label)


def welcomes(person):
    return [each for each in person.sees() if "/leave takes you out" in each.content]


def questions(world):
    return [call for call in world.env.http_requests if "/members/" in call.path]


async def stored(world):
    """All that is in the store, as text."""
    return "\n".join([repr(item) async for item in world.store.scan()])


async def depart(person, *, is_banned=False):
    world = person.world
    if is_banned:
        world.env.backend.apply_ban(world.server.id, person.actor.id, None)
    else:
        world.server.remove_member(person.actor)
    # simcord stops `time.monotonic`, by which Discord's last answer would still be new.
    await world.env.advance_time(1)


async def remove_the_bot(world, *, is_told=True):
    """simcord's own removal deletes the server, where nobody could then add the bot again."""
    backend, server = world.env.backend, world.server.id
    if is_told:
        backend.emit("GUILD_DELETE", {"id": str(server)})
    else:
        hidden = backend.guilds.pop(server)
        await restart(world)
        backend.guilds[server] = hidden
    world.env.inject_error("GET", f"/guilds/{server}/*", status=404, code=10004, times=None)
    channel = f"/channels/{world.channel.id}/*"
    world.env.inject_error("*", channel, status=403, code=50001, times=None)
    await world.env.settle()


async def add_the_bot(world):
    backend = world.env.backend
    backend.faults.clear()
    server = backend.get_guild(world.server.id)
    joined = serializers.guild_create_payload(backend, server)
    del joined["unavailable"]  # Discord gives it only for a server that the bot was in.
    backend.emit("GUILD_CREATE", joined)
    await world.env.settle()


async def install_by_users_alone(world):
    await remove_the_bot(world)
    world.payload = USER_INSTALL


class Browser:
    """The touch table that a sign-in link leads to. Unlike `AtThePage`, it takes refusals."""

    def __init__(self, app, visit):
        self._app, self._visit, self._owner = app, visit, ""
        self.first = None

    @classmethod
    async def follow(cls, world, message):
        token = message.content.partition("#link=")[2].partition(">")[0]
        page = cls(world.app, visit := await world.app.pages.by_link(token))
        page.first = await page.press(visit.start)
        return page

    async def press(self, button):
        fields = from_a_page(self._visit.session, self._owner, button)
        reply = await self._app.handle(
            Request("discord", self._visit.player.partition(":")[2], "", **fields)
        )
        self._owner = reply.page.owner if reply.page else self._owner
        return reply

    async def standings(self):
        return await self.press(self.first.page.controls["standings"])

    async def move(self):
        return await self.press(dropping(self.first.shown, "1a"))

    async def leave(self):
        await self._app.pages.left(self._visit.player, [self.first.shown.game])
