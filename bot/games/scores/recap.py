"""How a day's deal went in a group."""

from dataclasses import dataclass
from datetime import date, timedelta

from bot.games import dailies
from bot.games.errors import OutOfDate
from bot.games.modes.daily import daily_of
from bot.games.saved import SavedGame
from bot.games.scores import rankings
from bot.games.scores.rankings import Row
from bot.games.services import Services
from bot.records.challenges import Challenge, SavedChallenge, challenge_key, daily_id
from bot.records.games import game_key
from bot.records.groups import Group
from bot.store.transaction import Transaction
from core.game import Start
from core.moves import Move
from core.scoring import Result, Tier

_PODIUM, _OTHERS_NAMED = 3, 5
_SUNDAY = 6


@dataclass(frozen=True, slots=True)
class Recap:
    daily: Challenge
    podium: list[Row]
    #: Some of those who won but are off the podium, and how many there are.
    also_won: list[Row]
    winners: int
    #: The same for those who didn't finish.
    tried: list[Row]
    unfinished: int
    #: Days in a row on which someone of the group won.
    streak: int
    #: Whether the first on the podium has a line to watch.
    has_line: bool


@dataclass(frozen=True, slots=True)
class Champions:
    """Some of those who tied for the week, and how many there are."""

    rows: list[Row]
    count: int


@dataclass(frozen=True, slots=True)
class Showing:
    """A game of a day that has closed."""

    day: date
    start: Start
    line: tuple[Move, ...]
    #: None for the solver.
    by: Row | None


async def recap(
    services: Services, tx: Transaction, group: Group, day: date, *, even_if_empty: bool
) -> Recap | None:
    won, playing = (
        rankings.ranking(period(day), group.id) for period in (daily_id, rankings.playing_period)
    )
    winners, unfinished = await tx.size(won), await tx.size(playing)
    if not (winners or unfinished or even_if_empty):
        return None
    rows = await rankings.leaders(tx, won, _PODIUM + _OTHERS_NAMED, group.id)
    podium = [row for row in rows[:_PODIUM] if _is_ranked(row)]
    return Recap(
        daily=(await dailies.daily(services, tx, day)).challenge,
        podium=podium,
        also_won=rows[len(podium) :][:_OTHERS_NAMED],
        winners=winners,
        tried=await rankings.leaders(tx, playing, _OTHERS_NAMED, group.id),
        unfinished=unfinished,
        streak=await _streak(tx, group, day),
        has_line=bool(podium and await _first_line(tx, podium[0], day)),
    )


async def champions(tx: Transaction, group: Group, day: date) -> Champions | None:
    """If this day ended a week, whoever has the most points in it."""
    if day.weekday() != _SUNDAY:
        return None
    week = rankings.ranking(rankings.week_period(day), group.id)
    count = _PODIUM + _OTHERS_NAMED
    if not (rows := [r for r in await rankings.leaders(tx, week, count, group.id) if r.rank == 1]):
        return None
    rest = (await tx.top(week, await tx.size(week)))[count:] if len(rows) == count else []
    return Champions(rows, len(rows) + sum(score == rows[0].score for _, score in rest))


async def showing(tx: Transaction, today: date, day: date, group_id: str | None) -> Showing:
    """The game of the group's winner or, without a group, the solver's."""
    [saved] = await tx.peek(SavedChallenge, challenge_key(daily_id(day)))
    if saved is None or day >= today:
        raise OutOfDate
    line, by = saved.line, None
    if group_id:
        rows = await rankings.leaders(tx, rankings.ranking(daily_id(day), group_id), 1, group_id)
        by = next(filter(_is_ranked, rows), None)
        line = await _first_line(tx, by, day) if by else ()
    if not line:
        raise OutOfDate
    return Showing(day, saved.challenge.start, line, by)


def _is_ranked(row: Row) -> bool:
    return Result.from_score(row.score).tier is not Tier.UNRANKED


async def _first_line(tx: Transaction, row: Row, day: date) -> tuple[Move, ...]:
    [saved] = await tx.peek(SavedGame, game_key(row.member, daily_id(day)))
    return daily_of(saved).winning_moves if saved else ()


async def _streak(tx: Transaction, group: Group, last: date) -> int:
    length, day = 0, last
    while await tx.size(rankings.ranking(daily_id(day), group.id)):
        if day == group.streak_day and group.streak:
            length += group.streak
            break
        length, day = length + 1, day - timedelta(days=1)
    group.streak, group.streak_day = length, last
    return length
