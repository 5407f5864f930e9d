"""Reads what follows a command's name: a deal, a puzzle, a race's length, a count or moves."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple, TypeVar

from bot.games.errors import OutOfDate
from bot.games.play.choosing import Choice, DealRequest
from bot.locales.words import read_words, vocabulary
from bot.markup import quoted
from bot.messages.actions import Action
from bot.views.refusals import Refusal, not_moves
from bot.views.viewer import Viewer
from core.deals import HARD_CELLS, NORMAL_CELLS, read_deal_number
from core.errors import AmbiguousMove, FreeCellError, UnreadableMove
from core.game import MAX_MOVES
from core.notation import read_orders, starts_like_moves
from core.orders import Order
from core.puzzles import Level

MAX_CHARACTERS = 6000
_CHOICES = {
    "random": Choice.RANDOM,
    "easy": Choice.EASY,
    "expert": Choice.EXPERT,
    "next": Choice.NEXT,
}
_SIZES = {"hard": HARD_CELLS, "normal": NORMAL_CELLS}
_CELLS = re.compile(r"(?<!\S)([0-9]) cells|cells ([0-9])(?!\S)")


A = TypeVar("A", bound=Action)


class TypedMoves(NamedTuple):
    text: str
    orders: Sequence[Order]


class PuzzleRequest(NamedTuple):
    #: A level or a number. None leaves the choice open.
    wanted: Level | int | None
    #: Not the one that is unsolved.
    another: bool


class TableRequest(NamedTuple):
    #: None to sit down at the table that is there.
    game: DealRequest | PuzzleRequest | Literal["back"] | None
    turns: bool | None


def as_text(_: Viewer, arguments: str) -> str:
    return arguments


def as_action(kind: type[A]) -> Callable[[Viewer, str], A]:
    def read(_: Viewer, arguments: str) -> A:
        try:
            return kind.read(arguments)
        except ValueError:
            raise OutOfDate from None

    return read


def read_moves(viewer: Viewer, arguments: str) -> TypedMoves:
    try:
        return TypedMoves(
            arguments, read_orders(arguments, vocabulary=vocabulary(viewer.tr.language))
        )
    except (UnreadableMove, AmbiguousMove) as error:
        raise not_moves(viewer, arguments, error) from None


def read_table(viewer: Viewer, arguments: str) -> TableRequest:
    words = read_words(
        arguments, ["turns", "no-turns", "back", "new", "puzzle", "deal", "one"], viewer.tr.language
    )
    rest = " ".join(word for word in words if word not in ("turns", "no-turns"))
    turns = False if "no-turns" in words else True if "turns" in words else None
    if "puzzle" in words:
        return TableRequest(read_puzzle(viewer, rest.replace("puzzle", "")), turns)
    if (chooses := [word for word in rest.split() if word != "deal"]) == ["back"]:
        return TableRequest("back", turns)
    return TableRequest(read_deal(viewer, rest, "together") if chooses else None, turns)


def read_deal(viewer: Viewer, arguments: str, command: str = "new") -> DealRequest:
    """A number, `easy`, `expert` or `next`, and `hard` or `2 cells`, in either order."""
    tr, words = viewer.tr, _which(arguments, viewer.tr.language)
    sizes = {_SIZES[word] for word in words if word in _SIZES}
    unsaid = {*_SIZES, "new", "deal"} | (
        {"random"} if {"easy", "expert", "next"} & set(words) else set()
    )
    rest = " ".join(word for word in words if word not in unsaid)
    if counted := _CELLS.search(rest):
        sizes.add(int(counted[1] or counted[2]))
        rest = (rest[: counted.start()] + rest[counted.end() :]).strip()
    deal = _CHOICES.get(rest) or read_deal_number(rest) if rest else Choice.RANDOM
    if deal is None or len(sizes) > 1:
        raise Refusal(tr("deal-unreadable", text=quoted(arguments), command=command))
    cells = sizes.pop() if sizes else None
    if cells is not None and not 1 <= cells <= NORMAL_CELLS:
        raise Refusal(tr("deal-cells", most=NORMAL_CELLS, command=command))
    if deal in (Choice.EASY, Choice.EXPERT) and cells not in (None, NORMAL_CELLS):
        raise Refusal(tr("deal-easy-cells", cells=NORMAL_CELLS, command=command))
    return DealRequest(deal, cells)


def read_puzzle(viewer: Viewer, arguments: str) -> PuzzleRequest:
    match [
        word
        for word in _which(arguments, viewer.tr.language)
        if word not in ("new", "next", "random", "deal")
    ]:
        case []:
            return PuzzleRequest(None, another=bool(read_words(arguments, [], viewer.tr.language)))
        case [word] if word in tuple(Level):
            return PuzzleRequest(Level(word), another=True)
        case [word] if (number := read_deal_number(word)) is not None:
            return PuzzleRequest(number, another=False)
    raise Refusal(viewer.tr("puzzle-unreadable", text=quoted(arguments)))


def _which(arguments: str, language: str) -> list[str]:
    """The words that choose a deal. `one` counts alone or in `deal one`, not in `a hard one`."""
    words = read_words(
        arguments,
        ["new", "random", "easy", "expert", "next", "hard", "normal", "cells", "deal", "one"],
        language,
    )
    beside = zip(["deal" if len(words) == 1 else "", *words], words, [*words[1:], ""], strict=False)
    return [
        word if word != "one" else "1" if before in ("deal", "cells") or after == "cells" else "new"
        for before, word, after in beside
    ]


def read_count(viewer: Viewer, arguments: str, command: str) -> int:
    words = read_words(arguments, ["all", "last", "moves", "twice", "more"], viewer.tr.language)
    match [word for word in words if word not in ("last", "moves", "more")]:
        case [count] if count.isdecimal() and words[-2:] == ["moves", count]:
            pass  # `move 5` is one move, and not five.
        case []:
            return 1
        case ["twice"]:
            return 2
        case ["all"]:
            return MAX_MOVES
        case [count] if re.fullmatch("x?0*[1-9][0-9]{0,17}", count):
            return int(count.lstrip("x0"))
    raise Refusal(viewer.tr("count-unreadable", text=quoted(arguments), command=command))


def is_meant_as_moves(text: str, language: str) -> bool:
    """For a message that may as well be talk, such as a reply to a board."""
    return starts_like_moves(text[:MAX_CHARACTERS], vocabulary(language))


def reads_as_moves(text: str, language: str) -> bool:
    with suppress(FreeCellError):
        return bool(read_orders(text[:MAX_CHARACTERS], vocabulary=vocabulary(language)))
    return False
