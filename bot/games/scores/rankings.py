"""Which rankings there are, what goes into each, and who leads them."""

import re
from calendar import monthrange
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal, NamedTuple, Self

from bot.games.actor import Actor
from bot.records.challenges import daily_id
from bot.records.groups import Group
from bot.records.jobs import JobId, Kind, schedule
from bot.records.players import Player
from bot.records.statistics import Week, week_key
from bot.store.transaction import Transaction
from core.scoring import points_score, week_of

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


def periods(days: Iterable[date]) -> set[str]:
    """Every period in which games on `days` are ranked."""
    kinds = (daily_id, playing_period, week_period, month_period)
    return {ALL_TIME, *(kind(day) for day in days for kind in kinds)}


def days_of_month(day: date) -> list[date]:
    return [day.replace(day=n + 1) for n in range(monthrange(day.year, day.month)[1])]


async def publish(actor: Actor, days: Iterable[date], scopes: Iterable[str]) -> None:
    """Write the player's results for `days`, and their totals. Doing it twice changes nothing."""
    statistics = await actor.statistics()
    points, scores = {ALL_TIME: statistics.points}, dict[str, int | None]()
    for day in days if statistics.calendar.letters else ():
        keys = {week_key(actor.id, other) for other in days_of_month(day)}
        await actor.tx.fetch(*keys)
        weeks = {key: await actor.tx.load(Week, key) or Week() for key in keys}
        wins = {other: win for week in weeks.values() for other, win in week.wins.items()}
        points[week_period(day)] = weeks[week_key(actor.id, day)].points
        points[month_period(day)] = sum(w.points for d, w in wins.items() if d.month == day.month)
        if day in wins:
            scores |= {daily_id(day): wins[day].result.score, playing_period(day): None}
    scores |= {period: points_score(total) for period, total in points.items() if total}
    for scope in scopes:
        for period, score in scores.items():
            actor.tx.rank(ranking(period, scope), actor.id, score)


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
