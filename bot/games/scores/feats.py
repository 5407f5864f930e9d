"""What a daily's win means for its own player: their form, a best, a badge, a long streak."""

from datetime import date

from pydantic import BaseModel

from bot.games.actor import Actor
from bot.games.facts import Phrase
from core.calendar import Badge
from core.scoring import Win

_LONG_STREAKS, _AND_THEN_EVERY = (7, 14, 30, 50), 100


class Feats(BaseModel):
    #: Their handicap before it, and the moves by which it beat that.
    handicap: int | None = None
    margin: int | None = None
    #: No daily of theirs has come so close to par.
    is_best: bool = False
    #: One that it earned, and the month's wins that took.
    badge: Badge | None = None
    wins: int = 0

    def phrases(self) -> list[Phrase]:
        said = [Phrase("feat-best")] * self.is_best
        if self.badge:
            badge = Phrase("badge", badge=self.badge.value)
            said.append(Phrase("feat-badge", badge=badge, wins=self.wins))
        if self.margin is not None and self.handicap is not None:
            handicap, moves = f"{self.handicap:+}", max(self.margin, 0)
            said.append(Phrase("feat-form", moves=moves, handicap=handicap))
        return said


async def note_win(owner: Actor, day: date, win: Win) -> Feats:
    statistics = await owner.statistics()
    handicap, best = statistics.form.handicap, statistics.best_daily
    badge = statistics.calendar.badge(day)
    statistics.note_daily(day, win)
    margin, earned = statistics.note_form(win), statistics.calendar.badge(day)
    return Feats(
        handicap=handicap,
        margin=margin,
        is_best=best is not None and statistics.best_daily != best,
        badge=None if earned is badge else earned,
        wins=statistics.calendar.wins_in(day),
    )


def streak(days: int) -> Phrase:
    is_long = days in _LONG_STREAKS or (days > 0 and days % _AND_THEN_EVERY == 0)
    return Phrase("feat-streak", days=days) if is_long else Phrase("daily-streak", days=days)
