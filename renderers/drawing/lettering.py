"""The bundled font, and words made to fit."""

from functools import lru_cache
from importlib.resources import as_file, files
from unicodedata import bidirectional, normalize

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
    """One line, without what the font can't draw."""
    kept = (c for c in normalize("NFC", words[:_MOST_CHARACTERS]) if c.isspace() or _can_draw(c))
    return " ".join("".join(kept).split())


def is_drawable(name: str) -> bool:
    """Whether all of it would be drawn, and rightly."""
    return bool(drawable(name)) and drawable(name) == " ".join(normalize("NFC", name).split())


@lru_cache(maxsize=1024)
def _can_draw(character: str) -> bool:
    """False for what would come out as a box, a blank, a stray accent, or backwards."""
    if not character.isprintable() or bidirectional(character) in ("R", "AL", "NSM"):
        return False
    glyph, missing = (bytes(font(SMALLEST_SIZE).getmask(one)) for one in (character, "\uffff"))
    return any(glyph) and glyph != missing
