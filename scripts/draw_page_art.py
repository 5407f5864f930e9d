"""Make the touch table's art from the drawings and the font of the chat's pictures.

python -m scripts.draw_page_art
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from shutil import copyfile

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from core.cards import ACE, KING, Suit, rank_label
from renderers.drawing.palette import FELT, GOLD, PAPER, Colour
from renderers.drawing.shapes import Box, Point, pip, star
from renderers.drawing.sketch import Sketch
from renderers.image import celebration, courts
from renderers.image.layout import CARD_WIDTH

ROOT = Path(__file__).resolve().parent.parent
FONT = ROOT / "renderers/fonts/DejaVuSans-Bold.ttf"
FOLDER = ROOT / "bot/adapters/web/static/art"
#: Each is a file, which a page fetches only if it shows one of its characters. `page.css` has the
#: same ranges. Other characters come from the device's own fonts.
SUBSETS = {
    "dejavu-sans-bold": (*range(0x20, 0x7F), *map(ord, "·–—‘’“”…→×♠♥♦♣")),
    "dejavu-accents": (0xA1, *range(0xBF, 0xD7), *range(0xD8, 0x100)),
    "dejavu-cyrillic": (0x401, *range(0x410, 0x450), 0x451, 0x2116),
}
#: Stands for the colour of the card's suit, which the style sheet sets.
INK: Colour = (1, 2, 3)
_INDEX_SIZE, _BASELINE, _WIDEST_RANK = 35, 30, 43


class SvgSketch(Sketch):
    """Takes the calls that draw a picture, and keeps them as SVG elements."""

    def __init__(self) -> None:
        self.elements: list[str] = []

    def box(
        self,
        box: Box,
        radius: float = 0,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        left, top, right, bottom = box
        size = f'width="{right - left:.4g}" height="{bottom - top:.4g}" rx="{radius:g}"'
        paint = _paint(fill, outline, width)
        self.elements.append(f'<rect x="{left:.4g}" y="{top:.4g}" {size} {paint}/>')

    def shape(
        self, points: Sequence[Point], fill: Colour, outline: Colour | None = None, width: float = 1
    ) -> None:
        self.elements.append(f'<path d="{_path(points)}z" {_paint(fill, outline, width)}/>')

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        self.elements.append(f'<path d="{_path(points)}" {_paint(None, colour, width)}/>')


def _paint(fill: Colour | None, outline: Colour | None, width: float) -> str:
    def name(colour: Colour) -> str:
        return "currentColor" if colour == INK else f"#{bytes(colour).hex()}"

    stroke = f' stroke="{name(outline)}" stroke-width="{width:g}"' if outline else ""
    return f'fill="{name(fill) if fill else "none"}"{stroke}'


def _path(points: Sequence[Point]) -> str:
    tenths = [(round(x * 10), round(y * 10)) for x, y in points]
    steps = [(x - a, y - b) for (a, b), (x, y) in pairwise([(0, 0), *tenths]) if (x, y) != (a, b)]
    return "m" + " ".join(f"{x / 10:g} {y / 10:g}" for x, y in steps).replace(" -", "-")


def _drawn(draw: Callable[[Sketch], None]) -> str:
    sketch = SvgSketch()
    draw(sketch)
    return "".join(sketch.elements)


def _rosette(sketch: Sketch) -> None:
    sketch.shape(star((0, 0), 36, points=20, waist=0.86), GOLD)
    sketch.disc((0, 0), 28, PAPER)


def _rank(font: TTFont, rank: int) -> str:
    """In its place on a card. Tails stay above the line, where the next card can't cut them."""
    glyphs, names = font.getGlyphSet(), font.getBestCmap()

    def write(pen: BoundsPen | TransformPen) -> None:
        x = 0
        for character in rank_label(rank):
            glyph = glyphs[names[ord(character)]]
            glyph.draw(TransformPen(pen, (1, 0, 0, 1, x, 0)))
            x += glyph.width * 0.9

    write(measure := BoundsPen(glyphs))
    left, bottom, right, top = measure.bounds
    scale = _INDEX_SIZE / font["head"].unitsPerEm
    across = min(scale * (1.25 if rank == courts.JACK else 1), _WIDEST_RANK / (right - left))
    down = min(scale, (_BASELINE - 3) / (top - bottom))
    pen = SVGPathPen(glyphs, lambda number: f"{round(number, 1):g}")
    write(TransformPen(pen, (across, 0, 0, -down, 7 - left * across, _BASELINE + bottom * down)))
    return f'<path d="{pen.getCommands()}" fill="currentColor"/>'


def drawings() -> str:
    """Pips are 100 wide around the origin, and portraits are centred on a card's width."""
    font, parts = TTFont(FONT), {}
    for suit in Suit:
        parts[f"pip-{suit.letter}"] = _drawn(
            lambda s, suit=suit: s.shape(pip(suit, (0, 0), 100), INK)
        )
    for rank in range(ACE, KING + 1):
        parts[f"rank-{rank}"] = _rank(font, rank)
    margin = (CARD_WIDTH - courts.PORTRAIT_SIZE[0]) // 2
    for rank, draw in courts.DRAWINGS.items():
        portrait = _drawn(lambda sketch, draw=draw: draw(sketch, INK))
        parts[f"court-{rank}"] = f'<g transform="translate({margin})">{portrait}</g>'
    parts |= {"rosette": _drawn(_rosette), "cup": _drawn(celebration.draw_cup)}
    groups = (f'<g id="{name}" stroke-linejoin="round">{art}</g>\n' for name, art in parts.items())
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>\n{"".join(groups)}</defs></svg>\n'


def icon() -> str:
    sketch = SvgSketch()
    sketch.box((0, 0, 64, 64), 14, FELT)
    sketch.shape(pip(Suit.SPADES, (32, 32), 44), GOLD)
    art = "".join(sketch.elements)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{art}</svg>\n'


def write_app_icon(size: int) -> None:
    """A home screen cuts it to its own shape, so the spade keeps well inside."""
    sketch = Sketch(size, size, FELT)
    sketch.shape(pip(Suit.SPADES, (size / 2, size / 2), size * 0.56), GOLD)
    sketch.finish().convert("RGB").quantize(16).save(FOLDER / f"icon-{size}.png", optimize=True)


def write_font(path: Path, characters: tuple[int, ...]) -> None:
    font = TTFont(FONT, recalcTimestamp=False)
    options = Options(hinting=False, layout_features=["kern"])
    options.drop_tables += ["FFTM", "MATH"]
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(path)


def main() -> None:
    (FOLDER / "cards.svg").write_text(drawings(), encoding="utf-8")
    (FOLDER / "icon.svg").write_text(icon(), encoding="utf-8")
    for size in (192, 512):
        write_app_icon(size)
    for name, characters in SUBSETS.items():
        write_font(FOLDER / f"{name}.woff", characters)
    copyfile(FONT.with_name("LICENSE"), FOLDER / "dejavu.LICENSE.txt")


if __name__ == "__main__":
    main()
