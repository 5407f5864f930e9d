"""Words for one player, such as that they have joined, which no later board may take away."""

from dataclasses import replace

from bot.adapters.telegram.outgoing import OutgoingMessage, names_of
from bot.messages import Reply

_NAMES_AT_ONCE = 30


def notice_for(outgoing: OutgoingMessage, words: str) -> OutgoingMessage:
    reply = Reply(words, notice=words, asker=outgoing.reply.asker)
    return OutgoingMessage(outgoing.place, reply, outgoing.request, answers=outgoing.answers)


def is_notice(outgoing: OutgoingMessage) -> bool:
    return bool(outgoing.reply.notice) and outgoing.reply.notice == outgoing.reply.text


class HeldNotices:
    """They stand aside for boards, and those with the same words share one message."""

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
        names = ", ".join(filter(None, names_of(taken)))
        text = ": ".join(filter(None, [names, first.reply.text]))
        return replace(first, reply=Reply(text), answers=None)
