"""A race: the fastest wins, and the group follows every move. `bot.games.races` starts one."""

from datetime import datetime, timedelta

from bot.games import races
from bot.games.actor import Actor
from bot.games.facts import Phrase, WinReport, stopwatch
from bot.games.modes.challenge import ChallengeGoal
from bot.games.saved import SavedGame
from bot.games.scores import rankings
from bot.records.challenges import RACE_PREFIX, race_code
from bot.records.jobs import schedule
from core.scoring import Progress, Tier, Win


class RaceGoal(ChallengeGoal):
    kind: str = "race"

    LETTER = RACE_PREFIX

    async def after_entering(self, actor: Actor, saved: SavedGame) -> None:
        await super().after_entering(actor, saved)
        await races.note_joined(actor, self.challenge)
        await self.after_change(actor, saved)

    async def after_change(self, owner: Actor, saved: SavedGame) -> None:
        if self.competes(saved, owner.now):
            self._rank(owner, saved)

    async def after_win(self, owner: Actor, saved: SavedGame, win: Win) -> None:
        await super().after_win(owner, saved, win)
        if not win.late:
            self._rank(owner, saved)

    def publish(self, owner: Actor, saved: SavedGame, groups: list[str]) -> None:
        if self.origin and self.origin.group in groups:
            self._rank(owner, saved)

    def title(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        return [Phrase("title-race", code=race_code(self.challenge.id)), *super().title(saved, now)]

    def terms(self, par: Phrase, now: datetime) -> list[Phrase]:
        if not self.challenge.is_open(now):
            return [Phrase("race-overdue")]
        terms = Phrase("race-terms", par=par, left=self.challenge.closes - now)
        return [terms, Phrase("challenge-rules", daily=False)]

    def is_timed(self, saved: SavedGame, now: datetime) -> bool:
        return self.competes(saved, now)

    @property
    def group_id(self) -> str | None:
        return self.origin.group if self.origin else None

    async def standing(self, owner: Actor, saved: SavedGame, first_win: Win) -> WinReport:
        if first_win.late:
            return WinReport([Phrase("race-late")])
        lines, plaque = [], None
        if self._is_shown(owner) and (
            at := await rankings.place(owner, rankings.ranking(saved.id))
        ):
            lines.append(Phrase("race-place", rank=at[0], of=at[1], assisted=first_win.assisted))
            plaque = Phrase("rank-overall", rank=at[0], of=at[1], race=True)
        if not self.challenge.own_clock:
            lines.append(Phrase("race-common-time", time=stopwatch(self._time(saved, first_win))))
        return WinReport(lines, plaque=plaque)

    def _is_shown(self, racer: Actor) -> bool:
        return self.origin is not None and racer.player.is_shown_in(self.origin.group)

    def _time(self, saved: SavedGame, win: Win) -> int:
        """The milliseconds by which a win is ranked."""
        waited = max(saved.dealt - self.challenge.opens, timedelta()) // timedelta(milliseconds=1)
        return win.milliseconds + (0 if self.challenge.own_clock else waited)

    def _rank(self, racer: Actor, saved: SavedGame) -> None:
        """Show the group a racer's win or position, or nothing if they aren't shown there."""
        race, game, win = self.challenge, saved.game, saved.first_win
        if win and not win.late:
            progress = Progress(win.tier, win.moves, milliseconds=self._time(saved, win))
        elif race.is_open(racer.now):
            progress = Progress(Tier.UNRANKED, game.cursor, game.board.cards_home)
        else:
            return  # Only the ranking knows where they stood at the close.
        score = progress.score if self._is_shown(racer) else None
        racer.tx.rank(rankings.ranking(race.id), racer.id, score)
        if race.is_open(racer.now):
            schedule(racer.tx, races.update_job(racer.platform, race.id), racer.now)
