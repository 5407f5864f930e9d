"""Answers an interaction whose reply is a shared table, which has one message for everyone."""

from collections.abc import Hashable
from functools import partial

from bot.adapters import delivery
from bot.adapters.discord.courier import DiscordCourier
from bot.adapters.discord.errors import Failure, tolerating
from bot.adapters.discord.lanes import Lanes
from bot.adapters.discord.responder import Responder
from bot.app import App
from bot.messages import Reply, Request, Room

_THE_MESSAGE = "table"


class Tables:
    def __init__(self, app: App, lanes: Lanes, courier: DiscordCourier) -> None:
        self._app = app
        self._lanes = lanes
        self._courier = courier

    async def answer(self, request: Request, responder: Responder, reply: Reply) -> None:
        assert request.room is not None
        if "membership" in request.lacks or "view" in request.lacks:
            await self._as_a_guest(request, responder, reply)
            return
        room, message, obsolete, is_answered = request.room, None, None, False
        responder.expects_hidden = reply.in_place
        async with self._lanes.turn(reply.live, reply, _THE_MESSAGE) as rest:
            if rest and delivery.table_of(rest):
                wanted, rest = rest, delivery.refusal_in(rest)
                message, is_newer = await self._app.chats.locate(wanted, room.group)
                if not is_newer:
                    message, is_answered = await self._show(room, message, responder, wanted)
                    obsolete = await delivery.note_in_group(self._app, request, wanted, message)
            elif rest and not rest.private:
                # An overtaken win comes before the table that follows it.
                await responder.send(rest)
                is_answered = True
        # The table's next picture doesn't wait for any of this.
        if obsolete:
            await self._courier.remove(room, obsolete)
        if rest and not is_answered:
            await responder.send(rest)
        elif not is_answered:
            message = message or (await self._app.chats.locate(reply, room.group)).message
            await responder.point_to(room, message, reply)

    async def _show(
        self, room: Room, message: str | None, responder: Responder, reply: Reply
    ) -> tuple[str, bool]:
        """The table's message, and whether the interaction has been answered with it."""
        if message and message != str(responder.replaces(reply)):
            with tolerating(Failure.GONE, Failure.FORBIDDEN, Failure.ARCHIVED):
                await responder.send_by(partial(self._courier.rewrite, room, message), reply)
                return message, False
        return str(await responder.send(reply)), True

    async def _as_a_guest(self, request: Request, responder: Responder, reply: Reply) -> None:
        """The bot can reach only the message that was tapped, so none is noted as the table's."""
        subject: Hashable = responder.replaces(reply) or request.user
        async with self._lanes.turn(reply.live, reply, subject) as wanted:
            if wanted:
                await responder.send(wanted)
                return
        await responder.skip()
