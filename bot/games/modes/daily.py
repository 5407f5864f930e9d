"""The daily: fewest moves wins, and each win adds to a streak. `bot.games.dailies` deals it."""

import asyncio
from dataclasses import replace
from datetime import date, datetime, timedelta

from pydantic import AwareDatetime, Field

from bot.games import dailies, errors, zones
from bot.games.actor import Actor
from bot.games.facts import DailyResult, Deadline, Named, Offer, Phrase, WinReport
from bot.games.modes.challenge import ChallengeGoal
from bot.games.modes.lesson import LessonGoal
from bot.games.saved import SavedGame
from bot.games.scores import feats, progress, rankings, streaks
from bot.games.scores.feats import Feats
from bot.records.challenges import DAILY_PREFIX, daily_id
from bot.records.fields import StoredMoves
from bot.records.games import Origin
from bot.records.groups import Group, peek_groups
from bot.records.jobs import schedule
from bot.records.memberships import check_job
from bot.records.statistics import Week, week_key
from core.days import Days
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
    #: When its date closes where they last opened it, and opens in the last of their groups.
    closes_here: AwareDatetime | None = None
    opens_everywhere: AwareDatetime | None = None
    #: The group from which they last opened it, and those where it had closed when they began.
    shown_for: str | None = None
    too_late_for: list[str] = Field(default_factory=list)
    feats: Feats | None = None
    #: They had neither won a game nor seen the tutorial.
    is_newcomer: bool = False

    LETTER = DAILY_PREFIX

    @property
    def day(self) -> date:
        return self.challenge.day

    async def follow_zones(self, owner: Actor) -> None:
        """It closes for its player when it has in all of their zones, which may have changed."""
        own, *groups = await zones.of_player(owner)
        closes = max(days.closes(self.day) for days in (own, *groups))
        revealed = max(await zones.revealed_at(owner.tx, self.day), closes)
        self.challenge = self.challenge.model_copy(update={"closes": closes, "revealed": revealed})
        self.opens_everywhere = max((days.opens(self.day) for days in groups), default=None)
        times = owner.player.daily_due, closes, revealed
        owner.player.daily_due = min((at for at in times if at and at > owner.now), default=None)
        if self.challenge.id in owner.player.challenges:
            owner.player.challenges[self.challenge.id] = closes

    async def after_entering(self, actor: Actor, saved: SavedGame) -> None:
        statistics = await actor.statistics()
        # A result outlives its game if that was damaged, and the first win is final.
        week = await actor.tx.load(Week, week_key(actor.id, self.day)) or Week()
        self.practice |= self.day in week.wins
        if self.practice:
            await super().after_entering(actor, saved)
            return
        statistics.note_daily(self.day, None)
        self.streak, actor.player.last_daily = await streaks.current(actor), actor.now
        self.is_newcomer = not (statistics.won or await actor.game(LessonGoal.SLOT))
        groups = await zones.of_groups(actor.tx, *actor.player.groups)
        self.too_late_for = [g for g, days in groups.items() if days.closes(self.day) <= actor.now]
        self.publish(actor, saved, actor.player.groups)
        await self.after_change(actor, saved)
        _check_groups(actor)

    async def judge(self, owner: Actor, saved: SavedGame, win: Win) -> Win:
        await self.follow_zones(owner)
        is_perfect = self.competes(saved, owner.now) and win.proven and win.moves == win.par
        win = await super().judge(owner, saved, win)
        return replace(win, perfect=is_perfect and not win.assisted)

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
        self.feats, self.winning_moves = await feats.note_win(owner, self.day, win), saved.game.line
        self.streak = await streaks.note_win(owner, self.day)
        await rankings.note_win(owner, self.day, win, self.feats.margin)
        _check_groups(owner)

    def publish(self, owner: Actor, saved: SavedGame, groups: list[str]) -> datetime | None:
        if self.practice or saved.first_win:
            return self.reported_until
        score = Progress(Tier.UNRANKED, saved.game.cursor, saved.game.board.cards_home).score
        for group_id in filter(owner.player.is_shown_in, set(groups) - set(self.too_late_for)):
            name = rankings.ranking(rankings.playing_period(self.day), group_id)
            owner.tx.rank(name, owner.id, score)
            rankings.plan_expiry(owner.tx, name)
        return self.reported_until

    def title(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        return [Phrase("title-daily", day=self.day), *super().title(saved, now)]

    def terms(self, par: Phrase, now: datetime) -> list[Phrase]:
        if self._is_too_late(now):
            return [Phrase("challenge-practice", par=par)]
        if not self.challenge.is_open(now):
            return [Phrase("daily-overdue", left=self.challenge.closes + GRACE - now)]
        terms = Phrase("challenge-terms", par=par, left=Deadline(self.closes(now) or now))
        lines = [terms, Phrase("challenge-rules", daily=True)]
        if self.opens_everywhere and now < self.opens_everywhere:
            lines.append(Phrase("daily-early", left=self.opens_everywhere - now))
        return lines

    def closes(self, now: datetime) -> datetime | None:
        anywhere, here = super().closes(now), self.closes_here
        return min(here, anywhere) if anywhere and here and now < here else anywhere

    def may_review(self, saved: SavedGame, now: datetime) -> bool:
        return not self.competes(saved, now)

    def offers(self, saved: SavedGame) -> list[Offer]:
        learn = Offer(Phrase("button-learn-first"), "tutorial", lasts=True)
        return [learn] if self.is_newcomer and not saved.game.moves else []

    async def standing(self, owner: Actor, saved: SavedGame, first_win: Win) -> WinReport:
        result = await self.result(owner, saved)
        streak, noticed = feats.streak(result.streak), self.feats.phrases() if self.feats else []
        if first_win.late:
            return WinReport([Phrase("daily-late"), streak], result=result, feats=noticed)
        group, places = await self.group(owner), list[tuple[str, Phrase]]()
        if group:
            name = Named(group.id, group.title) if group.title else Phrase("your-group")
            won_at = saved.dealt + timedelta(milliseconds=first_win.milliseconds)
            if not group.days.is_open(self.day, won_at):
                places.append(("🌙", Phrase("rank-out-of-hours", group=name)))
            elif at := await rankings.place(owner, rankings.ranking(saved.id, group.id)):
                places.append(("🏅", Phrase("rank-in-group", rank=at[0], of=at[1], group=name)))
        if place := await rankings.place(owner, rankings.ranking(saved.id)):
            places.append(("🌍", Phrase("rank-overall", rank=place[0], of=place[1], race=False)))
        points = Phrase(
            "daily-points", points=first_win.points, assisted=first_win.assisted, streak=streak
        )
        ranks = [Phrase("ranked", sign=sign, place=words) for sign, words in places]
        return WinReport([], [*ranks, points], places[0][1] if places else None, result, noticed)

    async def result(self, owner: Actor, saved: SavedGame) -> DailyResult:
        if self.practice or saved.first_win is None:
            raise errors.OutOfDate
        shape, streak = list[int](), self.streak
        for cards in cards_home_by_move(saved.game.start, self.winning_moves):
            shape.append(cards)
            if len(shape) % 10 == 0:
                await asyncio.sleep(0)
        if streak is None:
            streak = (await owner.statistics()).calendar.streak_on(self.day)
        return DailyResult(saved.first_win, self.day, streak, shape)

    async def group(self, owner: Actor) -> Group | None:
        """Whose ranking it is shown in: the group where they pressed Play, or else their latest."""
        ids = owner.player.groups
        wanted = self.shown_for or (self.origin.group if self.origin else "")
        ids = [wanted] if wanted in ids else ids[-1:]
        return next(iter((await peek_groups(owner.tx, *ids)).values()), None)

    def _is_too_late(self, now: datetime) -> bool:
        return now >= self.challenge.closes + GRACE


async def catch_up(actor: Actor) -> None:
    """Before anything is shown as closed: a zone may have changed since it was opened."""
    if (due := actor.player.daily_due) is None or actor.now < due:
        return
    actor.player.daily_due = None
    slots = [daily_id(day) for day in zones.dates_somewhere(actor.now)]
    await actor.fetch_games(*slots)
    for slot in slots:
        if goal := DailyGoal.of(await actor.game(slot)):
            await goal.follow_zones(actor)


async def open_daily(actor: Actor, day: date, origin: Origin | None, here: Days) -> SavedGame:
    """`here` are the days of the place where they ask."""
    challenge = (await dailies.daily(actor.services, actor.tx, day)).challenge
    goal = DailyGoal.of(await actor.game(challenge.id)) or DailyGoal(challenge=challenge)
    goal.origin, goal.closes_here = goal.origin or origin, here.closes(day)
    goal.shown_for = origin.group if origin else goal.shown_for
    await goal.follow_zones(actor)
    return await goal.enter(actor)


def daily_of(saved: SavedGame) -> DailyGoal:
    """For a game that only a forged button could make anything else."""
    if (daily := DailyGoal.of(saved)) is None:
        raise errors.OutOfDate
    return daily


def _check_groups(actor: Actor) -> None:
    """Their groups are about to hear of them, so see that they are still there."""
    if actor.player.groups:
        schedule(actor.tx, check_job(actor.id), actor.now)
