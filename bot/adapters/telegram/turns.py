"""Each player's waiting replies in one chat."""

from collections.abc import Callable
from dataclasses import replace

from bot.adapters import delivery
from bot.adapters.telegram.outgoing import OutgoingMessage
from bot.messages import Reply

WAITING_PER_PLAYER = 6


class Turns:
    """Players take turns, so that one who is quick or flooding delays only themselves."""

    def __init__(self) -> None:
        self._waiting: dict[str, list[OutgoingMessage]] = {}
        self._served_last: str | None = None

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, outgoing: OutgoingMessage) -> None:
        messages = []
        for old in self._waiting.get(outgoing.player, []):
            if old.subject != outgoing.subject:
                messages.append(old)
                continue
            outgoing = replace(outgoing, since=old.since)
            if rest := left_of(old, delivery.left_to_say(old.reply, outgoing.reply)):
                messages.append(rest)
        if outgoing.request and len(messages) >= WAITING_PER_PLAYER:
            dropped = min(messages, key=_worth)
            messages.remove(dropped)
            dropped.on_done()
        self._waiting[outgoing.player] = [*messages, outgoing]

    def take(self) -> OutgoingMessage:
        if self._served_last in self._waiting:
            self._waiting[self._served_last] = self._waiting.pop(self._served_last)
        player = self._served_last = next(iter(self._waiting))
        outgoing, *self._waiting[player] = self._waiting[player]
        if not self._waiting[player]:
            del self._waiting[player]
        return outgoing

    def put_back(self, outgoing: OutgoingMessage) -> None:
        """Make it the next to go, unless it was overtaken while it was out."""
        later = self._waiting.pop(outgoing.player, [])
        self._waiting = {outgoing.player: [outgoing], **self._waiting}
        self._served_last = None
        for newer in later:
            self.add(newer)

    def remove(self, is_meant: Callable[[OutgoingMessage], bool]) -> list[OutgoingMessage]:
        removed = [each for queue in self._waiting.values() for each in queue if is_meant(each)]
        for each in removed:
            self._waiting[each.player].remove(each)
            if not self._waiting[each.player]:
                del self._waiting[each.player]
        return removed


def _worth(outgoing: OutgoingMessage) -> tuple[bool, ...]:
    return bool(outgoing.reply.shown), outgoing.was_a_win, outgoing.is_notice


def left_of(overtaken: OutgoingMessage, rest: Reply | None) -> OutgoingMessage | None:
    """The message that says the `rest`. Without any, only the overtaken one's notice is left."""
    if rest is None:
        overtaken.on_done()
        return overtaken.notice(overtaken.reply.notice) if overtaken.reply.notice else None
    return replace(overtaken, reply=rest, edits=None, was_a_win=delivery.is_win(overtaken.reply))
