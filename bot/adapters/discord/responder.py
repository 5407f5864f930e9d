"""Answers one interaction: in time, in the right place, and before the right eyes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import discord

from bot.adapters.discord.errors import Failure, tolerating
from bot.adapters.discord.incoming import is_member
from bot.adapters.discord.markdown import to_markdown
from bot.adapters.discord.outgoing import Draft, deliver
from bot.locales import translator
from bot.messages import Placement, Reply, Request, Room

T = TypeVar("T")

#: Seconds to wait for a reply before deferring. Discord allows three, the trip both ways included.
DEFER_AFTER = 1.0
#: Seconds more to wait for the guess at whether the reply is private.
GUESS_TIME = 0.5
#: Seconds from the request after which a first response that is still uploading gives way.
UPLOAD_TIMEOUT = 1.7
#: In place of `DEFER_AFTER` for a tap that is to launch the Activity, which a deferral rules out.
LAUNCH_TIMEOUT = 2.0


class Responder:
    """Until it is closed, a timer defers the interaction unless the reply comes first."""

    def __init__(
        self,
        interaction: discord.Interaction,
        *,
        slow: bool,
        is_private: Callable[[], Awaitable[bool]],
        launching: bool = False,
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
        self._sent: int | None = None
        #: Set once it is known that the answer will be ephemeral, so that nobody need guess.
        self.expects_hidden = False
        self._upload_by = asyncio.get_running_loop().time() + UPLOAD_TIMEOUT
        self._launching = launching
        patience = LAUNCH_TIMEOUT if launching else 0 if slow else DEFER_AFTER
        self._timer = asyncio.create_task(self._defer_after(patience))

    def close(self) -> None:
        self._timer.cancel()

    def hides(self, reply: Reply) -> bool:
        """Whether the reply is ephemeral. A direct chat hides only a note or a sign-in link."""
        if reply.link or (reply.placement is Placement.NOTE and self._tapped):
            return True
        return reply.private and not self._interaction.context.dm_channel

    def replaces(self, reply: Reply) -> int | None:
        """The message to edit. An edit can't change who sees it, so that takes a new one."""
        if self._tapped is None or reply.placement is not Placement.REPLACE:
            return None
        was_hidden, hide = self._tapped.flags.ephemeral, self.hides(reply)
        return self._tapped.id if was_hidden == hide or (was_hidden and self._muted) else None

    def stays_for_all(self, reply: Reply) -> bool:
        """Whether everyone here sees the reply, and the bot can come back to it."""
        return is_member(self._interaction) and not self.hides(reply)

    def reachable_at(self, request: Request, reply: Reply) -> Room | None:
        """Where the courier can edit the reply later, if it can."""
        if request.room is None:
            return None if self.hides(reply) else Room(str(self._interaction.channel_id))
        return request.room if self.stays_for_all(reply) and "view" not in request.lacks else None

    @property
    def _guest(self) -> bool:
        """Whether the bot is here only because this player installed it."""
        return not self._interaction.is_guild_integration()

    @property
    def _muted(self) -> bool:
        """Whether the server makes every reply ephemeral."""
        in_server = self._interaction.guild_id is not None
        return self._guest and in_server and not self._interaction.permissions.use_external_apps

    async def send(self, reply: Reply) -> int | None:
        """Deliver the reply, and return its message's id."""
        self._sent = await self.send_by(lambda draft: self._place(draft, reply), reply)
        return self._sent

    async def rewrite(self, reply: Reply) -> None:
        """In place of the reply that was sent, if one was."""

        async def edit(draft: Draft) -> None:
            if self._sent:
                await self._interaction.followup.edit_message(
                    self._sent, content=draft.content, attachments=draft.files(), view=draft.view()
                )

        with tolerating(Failure.GONE):
            await self.send_by(edit, reply)

    async def send_by(self, call: Callable[[Draft], Awaitable[T]], reply: Reply) -> T:
        """Deliver the reply with files if they are allowed here, by any call."""
        interaction = self._interaction
        return await deliver(
            reply,
            call,
            may_attach=interaction.guild_id is None or interaction.app_permissions.attach_files,
            locale=interaction.locale.value,
        )

    async def launch(self) -> bool:
        """Open the Activity. False if it is too late for a first response, or Discord won't."""
        if not self._launching:
            return False
        with tolerating(*(failure for failure in Failure if failure is not Failure.EXPIRED)):
            return bool(await self._respond(self._interaction.response.launch_activity))
        return False

    async def point_to(self, room: Room, message: str | None, reply: Reply) -> None:
        """Tell only the player that this other message has their answer."""
        if self._tapped and message in (None, str(self._tapped.id)):
            await self.skip()
            return
        words = reply.toast or translator(self._interaction.locale.value)("table-shown")
        link = f"https://discord.com/channels/{room.group}/{room.channel}/{message}"
        await self._post(
            Draft(f"{to_markdown(words)} {link if message else ''}".strip()), hidden=True
        )

    async def add_aside(self, words: str) -> None:
        """Once the interaction has been answered, say this to the player alone."""
        with tolerating(*Failure):
            await self._follow_up(Draft(to_markdown(words)), hidden=True)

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
        elif not (self._tapped or self._silent or self.expects_hidden):
            with suppress(TimeoutError):
                hidden = await asyncio.wait_for(self._is_private(), GUESS_TIME)
        with tolerating(*Failure):
            await self._defer(hidden=hidden)

    async def _defer(self, *, hidden: bool) -> bool:
        """False if there has been a first response already."""

        async def defer() -> bool:
            if self._tapped:
                await self._interaction.response.defer()
            else:
                await self._interaction.response.defer(ephemeral=hidden, thinking=True)
                self._thinking_hidden = hidden
            return True

        return bool(await self._respond(defer))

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
            with tolerating(Failure.GONE, Failure.ARCHIVED):
                await self._edit_tapped(draft)
                return message
        return await self._post(draft, hidden=self.hides(reply))

    async def _respond_with(
        self, draft: Draft, respond: Callable[[], Awaitable[object]], *, hidden: bool
    ) -> object | None:
        """Like `_respond`, but a slow upload is called off in time to defer instead."""
        if not draft.attachments:
            return await self._respond(respond)
        begun = False

        async def in_time() -> object:
            nonlocal begun
            begun = True
            self._timer.cancel()  # Its guess at the audience must not come between.
            async with asyncio.timeout_at(self._upload_by):
                return await respond()

        try:
            response = await self._respond(in_time)
        except TimeoutError:
            response = None
        if begun and response is None and not await self._defer(hidden=hidden):
            await self._adopt_original()
        return response

    async def _adopt_original(self) -> None:
        """Our upload got there after all, or another process answered. Only Discord knows which.

        A message that either made is filled in like our own "thinking…", so there is one board.
        """
        with tolerating(Failure.GONE):
            original = await self._interaction.original_response()
            if self._tapped is None or original.id != self._tapped.id:
                self._thinking_hidden = original.flags.ephemeral

    async def _edit_tapped(self, draft: Draft) -> None:
        def edit() -> Awaitable[object]:
            return self._interaction.response.edit_message(
                content=draft.content, attachments=draft.files(), view=draft.view()
            )

        if not await self._respond_with(draft, edit, hidden=False):
            await self._edit_original(draft)

    async def _post(self, draft: Draft, *, hidden: bool) -> int | None:
        def send() -> Awaitable[object]:
            return self._interaction.response.send_message(
                draft.content, files=draft.files(), view=draft.view(), ephemeral=hidden
            )

        response = await self._respond_with(draft, send, hidden=hidden)
        if isinstance(response, discord.InteractionCallbackResponse):
            return response.message_id
        if self._tapped and self._thinking_hidden is None:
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
