"""What adapters need to remember about chats and messages.

None of it is worth failing a reply for, so a store that is away only costs a line in the log.
"""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

from bot.accounts import membership, moving, removal
from bot.games.modes.mode import slot_of
from bot.games.services import Services
from bot.jobs import daily_updates, race_updates, table_updates, unanswered
from bot.jobs.hello import Greeting
from bot.jobs.table_updates import Location
from bot.jobs.worker import Worker
from bot.messages import Reply, Request, Room, Unanswered
from bot.records.challenges import RACE_PREFIX
from bot.records.groups import Group, group_in, group_key, note_address
from bot.records.jobs import JobId, Kind, schedule
from bot.records.notes import Note, note_key
from bot.records.players import BoardMessage, Boards, Player
from bot.records.tables import TABLE_PREFIX
from bot.store.base import StoreAway
from bot.store.record import NewerFormat
from bot.store.transaction import Transaction, atomically

log = logging.getLogger(__name__)

T = TypeVar("T")

_PLACES_REMEMBERED = 20


class Chats:
    def __init__(self, services: Services, worker: Worker) -> None:
        self._services = services
        self._worker = worker

    async def swap_board(self, request: Request, message: str) -> str | None:
        """Note the player's newest board in this room, and return the one before it."""
        room = request.room
        place = f"{room.group}/{room.channel}" if room else ""

        async def swap(tx: Transaction) -> str | None:
            if (boards := await _boards_of(request.player, tx)) is None:
                return None
            previous = boards.messages.pop(place, None)
            places = [*boards.messages.items(), (place, message)]
            boards.messages = dict(places[-_PLACES_REMEMBERED:])
            return None if previous == message else previous

        return await self._attempt(swap)

    async def note_board(self, request: Request, reply: Reply, where: Room, message: str) -> None:
        """This message shows one of the player's own games, and `Courier.edit` can reach it."""
        if not (self._services.public_url and reply.shown and reply.shown.game) or reply.live:
            return
        # A win stays as it is, whatever is dealt next.
        is_won = reply.shown.status == "won"
        slot, in_group = slot_of(reply.shown.game), request.room is not None
        shown = BoardMessage(
            chat=where.group, channel=where.channel, message=message, in_group=in_group
        )

        async def note(tx: Transaction) -> None:
            if (boards := await _boards_of(request.player, tx)) is None:
                return
            others = [(s, m) for s, m in boards.slots.items() if s != slot and m != shown]
            kept = others if is_won else [*others, (slot, shown)]
            boards.slots = dict(kept[-_PLACES_REMEMBERED:])

        await self._attempt(note)

    async def track(self, live: str, message: str, chat: str, version: str) -> str | None:
        """`message`, in `chat`, shows `Reply.live` at `Reply.version`.

        Returns the message that it makes obsolete, if any.
        """
        facts = live, message, chat, version, self._services.clock()
        if live.startswith(TABLE_PREFIX):
            return await self._attempt(partial(table_updates.track, *facts))
        track = race_updates.track if live.startswith(RACE_PREFIX) else daily_updates.track
        await self._attempt(partial(track, *facts))
        return None

    async def locate(self, reply: Reply, chat: str) -> Location:
        """Where an `in_place` reply is to go. Ask as it is sent: its table may have moved on."""
        if not (reply.in_place and reply.live):
            return Location()
        look = partial(table_updates.locate, reply.live, reply.version, chat)
        return await self._attempt(look) or Location()

    async def moved(self, platform: str, old_group: str, new_group: str) -> None:
        """A group has a new chat id. Nothing is lost, and the old id leads to it from now on."""
        now = self._services.clock()
        merge = await self._attempt(lambda tx: moving.move(tx, platform, old_group, new_group, now))
        if merge:
            await self._worker.run_now(merge)

    async def left(self, platform: str, group: str) -> None:
        """The bot has been removed. Unless it is back in time, the group's data is deleted."""

        async def note(tx: Transaction) -> None:
            if record := await tx.load(Group, group_key(platform, group)):
                await removal.note_removed(tx, record, platform, group, self._services.clock())

        await self._attempt(note)

    async def added(self, platform: str, group: str, greeting: Greeting | None = None) -> None:
        """The bot has been added, perhaps again. However often it hears so, it greets once."""

        async def note(tx: Transaction) -> JobId | None:
            record, chat = await group_in(tx, platform, group)
            is_news = record is None or record.removed is not None or record.is_guest
            if record is None and greeting:
                record = Group(id=self._services.random_id(), created=self._services.clock())
                tx.put(group_key(platform, chat), record)
            if record:
                removal.note_back(tx, record)
                record.is_guest = False
            if not (record and greeting and is_news):
                return None
            await note_address(tx, record.id, platform, chat)
            job = JobId(Kind.HELLO, platform, record.id)
            schedule(tx, job, self._services.clock(), **greeting._asdict())
            return job

        if job := await self._attempt(note):
            self._worker.start_now(job)

    async def note_member(self, platform: str, group: str, user: str, *, is_in: bool) -> None:
        """For `App.note_member`, which keeps it in order with their requests."""
        change = membership.note_return if is_in else partial(membership.note_gone, self._services)

        async def note(tx: Transaction) -> None:
            if record := (await group_in(tx, platform, group))[0]:
                await change(f"{platform}:{user}", record.id, tx)

        await self._attempt(note)

    async def direct_chat(self, player: str) -> str | None:
        found = await self._attempt(lambda tx: tx.peek(Player, Player.key(player)))
        return found[0].direct_chat if found and found[0] else None

    async def note_direct_chat(self, player: str, chat: str | None) -> None:
        async def note(tx: Transaction) -> None:
            if record := await tx.load(Player, Player.key(player)):
                record.direct_chat = chat

        await self._attempt(note)

    async def owe(self, platform: str, requests: Sequence[Unanswered]) -> bool:
        """Replace the list of what this process has to answer. False if it couldn't be stored.

        Unless it is replaced again within a few seconds, another process refuses them aloud.
        """
        write = partial(unanswered.keep_list, self._services, platform, requests)
        return bool(await self._attempt(write))

    async def refuse_owed(self, platform: str, requests: Sequence[Unanswered]) -> bool:
        """See that these are never played, and plan an apology. False if that wasn't stored."""
        write = partial(unanswered.refuse, self._services, platform, requests)
        return bool(await self._attempt(write))

    async def apologise(self, platform: str) -> None:
        """Send those apologies now."""
        await self._worker.run_due(platform, Kind.APOLOGY)

    async def recall(self, name: str) -> str | None:
        note = await self._attempt(lambda tx: tx.load(Note, note_key(name)))
        return note.value if note else None

    async def remember(self, name: str, value: str) -> None:
        async def write(tx: Transaction) -> None:
            (await tx.ensure(Note, note_key(name))).value = value

        await self._attempt(write)

    async def _attempt(self, work: Callable[[Transaction], Awaitable[T]]) -> T | None:
        try:
            return await atomically(self._services.store, work)
        except (StoreAway, NewerFormat) as error:
            log.warning("A note about a chat was not kept: %r", error)
            return None


async def _boards_of(player: str, tx: Transaction) -> Boards | None:
    """None for one who has been forgotten while their board waited to be sent."""
    await tx.fetch(Boards.key(player), Player.key(player))
    if boards := await tx.load(Boards, Boards.key(player)):
        return boards
    is_known = await tx.load(Player, Player.key(player))
    return tx.put(Boards.key(player), Boards()) if is_known else None
