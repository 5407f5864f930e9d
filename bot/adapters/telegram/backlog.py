"""What waits for one chat, and which of it goes next.

A shared table has every other turn, and players share the rest. Refusals stand aside for a table,
and notices and what `can_wait` for everything, but none for longer than `PATIENCE`.
"""

import asyncio
import time
from dataclasses import replace

from bot.adapters import delivery
from bot.adapters.telegram.held import HeldNotices, HeldRefusals
from bot.adapters.telegram.outgoing import OutgoingMessage
from bot.adapters.telegram.turns import Turns, left_of
from bot.messages import Undelivered

#: Seconds. With a group's gap it is still less than a courier waits for its turn.
PATIENCE = 25


class Backlog:
    def __init__(self, second: float = 1.0) -> None:
        self._patience = PATIENCE * second
        self._turns = Turns()
        self._tables: dict[str, OutgoingMessage] = {}
        #: Tables' wins that were overtaken. They go ahead of the table that follows them.
        self._wins: list[OutgoingMessage] = []
        self._refusals = HeldRefusals()
        self._notices = HeldNotices()
        self._unhurried: list[OutgoingMessage] = []
        self._table_went_last = False

    def __bool__(self) -> bool:
        held = (self._refusals, self._notices)
        return any((self._turns, self._tables, self._wins, *held, self._unhurried))

    def add(self, outgoing: OutgoingMessage) -> None:
        if table := delivery.table_of(outgoing.reply):
            waiting = self._tables.get(table)
            self._tables[table] = self._merge(waiting, outgoing) if waiting else outgoing
        elif outgoing.reply.can_wait:
            self._unhurried.append(outgoing)
        else:
            self._turns.add(outgoing)

    def take(self) -> OutgoingMessage:
        now = time.monotonic()
        after_a_table, self._table_went_last = self._table_went_last, False
        if self._tables:
            for refusal in self._turns.remove(lambda outgoing: outgoing.is_refusal):
                self._refusals.hold(refusal, now)
        for notice in self._turns.remove(lambda outgoing: outgoing.is_notice):
            self._notices.hold(notice, now)
        if self._unhurried and now - self._unhurried[0].since >= self._patience:
            return self._unhurried.pop(0)
        if self._refusals and (not self._tables or now - self._refusals.since >= self._patience):
            return self._refusals.take(now)
        is_idle = not (self._tables or self._turns or self._wins)
        if self._notices and (is_idle or now - self._notices.since >= self._patience):
            return self._notices.take(now)
        if self._wins:
            return self._wins.pop(0)
        if self._tables and not (after_a_table and self._turns):
            self._table_went_last = True
            return self._tables.pop(next(iter(self._tables)))
        return self._turns.take() if self._turns else self._unhurried.pop(0)

    def put_back(self, outgoing: OutgoingMessage) -> None:
        """Give it back its place, unless it was overtaken while it was out."""
        if table := delivery.table_of(outgoing.reply):
            later = self._tables.pop(table, None)
            self._tables = {table: outgoing, **self._tables}
            self._table_went_last = False
            if later:
                self.add(later)
        elif outgoing.reply.can_wait:
            self._unhurried.insert(0, outgoing)
        else:
            self._turns.put_back(outgoing)

    def withdraw(self, outcome: asyncio.Future[int | None]) -> bool:
        """Take out the unasked message that has this outcome. False if it isn't waiting."""
        before = len(self._tables) + len(self._unhurried)
        self._tables = {name: o for name, o in self._tables.items() if o.outcome is not outcome}
        self._unhurried = [o for o in self._unhurried if o.outcome is not outcome]
        removed = self._turns.remove(lambda outgoing: outgoing.outcome is outcome)
        return bool(removed) or len(self._tables) + len(self._unhurried) < before

    def _merge(self, waiting: OutgoingMessage, arriving: OutgoingMessage) -> OutgoingMessage:
        """A job's edit gives way to a player's reply, which may hold more, such as a hint."""
        older, newer = waiting, arriving
        if waiting.request and (
            arriving.request is None or delivery.is_behind(arriving.reply, waiting.reply)
        ):
            older, newer = arriving, waiting
        if older.request is None:
            older.fail(Undelivered("a player's reply shows the table"))
            return newer
        rest = left_of(older, delivery.left_to_say(older.reply, newer.reply))
        if rest and rest.was_a_win:
            self._wins.append(rest)
        elif rest:
            self._turns.add(rest)
        reply = delivery.taking_over(newer.reply, older.reply)
        return replace(newer, reply=reply, edits=newer.edits if reply.in_place else None)
