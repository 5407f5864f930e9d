"""Hears Discord's events, asks the app, and has its replies delivered."""

import asyncio
import logging
from collections.abc import Hashable, Iterator
from contextlib import closing, contextmanager

import discord

from bot.adapters.discord.courier import DiscordCourier, send
from bot.adapters.discord.errors import FAILURES, PLATFORM, Failure, classify, report, tolerating
from bot.adapters.discord.form import from_form, open_form
from bot.adapters.discord.incoming import data, from_interaction, from_message, from_tap
from bot.adapters.discord.lanes import Lanes
from bot.adapters.discord.outgoing import deliver
from bot.adapters.discord.responder import Responder
from bot.adapters.discord.slash import Translations, Tree
from bot.app import App
from bot.commands import MenuEntry
from bot.messages import Reply, Request
from bot.settings import Settings

#: The target that all of a player's newly posted boards share, so that the newest wins.
NEW_BOARD = "board"

log = logging.getLogger(__name__)

# The bot has no voice, and an operator shouldn't be told to install one.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Client(discord.AutoShardedClient):
    def __init__(self, app: App, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.discord_shard_count,
            shard_ids=list(settings.discord_shard_ids or ()) or None,  # type: ignore[arg-type]
        )
        self.courier = DiscordCourier(self)
        self.tree = Tree(self, self._on_command)
        self.tree.error(self._on_command_error)
        self._app = app
        self._lanes = Lanes()
        self._under_way: set[asyncio.Task[object]] = set()
        self._stopping = False

    async def setup_hook(self) -> None:
        """Tell Discord our commands, if they have changed: it rations such calls."""
        await self.tree.set_translator(Translations())
        note = f"discord-commands-{self.application_id}"
        fingerprint = await self.tree.fingerprint()
        if await self._app.chats.recall(note) == fingerprint:
            return
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            if classify(error) is Failure.OUTAGE:
                raise
            report(error)
            log.error("Discord refused the new slash commands, so the old ones stay for now")
        else:
            await self._app.chats.remember(note, fingerprint)

    async def finish(self, seconds: float) -> None:
        """Take no more requests, and wait this long at most for those under way."""
        self._stopping = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=seconds)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Not discord.py's DynamicItem, which leaves a tap unanswered if an edit has just removed
        # its button, as happens whenever a player is ahead of the picture.
        if interaction.type is discord.InteractionType.component:
            await self._answer(interaction, from_tap(interaction))
        elif interaction.type is discord.InteractionType.modal_submit:
            await self._answer(interaction, from_form(interaction))

    async def on_message(self, message: discord.Message) -> None:
        request = from_message(message)
        if request is None or self._stopping:
            return
        with self._working():
            if reply := await self._app.handle(request):
                async with self._lanes.turn(_lane(request), _new_board(reply)) as wanted:
                    if wanted:
                        await deliver(reply, lambda draft: send(message.channel, draft))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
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
            await self._answer(interaction, from_interaction(interaction, text=line, file=file))

    async def _on_command_error(
        self, interaction: discord.Interaction, error: discord.app_commands.AppCommandError
    ) -> None:
        if isinstance(error, discord.app_commands.CommandInvokeError):
            log.error("Could not answer /%s", error.command.name, exc_info=error.original)
        elif interaction.type is discord.InteractionType.application_command:
            # The player's app still lists another release's commands. The app knows what to say.
            sent = data(interaction)
            words = [
                f"/{sent['name']}",
                *(str(o.get("value", "")) for o in sent.get("options", [])),
            ]
            await self._answer(interaction, from_interaction(interaction, text=" ".join(words)))

    async def _answer(self, interaction: discord.Interaction, request: Request) -> None:
        if self._stopping:
            return
        app = self._app
        responder = Responder(
            interaction, slow=app.is_slow(request), is_private=lambda: app.is_private(request)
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
        # Nothing is awaited between the reply and its turn, which keeps the app's order.
        target = responder.replaces(reply) or _new_board(reply)
        async with self._lanes.turn(_lane(request), target) as wanted:
            if not wanted:
                await responder.skip()
                return
            message = await responder.send(reply)
            if request.room is None or message is None or responder.hides(reply) or responder.guest:
                return
            outdated = await self._keep_track(request, reply, str(message))
        if outdated:
            await self.courier.remove(request.room, outdated)

    async def _keep_track(self, request: Request, reply: Reply, message: str) -> str | None:
        """Note a public message that we edit or remove later, and return any that it outdates."""
        if reply.live:
            await self._app.chats.track(reply.live, message)
        if reply.shown is None:
            return None
        # A win stays in the chat, so it isn't noted for removal.
        won = reply.shown.status == "won"
        previous = await self._app.chats.swap_board(request, "" if won else message)
        return None if previous == message else previous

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


def _lane(request: Request) -> Hashable:
    return request.user, request.room


def _new_board(reply: Reply) -> str | None:
    """New boards merge, except those that the next board wouldn't make up for."""
    ordinary = reply.shown and reply.shown.status != "won" and reply.ok and not reply.private
    return NEW_BOARD if ordinary else None
