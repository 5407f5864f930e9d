"""How a day's deal went in a group."""

from dataclasses import dataclass
from datetime import date

from bot.games import dailies, zones
from bot.games.actor import Actor
from bot.games.errors import OutOfDate
from bot.games.modes.daily import daily_of
from bot.games.play import assistance
from bot.games.saved import SavedGame
from bot.games.scores import rankings
from bot.games.scores.rankings import Period, Row
from bot.games.services import Services
from bot.records.challenges import Challenge, SavedChallenge, challenge_key, daily_id
from bot.records.games import game_key
from bot.records.groups import Group
from bot.store.transaction import Transaction
from core.days import DAY
from core.game import Start
from core.moves import Move
from core.scoring import Result, Tier, week_of

_PODIUM, _OTHERS_NAMED = 3, 5


@dataclass
class WatchWouldCost(Exception):
    """The actor is to be asked first."""

    day: date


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
    #: Those who most beat their own form.
    in_form: list[Row]


@dataclass(frozen=True, slots=True)
class Champions:
    """Some of those who tied for a week or a month, and how many there are."""

    period: Period
    #: By the moves taken off their handicaps, and not by points.
    by_form: bool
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
        daily=await dailies.closing_at(services, tx, day, group.days.closes(day)),
        podium=podium,
        also_won=rows[len(podium) :][:_OTHERS_NAMED],
        winners=winners,
        tried=await rankings.leaders(tx, playing, _OTHERS_NAMED, group.id),
        unfinished=unfinished,
        streak=await _streak(tx, group, day),
        has_line=bool(podium and await _first_line(tx, podium[0], day)),
        in_form=await rankings.in_form(tx, daily_id(day), group.id, _PODIUM),
    )


async def champions(tx: Transaction, group: Group, day: date) -> list[Champions]:
    """For this day's message: last week's on a Monday, and last month's in a month's first."""
    if (group.month_recapped or date.min) < day.replace(day=1):
        group.month_recapped = day
    ended = [Period.around("week", day - DAY)] * (day == week_of(day))
    ended += [Period.around("month", day.replace(day=1) - DAY)] * (day == group.month_recapped)
    found = [await _champions(tx, group, p, by_form=f) for p in ended for f in (False, True)]
    return [each for each in found if each.rows]


async def _champions(tx: Transaction, group: Group, period: Period, *, by_form: bool) -> Champions:
    name = rankings.ranking(rankings.form_period(period.id) if by_form else period.id, group.id)
    count = _PODIUM + _OTHERS_NAMED
    rows = [row for row in await rankings.leaders(tx, name, count, group.id) if row.rank == 1]
    rest = (await tx.top(name, await tx.size(name)))[count:] if len(rows) == count else []
    return Champions(period, by_form, rows, len(rows) + sum(s == rows[0].score for _, s in rest))


async def showing(actor: Actor, day: date, group_id: str | None) -> Showing:
    """The game of the group's winner or, without a group, the solver's.

    While its date is still open somewhere, seeing it is help.
    """
    tx = actor.tx
    [saved] = await tx.peek(SavedChallenge, challenge_key(daily_id(day)))
    everywhere, anywhere = await zones.last_closed(tx, actor.now)
    if group_id:
        anywhere = (await zones.of_groups(tx, group_id))[group_id].date_at(actor.now) - DAY
    if saved is None or day > anywhere:
        raise OutOfDate
    line, by = saved.line, None
    if group_id:
        rows = await rankings.leaders(tx, rankings.ranking(daily_id(day), group_id), 1, group_id)
        by = next(filter(_is_ranked, rows), None)
        line = await _first_line(tx, by, day) if by else ()
    if not line:
        raise OutOfDate
    if day > everywhere:
        if not actor.wants_help and await _could_be_ranked(actor, day):
            raise WatchWouldCost(day)
        await assistance.mark(actor, saved.challenge.start)
    return Showing(day, saved.challenge.start, line, by)


async def _could_be_ranked(actor: Actor, day: date) -> bool:
    """Whether an unassisted win on that date is still open to them."""
    if all(days.closes(day) <= actor.now for days in await zones.of_player(actor)):
        return False
    saved = await actor.game(daily_id(day))
    return saved is None or not (saved.helps or saved.first_win or daily_of(saved).practice)


def _is_ranked(row: Row) -> bool:
    return Result.from_score(row.score).tier is not Tier.UNRANKED


async def _first_line(tx: Transaction, row: Row, day: date) -> tuple[Move, ...]:
    [saved] = await tx.peek(SavedGame, game_key(row.member, daily_id(day)))
    return daily_of(saved).winning_moves if saved else ()


async def _streak(tx: Transaction, group: Group, last: date) -> int:
    if group.streak_day and 0 < (group.streak_day - last).days < group.streak:
        return group.streak - (group.streak_day - last).days
    length, day = 0, last
    while await tx.size(rankings.ranking(daily_id(day), group.id)):
        if day == group.streak_day and group.streak:
            length += group.streak
            break
        length, day = length + 1, day - DAY
    group.streak, group.streak_day = length, last
    return length
