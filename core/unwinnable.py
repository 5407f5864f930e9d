"""The deals that can't be won, by number of cells."""

UNWINNABLE: dict[int, frozenset[int]] = {
    4: frozenset({11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948}),
    3: frozenset({11982}),
}
