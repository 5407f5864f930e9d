"""Refusals and notices, which stand aside for boards and then share one message."""

from collections.abc import Sequence
from dataclasses import replace

from telegram.constants import MessageLimit

from bot.accounts.names import told_apart
from bot.adapters.telegram.outgoing import NOBODY, OutgoingMessage
from bot.markup import quoted
from bot.messages import Reply

#: An emoji counts twice towards Telegram's limit.
_LONGEST = MessageLimit.MAX_TEXT_LENGTH // 2
_NAMES_AT_ONCE = 30


class HeldRefusals:
    """Only each player's latest is kept: the table has moved on from the others."""

    def __init__(self) -> None:
        self._held: dict[str, OutgoingMessage] = {}
        #: When the present wait began.
        self.since = 0.0

    def __bool__(self) -> bool:
        return bool(self._held)

    def hold(self, refusal: OutgoingMessage, now: float) -> None:
        self.since = self.since if self._held else now
        if earlier := self._held.get(refusal.player):
            earlier.on_done()
        self._held[refusal.player] = refusal

    def take(self, now: float) -> OutgoingMessage:
        """As many of one topic's as fit a message, each under its player's name."""
        first = next(iter(self._held.values()))
        here = [each for each in self._held.values() if each.place == first.place]
        text, *lines = map(_addressed, _names_of(here), here)
        taken = [first]
        for other, line in zip(here[1:], lines, strict=True):
            if len(longer := f"{text}\n{line}") <= _LONGEST:
                taken, text = [*taken, other], longer
        for each in taken:
            del self._held[each.player]
        self.since = now
        if len(taken) == 1:
            return first

        def on_done() -> None:
            for each in taken:
                each.on_done()

        # As a refusal it might be held again, and give way to its first player's next.
        return replace(first, reply=Reply(text), edits=None, answers=None, on_done=on_done)


class HeldNotices:
    """Those with the same words share one message."""

    def __init__(self) -> None:
        self._held: list[OutgoingMessage] = []
        #: When the present wait began.
        self.since = 0.0

    def __bool__(self) -> bool:
        return bool(self._held)

    def hold(self, notice: OutgoingMessage, now: float) -> None:
        self.since = self.since if self._held else now
        self._held.append(notice)

    def take(self, now: float) -> OutgoingMessage:
        first, self.since = self._held[0], now
        alike = [
            n for n in self._held if (n.place, n.reply.text) == (first.place, first.reply.text)
        ]
        taken = alike[:_NAMES_AT_ONCE]
        self._held = [notice for notice in self._held if notice not in taken]
        if not first.place.is_group or (first.answers and len(taken) == 1):
            return first
        names = ", ".join(filter(None, _names_of(taken)))
        return replace(first, reply=Reply(_addressed(names, first)), answers=None)


def _addressed(names: str, outgoing: OutgoingMessage) -> str:
    return ": ".join(filter(None, [names, outgoing.reply.text]))


def _names_of(messages: Sequence[OutgoingMessage]) -> list[str]:
    """Whom each answers, for one message in their place. Empty for one who isn't to be named."""
    players = [each.request.player if each.request else NOBODY for each in messages]
    names = told_apart(dict(zip(players, (each.reply.asker for each in messages), strict=True)))
    return [names[player] and quoted(names[player]) for player in players]
