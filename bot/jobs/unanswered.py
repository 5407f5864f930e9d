"""Refuses aloud what a process took from its platform and then never answered.

While a process owes answers, it keeps a job that lists them a few seconds in the future. If the
process dies, the job falls due. The list holds no words, so nothing is played from it: each request
gets the receipt of a refusal, and its chat an apology.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial

from pydantic import TypeAdapter

from bot.accounts.names import told_apart
from bot.backoff import Backoff
from bot.games.services import Services
from bot.jobs.handler import Attempt, Handler
from bot.locales import translator
from bot.messages import Reply, Room, Unanswered
from bot.records.groups import group_in
from bot.records.jobs import JobId, Kind, schedule
from bot.records.players import Player
from bot.store.transaction import Receipt, Transaction, atomically, receipt_key
from bot.views.viewer import name_of

#: A process renews its list several times within this.
TIMEOUT = timedelta(seconds=5)
_NAMES_SHOWN = 20
_LIST = TypeAdapter(list[Unanswered])


async def keep_list(
    services: Services, platform: str, requests: Sequence[Unanswered], tx: Transaction
) -> bool:
    job = JobId(Kind.UNANSWERED, platform, services.name)
    due = services.clock() + TIMEOUT if requests else None
    schedule(tx, job, due, requests=requests)
    return True


async def refuse(
    services: Services, platform: str, requests: Sequence[Unanswered], tx: Transaction
) -> bool:
    keys = [receipt_key(f"{platform}:{request.id}") for request in requests]
    await tx.fetch(*keys)
    owed: dict[Room, list[Unanswered]] = defaultdict(list)
    for key, request in zip(keys, requests, strict=True):
        refusal = Receipt(by=services.name, refused=True)
        receipt = await tx.load(Receipt, key) or tx.put(key, refusal)
        if receipt.refused or request.slow:
            owed[request.room].append(request)
    for room, (first, *others) in owed.items():
        users = dict.fromkeys(r.user for r in (first, *others) if r.user)
        details = {"room": [room.group, room.channel], "users": list(users)[:_NAMES_SHOWN]}
        job = JobId(Kind.APOLOGY, platform, first.id)
        schedule(tx, job, services.clock(), locale=first.locale, **details)
    return True


async def _take_over(attempt: Attempt) -> datetime | None:
    services, job = attempt.services, attempt.id
    if job.subject == services.name:
        return services.clock() + TIMEOUT  # This process is late, and not dead.
    requests = _LIST.validate_python(attempt.details["requests"])
    await atomically(services.store, partial(refuse, services, job.platform, requests))
    return None


async def _apologise(attempt: Attempt) -> None:
    """It names those of them who are shown to the group."""
    tr, room = translator(attempt.details["locale"]), Room(*attempt.details["room"])
    tx, platform = Transaction(attempt.services.store), attempt.id.platform
    ids = [f"{platform}:{user}" for user in attempt.details.get("users", ())]
    group = (await group_in(tx, platform, room.group))[0] if ids else None
    players = zip(ids, await tx.peek(Player, *map(Player.key, ids)), strict=True)
    shown = {each: player.name_in(group.id) for each, player in players if player and group}
    names = tr.listing(name_of(tr, name) for name in told_apart(shown).values() if name)
    text = ": ".join(filter(None, [names, tr("restarted-unanswered")]))
    await attempt.courier.post(room, Reply(text, ok=False))


HANDLER = Handler(_take_over, attempts=8)
#: Twice is better than never, so it is sent again even if it may have arrived.
APOLOGY = Handler(_apologise, attempts=8, backoff=Backoff.doubling(1, 300))
