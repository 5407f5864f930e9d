"""What a daily and a race share: one deal, played in private and ranked until it closes."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.games.actor import Actor
from bot.games.facts import Offer, Phrase, Situation, WinReport, par_phrase
from bot.games.modes.goal import Goal
from bot.games.play import assistance, dealing, history
from bot.games.saved import SavedGame
from bot.records.challenges import Challenge, SavedChallenge, challenge_key
from bot.records.games import Origin
from bot.records.statistics import Entered
from core.game import Game, Start
from core.moves import Move
from core.scoring import Win

#: Nobody can aim at a hidden deal, so older help on its cards was luck, and is long forgotten.
_HELP_COUNTS_FOR = timedelta(days=2)


class ChallengeGoal(Goal):
    """A player's entry in a challenge."""

    #: A copy, so that a move needs no second record.
    challenge: Challenge
    #: No win in it is ranked, as when it is dealt after the challenge has closed.
    practice: bool = False
    #: Where they pressed Play.
    origin: Origin | None = None

    IS_PRIVATE = True

    def new_id(self, random: str, start: Start) -> str:
        return self.challenge.id

    async def enter(self, actor: Actor) -> SavedGame:
        """Switch to the player's game in the challenge, and deal this one if they have none."""
        if saved := await actor.game(self.challenge.id):
            await history.take_up(actor, saved)
            if entry := ChallengeGoal.of(saved):
                entry.origin = entry.origin or self.origin
        else:
            self.practice = not self.challenge.is_open(actor.now)
            saved = await dealing.deal(actor, Game.begin(self.challenge.start), self)
            await self.after_entering(actor, saved)
        if self.competes(saved, actor.now):
            still_open = {c: end for c, end in actor.player.challenges.items() if end > actor.now}
            actor.player.challenges = still_open | {saved.id: self.challenge.closes}
            await assistance.note_help_elsewhere(actor, saved)
        return saved

    async def after_entering(self, actor: Actor, saved: SavedGame) -> None:
        (await actor.record(Entered)).names.append(saved.id)

    def competes(self, saved: SavedGame, now: datetime) -> bool:
        """Whether a win now would be ranked."""
        return self.challenge.is_open(now) and not (self.practice or saved.first_win)

    @property
    def counts(self) -> bool:
        return True

    def fixed_par(self) -> tuple[int | None, bool]:
        return self.challenge.par, self.challenge.proven

    async def judge(self, owner: Actor, saved: SavedGame, win: Win) -> Win:
        return replace(win, late=not (self.practice or self.challenge.is_open(owner.now)))

    def given_up_at(self, saved: SavedGame) -> datetime:
        return saved.dealt + timedelta(days=1) if self.practice else self.challenge.closes

    @property
    def secret_until(self) -> datetime:
        return self.challenge.revealed or self.challenge.closes

    def visible_number(self, saved: SavedGame, now: datetime) -> int | None:
        return None if self.challenge.hides_number(now) else saved.game.start.number

    def cost_of_help(self, saved: SavedGame, now: datetime) -> Phrase | None:
        return Phrase("ask-help") if self.competes(saved, now) and not saved.helps else None

    def may_review(self, saved: SavedGame, now: datetime) -> bool:
        return not self.challenge.is_open(now)

    async def par_line(self, actor: Actor) -> tuple[Move, ...]:
        [saved] = await actor.tx.peek(SavedChallenge, challenge_key(self.challenge.id))
        return saved.line if saved else ()

    def forgets_help_before(self, now: datetime) -> datetime | None:
        return now - _HELP_COUNTS_FOR if self.challenge.hides_number(now) else None

    async def after_win(self, owner: Actor, saved: SavedGame, win: Win) -> None:
        owner.player.challenges.pop(saved.id, None)

    def marks(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        return [Phrase("assisted")] if self.competes(saved, now) and saved.helps else []

    def intro(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        par = par_phrase(self.challenge.par, proven=self.challenge.proven)
        if self.practice or saved.first_win:
            return [Phrase("challenge-practice", par=par)]
        return self.terms(par, now)

    def closes(self, now: datetime) -> datetime | None:
        return self.challenge.closes if self.challenge.is_open(now) else None

    def after_closing(self, saved: SavedGame, now: datetime) -> Situation | None:
        if self.practice or self.challenge.is_open(now):
            return None
        daily = Offer(Phrase("button-play-daily"), "daily", lasts=True, primary=True)
        return Situation(self.intro(saved, now)[0], [[daily]])

    def terms(self, par: Phrase, now: datetime) -> list[Phrase]:
        """What a player who has yet to win it is told."""
        raise NotImplementedError

    @property
    def has_standings(self) -> bool:
        return not self.practice

    async def report(self, owner: Actor, saved: SavedGame, win: Win) -> WinReport:
        lines, first = [*(await super().report(owner, saved, win)).lines], saved.first_win
        if self.practice or first is None:
            return WinReport([*lines, Phrase("won-practice")])
        ranked = await self.standing(owner, saved, first)
        if first != win:
            lines.append(Phrase("won-first-stands", moves=first.moves))
            ranked = ranked._replace(plaque=None, feats=())
        return ranked._replace(lines=[*(() if ranked.feats else lines), *ranked.lines])

    async def standing(self, owner: Actor, saved: SavedGame, first_win: Win) -> WinReport:
        raise NotImplementedError
