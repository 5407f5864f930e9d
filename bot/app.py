"""The bot as an adapter sees it: a request in, a reply out, and any failure put in words.

A request waits for its player's turn, makes one commit, and only then gets its view.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from random import Random, SystemRandom
from weakref import WeakValueDictionary

from bot import metrics
from bot.accounts.moderation import Blocked
from bot.accounts.sessions import SignedOut
from bot.clock import Clock, utc_now
from bot.commands import dispatch
from bot.commands.context import Context, Later, View
from bot.commands.reading.calls import Call, read_call
from bot.flood import FloodGate, FloodLimit
from bot.games.modes.mode import is_private
from bot.games.services import Services
from bot.jobs.chats import Chats
from bot.jobs.pages import Pages
from bot.jobs.worker import Worker
from bot.locales import Translator, translator
from bot.messages import Courier, Keyboard, Placement, Reply, Request
from bot.records.players import Player
from bot.settings import PROOF_MEGABYTES
from bot.store.base import Store, StoreAway
from bot.store.record import NewerFormat
from bot.store.transaction import ATTEMPTS, Conflict, Transaction
from bot.views.refusals import Refusal, refusal_for
from core.errors import FreeCellError

log = logging.getLogger(__name__)

#: Slow commands that one player may have under way. Two, so that a double tap isn't refused.
SLOW_AT_ONCE = 2
_USUAL_LIMIT = FloodLimit()
#: Where others would see it, a blocked player's messages are refused aloud once a day.
_BLOCKED_ALOUD = FloodLimit(burst=1, per_second=1 / 86_400, longest_wait=1)
_PRIVACY_GUESS_SECONDS = 0.5
#: One who takes longer is waiting for the solver or the platform, and the others go ahead.
_LONGEST_GROUP_TURN = 0.5


@dataclass
class _Queue:
    """Requests that are committed in the order of their arrival: a player's, or a group's."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    slow: int = 0
    #: When the store last failed one of them.
    store_failed: float = 0

    @asynccontextmanager
    async def brief_turn(self) -> AsyncIterator[None]:
        await self.turn.acquire()
        release_once = cache(self.turn.release)
        timer = asyncio.get_running_loop().call_later(_LONGEST_GROUP_TURN, release_once)
        try:
            yield
        finally:
            timer.cancel()
            release_once()


@dataclass
class _Answer:
    #: None where nothing is to be said, as for a delivery that was acted on before.
    view: View | Later | None
    tr: Translator
    #: Some of the player's own data was set aside.
    damaged: bool = False
    #: Their name in the group before the request, and after it unless it is refused.
    names: tuple[str, str] = ("", "")


class App:
    def __init__(
        self,
        store: Store,
        *,
        now: Clock = utc_now,
        rng: Random | None = None,
        flood: FloodLimit | None = _USUAL_LIMIT,
        public_url: str | None = None,
        proof_megabytes: int | None = None,
    ) -> None:
        megabytes = PROOF_MEGABYTES if proof_megabytes is None else proof_megabytes
        self._services = Services(store, now, rng or SystemRandom(), public_url, megabytes)
        self._worker = Worker(self._services)
        self._flood = FloodGate(flood) if flood else None
        self._blocked = FloodGate(_BLOCKED_ALOUD)
        self._queues: WeakValueDictionary[str, _Queue] = WeakValueDictionary()
        self.clock = now
        self.chats = Chats(self._services, self._worker)
        self.pages = Pages(self._services)

    async def handle(self, request: Request) -> Reply | None:
        """Never raises. None means that nothing should be said."""
        arrived, call = time.monotonic(), _first_reading(request)
        queue = self._queues.setdefault(request.player, _Queue())
        # A finger is quicker than a chat, and the page's server has limits of its own.
        flood = None if request.page else self._flood
        start = flood.admit(request.player, arrived) if flood else arrived
        if start is None:
            assert flood is not None
            if not request.is_tap and not flood.first_refusal(request.player):
                return None
            return _unsaved(request, translator(request.locale)("slow-down"))
        slow = bool(call.command and call.command.slow)
        if slow and queue.slow >= SLOW_AT_ONCE:
            return _unsaved(request, translator(request.locale)("still-working"))
        queue.slow += slow
        try:
            async with queue.turn:
                if queue.store_failed > arrived:
                    # Each would wait for the store in its turn, and the last would hear too late.
                    return _store_away(request, translator(request.locale)("store-away"))
                if start > time.monotonic():
                    await asyncio.sleep(start - time.monotonic())
                answer = await self._commit(request, call, queue)
            reply = await _reply(request, call, answer)
        finally:
            queue.slow -= slow
        if reply and reply.sharpened:
            reply = replace(reply, sharpened=partial(_sharpen, reply, queue))
        outcome = "repeated" if reply is None else "ok" if reply.ok else "refused"
        metrics.COMMANDS.labels(call.name, outcome).inc()
        metrics.LATENCY.labels(call.name).observe(time.monotonic() - arrived)
        return reply

    async def note_member(self, platform: str, group: str, user: str, *, is_in: bool) -> None:
        """The platform says that someone has come into a group, or has left it or been banned."""
        queue = self._queues.setdefault(f"{platform}:{user}", _Queue())
        async with queue.turn:  # A move that they sent before must not bring them back.
            await self.chats.note_member(platform, group, user, is_in=is_in)

    async def _commit(self, request: Request, call: Call, queue: _Queue) -> _Answer:
        """Run the command and commit it, again from the start if another request came between.

        Left to race, a crowd at one table would each run once for every other. So those who have
        met a conflict in a group, or are likely to, take turns.
        """
        tr, began = translator(request.locale), time.monotonic()
        place = request.page.owner if request.page else request.room and request.room.group
        group = self._queues.setdefault(f"{request.platform} {place}", _Queue()) if place else None
        first_in_turn = 0 if call.command and call.command.crowded else 1
        async with AsyncExitStack() as turn:
            for attempt in range(ATTEMPTS):
                if group and attempt == first_in_turn:
                    await turn.enter_async_context(group.brief_turn())
                    if group.store_failed > began:
                        return _Answer(partial(_store_away, request, tr("store-away")), tr)
                if answer := await self._try(request, call, queue, began):
                    if group:
                        group.store_failed = max(group.store_failed, queue.store_failed)
                    return answer
        return _Answer(partial(_unsaved, request, tr("busy")), tr)

    async def _try(
        self, request: Request, call: Call, queue: _Queue, began: float
    ) -> _Answer | None:
        """None after a conflict."""
        tr = translator(request.locale)
        tx = Transaction(self._services.store, request.id and f"{request.platform}:{request.id}")
        ask = partial(self._worker.inquiries.ask, since=began)
        try:
            ctx = await dispatch.open_context(self._services, self._worker, ask, tx, request, call)
            if ctx is None:
                return _Answer(None, tr)
            if request.text and ctx.tr.language != tr.language:
                call = read_call(request, ctx.tr.language)
            tr, name_before = ctx.tr, ctx.name_here
            view = await _run_and_commit(ctx, call)
            is_damaged = any(request.player in key for key in tx.damaged)
            return _Answer(view, tr, is_damaged, (name_before, ctx.name_here))
        except Conflict:
            return None
        except dispatch.NothingToSay:
            return _Answer(None, tr)
        except SignedOut:
            return _Answer(partial(Reply, "", ok=False, signed_out=True), tr)
        except Blocked:
            is_aloud = not request.is_tap and not request.discreet
            if is_aloud and self._blocked.admit(request.player, began) is None:
                return _Answer(None, tr)
            refusal = replace(_unsaved(request, tr("blocked")), signed_out=bool(request.page))
            return _Answer(lambda: refusal, tr)
        except StoreAway as error:
            log.warning("The store failed a request: %s", error)
            queue.store_failed = time.monotonic()
            unsure = error.maybe_written and tx.committed
            text = tr("store-unsure") if unsure else tr("store-away")
            return _Answer(partial(_store_away, request, text), tr)
        except NewerFormat:
            log.error("A record was written by a newer release; upgrade this process")
            text = tr("newer-format")
        except Exception:
            log.exception("The command %s failed", call.name)
            text = tr("failed")
        return _Answer(partial(_unsaved, request, text), tr)

    def is_slow(self, request: Request) -> bool:
        command = _first_reading(request).command
        return command is not None and command.slow

    async def is_private(self, request: Request) -> bool:
        """A quick guess at `Reply.private`, for a platform that must know before the reply."""
        call = _first_reading(request)
        if call.command is None or call.command.private is not None:
            return call.command is None or bool(call.command.private)
        if slot := dispatch.slot_for(call):
            return is_private(slot)
        try:
            async with asyncio.timeout(_PRIVACY_GUESS_SECONDS):
                tx = Transaction(self._services.store)
                [player] = await tx.peek(Player, Player.key(request.player))
        except (StoreAway, TimeoutError):
            return True
        return player is not None and is_private(player.active)

    @asynccontextmanager
    async def delivering(self, platform: str, courier: Courier) -> AsyncIterator[None]:
        """While inside, daily posts, race updates and shared results go out through `courier`."""
        self._worker.connect(platform, courier)
        polling = asyncio.create_task(self._worker.keep_polling(platform))
        try:
            yield
        finally:
            polling.cancel()
            await asyncio.wait([polling])
            await self._worker.disconnect(platform)

    def wind_down(self, platform: str) -> None:
        """Call it as a stop begins: posts that aren't on the wire are left to the next process."""
        self._worker.wind_down(platform)

    async def deliver_due(self, platform: str) -> None:
        """Run the jobs that are due now, and wait for them."""
        await self._worker.run_due(platform)

    def warm_up(self) -> None:
        """Get the solver ready in the background."""
        self._services.solver.warm_up()

    async def close(self) -> None:
        await self._worker.close()
        await self._services.close()


def _first_reading(request: Request) -> Call:
    """In their app's language. Only the store knows if they have chosen another."""
    return read_call(request, translator(request.locale).language)


async def _run_and_commit(ctx: Context, call: Call) -> View | Later:
    tx, command = ctx.actor.tx, call.command
    try:
        view = await dispatch.run(ctx, call)
    except (Refusal, FreeCellError) as error:
        refusal = error if isinstance(error, Refusal) else refusal_for(ctx.viewer, error)
        refuse = partial(_refused, ctx.request, refusal.text, refusal.buttons)
        tx.roll_back()
        try:
            # Its receipt is still committed: delivered again later, a refused move might be legal.
            await tx.commit(refused=True)
        except StoreAway as away:
            if away.unconfirmed:
                raise
            return lambda: replace(refuse(), unsaved=True)
        return refuse
    assert command is not None
    try:
        await tx.commit(even_if_full=command.frees)
    except StoreAway as away:
        if away.unconfirmed or not command.reads:
            raise
    with suppress(StoreAway, NewerFormat):
        for read in ctx.after_commit:
            await read()
    return view


async def _reply(request: Request, call: Call, answer: _Answer) -> Reply | None:
    view, tr = answer.view, answer.tr
    if view is None:
        return None
    try:
        reply = (await view.work() if isinstance(view, Later) else view)()
    except Exception:
        log.exception("The reply to the command %s failed", call.name)
        reply = _refused(request, tr("failed"))
    if request.page:
        reply = dispatch.for_the_page(reply, tr)
    if not request.discreet:
        reply = replace(reply, asker=answer.names[1] if reply.ok else answer.names[0])
    return replace(reply, text=f"{tr('damaged')}\n{reply.text}") if answer.damaged else reply


async def _sharpen(first: Reply, queue: _Queue) -> Reply:
    """Never raises. It counts among its player's slow commands."""
    assert first.sharpened is not None
    queue.slow += 1
    try:
        return replace(await first.sharpened(), asker=first.asker)
    except Exception:
        log.exception("A reply couldn't be sharpened")
        return replace(first, sharpened=None)
    finally:
        queue.slow -= 1


def _refused(request: Request, text: str, buttons: Keyboard = ()) -> Reply:
    placement = Placement.NOTE if request.is_tap else Placement.NEW
    return Reply(text, ok=False, private=True, buttons=buttons, placement=placement)


def _unsaved(request: Request, text: str) -> Reply:
    return replace(_refused(request, text), unsaved=True)


def _store_away(request: Request, text: str) -> Reply:
    return replace(_unsaved(request, text), store_away=True)
