"""Encodes a palette picture as a PNG.

Compressing is most of a board's time. ISA-L does it three times as fast as Pillow's quickest
setting, and no larger, but Pillow can't be told to use it. So the four chunks are written here.
"""

import struct
import zlib

from isal import isal_zlib
from PIL import Image

from renderers.drawing.palette import palette

MAX_BOARD_BYTES = 70_000

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS_A_PIXEL, _INDEXED_COLOUR = 8, 3


def encode_png(canvas: Image.Image) -> bytes:
    # Each row starts with a 0, for "no filter". Pillow can only pad the ends of rows, so shift it.
    rows = b"\0" + canvas.tobytes("raw", "P", canvas.width + 1)[:-1]
    png = _file(canvas, isal_zlib.compress(rows, 1))
    # Only a very tall imported layout needs the slow way.
    return png if len(png) <= MAX_BOARD_BYTES else _file(canvas, zlib.compress(rows, 9))


def _file(canvas: Image.Image, pixels: bytes) -> bytes:
    header = struct.pack(">IIBB3x", *canvas.size, _BITS_A_PIXEL, _INDEXED_COLOUR)
    chunks = (b"IHDR" + header, b"PLTE" + palette(), b"IDAT" + pixels, b"IEND")
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
