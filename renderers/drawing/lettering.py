"""The bundled font, and words made to fit."""

from functools import lru_cache
from importlib.resources import as_file, files
from unicodedata import bidirectional, category, normalize

from anyascii import anyascii
from PIL import ImageFont

SMALLEST_SIZE = 14
# More than any picture can show; it keeps the cost of measuring bounded.
_MOST_CHARACTERS = 120


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    # From a path, FreeType maps the file once; from bytes, each size would hold its own copy.
    with as_file(files("renderers") / "fonts" / "DejaVuSans-Bold.ttf") as path:
        # The basic engine is the same on every machine, and the faster one.
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def fit(words: str, size: int, width: float, smallest: int = SMALLEST_SIZE) -> tuple[str, int]:
    """One line no wider than `width`, and its size: shrunk first, and cut short if need be."""
    line = drawable(words)
    while (length := font(size).getlength(line)) > width and len(line) > 1:
        if size > smallest:
            size = max(min(int(size * width / length), size - 1), smallest)
        else:
            line = line[: max(min(int(len(line) * width / length), len(line) - 2), 0)] + "…"
    return line, size


def drawable(words: str) -> str:
    """One line, with Latin letters for what the font can't draw. Empty if nothing would show."""
    spelled = "".join(map(_spelling, normalize("NFC", words[:_MOST_CHARACTERS])))
    return " ".join(spelled.split())[:_MOST_CHARACTERS]


def drawable_name(name: str, position: int) -> str:
    """Never empty: a player whose name is invisible goes by their position in the list."""
    return drawable(name) or f"№ {position}"


@lru_cache(maxsize=1024)
def _spelling(character: str) -> str:
    if character.isspace():
        return " "
    if category(character) in ("Cc", "Cf"):
        return ""
    return character if _can_draw(character) else anyascii(character).replace("`", "‘")


def _can_draw(character: str) -> bool:
    """False for what would come out as a box, a blank, a stray accent, or backwards."""
    if not character.isprintable() or bidirectional(character) in ("R", "AL", "NSM"):
        return False
    glyph, missing = (bytes(font(SMALLEST_SIZE).getmask(one)) for one in (character, "\uffff"))
    return any(glyph) and glyph != missing
