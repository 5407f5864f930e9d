"""The search that proves a minimum: depth-first, and complete within a limit on the moves.

Each win that it finds lowers the limit, so the last one is a shortest.
"""

from typing import Annotated

from core.solver.bound import Obstacles, find_obstacles, lower_bound
from core.solver.cards import ALL, only
from core.solver.compiling import (
    Array,
    Struct,
    copy_struct,
    count_bits,
    entry_point,
    kernel,
    prefetch,
)
from core.solver.digging import follow_up, is_dead_end
from core.solver.jobs import WINNABLE, SolveJob
from core.solver.moves import MAX_MOVES, list_moves
from core.solver.position import (
    COLUMNS,
    NO_PILE,
    PILES,
    Position,
    StartLayout,
    exact,
    first_moved,
    move_parts,
    play,
    set_up,
    tops,
)
from core.solver.visited import MAX_COST, bucket_of, pack, visit


class Node(Struct):
    position: Annotated[Position, Position.dtype()]
    #: The set of its loose cards.
    loose: Annotated[int, "i8"]
    #: The two sets of `lower_bound`.
    movers: Annotated[int, "i8"]
    stand_ins: Annotated[int, "i8"]
    #: The moves made, plus the lower bound on those still to make.
    cost: Annotated[int, "i8"]
    #: As `pack` and `bucket_of` give them.
    first: Annotated[int, "i8"]
    second: Annotated[int, "i8"]
    bucket: Annotated[int, "i8"]


class Proof(Struct):
    layout: Annotated[StartLayout, StartLayout.dtype()]
    obstacles: Annotated[Obstacles, Obstacles.dtype()]
    #: The node in hand, the moves that led to it (from index 1), and those that lead on.
    node: Annotated[Node, Node.dtype()]
    path: Annotated[Array, f"{MAX_COST + 1}i2"]
    moves: Annotated[Array, f"{MAX_MOVES}i4"]
    #: Only a win in at most this many moves is of interest.
    limit: Annotated[int, "i8"]
    #: How many nodes are on the stack.
    waiting: Annotated[int, "i8"]


@entry_point
def run_proof(jobs: Array, proofs: Array, nodes: Array, table: Array, effort: int) -> bool:
    """Search until one job's effort reaches `effort`. Unless that was all, it can be resumed.

    `nodes` has room for `MAX_MOVES` children, and for as many again with each move of the limit.
    """
    job, proof = jobs[0], proofs[0]
    children, stack = nodes[:MAX_MOVES], nodes[MAX_MOVES:]
    if job.effort == 0:
        _begin(job, proof, stack[0])
    while proof.waiting and job.effort < effort:
        job.effort += 1
        proof.waiting -= 1
        copy_struct(proof.node, stack[proof.waiting])
        if proof.node.cost > proof.limit:
            continue
        position = proof.node.position
        proof.path[position.depth] = position.move
        if position.home == ALL:
            _keep_win(job, proof)
        else:
            _push(proof, children[: _expand(proof, children, table)], stack, table)
    return bool(proof.waiting == 0)


@kernel
def _begin(job: SolveJob, proof: Proof, start: Node) -> None:
    set_up(start.position, proof.layout, job.cards, job.piles, job.cells)
    start.loose = find_obstacles(start.position, proof.layout, proof.obstacles)
    start.movers, start.stand_ins = lower_bound(start.loose, start.position.home, proof.obstacles)
    start.cost = _cost(start)
    proof.waiting = 1


@kernel
def _cost(node: Node) -> int:
    return node.position.depth + max(count_bits(node.movers), node.position.home != ALL)


@kernel
def _keep_win(job: SolveJob, proof: Proof) -> None:
    job.verdict, job.length = WINNABLE, proof.node.position.depth
    for index in range(job.length):
        job.line[index] = proof.path[index + 1]
    proof.limit = job.length - 1


@kernel
def _expand(proof: Proof, children: Array, table: Array) -> int:
    """Fill `children` with the nodes one move on that are within the limit, and count them."""
    node, position = proof.node, proof.node.position
    layout, moves = proof.layout, proof.moves
    spare = proof.limit - position.depth - count_bits(node.movers)
    # With no move to spare, only those that the bound counted are worth trying.
    counted, counted_home = node.movers, node.movers | node.stand_ins
    listed = list_moves(position, moves, ALL if spare else counted, ALL if spare else counted_home)
    in_columns, in_cells = tops(position, 0, COLUMNS), tops(position, COLUMNS, PILES)
    cramped = position.free_cells + position.empty_columns <= 1
    found = 0
    for index in range(follow_up(position, layout, moves, listed)):
        move = moves[index]
        _, target, _ = move_parts(move)
        moved = only(first_moved(move))
        wasted = not moved & counted
        none_left = spare <= wasted
        # Like a dig, the last move to spare can wait until the move after it needs it.
        can_wait = (target >= COLUMNS) | (wasted & none_left & (position.dug == NO_PILE))
        movers, homeward = (counted, counted_home) if none_left else (ALL, ALL)
        if cramped & can_wait and is_dead_end(
            position, layout, move, in_columns, in_cells, movers, homeward
        ):
            continue
        child = children[found]
        copy_struct(child.position, position)
        play(child.position, layout, move)
        child.loose = node.loose & ~moved & ~child.position.home
        child.movers, child.stand_ins = counted & ~moved, node.stand_ins
        # Only these can change the choice of stand-ins.
        if child.position.home != position.home or moved & counted & ~proof.obstacles.over_own_suit:
            child.movers, child.stand_ins = lower_bound(
                child.loose, child.position.home, proof.obstacles
            )
        child.cost = _cost(child)
        if child.cost <= proof.limit:
            child.position.move = exact(position, move)
            if child.position.dug == NO_PILE:
                child.first, child.second = pack(child.position, child.loose)
                child.bucket = bucket_of(child.first, child.second, table)
                prefetch(table, child.bucket)
            found += 1
    return found


@kernel
def _push(proof: Proof, children: Array, stack: Array, table: Array) -> None:
    """Stack the children that are new, with those that waste no move on top."""
    for wasteful in (True, False):
        for index in range(len(children)):
            child = children[index]
            if (child.cost > proof.node.cost) != wasteful:
                continue
            # What may follow a dig depends on the way there, so the table can't speak for it.
            if child.position.dug != NO_PILE or visit(
                table, child.bucket, child.first, child.second, child.cost
            ):
                copy_struct(stack[proof.waiting], child)
                proof.waiting += 1
