"""The longest games that are real, and texts of the largest size that are no game."""

from collections.abc import Iterator
from itertools import count

from core.game import MAX_MOVES
from core.importing import MAX_BYTES
from tests.core.importing.samples import COLUMNS, LONGEST_RUN_6729

_MOVES = ["1a", *["ab", "ba"] * (MAX_MOVES // 2)][:MAX_MOVES]
_IN_WORDS = {
    "1a": "move from column 1 to free cell a",
    "ab": "move from free cell a to free cell b",
    "ba": "move from free cell b to free cell a",
}
_NOTE = "Attempt {} took me a while, and I still wonder whether some shorter way exists.\n"
#: Column 1 is a run of twelve cards, which the rules go through at every move.
LONG_RUN = """\
Foundations: C-0 D-0 H-0 S-0
: KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H
: AH AS AC AD 2S 3H 4S 5H 6S 7H 8S 9H TS JH QS KH
: 2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 7C 7D 8C 8D 9C 9D TC TD JC JD QC QD KC KD
:
:
:
:
:
"""


def ten_to_a_line(moves: list[str]) -> str:
    return "\n".join(" ".join(moves[i : i + 10]) for i in range(0, len(moves), 10))


def numbered(form: str, moves: list[str]) -> str:
    return "\n".join(form.format(number, move) for number, move in enumerate(moves, 1))


def longest_games() -> dict[str, str]:
    """Each has `MAX_MOVES` moves. None wins, so every convention is tried to the end."""
    worded = [_IN_WORDS[move] for move in _MOVES]
    return {
        "export": f"#6729\n{ten_to_a_line(_MOVES)}",
        "one line": f"#6729 {' '.join(_MOVES)}",
        "numbered": f"#6729\n{numbered('{}. {}', _MOVES)}",
        "steps in words": f"#6729\n{numbered('Step {}: {}', worded)}",
        "words on one line": "#6729\n" + ", ".join(f"from {a} to {b}" for a, b in _MOVES),
        "long runs": LONG_RUN + ten_to_a_line(["14x12", "41x12"] * (MAX_MOVES // 2)),
    }


def with_notes(size: int) -> str:
    """A won game, and about `size` bytes of remarks below it."""
    return f"#6729\n{LONGEST_RUN_6729}" + "".join(map(_NOTE.format, range(size // len(_NOTE))))


def filled(piece: str, before: str = "", after: str = "", size: int = MAX_BYTES) -> str:
    """`piece` over and over, up to `size` bytes. A `¤` in it becomes a number that counts up."""
    room = size - len((before + after).encode())
    if "¤" not in piece:
        return before + piece * (room // len(piece.encode())) + after

    def pieces(room: int) -> Iterator[str]:
        for number in count():
            text = piece.replace("¤", str(number))
            if (room := room - len(text.encode())) < 0:
                return
            yield text

    return before + "".join(pieces(room)) + after


def hard_cases() -> dict[str, bytes]:
    """One for each way in which a text has been, or could be, dear to read."""
    shuffle = ten_to_a_line(_MOVES[:-1])
    every_character = "".join(map(chr, range(0x800, 0xD800)))
    texts = {
        "249 kB of U+FDFA": "\ufdfa" * 83_000,
        "characters that expand": filled("⑽"),
        "combining marks": filled("\u0301\u0316", "a"),
        "every character": every_character,
        "blank lines": filled("\n"),
        "tiny lines": filled("a\n"),
        "tiny lines that differ": filled("w¤\n", "#6729\n"),
        "empty columns": filled(": "),
        "tabs": filled("\t", COLUMNS),
        "digits": filled("1"),
        "commas after an option": filled(",", "#6729\nhard"),
        "cards": filled("5c 9s "),
        "cards with no spaces": filled("5♣", ": "),
        "tokens": filled(".2", "#6729\n"),
        "a word that is also a card": filled("to 'as ", "617 ", size=MAX_BYTES // 2),
        "labels that differ": filled("// homes: column 1 ks (¤", "#6729 "),
        "lines of homes": filled("h-k c-k d-k s-k\n"),
        "moves": filled("ab ba ", "#6729\n1a "),
        "moves with four readings": filled("5d cell ", "#6729\n", size=MAX_BYTES // 8),
        "cards named in part": filled("park the king, a1 ", "#6729\n", size=MAX_BYTES // 8),
        "labelled columns": filled("pile¤: 5c 9s\n"),
        "notes": with_notes(MAX_BYTES - 10_000),
        "nested JSON": filled("["),
        "wide JSON": filled("[[[[]]]],", "[", "[]]"),
        "three deals to replay": f"By 617\n24 {shuffle} 11",
    }
    return {name: text.encode() for name, text in texts.items()} | {
        "UTF-16": ("⑽ " * (MAX_BYTES // 4 - 1)).encode("utf-16"),
        "Windows-1252": ("½ " * (MAX_BYTES // 2)).encode("cp1252"),
    }
