"""The two searches, best-first and beam, and the two steps that both are made of."""

from typing import Annotated, NamedTuple

from core.solver.cards import ALL, CARDS
from core.solver.compiling import Array, Struct, copy_struct, count_bits, kernel
from core.solver.digging import follow_up, is_dead_end
from core.solver.estimate import (
    Appraisal,
    Survey,
    estimate,
    estimate_after,
    sends_home,
    take_survey,
)
from core.solver.frontier import BUCKETS, Frontier, clear, pop, push
from core.solver.moves import MAX_MOVES, list_moves
from core.solver.position import Position, StartLayout, hash_position, identity, play
from core.solver.weights import Weights

#: The longest line that a search follows.
MAX_LINE = 1000

# A search returns the index of the won position, or one of these.
EXHAUSTED = -1
GAVE_UP = -2

#: Costs that differ only in this many low bits share a bucket.
_COST_SHIFT = 3

#: Room to move a run of this many cards is plenty.
_ROOMY = 8

# An entry of the hash table is a position's index, then a few bits of its hash.
_TAG_BITS = 8
_TAG = (1 << _TAG_BITS) - 1
_VACANT = -1


class State(Struct):
    frontier: Annotated[Frontier, Frontier.dtype()]
    layout: Annotated[StartLayout, StartLayout.dtype()]
    survey: Annotated[Survey, Survey.dtype()]
    #: Where a move is tried, to see what it leads to.
    trial: Annotated[Position, Position.dtype()]
    parts: Annotated[Appraisal, Appraisal.dtype()]
    moves: Annotated[Array, f"{MAX_MOVES}i4"]
    #: Whether unpromising moves are left out. Then not every position is reached.
    focused: Annotated[int, "i8"]
    #: Whether they include splitting a run when there is plenty of room, which seldom helps.
    hasty: Annotated[int, "i8"]
    #: How many positions are stored, and how many may be.
    stored: Annotated[int, "i8"]
    limit: Annotated[int, "i8"]
    #: The part of `Arena.table` that is in use, so that a small search has little to clear.
    slots: Annotated[int, "i8"]


class Arena(NamedTuple):
    """All the memory of a search."""

    state: State
    #: Every `Position` reached, from the start at 0.
    positions: Array
    #: An open-addressed hash table of indices into `positions`.
    table: Array
    #: Room for the frontier's `Step`s.
    steps: Array


@kernel
def begin(arena: Arena, limit: int, focused: int) -> None:
    """Forget all but the start, and get ready to store up to `limit` positions."""
    state = arena.state
    state.stored, state.limit, state.focused = 1, limit, focused
    state.slots = min(3 * limit, len(arena.table))
    arena.table[: state.slots] = _VACANT
    _remember(arena, 0)


@kernel
def best_first(arena: Arena, weights: Weights) -> int:
    """Always go on from the most promising position. `EXHAUSTED` proves that there is no win."""
    take_survey(arena.positions[0], arena.state.layout, arena.state.survey, weights)
    clear(arena.state.frontier)
    arena.state.hasty = arena.state.focused
    newest = 0
    while arena.positions[newest].home != ALL:
        if not _has_room(arena) or arena.positions[newest].depth == MAX_LINE:
            return GAVE_UP
        _expand(arena, newest, weights)
        if not _reach_next(arena):
            return GAVE_UP if arena.state.focused else EXHAUSTED
        newest += 1
    return newest


@kernel
def beam(arena: Arena, phases: Array, width: int, taper: int, max_moves: int) -> int:
    """Go one move deeper at a time, keeping the best `width` positions. It proves nothing.

    `phases` are the `Weights` for each four cards that are neither stacked nor at home.
    """
    state = arena.state
    first = state.hasty = 0
    for _ in range(max_moves):
        best = arena.positions[first]
        unsorted = CARDS - count_bits(best.home | best.stacked)
        weights = phases[unsorted >> 2]
        take_survey(arena.positions[0], state.layout, state.survey, weights)
        clear(state.frontier)
        for parent in range(first, state.stored):
            if not _has_room(arena):
                return GAVE_UP
            _expand(arena, parent, weights)
        first = state.stored
        kept = max(width * unsorted**2 // taper**2, 1) if unsorted < taper else width
        while state.stored < min(first + kept, state.limit) and _reach_next(arena):
            if arena.positions[state.stored - 1].home == ALL:
                return state.stored - 1
        if state.stored == first:
            break
    return GAVE_UP


@kernel
def _has_room(arena: Arena) -> bool:
    state = arena.state
    return state.stored < state.limit and state.frontier.waiting + MAX_MOVES <= len(arena.steps)


@kernel
def _expand(arena: Arena, parent: int, weights: Weights) -> None:
    """Try each move from a stored position, and queue it by how its outcome looks."""
    state, position = arena.state, arena.positions[parent]
    layout, survey, parts, moves = state.layout, state.survey, state.parts, state.moves
    capacity = (position.free_cells + 1) << position.empty_columns
    movers = ALL & ~position.stacked if state.hasty and capacity >= _ROOMY else ALL
    listed = list_moves(position, moves, movers, ALL)
    if state.focused:
        listed = follow_up(position, layout, moves, listed)
    so_far = weights.move * position.depth
    estimate(position, layout, survey, weights, parts)
    last_cell = state.focused and position.free_cells == 1 and position.empty_columns == 0
    to_play = 0
    for index in range(listed):
        move = moves[index]
        if sends_home(position, layout, parts, move):
            moves[to_play] = move
            to_play += 1
        elif not (last_cell and _digs_in_vain(position, layout, parts, move)):
            cost = so_far + estimate_after(position, layout, survey, weights, parts, move)
            push(state.frontier, arena.steps, _bucket(cost), parent, move)
    for index in range(to_play):
        copy_struct(state.trial, position)
        play(state.trial, layout, moves[index])
        cost = so_far + estimate(state.trial, layout, survey, weights, parts)
        bucket = 0 if state.trial.home == ALL else _bucket(cost)
        push(state.frontier, arena.steps, bucket, parent, moves[index])


@kernel
def _digs_in_vain(position: Position, layout: StartLayout, parts: Appraisal, move: int) -> bool:
    return is_dead_end(position, layout, move, parts.in_columns, parts.in_cells, ALL, ALL)


@kernel
def _bucket(cost: int) -> int:
    """Any but 0, which is kept for a win."""
    return min(max(cost >> _COST_SHIFT, 1), BUCKETS - 1)


@kernel
def _reach_next(arena: Arena) -> bool:
    """Store the best position that is new. False when there is none left."""
    state = arena.state
    position = arena.positions[state.stored]
    while state.frontier.waiting:
        parent, move = pop(state.frontier, arena.steps)
        copy_struct(position, arena.positions[parent])
        play(position, state.layout, move)
        if _remember(arena, state.stored):
            position.parent = parent
            state.stored += 1
            return True
    return False


@kernel
def _remember(arena: Arena, index: int) -> bool:
    """Enter a position in the hash table. False if an equal one is there already."""
    position, slots = arena.positions[index], arena.state.slots
    hashed = hash_position(position)
    slot, tag = hashed * slots >> 31, hashed & _TAG
    while arena.table[slot] != _VACANT:
        # The tag only saves a trip to memory. It is the positions themselves that must match.
        if arena.table[slot] & _TAG == tag:
            other = arena.positions[arena.table[slot] >> _TAG_BITS]
            if identity(other) == identity(position):
                return False
        slot = slot + 1 if slot + 1 < slots else 0
    arena.table[slot] = index << _TAG_BITS | tag
    return True
