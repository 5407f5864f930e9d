"""Shares out the lost moves, as finely as the searches can vouch for."""

from collections.abc import Iterator

from core.review.facts import Cost
from core.review.ledger import Ledger

#: A stretch that isn't proven at fault has at least so many moves, or else ends at a proof.
_SHORTEST_STRETCH = 3


def share_out(ledger: Ledger, margin: int) -> list[tuple[int, Cost]]:
    """Each cost, without its cause, and the ledger's position before it."""
    stretches, found, at = dict(_stretches(ledger, margin)), [], 0
    while at <= ledger.end:
        came, left = ledger.came[at], ledger.left[at]
        if left > came:
            found.append((at, Cost(came + 1, left, left - came, exact=True, certain=True)))
        stop = stretches.get(at, at + 1)
        if at in stretches:
            last = ledger.came[stop]
            cost = last - left + ledger.needed[stop] - ledger.needed[at]
            exact = ledger.is_exact(at) and ledger.is_exact(stop)
            found.append((at, Cost(left + 1, last, cost, exact, ledger.is_at_fault(at, stop))))
        at = stop
    return found


def _stretches(ledger: Ledger, margin: int) -> Iterator[tuple[int, int]]:
    """The positions between which moves were lost. A later pair replaces one with its start."""
    start = stop = 0
    for at in range(ledger.end):
        if at < stop or not ledger.lost(at, at + 1):
            continue
        previous, start = (start if at == stop else at - 1), at
        # A line that is too long makes the move before it look bad, when a later one was.
        stop = next(b for b in range(at + 1, ledger.end + 1) if _may_end(ledger, at, b, margin))
        if stop == at + 1 and not ledger.is_at_fault(at, stop):
            # The game's last move has none after it to share the doubt with.
            start = previous
        yield start, stop


def _may_end(ledger: Ledger, start: int, stop: int, margin: int) -> bool:
    if stop == ledger.end or ledger.is_exact(stop):
        return True
    if stop not in ledger.searched:
        return False
    if ledger.is_at_fault(start, stop):
        return True
    if ledger.lost(stop, stop + 1) and ledger.is_at_fault(stop, stop + 1) and stop > start + 1:
        return True
    return stop - start >= _SHORTEST_STRETCH and ledger.lost(start, stop) >= margin
