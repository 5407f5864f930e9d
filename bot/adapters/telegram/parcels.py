"""Replies on their way to one chat: whose turn it is, and which are no longer worth sending."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, replace

from bot.adapters.telegram.places import Place
from bot.messages import Reply, Request

WAITING_PER_PLAYER = 6
_NOBODY = ""


@dataclass(frozen=True, slots=True, eq=False)
class Parcel:
    place: Place
    reply: Reply
    #: None where the bot speaks unasked.
    request: Request | None = None
    #: The message that it takes the place of.
    edits: int | None = None
    #: The player's message that it is shown as a reply to.
    answers: int | None = None
    #: Told how the delivery ended. Whoever waits for it decides about trying again.
    outcome: asyncio.Future[None] | None = None
    failures: int = 0
    #: A later board overtook it, but it has to be read, so it neither replaces nor is replaced.
    overtaken: bool = False

    @property
    def player(self) -> str:
        return self.request.user if self.request else _NOBODY

    @property
    def is_board(self) -> bool:
        return self.reply.shown is not None and not self.overtaken

    @property
    def is_win(self) -> bool:
        return self.reply.shown is not None and self.reply.shown.status == "won"

    @property
    def subject(self) -> Hashable:
        """Of a player's parcels with one subject, only the newest is needed."""
        if self.outcome or self.reply.live or self.reply.document:
            return self
        if self.is_board and (self.place.is_group or self.edits is None):
            return self.place
        return self.edits or (self.place, self.reply.text)

    def remnant(self, newer: "Parcel") -> "Parcel | None":
        """What must still be said once a newer parcel has overtaken this one."""
        if not self.is_board or self.reply.text == newer.reply.text:
            return None
        if self.is_win:
            return replace(self, edits=None, overtaken=True)
        if not self.reply.ok:
            return replace(self, reply=Reply(self.reply.text, ok=False), edits=None, overtaken=True)
        return None


class Backlog:
    """Players take turns, so that one who is quick or flooding delays only themselves."""

    def __init__(self) -> None:
        self._waiting: dict[str, list[Parcel]] = {}
        self._served_last: str | None = None

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, parcel: Parcel) -> None:
        earlier = self._waiting.get(parcel.player, [])
        left = (old.remnant(parcel) if old.subject == parcel.subject else old for old in earlier)
        parcels = [*filter(None, left), parcel]
        if parcel.request and len(parcels) > WAITING_PER_PLAYER:
            parcels.remove(min(parcels[:-1], key=lambda old: (old.is_board, old.is_win)))
        self._waiting[parcel.player] = parcels

    def take(self) -> Parcel:
        if self._served_last in self._waiting:
            self._waiting[self._served_last] = self._waiting.pop(self._served_last)
        player = self._served_last = next(iter(self._waiting))
        parcel, *self._waiting[player] = self._waiting[player]
        if not self._waiting[player]:
            del self._waiting[player]
        return parcel

    def put_back(self, parcel: Parcel) -> None:
        """Make it the next to go, unless it was overtaken while it was out."""
        later = self._waiting.pop(parcel.player, [])
        self._waiting = {parcel.player: [parcel], **self._waiting}
        self._served_last = None
        for newer in later:
            self.add(newer)

    def withdraw(self, outcome: asyncio.Future[None]) -> bool:
        """Take out the unasked parcel that has this outcome. False if it isn't waiting."""
        parcels = self._waiting.get(_NOBODY, [])
        others = [parcel for parcel in parcels if parcel.outcome is not outcome]
        if others:
            self._waiting[_NOBODY] = others
        else:
            self._waiting.pop(_NOBODY, None)
        return len(others) < len(parcels)
