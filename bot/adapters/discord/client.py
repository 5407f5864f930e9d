"""Hears Discord's events, asks the app, and has its replies delivered."""

import asyncio
import logging
import textwrap
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from functools import partial

import discord

from bot.adapters import delivery
from bot.adapters.discord import incoming, retries
from bot.adapters.discord.courier import DiscordCourier, send
from bot.adapters.discord.errors import FAILURES, PLATFORM, Failure, classify, report, tolerating
from bot.adapters.discord.lanes import Lanes
from bot.adapters.discord.outgoing import deliver
from bot.adapters.discord.responder import Responder
from bot.adapters.discord.slash import Translations, Tree, open_form
from bot.adapters.discord.tables import Tables
from bot.app import App
from bot.commands import MenuEntry
from bot.messages import Reply, Request, Room
from bot.settings import BadSetting, Settings

log = logging.getLogger(__name__)

# The bot has no voice, and an operator shouldn't be told to install one.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Client(discord.AutoShardedClient):
    def __init__(self, app: App, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=retries.trace(),
            shard_count=settings.discord_shard_count,
            shard_ids=list(settings.discord_shard_ids or ()) or None,  # type: ignore[arg-type]
        )
        self._lanes = Lanes()
        self.courier = DiscordCourier(self, app, self._lanes)
        self.tree = Tree(self, self._on_command, has_page=bool(settings.public_url))
        self.tree.error(self._on_command_error)
        self._app = app
        self._has_activity = bool(settings.public_url and settings.discord_client_secret)
        self._tables = Tables(app, self._lanes, self.courier)
        self._under_way: set[asyncio.Task[object]] = set()
        self._stopping = False
        #: A new session names thousands at once, which mustn't crowd moves out of the store.
        self._news_of_servers = asyncio.Lock()

    async def setup_hook(self) -> None:
        """Tell Discord our commands, if they have changed: it rations such calls."""
        await self.tree.set_translator(Translations())
        assert self.application is not None
        self.tree.offer_where_installable(self.application)
        note = f"discord-commands-{self.application_id}"
        fingerprint = await self.tree.fingerprint()
        if await self._app.chats.recall(note) == fingerprint:
            return
        try:
            await self.tree.publish(has_activity=self._has_activity)
        except discord.HTTPException as error:
            if classify(error) is Failure.OUTAGE:
                raise
            if not await self.tree.is_published():
                if classify(error) is Failure.RATE_LIMITED:
                    raise
                raise _refused_commands(error) from None
            report(error)
            log.error("Discord refused the new slash commands, so the old ones stay for now")
        else:
            await self._app.chats.remember(note, fingerprint)

    async def finish(self, seconds: float) -> None:
        """Take no more requests, and wait this long at most for those under way."""
        self._stopping = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=seconds)

    async def close(self) -> None:
        self.courier.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Not discord.py's DynamicItem, which leaves a tap unanswered if an edit has just removed
        # its button, as happens whenever a player is ahead of the picture.
        if interaction.type is discord.InteractionType.component:
            await self._answer(interaction, incoming.from_tap(interaction))
        elif interaction.type is discord.InteractionType.modal_submit:
            await self._answer(interaction, incoming.from_form(interaction))

    async def on_message(self, message: discord.Message) -> None:
        request = incoming.from_message(message)
        if request is None or self._stopping:
            return
        with self._working():
            if reply := await self._app.handle(request):
                subject = delivery.subject(reply, edits=None, public=False)
                async with self._lanes.turn(_lane(request), reply, subject) as wanted:
                    sent = wanted and await self._write(message.channel, request, wanted)
                if reply.aside:
                    await self._write(message.channel, request, Reply(reply.aside))
                if sent and reply.sharpened:
                    edit = partial(self.courier.rewrite, Room(str(message.channel.id)), str(sent))
                    await deliver(await reply.sharpened(), edit)

    async def _write(
        self, chat: "discord.abc.MessageableChannel", request: Request, reply: Reply
    ) -> int:
        async with _noting_failure(reply):
            sent = await deliver(reply, lambda draft: send(chat, draft))
        where = Room(str(chat.id))
        await delivery.note_own_board(self._app, request, reply, where, str(sent), is_new=True)
        return sent

    async def on_guild_join(self, guild: discord.Guild) -> None:
        async with self._news_of_servers:
            await self._app.chats.added(PLATFORM, str(guild.id), incoming.greeting(guild))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """It is the only sign of a server that added the bot while it was disconnected."""
        async with self._news_of_servers:
            await self._app.chats.added(PLATFORM, str(guild.id))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        async with self._news_of_servers:
            await self._app.chats.left(PLATFORM, str(guild.id))

    async def _on_command(
        self,
        interaction: discord.Interaction,
        command: MenuEntry,
        text: str,
        file: discord.Attachment | None,
    ) -> None:
        if command.argument and command.argument.upload and not (text or file):
            with self._working():
                await open_form(interaction, command.name)
        else:
            line = f"/{command.name} {text}".rstrip()
            await self._answer(
                interaction, incoming.from_interaction(interaction, text=line, file=file)
            )

    async def _on_command_error(
        self, interaction: discord.Interaction, error: discord.app_commands.AppCommandError
    ) -> None:
        if isinstance(error, discord.app_commands.CommandInvokeError):
            log.error("Could not answer /%s", error.command.name, exc_info=error.original)
        elif interaction.type is discord.InteractionType.application_command:
            # The player's app still lists another release's commands. The app knows what to say.
            sent = incoming.data(interaction)
            words = [
                f"/{sent['name']}",
                *(str(o.get("value", "")) for o in sent.get("options", [])),
            ]
            await self._answer(
                interaction, incoming.from_interaction(interaction, text=" ".join(words))
            )

    async def _answer(self, interaction: discord.Interaction, request: Request) -> None:
        if self._stopping:
            return
        app = self._app
        responder = Responder(
            interaction,
            slow=app.is_slow(request),
            is_private=lambda: app.is_private(request),
            launching=self._has_activity and incoming.may_launch(interaction, request),
        )
        with self._working(), closing(responder):
            try:
                await self._relay(request, responder)
            except FAILURES as error:
                if report(error) is not Failure.EXPIRED:
                    await responder.apologise()
            except Exception:
                log.exception("Could not deliver a reply")
                await responder.apologise()

    async def _relay(self, request: Request, responder: Responder) -> None:
        reply = await self._app.handle(request)
        if reply is None:
            await responder.say_nothing()
            return
        await self._respond(request, responder, reply)
        if reply.aside:
            await responder.add_aside(reply.aside)
        if reply.sharpened:
            await responder.rewrite(await reply.sharpened())

    async def _respond(self, request: Request, responder: Responder, reply: Reply) -> None:
        # A launch carries no data, so it comes after the app has stored what to open.
        if reply.link and await responder.launch():
            return
        # Nothing is awaited between a board and its turn, which keeps the app's order.
        if delivery.table_of(reply):
            await self._tables.answer(request, responder, reply)
            return
        public = request.room is not None and responder.stays_for_all(reply)
        subject = delivery.subject(reply, edits=responder.replaces(reply), public=public)
        async with self._lanes.turn(_lane(request), reply, subject) as wanted:
            if not wanted:
                await responder.skip()
                if reply.notice:
                    await responder.add_aside(reply.notice)
                return
            async with _noting_failure(wanted):
                message = await responder.send(wanted)
            if message and (where := responder.reachable_at(request, wanted)):
                is_new = message != responder.replaces(wanted)
                await delivery.note_own_board(
                    self._app, request, wanted, where, str(message), is_new=is_new
                )
            if not (public and message):
                return
            obsolete = await delivery.note_in_group(self._app, request, wanted, str(message))
        # Refused calls count towards a ban, so none is made that is sure to be refused.
        if obsolete and request.room and "view" not in request.lacks:
            await self.courier.remove(request.room, obsolete)

    @contextmanager
    def _working(self) -> Iterator[None]:
        """Work that a clean stop waits for, and that ends quietly if Discord fails it."""
        task = asyncio.current_task()
        assert task is not None
        self._under_way.add(task)
        try:
            with tolerating(*Failure):
                yield
        finally:
            self._under_way.remove(task)


@asynccontextmanager
async def _noting_failure(reply: Reply) -> AsyncIterator[None]:
    try:
        yield
    except Exception:
        if reply.undelivered:
            await reply.undelivered()
        raise


def _refused_commands(error: discord.HTTPException) -> BadSetting:
    # Discord's text has a line for each command.
    reason = textwrap.shorten(error.text, 120)
    return BadSetting(
        "Discord refused the slash commands of DISCORD_TOKEN's application, so nobody could play: "
        f"check its Installation page in the developer portal (error {error.code}: {reason})."
    )


def _lane(request: Request) -> Hashable:
    return request.user, request.room
