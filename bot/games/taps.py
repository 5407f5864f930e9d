"""What a tap on a pile means: a move, or half of one."""

from datetime import timedelta
from hashlib import blake2s
from typing import NamedTuple

from bot.games import company, errors, lessons, moves
from bot.games.actor import Actor
from bot.games.moves import Turn
from bot.records.games import SavedGame
from bot.records.players import LastTap
from core import tap as rules
from core.board import Board
from core.cards import Card
from core.errors import IllegalMove
from core.moves import HOME, Move, Place
from core.orders import Order

_DOUBLE_TAP = timedelta(seconds=2)
#: A tap this soon after a card's may be meant as its destination.
_SECOND_TAP = timedelta(seconds=5)


class Option(NamedTuple):
    move: Move
    #: The highest card that it carries.
    card: Card


class Moved(NamedTuple):
    """The bot chose where the card went. Any of the `others` can take that move's place."""

    turn: Turn
    others: list[Option]


class Selected(NamedTuple):
    """The next tap says where this card goes."""

    card: Card
    options: list[Option]


class HowMany(NamedTuple):
    """An empty column takes any of these moves."""

    choices: list[Move]


class Held(NamedTuple):
    """The tap may have been the destination of the last one, so it moved nothing."""

    #: The card on the tapped pile, which another tap will move, and where that can go.
    card: Card | None
    options: list[Option]
    #: The last move, to the tapped pile, if it went elsewhere.
    instead: list[Option]


class Dropped(NamedTuple):
    """At a shared table, a half-made tap is over and nothing has moved."""

    #: False if the player called it off, by tapping the same card again.
    lapsed: bool


Outcome = Turn | Moved | Selected | HowMany | Held | Dropped


def meaning(board: Board, place: Place) -> str:
    """A short tag for the move that one tap makes: which cards go, and onto what."""
    try:
        move = rules.tap(board, place)
    except IllegalMove:
        return "0"
    onto = board.exposed(move.target) if move.target.is_column else move.target is HOME
    facts = board.carried(move), onto, rules.is_a_guess(board, place)
    return blake2s(repr(facts).encode(), digest_size=3).hexdigest()


async def tap(
    actor: Actor,
    saved: SavedGame,
    place: Place,
    seen: str,
    *,
    may_ask: bool = True,
    meant: str = "",
) -> Outcome:
    """`seen` is the code of the card that the player saw there, and empty for none.

    Buttons from before a tap could ask are pressed without `may_ask`, and do what they did.
    At a shared table, `meant` is the `meaning` of the tap in the picture that they saw.
    """
    company.check_unfinished(saved)
    board, selection = saved.game.board, actor.selection(saved)
    if saved.company and (dropped := _drop(actor, saved, place)):
        return dropped
    card = None if place is HOME else board.exposed(place)
    is_current = seen == (card.code if card else "")
    if may_ask and not selection and place in _open_destinations(actor, saved):
        return await _as_destination(actor, saved, place, card if is_current else None, seen)
    if not is_current:
        raise errors.TapOvertaken if saved.company else errors.PileChanged(place)
    if selection and selection.source and selection.source is not place:
        return await _place(actor, saved, Move(selection.source, place))
    if card is None:
        raise errors.NoCardTapped
    if not selection and _is_doubled_destination(actor, saved, place):
        raise errors.PileChanged(place)
    if selection or actor.player.preferences.taps == "ask" or (may_ask and _asks(saved, place)):
        actor.select(saved, place)
        return Selected(card, _offered(saved, place))
    if saved.company and (
        meant != meaning(board, place) or _is_late_destination(actor, saved, place)
    ):
        raise errors.TapOvertaken
    outcome, places = await one_tap(actor, saved, Order(place)), rules.destinations(board, place)
    actor.player.last_tap = LastTap(
        game=saved.id, revision=saved.revision, destinations=places, at=actor.now
    )
    return outcome


async def one_tap(actor: Actor, saved: SavedGame, order: Order) -> Moved:
    """Play one order, and tell where else its card could have gone."""
    before, in_a_lesson = saved.game.board, lessons.lesson(saved) is not None
    turn = await moves.play(actor, saved, [order])
    played = saved.game.line[-1]
    others = [o for o in _options(before, played.source) if not _is_alike(o.move, played)]
    return Moved(turn, [] if in_a_lesson else others)


async def instead(actor: Actor, saved: SavedGame, move: Move) -> Moved:
    """Replace the last move by another from the same place."""
    if saved.game.board.is_won or [last.source for last in saved.game.line[-1:]] != [move.source]:
        raise errors.OutOfDate
    await moves.undo(actor, saved, 1)
    return await one_tap(actor, saved, Order(*move))


def _drop(actor: Actor, saved: SavedGame, place: Place) -> Dropped | None:
    """The picture doesn't show that a selection has lapsed, so this tap is still its second."""
    made, standing = actor.player.selections.get(saved.id), actor.selection(saved)
    if made is None or (standing and standing.source is not place):
        return None
    actor.deselect(saved)
    is_long_ago = made.until is not None and actor.now - made.until > company.IDLE
    return None if is_long_ago else Dropped(lapsed=standing is None)


def _is_late_destination(actor: Actor, saved: SavedGame, place: Place) -> bool:
    """Someone else has moved between the tap on a card and the one on its destination."""
    last = actor.player.last_tap
    is_recent = last is not None and last.game == saved.id and actor.now - last.at < _SECOND_TAP
    return last is not None and is_recent and place in last.destinations


def _asks(saved: SavedGame, place: Place) -> bool:
    if lessons.lesson(saved) and (taught := lessons.guiding_move(saved)):
        return lessons.teaches_choosing(saved) and place is taught.source
    if saved.puzzle:
        # A guess could spoil it.
        return len(rules.choices(saved.game.board, place)) > 1
    return rules.is_a_guess(saved.game.board, place)


def _options(board: Board, source: Place) -> list[Option]:
    return [Option(move, board.carried(move)[0]) for move in rules.choices(board, source)]


def _offered(saved: SavedGame, source: Place) -> list[Option]:
    return [] if lessons.lesson(saved) else _options(saved.game.board, source)


def _is_alike(one: Move, other: Move) -> bool:
    """One empty cell or column is as good as another."""
    if one.target.is_cell or one.cards:
        return (one.target.is_cell, one.cards) == (other.target.is_cell, other.cards)
    return one == other


def _open_destinations(actor: Actor, saved: SavedGame) -> tuple[Place, ...]:
    """Where the card could have gone, if the last thing to happen was this player's one tap."""
    last = actor.player.last_tap
    is_fresh = last is not None and (last.game, last.revision) == (saved.id, saved.revision)
    if last is None or not is_fresh or saved.game.board.is_won or lessons.lesson(saved):
        return ()
    return last.destinations


async def _as_destination(
    actor: Actor, saved: SavedGame, place: Place, card: Card | None, seen: str
) -> Moved | Held:
    """Many tap a card and then its destination, though the first tap has moved it already."""
    last = saved.game.line[-1]
    wanted = Move(last.source, place)
    if place is not last.target and not seen:
        return await instead(actor, saved, wanted)
    actor.player.last_tap = None
    other = [] if place is last.target else [Option(wanted, saved.carried[0])]
    return Held(card, _offered(saved, place) if card else [], other)


async def _place(actor: Actor, saved: SavedGame, move: Move) -> Turn | Moved | HowMany:
    most = saved.game.board.exact(move).cards or 1
    if most > 1 and saved.company:
        # There is nowhere to ask just one player, so the other counts are offered afterwards.
        return await one_tap(actor, saved, Order(*move))
    if most > 1:
        return HowMany([move._replace(cards=count + 1) for count in range(most)])
    actor.player.placed = actor.now
    return await moves.play(actor, saved, [Order(move.source, move.target)])


def _is_doubled_destination(actor: Actor, saved: SavedGame, place: Place) -> bool:
    """Autoplay may take the moved card straight home, and leave the destination as it was."""
    placed = actor.player.placed
    just_placed = placed is not None and actor.now - placed < _DOUBLE_TAP
    line, arrived = saved.game.line, saved.game.board.exposed(place) in saved.carried
    return just_placed and bool(line) and line[-1].target is place and not arrived
