"""A simulated Discord with our real client in it, and people to play there."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from random import Random
from unittest.mock import patch

import discord
from prometheus_client import REGISTRY

from bot.adapters.discord.client import Client
from bot.app import App
from bot.settings import Settings

NOON = datetime(2026, 3, 27, 12, tzinfo=UTC)
ONE_SHARD = Settings(discord_shard_count=1)
USER_INSTALL = {"authorizing_integration_owners": {"1": "1"}}


class Clock:
    def __init__(self):
        self.now = NOON

    def __call__(self):
        return self.now


class WatchedApp(App):
    """The real app. It notes what passes through, and a test may put `script` in its place."""

    def __init__(self, store, clock, public_url=None):
        super().__init__(store, now=clock, rng=Random(7), flood=None, public_url=public_url)
        self.requests = []
        self.replies = []
        self.script = None

    async def handle(self, request):
        self.requests.append(request)
        reply = await (self.script or super().handle)(request)
        self.replies.append(reply)
        return reply


class World:
    def __init__(self, env, app, store, clock):
        self.env, self.app, self.store, self.clock = env, app, store, clock
        self.locales = {}
        #: Laid over the payload of each interaction, for what simcord can't stage.
        self.payload = {}
        #: Keeps the courier connected, in a test that is `live`.
        self.connection = AsyncExitStack()
        self.server = env.create_guild()
        self.channel = self.server.create_text_channel("cards")

    def join(self, name, *, channel=None, admin=False, locale="en-US", nick=None):
        channel = channel or self.channel
        server = channel.guild
        rights = discord.Permissions(manage_guild=True)
        roles = [server.create_role("staff", permissions=rights)] if admin else []
        user = self.env.create_user(f"user{len(self.locales)}", global_name=name)
        self.locales[user.id] = locale
        return Person(self, server.add_member(user, roles=roles, nick=nick), channel)

    def channel_without(self, permission):
        denied = discord.PermissionOverwrite(**{permission: False})
        return self.server.create_text_channel("strict", overwrites={self.server.me: denied})

    def thread(self):
        backend = self.env.backend
        backend.create_thread(self.channel.id, "side", self.server.owner.id)
        return self.channel.threads[-1]

    async def restart(self, **settings):
        await self.app.close()
        chosen = Settings(discord_shard_count=1, **settings)
        self.app = WatchedApp(self.store, self.clock, chosen.public_url)
        await self.env.restart_bot(Client(self.app, chosen))

    async def deliver_due(self):
        async with self.app.delivering("discord", self.env.bot.courier):
            await self.app.deliver_due("discord")

    @asynccontextmanager
    async def all_at_once(self):
        """Inside, an action doesn't wait for the bot, so call the actors themselves."""
        settle = self.env._settle_internal

        async def only_for_timers(**options):
            # simcord runs a timer that comes due by settling, and spins until it has run.
            if asyncio.current_task() is self.env._advance_task:
                await settle(**options)

        with patch.object(self.env, "_settle_internal", only_for_timers):
            yield
        await self.env.settle()

    def calls(self, method, ending):
        requests = self.env.http_requests
        return [call for call in requests if call.method == method and call.path.endswith(ending)]

    @property
    def deferrals(self):
        return [call for call in self.calls("POST", "/callback") if call.json["type"] in (5, 6)]

    @property
    def shown(self):
        return self.app.replies[-1].shown


class Person:
    """Each action asserts that it was acknowledged, and returns the message that answers it."""

    def __init__(self, world, actor, channel):
        self.world, self.actor, self.channel = world, actor, channel

    def at(self, channel):
        return Person(self.world, self.actor, channel)

    def in_direct_chat(self):
        return Person(self.world, self.actor.user, self.actor.user.dm_channel)

    def sees(self):
        return self.channel.history(viewer=self.actor)

    def start(self, line, **options):
        name, _, text = line.removeprefix("/").partition(" ")
        if text:
            options[self.world.env.bot.tree.get_command(name).parameters[0].display_name] = text
        where = [self.channel] if self.channel.guild else []
        return self.actor.slash(*where, name, **options)

    async def slash(self, line, **options):
        return answer(await self.start(line, **options))

    async def type(self, text):
        await self.actor.send_dm(text)
        return self.sees()[-1]

    def start_tap(self, message, label):
        current = next(each for each in self.sees() if each.id == message.id)
        matches = [button for button in buttons(current) if label in button.label]
        assert matches, f"no {label!r} among {labels(current)}"
        return self.actor.click(current, custom_id=matches[0].custom_id)

    async def tap(self, message, label):
        return answer(await self.start_tap(message, label))


def answer(result):
    assert result.acknowledged
    followups = [each for each in result.followups if not is_a_welcome(each.message)]
    response = followups[-1] if followups else result.response
    return response and response.message


def is_a_welcome(message):
    """The aside that tells a new member what the group sees."""
    return message.content.startswith("👋") and message.flags.ephemeral and not message.components


def buttons(message):
    return [button for row in message.components for button in row.children]


def labels(message):
    return [button.label for button in buttons(message)]


def errors_counted(kind):
    series = {"platform": "discord", "kind": kind}
    return REGISTRY.get_sample_value("freecell_platform_errors_total", series) or 0
