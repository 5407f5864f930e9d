"""What a tap on a pile means: a move, or half of one."""

from datetime import timedelta
from typing import NamedTuple

from bot.games import errors
from bot.games.actor import Actor
from bot.games.play import moves
from bot.games.play.moves import Turn
from bot.games.saved import SavedGame
from bot.records.players import LastTap
from core import tap as rules
from core.board import Board
from core.cards import Card
from core.moves import HOME, Move, Place
from core.orders import Order

_DOUBLE_TAP = timedelta(seconds=2)
#: A selection that lapsed this long ago has been forgotten by its player too.
_LONG_AGO = timedelta(minutes=15)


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


class MaybeDestination(NamedTuple):
    """The tap may have been the destination of the last one, so it moved nothing."""

    #: The card on the tapped pile, which another tap will move, and where that can go.
    card: Card | None
    options: list[Option]
    #: The last move, to the tapped pile, if it went elsewhere.
    instead: list[Option]


class SelectionEnded(NamedTuple):
    """A half-made tap that no board shows is over, and nothing has moved."""

    #: False if the player called it off, by tapping the same card again.
    lapsed: bool


Outcome = Turn | Moved | Selected | HowMany | MaybeDestination | SelectionEnded


async def tap(actor: Actor, saved: SavedGame, place: Place, seen: str, meant: str = "") -> Outcome:
    """`seen` is the code of the card that the player saw there, and `meant` the button's tag."""
    moves.check_unfinished(saved)
    board, selection = saved.game.board, actor.selection(saved)
    if ended := _end_unseen_selection(actor, saved, place):
        return ended
    card = None if place is HOME else board.exposed(place)
    is_current = seen == (card.code if card else "")
    if not selection and place in _open_destinations(actor, saved):
        return await _as_destination(actor, saved, place, card if is_current else None, seen)
    if not is_current:
        raise saved.seating.too_late(place)
    if selection and selection.source and selection.source is not place:
        return await _place(actor, saved, Move(selection.source, place))
    if card is None:
        raise errors.NoCardTapped
    if not selection and _is_doubled_destination(actor, saved, place):
        raise errors.PileChanged(place)
    if selection or actor.player.preferences.taps == "ask" or saved.goal.asks(saved, place):
        actor.select(saved, place)
        return Selected(card, _offered(saved, place))
    saved.seating.check_tap(actor, saved, place, meant)
    outcome, places = await one_tap(actor, saved, Order(place)), rules.destinations(board, place)
    actor.player.last_tap = LastTap(
        game=saved.id, revision=saved.revision, destinations=places, at=actor.now
    )
    return outcome


async def drop(
    actor: Actor,
    saved: SavedGame,
    card: Card,
    source: Place | None,
    target: Place | None,
    onto: str,
) -> Turn | None:
    """Move a card from where the player saw it. None if autoplay has taken it home meanwhile."""
    found = saved.game.board.find(card)
    if found is HOME and target in (HOME, None):
        return None
    if source and found is not source:
        raise saved.seating.too_late(source)
    if target:
        saved.seating.check_drop(saved, target, onto)
    return await moves.play(actor, saved, [Order(card, target)])


async def one_tap(actor: Actor, saved: SavedGame, order: Order) -> Moved:
    """Play one order, and tell where else its card could have gone."""
    before, was_guided = saved.game.board, _is_guided(saved)
    turn = await moves.play(actor, saved, [order])
    played = saved.game.line[-1]
    others = [o for o in _options(before, played.source) if not _is_alike(o.move, played)]
    return Moved(turn, [] if was_guided else others)


async def instead(actor: Actor, saved: SavedGame, move: Move) -> Moved:
    """Replace the last move by another from the same place."""
    if saved.game.board.is_won or [last.source for last in saved.game.line[-1:]] != [move.source]:
        raise errors.OutOfDate
    await moves.undo(actor, saved, 1)
    return await one_tap(actor, saved, Order(*move))


def _end_unseen_selection(actor: Actor, saved: SavedGame, place: Place) -> SelectionEnded | None:
    """The picture doesn't show that a selection has lapsed, so this tap is still its second."""
    made, standing = actor.player.selections.get(saved.id), actor.selection(saved)
    if made is None or made.until is None or (standing and standing.source is not place):
        return None
    actor.deselect(saved)
    return None if actor.now - made.until > _LONG_AGO else SelectionEnded(lapsed=standing is None)


def _is_guided(saved: SavedGame) -> bool:
    situation = saved.goal.situation(saved)
    return situation is not None and situation.guide is not None


def _options(board: Board, source: Place) -> list[Option]:
    return [Option(move, board.carried(move)[0]) for move in rules.choices(board, source)]


def _offered(saved: SavedGame, source: Place) -> list[Option]:
    return [] if _is_guided(saved) else _options(saved.game.board, source)


def _is_alike(one: Move, other: Move) -> bool:
    """One empty cell or column is as good as another."""
    if one.target.is_cell or one.cards:
        return (one.target.is_cell, one.cards) == (other.target.is_cell, other.cards)
    return one == other


def _open_destinations(actor: Actor, saved: SavedGame) -> tuple[Place, ...]:
    """Where the card could have gone, if the last thing to happen was this player's one tap."""
    last = actor.player.last_tap
    is_fresh = last is not None and (last.game, last.revision) == (saved.id, saved.revision)
    if last is None or not is_fresh or saved.game.board.is_won or _is_guided(saved):
        return ()
    return last.destinations


async def _as_destination(
    actor: Actor, saved: SavedGame, place: Place, card: Card | None, seen: str
) -> Moved | MaybeDestination:
    """Many tap a card and then its destination, though the first tap has moved it already."""
    last = saved.game.line[-1]
    wanted = Move(last.source, place)
    if place is not last.target and not seen:
        return await instead(actor, saved, wanted)
    actor.player.last_tap = None
    other = [] if place is last.target else [Option(wanted, saved.carried[0])]
    return MaybeDestination(card, _offered(saved, place) if card else [], other)


async def _place(actor: Actor, saved: SavedGame, move: Move) -> Turn | Moved | HowMany:
    most = saved.game.board.exact(move).cards or 1
    if most > 1 and saved.seating.UNSEEN_SELECTION:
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
