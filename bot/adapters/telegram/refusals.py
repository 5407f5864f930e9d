"""Refusals that stand aside for a shared table, and then share one message."""

from dataclasses import replace

from telegram.constants import MessageLimit

from bot.adapters.telegram.outgoing import OutgoingMessage, names_of
from bot.messages import Reply

#: An emoji counts twice towards Telegram's limit.
_LONGEST = MessageLimit.MAX_TEXT_LENGTH // 2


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
        text, *lines = map(_line, here, names_of(here))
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


def _line(refusal: OutgoingMessage, name: str) -> str:
    return ": ".join(filter(None, [name, refusal.reply.text]))
