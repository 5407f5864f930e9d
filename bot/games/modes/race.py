"""A race: the fastest wins, and the group follows every move. `bot.games.races` starts one.

Each deal of a series is a game of its own, which carries what its player has won before it.
"""

from datetime import datetime, timedelta

from pydantic import Field

from bot.games import duels, races
from bot.games.actor import Actor
from bot.games.facts import Deadline, Offer, Phrase, WinReport, stopwatch
from bot.games.modes.challenge import ChallengeGoal
from bot.games.saved import SavedGame
from bot.games.scores import rankings
from bot.records.challenges import RACE_PREFIX, SavedChallenge, race_code, race_of
from bot.records.games import Origin
from bot.records.jobs import schedule
from core.scoring import Progress, Tier, Win


class RaceGoal(ChallengeGoal):
    kind: str = "race"
    #: The wins of the series' earlier deals.
    before: list[Win] = Field(default_factory=list)
    #: Its player has gone on to the next deal, which now ranks them.
    is_passed: bool = False

    LETTER = RACE_PREFIX

    @property
    def race_id(self) -> str:
        return race_of(self.challenge.id)

    async def after_entering(self, actor: Actor, saved: SavedGame) -> None:
        await super().after_entering(actor, saved)
        if not self.before:
            await races.note_joined(actor, self.challenge)
        await self.after_change(actor, saved)

    async def after_change(self, owner: Actor, saved: SavedGame) -> None:
        if self.competes(saved, owner.now):
            self._rank(owner, saved)

    async def after_win(self, owner: Actor, saved: SavedGame, win: Win) -> None:
        await super().after_win(owner, saved, win)
        if not win.late:
            self._rank(owner, saved)
        if self.challenge.is_duel and not win.late and self.challenge.leg == self.challenge.legs:
            await duels.note_finish(owner, self.challenge)

    def publish(self, owner: Actor, saved: SavedGame, groups: list[str]) -> None:
        if (self.challenge.is_duel or self.group_id in groups) and not self.is_passed:
            self._rank(owner, saved)

    def title(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        race = self.challenge
        leg = [Phrase("title-leg", leg=race.leg, legs=race.legs)] * (race.legs > 1)
        return [Phrase("title-race", code=race_code(race.id)), *leg, *super().title(saved, now)]

    def terms(self, par: Phrase, now: datetime) -> list[Phrase]:
        if not self.challenge.is_open(now):
            return [Phrase("race-overdue")]
        terms = Phrase("race-terms", par=par, left=Deadline(self.challenge.closes))
        if self.challenge.legs > 1:
            return [terms, Phrase("series-rules")]
        return [terms, Phrase("challenge-rules", daily=False)]

    def is_timed(self, saved: SavedGame, now: datetime) -> bool:
        return self.competes(saved, now)

    @property
    def group_id(self) -> str | None:
        return self.origin.group if self.origin else None

    def next_game(self, saved: SavedGame) -> Offer:
        win, race = saved.first_win, self.challenge
        if win is None or win.late or race.leg == race.legs:
            return super().next_game(saved)
        words = f"{self.race_id} {self.group_id or ''}".strip()
        return Offer(Phrase("button-next-deal"), "join", words, lasts=True, primary=True)

    async def standing(self, owner: Actor, saved: SavedGame, first_win: Win) -> WinReport:
        if first_win.late:
            return WinReport([Phrase("race-late")])
        lines, plaque, race, total = [], None, self.challenge, self._total(saved)
        if race.legs > 1:
            time = stopwatch(total.milliseconds)
            lines.append(Phrase("series-so-far", won=race.leg, legs=race.legs, time=time))
        if self._is_shown(owner) and (
            at := await rankings.place(owner, rankings.ranking(self.race_id))
        ):
            is_assisted = total.tier is Tier.ASSISTED
            lines.append(Phrase("race-place", rank=at[0], of=at[1], assisted=is_assisted))
            plaque = Phrase("rank-overall", rank=at[0], of=at[1], race=True)
        if not race.own_clock:
            lines.append(Phrase("race-common-time", time=stopwatch(total.milliseconds)))
        return WinReport(lines, plaque=plaque)

    def _is_shown(self, racer: Actor) -> bool:
        is_in = self.challenge.is_duel or self.origin is not None
        return is_in and racer.player.is_shown_in(self.group_id)

    def wins(self, saved: SavedGame) -> list[Win]:
        """Those that count, so far."""
        return [*self.before, *(win for win in [saved.first_win] if win and not win.late)]

    def _total(self, saved: SavedGame) -> Progress:
        race, wins = self.challenge, self.wins(saved)
        waited = max(saved.dealt - race.opens, timedelta()) // timedelta(milliseconds=1)
        time = sum(win.milliseconds for win in wins) + (0 if race.own_clock else waited)
        tier, moves = max(win.tier for win in wins), sum(win.moves for win in wins)
        return Progress(tier, moves, milliseconds=time, deals_left=race.legs - len(wins))

    def _rank(self, racer: Actor, saved: SavedGame) -> None:
        """Show the group a racer's wins or position, or nothing if they aren't shown there."""
        race, game = self.challenge, saved.game
        if self.wins(saved):
            progress = self._total(saved)
        elif race.is_open(racer.now):
            progress = Progress(Tier.UNRANKED, game.cursor, game.board.cards_home)
        else:
            return  # Only the ranking knows where they stood at the close.
        score = progress.score if self._is_shown(racer) else None
        racer.tx.rank(rankings.ranking(self.race_id), racer.id, score)
        if race.is_open(racer.now) and not race.is_duel:
            schedule(racer.tx, races.update_job(racer.platform, self.race_id), racer.now)


async def enter_race(actor: Actor, race: SavedChallenge, origin: Origin | None) -> SavedGame:
    """Open the first deal that they haven't won or, after the close, the last that they began."""
    deal, before = race.challenge, list[Win]()
    for following in race.later:
        entry = RaceGoal.of(saved := await actor.game(deal.id))
        if not (saved and entry and saved.first_win):
            break
        if not (entry.is_passed or deal.is_open(actor.now)):
            break
        deal, before, entry.is_passed, origin = following, entry.wins(saved), True, entry.origin
    return await RaceGoal(challenge=deal, origin=origin, before=before).enter(actor)
