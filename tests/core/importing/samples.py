"""One deal in several forms, and a winning line for each convention."""

COLUMNS = """\
5C TD 6C 7H 6S 9S KC
8S 6D 9H QH KS TC AS
2H 7C JC TS 4S 4D 6H
AC 5D 3S TH 8C QS 3C
JH 8D JS QD 2D 9D
5S AD 4H 5H 7S 8H
AH QC 4C JD 3D KH
KD 9C 2C 3H 7D 2S
"""

ROWS = """\
5C 8S 2H AC JH 5S AH KD
TD 6D 7C 5D 8D AD QC 9C
6C 9H JC 3S JS 4H 4C 2C
7H QH TS TH QD 5H JD 3H
6S KS 4S 8C 2D 7S 3D 7D
9S TC 4D QS 9D 8H KH 2S
KC AS 6H 3C
"""

LONGEST_RUN_6729 = """\
1a 3b 3c 8d 83 83 68 68 b8 1b
61 52 46 47 42 d2 12 6d b4 6b
68 b8 32 46 4h 4b dh 74 bh 74
7h 7b 34 1c 3d 37 8h ch 24 8h
8h 14 1c 7h 51 51 61 51 25 23
23 2h
"""

CELLS_PLUS_ONE_6735 = """\
1a 1b 1c 6d 68 d7 6d 43 46 c6
2c 46 24 2h 8h 16 31 21 a1 71
7a 6h 71 c2 7c a7 3a 37 87 a5
8a 84 7h 48 c8 17 37 84 3c 63
6h 1h 82 c8 58 5c 65 6h ah dh
26 42 4a 4d
"""

ONE_CARD_6729 = """\
2h 8h 1a 3b 3c 8d 83 83 68 68
b8 1b 61 52 46 47 42 d2 12 6d
b4 6b 6h 5h 68 b8 32 1b d8 1d
16 c1 6c 56 56 c6 46 4c 4h 56
35 c3 4c 4h 2h 8h b4 3b d4 3d
36 c4 3c d3 b3 86 83 78 58 7b
7h 1h 4h 7d 7h 1h 4h 71 7h ch
28 8h 6h 8h 6h 8h 6h 4h 6h 8h
3h 3h 2c d1 2d c1 2c 2h 2h 2h
8h 6h 6h 8h 3h 1h 3h 3h 8h 6h
1h 1h ah 8h 6h 6h 8h ch bh 8h
8h dh
"""

BANNER = "-=" * 11 + "-"
REPORT = """
This game is solveable.
Total number of states checked is 131.
This scan generated 170 states.
"""


def flat(text):
    return text.replace("\n", " ")
