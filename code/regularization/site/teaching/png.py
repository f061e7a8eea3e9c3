"""A figure's PNG, at a third of the size that Typst writes."""

import io
import struct
import zlib

import numpy as np
from PIL import Image

SIGNATURE = b"\x89PNG\r\n\x1a\n"
EIGHT_BIT_RGB = bytes([8, 2, 0, 0, 0])  # with the usual compression and filters, not interlaced
LEVEL = 3  # the last of zlib's quick ones


def compact(opaque_png: bytes) -> bytes:
    """The same pixels, without a channel for transparency.

    Pillow's writer tries several filters on each row. Flat colours need none, so this makes as
    small a file in a quarter of the time.
    """
    with Image.open(io.BytesIO(opaque_png)) as image:
        width, height = image.size
        rows = np.frombuffer(image.tobytes("raw", "RGB"), np.uint8).reshape(height, -1)
    unfiltered = np.pad(rows, [(0, 0), (1, 0)])  # a row starts with its filter, and 0 is none
    return (
        SIGNATURE
        + _chunk(b"IHDR", struct.pack(">II", width, height) + EIGHT_BIT_RGB)
        + _chunk(b"IDAT", zlib.compress(unfiltered.data, LEVEL))
        + _chunk(b"IEND", b"")
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
