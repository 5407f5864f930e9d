"""A puzzle: an ending to win in the fewest moves, and a player's run of first tries."""

from datetime import datetime

from pydantic import Field

from bot.games import errors
from bot.games.actor import Actor
from bot.games.facts import Offer, Phrase, Situation, WinReport
from bot.games.modes.goal import Goal
from bot.games.play import assistance, dealing, history
from bot.games.saved import SavedGame
from bot.records.games import Help
from bot.records.owned import OwnRecord
from core import puzzles
from core.advice import Rescue
from core.game import Game, Start
from core.moves import Move, Place
from core.orders import Order
from core.puzzles import Level
from core.scoring import Win
from core.solver import Solution, Verdict
from core.tap import choices

_DRAWS = 50
_TITLES = {Level.EASY: "title-easy", Level.NORMAL: "title-normal", Level.HARD: "title-hard"}


class PuzzleRecord(OwnRecord):
    VERSION = 2
    PREFIX = "puzzles"

    #: Bit N, in hex, is set once puzzle N has had a move or help; and once it is solved.
    tried: str = Field(default="0", pattern="^[0-9a-f]+$")
    won: str = Field(default="0", pattern="^[0-9a-f]+$")
    #: Different puzzles.
    solved: int = 0
    #: Puzzles in a row that were solved at the first try.
    run: int = 0
    longest_run: int = 0

    def has_tried(self, number: int) -> bool:
        return _with(self.tried, number) == self.tried


class PuzzleGoal(Goal):
    """It holds a copy of the listed puzzle's facts, so that a move needs no look at the list."""

    kind: str = "puzzle"
    number: int
    level: Level
    #: It is to be won in so many.
    moves: int
    #: True until it is spoiled, helped or left, if its player had never tried it before.
    first_try: bool = False
    #: The run that solving it made.
    run: int = 0

    SLOT, LETTER = "puzzle", "p"
    IS_NARROW = True

    def fixed_par(self) -> tuple[int, bool]:
        return self.moves, True

    def resolve(self, saved: SavedGame, order: Order) -> Move:
        if saved.is_lost:
            raise errors.PuzzleSpoiled
        return super().resolve(saved, order)

    def asks(self, saved: SavedGame, place: Place) -> bool:
        return len(choices(saved.game.board, place)) > 1

    def cost_of_help(self, saved: SavedGame, now: datetime) -> Phrase | None:
        return Phrase("ask-help-puzzle") if self._is_first_try(saved) else None

    async def winning_line(self, actor: Actor, saved: SavedGame) -> Solution:
        """A win in the moves that are left."""
        left = self.moves - saved.game.cursor
        line = await actor.services.solver.line_within(saved.game.board, left)
        return Solution(Verdict.UNWINNABLE) if line is None else Solution(Verdict.WINNABLE, line)

    def known_rescue(self, saved: SavedGame) -> Rescue:
        if saved.is_lost:
            return Rescue(Verdict.UNWINNABLE, saved.game.cursor - 1, certain=True)
        return Rescue(Verdict.WINNABLE)

    async def after_move(self, actor: Actor, saved: SavedGame) -> None:
        await self._note_tried(actor)
        if not saved.seating.IS_PERSONAL:
            # After a move in it with others, a try of their own isn't their first.
            own = await actor.game(self.SLOT)
            if own and (goal := PuzzleGoal.of(own)) and goal.number == self.number:
                await goal._end_first_try(actor, own, is_begun=bool(own.game.moves))
        if not (saved.game.board.is_won or (await self.winning_line(actor, saved)).moves):
            saved.lost_at = saved.game.cursor
            await self._end_first_try(actor, saved)

    async def after_help(self, owner: Actor, saved: SavedGame) -> None:
        await self._note_tried(owner)
        is_begun = bool(saved.game.moves) or saved.helps != [Help.ELSEWHERE]
        await self._end_first_try(owner, saved, is_begun=is_begun)

    async def after_leaving(self, owner: Actor, saved: SavedGame) -> None:
        await self._end_first_try(owner, saved)

    async def after_win(self, owner: Actor, saved: SavedGame, win: Win) -> None:
        if saved.seating.IS_PERSONAL:
            record = await owner.record(PuzzleRecord)
            before, record.won = record.won, _with(record.won, self.number)
            record.solved += record.won != before
            record.run = self.run = record.run + self.first_try
            record.longest_run = max(record.longest_run, record.run)

    def title(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        return [Phrase("title-puzzle", number=str(self.number)), Phrase(_TITLES[self.level])]

    def progress(self, saved: SavedGame) -> Phrase:
        return Phrase("puzzle-progress", made=saved.game.cursor, moves=self.moves)

    def intro(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        return [Phrase("puzzle-posed", moves=self.moves)]

    def situation(self, saved: SavedGame) -> Situation | None:
        if not saved.is_lost:
            return None
        take_back = Offer(Phrase("button-take-back"), "undo", "1", primary=True)
        return Situation(Phrase("puzzle-spoiled", moves=self.moves), [[take_back]])

    def next_game(self, saved: SavedGame) -> Offer:
        return Offer(Phrase("button-next-puzzle"), "puzzle", self.level, primary=True)

    async def report(self, owner: Actor, saved: SavedGame, win: Win) -> WinReport:
        lines = [Phrase("puzzle-pass-on", number=str(self.number))]
        if saved.seating.IS_PERSONAL and (self.run or not self.first_try):
            lines.insert(0, Phrase("puzzle-run", first_try=self.first_try, run=self.run))
        return WinReport(lines, headline=Phrase("puzzle-solved", moves=self.moves))

    def _is_first_try(self, saved: SavedGame) -> bool:
        """Whether solving it would still add to its player's run."""
        return self.first_try and saved.seating.IS_PERSONAL and not saved.first_win

    async def _end_first_try(self, owner: Actor, saved: SavedGame, is_begun: bool = True) -> None:
        """Only a try that was begun has failed, and ends the run."""
        if self._is_first_try(saved):
            self.first_try = False
            (await owner.record(PuzzleRecord)).run *= not is_begun

    async def _note_tried(self, actor: Actor) -> None:
        record = await actor.record(PuzzleRecord)
        record.tried = _with(record.tried, self.number)


async def choose(actor: Actor, wanted: Level | int) -> tuple[Game, PuzzleGoal]:
    """By level it is one that they haven't tried, while those are easily found."""
    record, rng = await actor.look_at(PuzzleRecord), actor.services.rng
    if isinstance(wanted, Level):
        draws = rng.choices(puzzles.numbers(wanted), k=_DRAWS)
        wanted = next((number for number in draws if not record.has_tried(number)), draws[0])
    if (found := puzzles.puzzle(wanted)) is None:
        raise errors.NoSuchPuzzle(sum(len(puzzles.numbers(level)) for level in Level))
    is_new = not record.has_tried(found.number)
    goal = PuzzleGoal(number=found.number, level=found.level, moves=found.moves, first_try=is_new)
    return Game.begin(Start.from_layout(found.board)), goal


async def pose(actor: Actor, wanted: Level | int | None, *, another: bool) -> SavedGame:
    """With no choice it returns to one that is unsolved, or else poses `another` of its level."""
    saved = await actor.game(PuzzleGoal.SLOT)
    if saved and (last := PuzzleGoal.of(saved)):
        is_meant = wanted == last.number or (wanted is None and not another)
        if is_meant and not saved.first_win:
            await history.take_up(actor, saved)
            return saved
        wanted = last.level if wanted is None else wanted
    saved = await dealing.deal(
        actor, *await choose(actor, Level.EASY if wanted is None else wanted)
    )
    await assistance.note_help_elsewhere(actor, saved)
    return saved


def _with(bits: str, number: int) -> str:
    return f"{int(bits, 16) | 1 << number:x}"
