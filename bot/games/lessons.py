"""The tutorial's game: a line that wins, and a lesson for each of its first moves."""

from bot.games.errors import NotTheLesson
from bot.records.games import TUTORIAL, SavedGame
from core.game import Start
from core.moves import Move, move_from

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
_REST = """
    b1 47 42 45 4h 4b 4h 74x3 24 84 8c 8h 68 15 65 61 6d 6h 3h 7h 3h 3h 3h 6h 76x1 7h bh 7b
    7h 27x1 36 32 38 3h ch dh 1h 1h 13x1 27 26 13 17 1h 2h 3h 4h ah 3h 5h 2h 8h 4h 5h 4h 8h
    5h 6h 6h 8h 4h 5h 4h 7h 5h 6h 4h 7h 5h 7h 7h bh 4h 5h 8h
"""
LINE = tuple(map(move_from, [*(move for _, move in LESSONS), *_REST.split()]))


def lesson(saved: SavedGame) -> str | None:
    """The lesson that the game has reached, while the lessons last."""
    in_lessons = _is_taught(saved) and saved.game.cursor < len(LESSONS)
    return LESSONS[saved.game.cursor][0] if in_lessons else None


def teaches_choosing(saved: SavedGame) -> bool:
    """In this lesson a tap asks where the card should go."""
    return lesson(saved) == "lesson-choose"


def has_ended(saved: SavedGame) -> bool:
    """The last lesson is done. An older release let the game go on, and such a game still does."""
    return _is_taught(saved) and saved.game.cursor == len(saved.game.moves) == len(LESSONS)


def _is_taught(saved: SavedGame) -> bool:
    """The game that plays on from the lessons has the tutorial's slot too."""
    return saved.slot == TUTORIAL and saved.game.start == START


def guiding_move(saved: SavedGame) -> Move | None:
    """Where the gold thread leads a learner, for as long as they follow it."""
    if lesson(saved):
        return LINE[saved.game.cursor]
    return next(iter(saved.planned), None) if _is_taught(saved) else None


def check(saved: SavedGame, move: Move) -> None:
    """Raise `NotTheLesson` unless this is the move that a lesson asks for, or there is none."""
    if lesson(saved) and move != (taught := LINE[saved.game.cursor]):
        raise NotTheLesson(saved.game.board.carried(taught)[0])
