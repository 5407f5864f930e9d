"""The moves that wait to be tried, most promising first: a bucket queue of linked lists."""

from typing import Annotated

from core.solver.compiling import Array, Struct, kernel

BUCKETS = 4096
_END = -1


class Step(Struct):
    """A move from a stored position. Where it leads is stored only if its turn comes."""

    parent: Annotated[int, "i4"]
    move: Annotated[int, "i2"]
    #: The next step in the same bucket, or among the spare ones.
    link: Annotated[int, "i4"]


class Frontier(Struct):
    #: Each bucket's newest step. Taking that first makes a search press on among equals.
    newest: Annotated[Array, f"{BUCKETS}i4"]
    #: No bucket below this one holds a step.
    lowest: Annotated[int, "i8"]
    waiting: Annotated[int, "i8"]
    #: The first of the steps that were popped and can be used again.
    spare: Annotated[int, "i8"]


@kernel
def clear(frontier: Frontier) -> None:
    frontier.newest[:] = _END
    frontier.lowest = BUCKETS
    frontier.waiting = 0
    frontier.spare = _END


@kernel
def push(frontier: Frontier, steps: Array, bucket: int, parent: int, move: int) -> None:
    if frontier.spare == _END:
        index = frontier.waiting
    else:
        index = frontier.spare
        frontier.spare = steps[index].link
    step: Step = steps[index]
    step.parent, step.move, step.link = parent, move, frontier.newest[bucket]
    frontier.newest[bucket] = index
    frontier.lowest = min(frontier.lowest, bucket)
    frontier.waiting += 1


@kernel
def pop(frontier: Frontier, steps: Array) -> tuple[int, int]:
    """The parent and move of the best step. One must be waiting."""
    bucket = frontier.lowest
    while frontier.newest[bucket] == _END:
        bucket += 1
    index = frontier.newest[bucket]
    step: Step = steps[index]
    frontier.newest[bucket], step.link = step.link, frontier.spare
    frontier.lowest, frontier.spare = bucket, index
    frontier.waiting -= 1
    return step.parent, step.move
