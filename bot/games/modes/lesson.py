"""The tutorial: a lesson for each of a game's first moves, and then a game on from there."""

from datetime import date, datetime

from bot.games.actor import Actor
from bot.games.errors import NotTheLesson
from bot.games.facts import Offer, Phrase, Situation, WayToPlay
from bot.games.modes.goal import Goal
from bot.games.play import assistance, dealing, history
from bot.games.saved import SavedGame
from bot.records.games import Help
from core.game import Game, Start
from core.moves import Move, Place, move_from
from core.orders import Order

START = Start(6729, autoplay=False)
#: Each lesson's message, and the move that it asks for. One tap makes each, but for the choice.
LESSONS = (
    ("lesson-ace", "2h"),
    ("lesson-two", "8h"),
    ("lesson-build", "52"),
    ("lesson-cell", "3a"),
    ("lesson-pair", "54"),
    ("lesson-run", "43"),
    ("lesson-limit", "51"),
    ("lesson-dig", "51"),
    ("lesson-spend", "5b"),
    ("lesson-choose", "54"),
    ("lesson-fill", "15x3"),
)
LINE = tuple(move_from(move) for _, move in LESSONS)

_EASY_GAME = Offer(Phrase("button-easy"), "new", "easy", primary=True)
_AGAIN = Offer(Phrase("button-lessons-again"), "tutorial")


class LessonGoal(Goal):
    kind: str = "lesson"
    #: The daily that they left for it, which it leads back to.
    back_to: date | None = None

    SLOT, LETTER, METRIC = "tutorial", "t", "tutorial"
    IS_PRIVATE = MAY_WARN = True

    def resolve(self, saved: SavedGame, order: Order) -> Move:
        move, cursor = super().resolve(saved, order), saved.game.cursor
        if _lesson(saved) and move != LINE[cursor]:
            raise NotTheLesson(saved.game.board.carried(LINE[cursor])[0])
        return move

    def asks(self, saved: SavedGame, place: Place) -> bool:
        if lesson := _lesson(saved):
            return lesson == "lesson-choose" and place is LINE[saved.game.cursor].source
        return super().asks(saved, place)

    async def game_to_play(self, actor: Actor, saved: SavedGame) -> SavedGame:
        if not _has_ended(saved):
            return saved
        start = Start.from_layout(saved.game.board)
        onward = await dealing.deal(actor, Game.begin(start), self.model_copy())
        await assistance.record(actor, onward, Help.TUTORIAL)
        return onward

    def title(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        return [Phrase("title-tutorial"), *super().title(saved, now)]

    def situation(self, saved: SavedGame) -> Situation | None:
        if _has_ended(saved):
            play_on = Offer(Phrase("button-play-on"), "playon")
            return Situation(Phrase("lesson-done"), [[self.next_game(saved)], [play_on, _AGAIN]])
        if (lesson := _lesson(saved)) is None:
            return None
        step, move = saved.game.cursor + 1, LINE[saved.game.cursor]
        words = Phrase(lesson, tap=WayToPlay(saved.game.board, move))
        return Situation(Phrase("lesson-step", step=step, steps=len(LINE), words=words), guide=move)

    def offers(self, saved: SavedGame) -> list[Offer]:
        leave = Offer(Phrase("button-leave"), "play", lasts=True)
        return [self.next_game(saved)._replace(primary=False) if self.back_to else leave]

    def more_offers(self) -> list[Offer]:
        return [_AGAIN]

    def next_game(self, saved: SavedGame) -> Offer:
        if self.back_to is None:
            return _EASY_GAME
        back = Phrase("button-back-to-daily")
        return Offer(back, "daily", f"{self.back_to:%Y%m%d}", lasts=True, primary=True)


async def open_tutorial(actor: Actor, *, afresh: bool) -> SavedGame:
    saved, left = await actor.game(LessonGoal.SLOT), await actor.game(actor.player.active)
    lesson = LessonGoal.of(left)
    back_to = lesson.back_to if lesson else left.goal.day if left and not left.first_win else None
    if afresh or saved is None or saved.game.board.is_won:
        saved = await dealing.deal(actor, Game.begin(START), LessonGoal())
        await assistance.record(actor, saved, Help.TUTORIAL)
    if lesson := LessonGoal.of(saved):
        lesson.back_to = back_to
    await history.take_up(actor, saved)
    return saved


def _lesson(saved: SavedGame) -> str | None:
    """The lesson that the game has reached, while the lessons last."""
    game = saved.game
    return LESSONS[game.cursor][0] if game.start == START and game.cursor < len(LINE) else None


def _has_ended(saved: SavedGame) -> bool:
    game = saved.game
    return game.start == START and game.cursor == len(game.moves) == len(LINE)
