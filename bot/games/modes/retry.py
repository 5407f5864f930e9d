"""Try it again: the position before a review's mistake, in a game that is kept nowhere."""

from datetime import datetime
from functools import partial

from pydantic import AwareDatetime

from bot.games import errors
from bot.games.actor import Actor
from bot.games.facts import Offer, Phrase, Situation, WinReport
from bot.games.modes.goal import Goal
from bot.games.play import assistance, dealing, moves, reviews
from bot.games.saved import SavedGame
from bot.records.fields import StoredMoves
from bot.records.games import Help, position_tag
from bot.records.reviews import BetterLine, Reviews
from core.board import Board
from core.game import Game, Start
from core.moves import Move, Place
from core.review import Grade, Retry, try_again
from core.scoring import Win
from core.solver import Verdict
from core.tap import choices


class RetryGoal(Goal):
    kind: str = "retry"
    #: The id of the game that was reviewed, and the move that was played in it.
    source: str
    played: StoredMoves
    lesson: BetterLine
    #: The review's next.
    following: BetterLine | None = None
    #: Whether that game is in play, for Leave to return to; and until when its cards are secret.
    leads_back: bool = False
    revealed: AwareDatetime | None = None
    #: Of the first move that stands.
    verdict: Retry | None = None

    SLOT, LETTER = "retry", "y"
    IS_KEPT, IS_NARROW = False, True

    def fixed_par(self) -> tuple[int | None, bool]:
        return self.lesson.needed, False

    @property
    def secret_until(self) -> datetime | None:
        return self.revealed

    def asks(self, saved: SavedGame, place: Place) -> bool:
        return len(choices(saved.game.board, place)) > 1

    async def par_line(self, actor: Actor) -> tuple[Move, ...]:
        return self.lesson.line

    async def after_move(self, actor: Actor, saved: SavedGame) -> None:
        if saved.game.cursor == 1:
            start, line = saved.game.start, self.lesson.line
            judge = partial(
                try_again,
                start.board,
                saved.game.line[0],
                better=line[0],
                needed=self.lesson.needed,
                autoplay=start.autoplay,
                line=line,
            )
            self.verdict = await actor.services.solver.try_again(judge)

    def title(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        return [Phrase("title-retry")]

    def progress(self, saved: SavedGame) -> Phrase:
        return Phrase("review-moment", number=self.lesson.cursor + saved.game.cursor + 1)

    def intro(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        board, played = saved.game.start.board, self.played[0]
        onto = board.exposed(played.target) if played.target.is_column else None
        move = Phrase("move-named", card=board.carried(played)[0], target=onto or played.target)
        return [Phrase("retry-posed", played=move, lost=self.lesson.needed is None)]

    def situation(self, saved: SavedGame) -> Situation | None:
        if saved.game.cursor != 1 or self.verdict is None:
            return None
        if self.verdict.grade is Grade.AS_GOOD:
            return Situation(Phrase("retry-good"), [self._onward(), [self._leave()]])
        grade, extra, exact = self.verdict.grade.value, self.verdict.extra, self.verdict.exact
        words = Phrase("retry-worse", grade=grade, extra=extra or 0, exact=exact)
        again = Offer(Phrase("button-try-another"), "undo", "1", primary=True)
        was_played = saved.game.line == self.played
        return Situation(
            Phrase("retry-same") if was_played else words, [[again], self._onward()[-1:]]
        )

    def offers(self, saved: SavedGame) -> list[Offer]:
        return [self._onward()[-1], self._leave()]

    async def report(self, owner: Actor, saved: SavedGame, win: Win) -> WinReport:
        return WinReport(headline=Phrase("retry-won", moves=self.lesson.cursor + win.moves))

    def _leave(self) -> Offer:
        verb, game = ("take", self.source) if self.leads_back else ("resume", "")
        return Offer(Phrase("button-leave"), verb, game, lasts=True)

    def _onward(self) -> list[Offer]:
        back = Offer(Phrase("button-review"), "reviewed", self.source, lasts=True)
        if (then := self.following) is None:
            return [back]
        words = f"{self.source} {then.cursor} {then.position} {then.line[0]} {then.needed or 0}"
        label = Phrase("button-practise", number=then.cursor + 1)
        return [Offer(label, "practise", words, lasts=True, primary=True), back]


class PrivateRetryGoal(RetryGoal):
    """Of a game that no group may see."""

    kind: str = "private-retry"

    SLOT, LETTER, METRIC = "retry-private", "z", "retry"
    IS_PRIVATE = True


async def open_retry(actor: Actor, saved: SavedGame, wanted: BetterLine) -> SavedGame:
    """`wanted` needs only the first move of its line."""
    reviews.check_allowed(actor, saved)
    if saved.game.moves[wanted.cursor :][:1] in ((), wanted.line[:1]):
        raise errors.OutOfDate
    board = (await moves.replayed(saved.game, wanted.cursor)).board
    if position_tag(board) != wanted.position or not board.allows(wanted.line[0]):
        raise errors.OutOfDate
    await assistance.record(actor, saved, Help.REVIEW)
    kept, autoplay = await actor.look_at(Reviews), saved.game.start.autoplay
    told = kept.lessons if kept.game == saved.id else []
    at = next((n for n, each in enumerate(told) if each.position == wanted.position), len(told))
    lesson, following = [*told[at : at + 2], None, None][:2]
    goal = (PrivateRetryGoal if saved.is_private else RetryGoal)(
        source=saved.id,
        played=saved.game.moves[wanted.cursor :][:1],
        lesson=lesson or await _completed(actor, board, wanted, autoplay=autoplay),
        following=following,
        leads_back=not saved.is_put_aside and (saved.seating.IS_PERSONAL or not saved.win),
        revealed=saved.goal.secret_until,
    )
    return await dealing.deal(actor, Game.begin(Start.from_layout(board, autoplay=autoplay)), goal)


async def _completed(
    actor: Actor, board: Board, wanted: BetterLine, *, autoplay: bool
) -> BetterLine:
    """For a review that another has followed."""
    after = board.play(wanted.line[0], autoplay=autoplay)
    rest = await actor.services.solver.winning_line(after, autoplay=autoplay)
    if rest.verdict is not Verdict.WINNABLE:
        raise errors.OutOfDate
    line = (wanted.line[0], *rest.moves)
    return wanted.model_copy(update={"line": line, "needed": wanted.needed and len(line)})
