"""The search that proves a minimum: depth-first, and complete within a limit on the moves.

Each win that it finds lowers the limit, so the last one is a shortest.
"""

from typing import Annotated

from core.solver.bound import Obstacles, find_obstacles, lower_bound
from core.solver.cards import ALL, only
from core.solver.compiling import Array, Struct, copy_struct, entry_point, kernel, prefetch
from core.solver.jobs import WINNABLE, SolveJob
from core.solver.moves import MAX_MOVES, list_moves
from core.solver.position import (
    HOME,
    Position,
    StartLayout,
    exact,
    first_moved,
    move_parts,
    play,
    set_up,
)
from core.solver.visited import MAX_COST, bucket_of, pack, visit


class Node(Struct):
    position: Annotated[Position, Position.dtype()]
    #: The set of its loose cards.
    loose: Annotated[int, "i8"]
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
    moves: Annotated[Array, f"{MAX_MOVES}i2"]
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
    start.cost = _cost(start, proof.obstacles)
    proof.waiting = 1


@kernel
def _cost(node: Node, obstacles: Obstacles) -> int:
    position = node.position
    needed, _, _ = lower_bound(node.loose, position.home, obstacles)
    return position.depth + max(needed, position.home != ALL)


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
    needed, movers, stand_ins = lower_bound(node.loose, position.home, proof.obstacles)
    # With no move to spare, only those that the bound counted are worth trying.
    if position.depth + needed < proof.limit:
        movers = ALL
    found = 0
    for index in range(list_moves(position, proof.moves)):
        move = proof.moves[index]
        source, target, count = move_parts(move)
        moved = only(first_moved(position, source, count))
        if not moved & (movers | stand_ins if target == HOME else movers):
            continue
        child = children[found]
        copy_struct(child.position, position)
        play(child.position, proof.layout, move)
        child.loose = node.loose & ~moved & ~child.position.home
        child.cost = _cost(child, proof.obstacles)
        if child.cost <= proof.limit:
            child.position.move = exact(position, move)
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
            in_turn = (child.cost > proof.node.cost) == wasteful
            if in_turn and visit(table, child.bucket, child.first, child.second, child.cost):
                copy_struct(stack[proof.waiting], child)
                proof.waiting += 1
