"""Asks a platform whether someone is in a chat, within its limits."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from bot.flood import FloodGate, FloodLimit
from bot.messages import ChatGone, Courier, MemberCourier, Undelivered
from bot.records.groups import GroupAddress

#: A player may be waiting.
TIMEOUT_SECONDS = 2
#: For each chat. Past it, a routine question gets the last answer, if that is recent.
_ROUTINE = FloodLimit(burst=10, per_second=3, longest_wait=0)
_RECENT_SECONDS = 10


class Ask(Protocol):
    async def __call__(
        self, chat: GroupAddress, user: str, *, is_routine: bool = False
    ) -> bool | None:
        """Whether the user is in the chat; None if that can't be told."""


class _Verdict(NamedTuple):
    at: float
    is_in: bool | None


class Inquiries:
    def __init__(self, couriers: Mapping[str, Courier]) -> None:
        self._couriers = couriers
        self._gate = FloodGate(_ROUTINE)
        self._answers: OrderedDict[tuple[str, str, str], _Verdict] = OrderedDict()

    async def ask(
        self, chat: GroupAddress, user: str, *, is_routine: bool = False, since: float
    ) -> bool | None:
        """An `Ask` for a request that arrived at `since`. It asks once, however often it is run."""
        now, key = time.monotonic(), (chat.platform, chat.chat, user)
        while self._answers and next(iter(self._answers.values())).at < now - _RECENT_SECONDS:
            self._answers.popitem(last=False)
        last = self._answers.get(key)
        if last and last.at >= since:
            return last.is_in
        is_rationed = is_routine and self._gate.admit(f"{chat.platform} {chat.chat}", now) is None
        # A platform that has stopped answering mustn't hold up every move.
        if last and is_routine and (is_rationed or last.is_in is None):
            return last.is_in
        try:
            is_in = await ask_once(self._couriers.get(chat.platform), chat.chat, user)
        except ChatGone:
            is_in = None
        self._answers.pop(key, None)
        self._answers[key] = _Verdict(time.monotonic(), is_in)
        return is_in


async def ask_once(courier: Courier | None, chat: str, user: str) -> bool | None:
    """None if it can't be told. Raises `ChatGone` if the bot itself isn't there."""
    if not isinstance(courier, MemberCourier):
        return None
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            return await courier.is_member(chat, user)
    except ChatGone:
        raise
    except (Undelivered, OSError):
        return None
