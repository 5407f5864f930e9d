"""Storage format 1 had no ranking by month. The first look at one makes it from the days'."""

from collections import Counter
from contextlib import suppress
from datetime import date
from functools import partial

from bot.games.scores import rankings
from bot.records.challenges import SavedChallenge, challenge_key, daily_id
from bot.records.notes import Note, note_key
from bot.store.base import Store, StoreAway
from bot.store.transaction import Transaction, atomically
from core.scoring import Result, Tier, Win, points_score

#: Of each day. Anyone further down is ranked at their next win.
_MOST_READ = 1000


async def catch_up(store: Store, month: date, scope: str) -> None:
    """It is for everyone, so it is committed on its own. A store that is full does without."""
    with suppress(StoreAway):
        await atomically(store, partial(_catch_up, month, scope))


async def _catch_up(month: date, scope: str, tx: Transaction) -> None:
    done, period = await tx.ensure(Note, note_key(f"months:{scope}")), rankings.month_period(month)
    if period in done.value:
        return
    done.value += period
    days = rankings.days_of_month(month)
    dailies = await tx.peek(SavedChallenge, *(challenge_key(daily_id(day)) for day in days))
    points = Counter[str]()
    for daily in (saved.challenge for saved in dailies if saved):
        for member, score in await tx.top(rankings.ranking(daily.id, scope), _MOST_READ):
            tier, moves, milliseconds = Result.from_score(score)
            assisted, late = tier is Tier.ASSISTED, tier is Tier.UNRANKED
            points[member] += Win(moves, milliseconds, daily.par, assisted, late).points
    name = rankings.ranking(period, scope)
    ranked = dict(await tx.top(name, len(points) + _MOST_READ))
    for member, total in points.items():
        if total and member not in ranked:
            tx.rank(name, member, points_score(total))
