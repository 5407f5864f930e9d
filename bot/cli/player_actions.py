"""`freecell player ID ACTION`. It finishes its own jobs, since no bot may be running."""

import asyncio
import math
import re
import time
from random import SystemRandom

from bot.accounts import directory, export, forgetting, moderation, showing, traces
from bot.cli.player import PlayerAction
from bot.cli.player_lookup import could_be_an_id, shown
from bot.cli.store_work import NotFound
from bot.clock import Clock, utc_now
from bot.games.actor import Actor
from bot.games.services import Services
from bot.jobs.queue import LEASE
from bot.jobs.worker import Worker
from bot.records.bars import Sanction
from bot.records.changes import announce
from bot.records.jobs import Job, JobId, Kind
from bot.records.players import Player
from bot.records.sessions import Sessions
from bot.store.base import Store, StoredValue
from bot.store.transaction import Transaction, atomically

#: What follows the colon in an id, on the platforms that come with the bot.
_USERS = {"discord": "[1-9][0-9]*", "telegram": "[1-9][0-9]*", "terminal": "[A-Za-z0-9_.~%-]+"}
_SANCTIONS: dict[PlayerAction, Sanction] = {
    PlayerAction.HIDE: "hidden",
    PlayerAction.BLOCK: "blocked",
}
#: Seconds. Long enough for a dead process's lease to end, and for a small SQLite file's next wipe.
_PATIENCE = 2 * LEASE.total_seconds()
_LOOK_AGAIN_SECONDS = 0.2


async def act(action: PlayerAction, who: str, store: Store, now: Clock = utc_now) -> str:
    """Returns what to print."""
    if not await _is_an_id(store, who):
        raise SystemExit(
            f"{shown(who)} isn't an id, such as telegram:7. `freecell player NAME` finds one."
        )
    services = Services(store, now, SystemRandom())
    try:
        if action is PlayerAction.EXPORT:
            await _check_stored(Transaction(store), who)
            return (await export.as_json(services, who)).rstrip()
        if action is PlayerAction.FORGET:
            return await _forget(services, who)
        return await _sanction(services, who, _SANCTIONS.get(action))
    finally:
        await services.close()


async def _is_an_id(store: Store, who: str) -> bool:
    if not could_be_an_id(who):
        return False
    tx, (platform, _, user) = Transaction(store), who.partition(":")
    if await traces.is_stored(tx, who) or await moderation.sanction_of(tx, who):
        return True
    if platform in _USERS:
        return bool(re.fullmatch(_USERS[platform], user))
    is_known = await directory.has_players_on(store, platform) or await _erase_jobs(store, who)
    return bool(user and is_known)


async def _check_stored(tx: Transaction, who: str) -> None:
    if not await traces.is_stored(tx, who):
        raise NotFound(f"No player has the id {who}")


async def _sanction(services: Services, who: str, sanction: Sanction | None) -> str:
    async def apply(tx: Transaction) -> tuple[Sanction | None, Player | None]:
        before = await moderation.sanction_of(tx, who)
        if not (before or sanction):
            await _check_stored(tx, who)
        await moderation.set_sanction(services, who, sanction, tx)
        if sanction == "blocked":
            tx.overwrite(Sessions.key(who), None)
            announce(tx, who)
        return before, await tx.load(Player, Player.key(who))

    before, player = await atomically(services.store, apply)
    them = f"{who} {shown(player.name)}" if player else who
    if sanction is None:
        said = f"{them} is no longer {before}." if before else f"{them} isn't hidden or blocked."
    elif before == sanction:
        said = f"{them} was {sanction} already."
    else:
        said = f"{them} is now {sanction}{f', and no longer {before}' * (before == 'blocked')}."
    if player is None:
        return said + " Nothing else is stored about them, so check the id." * bool(sanction)
    jobs = [showing.restate_job(who, scope) for scope in traces.scopes(player)]
    await _finish(services, jobs, f"{said} Their older rankings aren't up to date yet.")
    return said


async def _forget(services: Services, who: str) -> str:
    async def forget(tx: Transaction) -> bool:
        if not await traces.is_stored(tx, who):
            return False
        await forgetting.forget(await Actor.load(services, tx, who))
        announce(tx, who)
        return True

    was_stored = await atomically(services.store, forget, even_if_full=True)
    jobs = await _erase_jobs(services.store, who)
    if not (was_stored or jobs):
        raise NotFound(f"No player has the id {who}")
    await _finish(services, jobs, f"The older results of {who} aren't deleted yet.")
    said = f"{who} is forgotten."
    if sanction := await moderation.sanction_of(Transaction(services.store), who):
        said += f" They are still {sanction}."
    if seconds := await _scrub(services.store):
        minutes = math.ceil(seconds / 60)
        said += (
            f" The store's files can't be wiped for {minutes:,} min; a running bot does it then."
        )
    return said


async def _erase_jobs(store: Store, who: str) -> list[JobId]:
    """Also one that an earlier `forget` left unfinished."""
    prefix = JobId(Kind.ERASE, "", "").key
    keys = [item.key async for item in store.scan(prefix) if isinstance(item, StoredValue)]
    jobs = zip(keys, await Transaction(store).peek(Job, *keys), strict=True)
    theirs = (key for key, job in jobs if job and job.details["player"] == who)
    return [JobId(Kind.ERASE, "", key.removeprefix(prefix)) for key in theirs]


async def _finish(services: Services, jobs: list[JobId], otherwise: str) -> None:
    """Run those of these jobs that exist, or wait for the bot that has taken them."""
    worker = Worker(services)
    try:
        for job in jobs:
            give_up = time.monotonic() + _PATIENCE
            while await Transaction(services.store).has_any(job.key):
                if time.monotonic() > give_up:
                    raise SystemExit(f"{otherwise} Run this again, or leave it to a running bot.")
                if await worker.run_now(job) is None:
                    await asyncio.sleep(_LOOK_AGAIN_SECONDS)
    finally:
        await worker.close()


async def _scrub(store: Store) -> int | None:
    """Wipe the store's files, or return the seconds until that is allowed.

    The `SCRUB` job stays either way, for what a running bot still has to let go of.
    """
    give_up = time.monotonic() + _PATIENCE
    while (seconds := await store.scrub()) and time.monotonic() + seconds < give_up:  # noqa: ASYNC110
        await asyncio.sleep(seconds)
    return seconds
