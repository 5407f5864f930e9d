from io import BytesIO

from PIL import Image

from core.deals import deal
from renderers.image import png
from renderers.image.board import draw_scene
from renderers.scene import Scene


def test_pillow_reads_back_every_pixel():
    canvas = draw_scene(Scene(deal(1), "Deal 1"), 720)
    Image.open(BytesIO(png.encode_png(canvas))).verify()
    read = Image.open(BytesIO(png.encode_png(canvas)))
    assert (read.mode, read.size) == ("P", canvas.size)
    assert read.convert("RGB").tobytes() == canvas.convert("RGB").tobytes()


def test_a_picture_over_the_limit_is_compressed_harder(monkeypatch):
    canvas = draw_scene(Scene(deal(1)), 720)
    quick = png.encode_png(canvas)
    monkeypatch.setattr(png, "MAX_BOARD_BYTES", len(quick) - 1)
    small = png.encode_png(canvas)
    assert len(small) < len(quick)
    assert Image.open(BytesIO(small)).tobytes() == canvas.tobytes()
