"""Answers one interaction: in time, in the right place, and before the right eyes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.adapters.discord.errors import Failure, tolerating
from bot.adapters.discord.outgoing import Draft, deliver
from bot.locales import translator
from bot.messages import Placement, Reply

#: Seconds to wait for a reply before deferring. Discord allows three, the trip both ways included.
PATIENCE = 1.0
#: Seconds more to wait for the guess at whether the reply is private.
GUESS_TIME = 0.5


class Responder:
    """Until it is closed, a timer defers the interaction unless the reply comes first."""

    def __init__(
        self,
        interaction: discord.Interaction,
        *,
        slow: bool,
        is_private: Callable[[], Awaitable[bool]],
    ) -> None:
        self._interaction = interaction
        self._tapped = interaction.message
        self._is_private = is_private
        #: Held around every first response, of which an interaction takes only one.
        self._first = asyncio.Lock()
        self._acknowledged = False
        #: Whether our "thinking…" message is ephemeral; None if we have made none.
        self._thinking_hidden: bool | None = None
        self._silent = False
        self._timer = asyncio.create_task(self._defer_after(0 if slow else PATIENCE))

    def close(self) -> None:
        self._timer.cancel()

    def hides(self, reply: Reply) -> bool:
        """Whether the reply is ephemeral. A direct chat has nobody to hide it from."""
        if reply.placement is Placement.NOTE and self._tapped:
            return True
        return reply.private and not self._interaction.context.dm_channel

    def replaces(self, reply: Reply) -> int | None:
        """The message to edit. An edit can't change who sees it, so that takes a new one."""
        if self._tapped is None or reply.placement is not Placement.REPLACE:
            return None
        was_hidden, hide = self._tapped.flags.ephemeral, self.hides(reply)
        return self._tapped.id if was_hidden == hide or (was_hidden and self._muted) else None

    @property
    def guest(self) -> bool:
        """Whether the bot is no member here, but came with a player who installed it."""
        return not self._interaction.is_guild_integration()

    @property
    def _muted(self) -> bool:
        """Whether the server makes every reply ephemeral."""
        in_server = self._interaction.guild_id is not None
        return self.guest and in_server and not self._interaction.permissions.use_external_apps

    async def send(self, reply: Reply) -> int | None:
        """Deliver the reply, and return its message's id."""
        interaction = self._interaction
        return await deliver(
            reply,
            lambda draft: self._place(draft, reply),
            may_attach=interaction.guild_id is None or interaction.app_permissions.attach_files,
            locale=interaction.locale.value,
        )

    async def apologise(self) -> None:
        """The last resort, so that nobody is left watching "thinking…"."""
        words = translator(self._interaction.locale.value)("failed")
        with tolerating(*Failure):
            await self.send(Reply(words, ok=False, private=True, placement=Placement.NOTE))

    async def say_nothing(self) -> None:
        """Leave the acknowledging to the timer: a repeated delivery's twin may still answer."""
        self._silent = True
        await self._timer
        await self.skip()

    async def skip(self) -> None:
        """Acknowledge, and leave no message."""
        await self._defer(hidden=True)
        if self._thinking_hidden is not None:
            with tolerating(*Failure):
                await self._interaction.delete_original_response()

    async def _defer_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        hidden = True
        if self._interaction.context.dm_channel:
            hidden = False
        elif not (self._tapped or self._silent):
            with suppress(TimeoutError):
                hidden = await asyncio.wait_for(self._is_private(), GUESS_TIME)
        with tolerating(*Failure):
            await self._defer(hidden=hidden)

    async def _defer(self, *, hidden: bool) -> None:
        async def defer() -> None:
            if self._tapped:
                await self._interaction.response.defer()
            else:
                await self._interaction.response.defer(ephemeral=hidden, thinking=True)
                self._thinking_hidden = hidden

        await self._respond(defer)

    async def _respond(self, respond: Callable[[], Awaitable[object]]) -> object | None:
        """Make the first response and return its result, or None if there has been one."""
        async with self._first:
            if self._acknowledged:
                return None
            result = None
            with tolerating(Failure.ALREADY_ANSWERED):
                result = await respond()
            self._acknowledged = True
            return result

    async def _place(self, draft: Draft, reply: Reply) -> int | None:
        if message := self.replaces(reply):
            with tolerating(Failure.GONE):
                await self._edit_tapped(draft)
                return message
        return await self._post(draft, hidden=self.hides(reply))

    async def _edit_tapped(self, draft: Draft) -> None:
        if not await self._respond(
            lambda: self._interaction.response.edit_message(
                content=draft.content, attachments=draft.files(), view=draft.view()
            )
        ):
            await self._edit_original(draft)

    async def _post(self, draft: Draft, *, hidden: bool) -> int | None:
        response = await self._respond(
            lambda: self._interaction.response.send_message(
                draft.content, files=draft.files(), view=draft.view(), ephemeral=hidden
            )
        )
        if isinstance(response, discord.InteractionCallbackResponse):
            return response.message_id
        if self._tapped:
            return await self._follow_up(draft, hidden=hidden)
        with tolerating(Failure.GONE):
            if self._thinking_hidden == hidden:
                return await self._edit_original(draft)
            # "Thinking…" has the wrong audience, and a follow-up would fill it in whatever we
            # asked for. So it is filled with nothing first, and removed afterwards.
            await self._edit_original(Draft("…"))
        message = await self._follow_up(draft, hidden=hidden)
        with tolerating(*Failure):
            await self._interaction.delete_original_response()
        return message

    async def _edit_original(self, draft: Draft) -> int:
        message = await self._interaction.edit_original_response(
            content=draft.content, attachments=draft.files(), view=draft.view()
        )
        return message.id

    async def _follow_up(self, draft: Draft, *, hidden: bool) -> int:
        message = await self._interaction.followup.send(
            draft.content, files=draft.files(), view=draft.view(), ephemeral=hidden, wait=True
        )
        return message.id
