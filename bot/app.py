"""The bot as an adapter sees it: a request in, a reply out, and any failure put in words."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from random import Random, SystemRandom
from weakref import WeakValueDictionary

from bot import dispatch, errands, metrics
from bot.chats import Chats
from bot.context import Context, Services
from bot.flood import FloodGate, FloodLimit
from bot.locales import Translator, translator
from bot.messages import Courier, Keyboard, Placement, Reply, Request
from bot.records.games import ORDINARY
from bot.records.players import Player, player_key
from bot.refusals import Refusal, explain
from bot.searches import Busy, Searches
from bot.store.base import Store, StoreAway
from bot.store.record import NewerFormat
from bot.store.transaction import ATTEMPTS, Conflict, Transaction
from core.errors import FreeCellError

log = logging.getLogger(__name__)

_USUAL_LIMIT = FloodLimit()
_PRIVACY_GUESS_SECONDS = 0.5


def _utc_now() -> datetime:
    return datetime.now(UTC)


class _Queue(asyncio.Lock):
    """One player's requests, which are served in the order of their arrival."""

    #: When the store last failed one of them.
    store_failed = 0.0


class App:
    def __init__(
        self,
        store: Store,
        *,
        now: Callable[[], datetime] = _utc_now,
        rng: Random | None = None,
        flood: FloodLimit | None = _USUAL_LIMIT,
    ) -> None:
        self._services = Services(store, now, rng or SystemRandom(), Searches())
        self._flood = FloodGate(flood) if flood else None
        self._queues: WeakValueDictionary[str, _Queue] = WeakValueDictionary()
        self.chats = Chats(self._services)

    async def handle(self, request: Request) -> Reply | None:
        """Never raises. None means that nothing should be said."""
        arrived, call = time.monotonic(), dispatch.read_call(request)
        turn = self._flood.admit(request.player, arrived) if self._flood else arrived
        if turn is None:
            assert self._flood is not None
            if request.press is None and not self._flood.first_refusal(request.player):
                return None
            return _refused(request, translator(request.locale)("slow-down"))
        queue = self._queues.setdefault(request.player, _Queue())
        async with queue:
            if queue.store_failed > arrived:
                # Each would wait for the store in its turn, and the last would hear far too late.
                return _refused(request, translator(request.locale)("store-away"))
            if turn > time.monotonic():
                await asyncio.sleep(turn - time.monotonic())
            reply = await self._answer(request, call, queue)
        name = call.command.name if call.command else "unknown"
        outcome = "repeated" if reply is None else "ok" if reply.ok else "refused"
        metrics.COMMANDS.labels(name, outcome).inc()
        metrics.LATENCY.labels(name).observe(time.monotonic() - arrived)
        return reply

    async def _answer(self, request: Request, call: dispatch.Call, queue: _Queue) -> Reply | None:
        delivery = request.id and f"{request.platform}:{request.id}"
        tr, damaged = translator(request.locale), False
        for _ in range(ATTEMPTS):
            tx = Transaction(self._services.store, delivery)
            try:
                ctx = await dispatch.open_context(self._services, tx, request, call)
                if ctx is None:
                    return None
                tr = ctx.tr
                reply = await _run(ctx, call)
                await tx.commit()
            except Conflict:
                if tx.committed:
                    return _refused(request, tr("store-unsure"))
                continue
            except StoreAway as error:
                log.warning("The store failed a request: %s", error)
                queue.store_failed = time.monotonic()
                unsure = error.maybe_written or tx.committed
                return _refused(request, tr("store-unsure") if unsure else tr("store-away"))
            except NewerFormat:
                log.error("A record was written by a newer release; upgrade this process")
                return _refused(request, tr("newer-format"))
            except Exception:
                log.exception("The command %s failed", call.command and call.command.name)
                return _refused(request, tr("failed"))
            finally:
                damaged |= any(request.player in key for key in tx.set_aside)
            return _with_damage_notice(reply, tr) if damaged else reply
        return _refused(request, tr("busy"))

    def is_slow(self, request: Request) -> bool:
        command = dispatch.read_call(request).command
        return command is not None and command.slow

    async def is_private(self, request: Request) -> bool:
        """A quick guess at `Reply.private`, for a platform that must know before the reply."""
        call = dispatch.read_call(request)
        if call.command is None or call.command.private is not None:
            return call.command is None or bool(call.command.private)
        if slot := dispatch.slot_for(call):
            return slot != ORDINARY
        try:
            async with asyncio.timeout(_PRIVACY_GUESS_SECONDS):
                tx = Transaction(self._services.store)
                [player] = await tx.peek(Player, player_key(request.player))
        except (StoreAway, TimeoutError):
            return True
        return player is not None and player.active != ORDINARY

    @asynccontextmanager
    async def delivering(self, platform: str, courier: Courier) -> AsyncIterator[None]:
        """While inside, daily posts, race updates and shared results go out through `courier`."""
        self._services.couriers[platform] = courier
        stop = asyncio.Event()
        rounds = asyncio.create_task(errands.keep_running(self._services, platform, stop))
        try:
            yield
        finally:
            stop.set()
            await errands.finish(rounds)
            self._services.couriers.pop(platform, None)

    async def deliver_due(self, platform: str) -> None:
        await errands.run_due(self._services, platform)

    def warm_up(self) -> None:
        """Get the solver ready in the background."""
        self._services.searches.warm_up()

    async def close(self) -> None:
        await self._services.searches.close()


async def _run(ctx: Context, call: dispatch.Call) -> Reply:
    buttons: Keyboard = ()
    try:
        return await dispatch.run(ctx, call)
    except Refusal as refusal:
        text, buttons = refusal.text, refusal.buttons
    except FreeCellError as error:
        text = explain(error, ctx.tr)
    except Busy:
        text = ctx.tr("busy")
    # Its receipt is still committed: delivered again later, a refused move might be legal.
    ctx.tx.roll_back()
    return _refused(ctx.request, text, buttons)


def _refused(request: Request, text: str, buttons: Keyboard = ()) -> Reply:
    placement = Placement.NEW if request.press is None else Placement.NOTE
    return Reply(text, ok=False, private=True, buttons=buttons, placement=placement)


def _with_damage_notice(reply: Reply, tr: Translator) -> Reply:
    return replace(reply, text=f"{tr('damaged')}\n{reply.text}")
