"""The positions that a proof has reached: a hash table of 16 bytes each, which may forget.

An entry holds the whole position, so two are never confused. Forgetting one only costs time.
"""

from core.solver.cards import ALL, CLUBS, NO_CARD, RANK, only
from core.solver.compiling import Array, count_bits, kernel
from core.solver.position import COLUMNS, PILES, Position

#: A bucket is one line of the processor's cache: four entries of two words.
BUCKET_WORDS = 8
#: The low byte of an entry's second word: the least that a win through the position could take.
MAX_COST = 255


@kernel
def pack(position: Position, loose: int) -> tuple[int, int]:
    """What every card lies on, in 120 bits. The low byte of the second word is left clear.

    Aces need no bits, since after a move each is at home or where it began. No King is stacked.
    """
    # The cards in cells or at the foot of a column: at most twelve, so a bit each tells which.
    resting = ALL & ~(position.home | position.stacked | loose)
    in_cells = 0
    for cell in range(COLUMNS, PILES):
        card = position.top[cell]
        in_cells |= (card != NO_CARD) << count_bits(resting & only(card) - 1)
    homes = 0
    for suit in range(4):
        homes = homes << 4 | count_bits(position.home & CLUBS << suit)
    first = (position.on_major | loose) >> RANK << 16 | homes
    second = position.stacked >> RANK << 20 | in_cells << 8
    return first, second


@kernel
def bucket_of(first: int, second: int, table: Array) -> int:
    """The index of its first word."""
    mixed = first * 0x2545F4914F6CDD1D
    mixed = (mixed ^ mixed >> 32 & 0xFFFFFFFF ^ second) * 0x2545F4914F6CDD1D
    mixed = (mixed ^ mixed >> 32 & 0xFFFFFFFF) * 0x2545F4914F6CDD1D
    return ((mixed >> 33 & 0x7FFFFFFF) * (len(table) // BUCKET_WORDS) >> 31) * BUCKET_WORDS


@kernel
def visit(table: Array, bucket: int, first: int, second: int, cost: int) -> bool:
    """Enter a position. False if it was reached before at no greater cost, which is at least 1."""
    # The costliest entry makes way, as the least was searched from it. Among equals, the oldest.
    victim, worst = bucket, 0
    for entry in range(bucket, bucket + BUCKET_WORDS, 2):
        known = table[entry + 1] & MAX_COST
        if table[entry] == first and table[entry + 1] - known == second and known:
            if known <= cost:
                return False
            table[entry + 1] = second | cost
            return True
        # This makes the most of a vacant entry's 0.
        known = known - 1 & MAX_COST
        if known >= worst:
            victim, worst = entry, known
    for entry in range(victim, bucket, -2):
        table[entry], table[entry + 1] = table[entry - 2], table[entry - 1]
    table[bucket], table[bucket + 1] = first, second | cost
    return True
