"""The daily: fewest moves wins, and each win adds to a streak. `bot.games.dailies` deals it."""

import asyncio
from dataclasses import replace
from datetime import datetime, timedelta

from pydantic import AwareDatetime, Field

from bot.games import errors
from bot.games.actor import Actor
from bot.games.facts import DailyResult, Named, Phrase, WinReport
from bot.games.modes.challenge import ChallengeGoal
from bot.games.saved import SavedGame
from bot.games.scores import progress, rankings, streaks
from bot.records.challenges import DAILY_PREFIX
from bot.records.fields import StoredMoves
from bot.records.groups import Group, peek_groups
from bot.records.jobs import schedule
from bot.records.memberships import check_job
from bot.records.statistics import Week, week_key
from core.game import cards_home_by_move
from core.scoring import Progress, Tier, Win

#: For this long after its day, a win still counts for the streak.
GRACE = timedelta(days=1)


class DailyGoal(ChallengeGoal):
    kind: str = "daily"
    #: The ids of the groups that have been sent the result.
    shared_with: list[str] = Field(default_factory=list)
    #: The moves of its first win, where they were kept.
    winning_moves: StoredMoves = ()
    #: The player's streak when they began it, and then when they won it.
    streak: int | None = None
    #: Moves until then reach the player's groups by a job that is scheduled already.
    reported_until: AwareDatetime | None = None

    LETTER = DAILY_PREFIX

    async def after_entering(self, actor: Actor, saved: SavedGame) -> None:
        statistics = await actor.statistics()
        # A result outlives its game if that was damaged, and the first win is final.
        week = await actor.tx.load(Week, week_key(actor.id, self.challenge.day)) or Week()
        self.practice |= self.challenge.day in week.wins
        if self.practice:
            await super().after_entering(actor, saved)
            return
        statistics.note_daily(self.challenge.day, None)
        self.streak, actor.player.last_daily = await streaks.current(actor), actor.now
        self.publish(actor, saved, actor.player.groups)
        await self.after_change(actor, saved)
        _check_groups(actor)

    def judge(self, saved: SavedGame, win: Win, now: datetime) -> Win:
        is_perfect = self.competes(saved, now) and win.proven and win.moves == win.par
        return replace(super().judge(saved, win, now), perfect=is_perfect and not win.assisted)

    async def after_change(self, owner: Actor, saved: SavedGame) -> None:
        """A move writes nothing for any group. Now and then one job takes the news to them all."""
        is_awaited = self.reported_until is not None and owner.now < self.reported_until
        if self.competes(saved, owner.now) and owner.player.groups and not is_awaited:
            self.reported_until = owner.now + progress.REPORT_GAP
            schedule(owner.tx, progress.progress_job(owner.id), owner.now)

    async def after_win(self, owner: Actor, saved: SavedGame, win: Win) -> None:
        await super().after_win(owner, saved, win)
        self.practice |= self._is_too_late(owner.now)
        if self.practice:
            return
        (await owner.statistics()).note_daily(self.challenge.day, win)
        self.streak, self.winning_moves = (
            await streaks.note_win(owner, self.challenge.day),
            saved.game.line,
        )
        (await owner.tx.ensure(Week, week_key(owner.id, self.challenge.day))).wins[
            self.challenge.day
        ] = win
        await rankings.publish(owner, [self.challenge.day], rankings.scopes_of(owner.player))
        _check_groups(owner)

    def publish(self, owner: Actor, saved: SavedGame, groups: list[str]) -> datetime | None:
        if self.practice or saved.first_win:
            return self.reported_until
        score = Progress(Tier.UNRANKED, saved.game.cursor, saved.game.board.cards_home).score
        for group_id in filter(owner.player.is_shown_in, groups):
            name = rankings.ranking(rankings.playing_period(self.challenge.day), group_id)
            owner.tx.rank(name, owner.id, score)
            rankings.plan_expiry(owner.tx, name)
        return self.reported_until

    def title(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        return [Phrase("title-daily", day=self.challenge.day), *super().title(saved, now)]

    def terms(self, par: Phrase, now: datetime) -> list[Phrase]:
        if self._is_too_late(now):
            return [Phrase("challenge-practice", par=par)]
        if not self.challenge.is_open(now):
            return [Phrase("daily-overdue", left=self.challenge.closes + GRACE - now)]
        terms = Phrase("challenge-terms", par=par, left=self.challenge.closes - now)
        return [terms, Phrase("challenge-rules", daily=True)]

    async def standing(self, owner: Actor, saved: SavedGame, first_win: Win) -> WinReport:
        result = await self.result(owner, saved)
        streak = Phrase("daily-streak", days=result.streak)
        if first_win.late:
            return WinReport([Phrase("daily-late"), streak], result=result)
        group, places = await self.group(owner), list[tuple[str, Phrase]]()
        if group and (place := await rankings.place(owner, rankings.ranking(saved.id, group.id))):
            name = Named(group.id, group.title) if group.title else Phrase("your-group")
            places.append(("🏅", Phrase("rank-in-group", rank=place[0], of=place[1], group=name)))
        if place := await rankings.place(owner, rankings.ranking(saved.id)):
            places.append(("🌍", Phrase("rank-overall", rank=place[0], of=place[1], race=False)))
        points = Phrase(
            "daily-points", points=first_win.points, assisted=first_win.assisted, streak=streak
        )
        ranks = [Phrase("ranked", sign=sign, place=words) for sign, words in places]
        return WinReport([], [*ranks, points], places[0][1] if places else None, result)

    async def result(self, owner: Actor, saved: SavedGame) -> DailyResult:
        if self.practice or saved.first_win is None:
            raise errors.OutOfDate
        shape, streak = list[int](), self.streak
        for cards in cards_home_by_move(saved.game.start, self.winning_moves):
            shape.append(cards)
            if len(shape) % 10 == 0:
                await asyncio.sleep(0)
        if streak is None:
            streak = (await owner.statistics()).calendar.streak_on(self.challenge.day)
        return DailyResult(saved.first_win, self.challenge.day, streak, shape)

    async def group(self, owner: Actor) -> Group | None:
        """Whose ranking it is shown in: the group where they pressed Play, or else their latest."""
        ids = owner.player.groups
        ids = [self.origin.group] if self.origin and self.origin.group in ids else ids[-1:]
        return next(iter((await peek_groups(owner.tx, *ids)).values()), None)

    def _is_too_late(self, now: datetime) -> bool:
        return now >= self.challenge.closes + GRACE


def daily_of(saved: SavedGame) -> DailyGoal:
    """For a game that only a forged button could make anything else."""
    if (daily := DailyGoal.of(saved)) is None:
        raise errors.OutOfDate
    return daily


def _check_groups(actor: Actor) -> None:
    """Their groups are about to hear of them, so see that they are still there."""
    if actor.player.groups:
        schedule(actor.tx, check_job(actor.id), actor.now)
