"""Which rankings there are, what goes into each, and who leads them."""

import re
from calendar import monthrange
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from bot.games import zones
from bot.games.actor import Actor
from bot.records.challenges import daily_id
from bot.records.groups import Group
from bot.records.jobs import JobId, Kind, schedule
from bot.records.players import Player
from bot.records.statistics import Week, week_key
from bot.store.transaction import Transaction
from core.days import Days
from core.scoring import Win, points_score, week_of

#: The scope of the global rankings. Every other scope is a group's id.
EVERYONE = "everyone"
ALL_TIME = "all"
#: The next day's message recaps who was playing, and has its last edit as the day after begins.
_PLAYING_KEPT = timedelta(days=3)
_PLAYING = re.compile(r"p([0-9]{8}):.+")


class Row(NamedTuple):
    member: str
    rank: int
    score: int
    #: As the ranking's group knows them. Empty if their record is gone or unreadable.
    name: str
    #: Whether they have agreed to be named to everyone.
    public: bool


@dataclass(frozen=True, slots=True)
class Leaderboard:
    rows: list[Row]
    #: The asker's own row, wherever that is.
    own: Row | None
    players: int


class Period(NamedTuple):
    kind: Literal["day", "week", "month", "all"]
    #: Its first.
    day: date

    @classmethod
    def around(cls, kind: Literal["day", "week", "month", "all"], day: date) -> Self:
        firsts = {"day": day, "week": week_of(day), "month": day.replace(day=1), "all": date.min}
        return cls(kind, firsts[kind])

    @property
    def id(self) -> str:
        ids = {"day": daily_id, "week": week_period, "month": month_period}
        return ids[self.kind](self.day) if self.kind in ids else ALL_TIME

    @property
    def last_day(self) -> date:
        if self.kind == "month":
            return days_of_month(self.day)[-1]
        return self.day + timedelta(days=6 * (self.kind == "week"))


class RankingPage(NamedTuple):
    period: Period
    #: None for everyone.
    group: Group | None
    leaders: Leaderboard
    #: Those of a group who have begun the day's deal, and not won it.
    playing: list[Row]
    #: The groups whose rankings can be shown here.
    groups: list[Group]
    #: Those of a group who beat their own form, by the most moves first.
    in_form: list[Row]
    today: date


def ranking(period: str, scope: str = EVERYONE) -> str:
    """`period` is a challenge's id, `ALL_TIME`, or from one of the functions below."""
    return f"{period}:{scope}"


def scopes_of(player: Player) -> list[str]:
    """Where their results are ranked."""
    return [EVERYONE, *player.groups] if player.is_shown_in(None) else []


def week_period(day: date) -> str:
    return f"w{week_of(day):%Y%m%d}"


def month_period(day: date) -> str:
    return f"m{day:%Y%m}"


def playing_period(day: date) -> str:
    """Ranks a group's members who have begun the day's deal and not won it."""
    return f"p{day:%Y%m%d}"


def form_period(period: str) -> str:
    """Ranks a group's members by the moves that they have taken off their handicaps."""
    return f"f{period}"


def periods(days: Iterable[date]) -> set[str]:
    """Every period in which games on `days` are ranked."""
    days = list(days)
    dated = {period for day in days for period in _periods_of(day)}
    return {ALL_TIME, *dated, *map(form_period, dated), *map(playing_period, days)}


@lru_cache(maxsize=128)
def _periods_of(day: date) -> tuple[str, str, str]:
    return daily_id(day), week_period(day), month_period(day)


def days_of_month(day: date) -> list[date]:
    return [day.replace(day=n + 1) for n in range(monthrange(day.year, day.month)[1])]


async def note_win(owner: Actor, day: date, win: Win, margin: int | None) -> None:
    week, memberships = (
        await owner.tx.ensure(Week, week_key(owner.id, day)),
        owner.player.memberships,
    )
    week.wins[day], week.times[day] = win, owner.now
    if margin and margin > 0:
        week.margins[day] = margin
    for group_id, days in (await zones.of_groups(owner.tx, *memberships)).items():
        if win.points and not days.is_open(day, owner.now):
            missed = memberships[group_id].points_missed or 0
            memberships[group_id].points_missed = missed + win.points
    await publish(owner, [day], scopes_of(owner.player))


async def publish(actor: Actor, days: Sequence[date], scopes: Sequence[str]) -> None:
    """Write the player's results for `days`, and their totals. Doing it twice changes nothing.

    A group counts the wins made while their date was open there.
    """
    statistics, tx = await actor.statistics(), actor.tx
    days = days if statistics.calendar.letters else ()
    keys = {week_key(actor.id, other) for day in days for other in days_of_month(day)}
    await tx.fetch(*keys)
    weeks = [week for key in keys if (week := await tx.load(Week, key))]
    groups = await zones.of_groups(tx, *(scope for scope in scopes if scope != EVERYONE))
    for scope in scopes:
        membership = actor.player.memberships.get(scope)
        total = statistics.points - ((membership and membership.points_missed) or 0)
        scores = _scores(weeks, days, groups.get(scope))
        for period, score in (scores | ({ALL_TIME: points_score(total)} if total else {})).items():
            tx.rank(ranking(period, scope), actor.id, score)


def _scores(weeks: list[Week], days: Sequence[date], group: Days | None) -> dict[str, int | None]:
    totals, scores = Counter[str](), dict[str, int | None]()
    for week in weeks:
        scores |= {playing_period(day): None for day in week.wins if day in days}
        for day, win in week.wins_in(group).items():
            margin = week.margins.get(day, 0) if group and not win.late else 0
            own, *longer = _periods_of(day)
            totals.update(dict.fromkeys(longer, win.points))
            totals.update(dict.fromkeys(map(form_period, (own, *longer)), margin))
            scores |= {own: win.result.score} if day in days else {}
    return scores | {each: points_score(totals[each]) for each in periods(days) if totals[each]}


def plan_expiry(tx: Transaction, name: str) -> None:
    """Have a ranking of those who are playing deleted once nothing shows it. Others are kept."""
    if match := _PLAYING.fullmatch(name):
        opened = datetime.combine(date.fromisoformat(match[1]), time(), UTC)
        schedule(tx, JobId(Kind.SWEEP, "", name), opened + _PLAYING_KEPT)


async def leaders(tx: Transaction, name: str, count: int, group_id: str | None) -> list[Row]:
    """Those who aren't shown there are left out, though an old ranking may still hold them."""
    entries = await tx.top(name, count)
    players = await tx.peek(Player, *(Player.key(entry.member) for entry in entries))
    shown = [
        (entry, player or Player())
        for entry, player in zip(entries, players, strict=True)
        if player is None or player.is_shown_in(group_id)
    ]
    scores = [entry.score for entry, _ in shown]
    return [
        _row(member, scores.index(score) + 1, score, player, group_id)
        for (member, score), player in shown
    ]


async def place(actor: Actor, name: str) -> tuple[int, int] | None:
    """The actor's rank, and how many are ranked."""
    standing, size = await actor.tx.standing(name, actor.id)
    return (standing.rank, size) if standing else None


async def in_form(tx: Transaction, period: str, group_id: str, count: int) -> list[Row]:
    return await leaders(tx, ranking(form_period(period), group_id), count, group_id)


async def leaderboard(actor: Actor, period: str, group_id: str | None, count: int) -> Leaderboard:
    """The leaders of a group, or of everyone."""
    name = ranking(period, group_id or EVERYONE)
    rows = await leaders(actor.tx, name, count, group_id)
    standing, players = await actor.tx.standing(name, actor.id)
    is_shown = actor.player.is_shown_in(group_id)
    own = _row(actor.id, *standing, actor.player, group_id) if standing and is_shown else None
    return Leaderboard(rows, own, players)


def _row(member: str, rank: int, score: int, player: Player, group_id: str | None) -> Row:
    return Row(member, rank, score, player.name_in(group_id), player.preferences.name == "shown")
