"""A reply on its way to a chat."""

import asyncio
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from bot.adapters import delivery
from bot.adapters.telegram.destination import Destination
from bot.messages import Keyboard, Reply, Request, Wire

NOBODY = ""


@dataclass(frozen=True, slots=True, eq=False)
class OutgoingMessage:
    place: Destination
    reply: Reply
    #: None where the bot speaks unasked.
    request: Request | None = None
    #: The message that it takes the place of.
    edits: int | None = None
    #: The player's message that it is shown as a reply to.
    answers: int | None = None
    #: Told the message's id, or the failure. Whoever waits for it decides about trying again.
    outcome: asyncio.Future[int | None] | None = None
    #: For a message that must not go twice.
    wire: Wire | None = None
    failures: int = 0
    #: Called once it has been sent, dropped or given up.
    on_done: Callable[[], object] = lambda: None
    #: It is what was left to say of a win, and isn't dropped in a flood.
    was_a_win: bool = False
    #: When it began to wait, or the first one that it has overtaken did.
    since: float = field(default_factory=time.monotonic)
    #: Its chat's pace has held it up.
    is_delayed: bool = False

    @property
    def player(self) -> str:
        return self.request.user if self.request else NOBODY

    @property
    def subject(self) -> Hashable:
        subject = delivery.subject(self.reply, edits=self.edits, public=self.place.is_group)
        return self if self.outcome or subject is None else (self.place, subject)

    @property
    def buttons(self) -> Keyboard:
        """The offer after a delay goes last, so that no other button moves under a finger."""
        reply = self.reply
        offer = reply.if_delayed if self.is_delayed and self.place.is_group else None
        return [*reply.buttons, *([each] for each in (reply.page_button, offer) if each)]

    @property
    def is_refusal(self) -> bool:
        return self.request is not None and not (self.reply.ok or self.reply.shown)

    @property
    def is_notice(self) -> bool:
        return bool(self.reply.notice) and self.reply.notice == self.reply.text

    def notice(self, words: str) -> "OutgoingMessage":
        """Words for its player, such as that they have joined, which no later board takes away."""
        reply = Reply(words, notice=words, asker=self.reply.asker)
        return OutgoingMessage(self.place, reply, self.request, answers=self.answers)

    def fail(self, error: Exception) -> None:
        self.on_done()
        if self.outcome and not self.outcome.done():
            self.outcome.set_exception(error)
