"""The moves that wait to be tried, most promising first: a bucket queue of linked lists."""

from typing import Annotated

from core.solver.compiling import Array, Struct, kernel, lowest_bit

_WORD = 64
BUCKETS = _WORD * _WORD
_END = -1


class Step(Struct):
    """A move from a stored position. Where it leads is stored only if its turn comes."""

    parent: Annotated[int, "i4"]
    move: Annotated[int, "i4"]
    #: The next step in the same bucket, or among the spare ones.
    link: Annotated[int, "i4"]


class Frontier(Struct):
    #: Each bucket's newest step. Taking that first makes a search press on among equals.
    newest: Annotated[Array, f"{BUCKETS}i4"]
    #: A bit for each bucket that holds a step, and a bit for each of those words that isn't 0.
    filled: Annotated[Array, f"{_WORD}i8"]
    filled_words: Annotated[int, "i8"]
    waiting: Annotated[int, "i8"]
    #: The first of the steps that were popped and can be used again.
    spare: Annotated[int, "i8"]


@kernel
def clear(frontier: Frontier) -> None:
    frontier.filled[:] = 0
    frontier.filled_words = frontier.waiting = 0
    frontier.spare = _END


@kernel
def push(frontier: Frontier, steps: Array, bucket: int, parent: int, move: int) -> None:
    if frontier.spare == _END:
        index = frontier.waiting
    else:
        index = frontier.spare
        frontier.spare = steps[index].link
    step: Step = steps[index]
    word, bit, newest = bucket >> 6, 1 << (bucket & 63), frontier.newest[bucket]
    step.parent, step.move = parent, move
    step.link = newest if frontier.filled[word] & bit else _END
    frontier.newest[bucket] = index
    frontier.filled[word] |= bit
    frontier.filled_words |= 1 << word
    frontier.waiting += 1


@kernel
def pop(frontier: Frontier, steps: Array) -> tuple[int, int]:
    """The parent and move of the best step. One must be waiting."""
    word = lowest_bit(frontier.filled_words)
    filled = frontier.filled[word]
    bucket = word * _WORD + lowest_bit(filled)
    index = frontier.newest[bucket]
    step: Step = steps[index]
    filled &= filled - (step.link == _END)
    frontier.filled[word] = filled
    frontier.filled_words ^= (filled == 0) << word
    frontier.newest[bucket], step.link = step.link, frontier.spare
    frontier.spare = index
    frontier.waiting -= 1
    return step.parent, step.move
