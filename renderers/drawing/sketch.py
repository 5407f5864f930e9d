"""Drawing with smooth edges, which Pillow's own shapes lack."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from renderers.drawing.lettering import fit, font
from renderers.drawing.palette import Colour
from renderers.drawing.shapes import Box, Point, around


class Sketch:
    """Takes sizes in final pixels, draws `zoom` times as large, and shrinks at the end."""

    def __init__(self, width: int, height: int, ground: Colour | None = None, zoom: int = 3):
        self._zoom = zoom
        self._image = Image.new("RGBA", (width * zoom, height * zoom), ground or 0)
        self._draw = ImageDraw.Draw(self._image)

    def box(
        self,
        box: Box,
        radius: float = 0,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        left, top, right, bottom = (round(edge * self._zoom) for edge in box)
        corners = (left, top, max(right - 1, left), max(bottom - 1, top))
        pen = round(width * self._zoom)
        self._draw.rounded_rectangle(corners, round(radius * self._zoom), fill, outline, pen)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        self.box(around(centre, radius), radius, fill, outline, width)

    def shape(
        self, points: Sequence[Point], fill: Colour, outline: Colour | None = None, width: float = 1
    ) -> None:
        self._draw.polygon(self._zoomed(points), fill)
        if outline:
            self.line([*points, *points[:2]], outline, width)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        self._draw.line(self._zoomed(points), colour, round(width * self._zoom), joint="curve")

    def words(
        self,
        at: Point,
        words: str,
        size: int,
        colour: Colour,
        anchor: str = "mm",
        room: float = 1000,
    ) -> None:
        """One line, no wider than `room`. `anchor` is Pillow's: "lm" is left and middle."""
        line, size = fit(words, size, room)
        self._draw.text(self._zoomed([at])[0], line, colour, font(size * self._zoom), anchor)

    def finish(self) -> Image.Image:
        """The drawing at its final size, in RGBA."""
        return self._image.reduce(self._zoom)

    def _zoomed(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]
