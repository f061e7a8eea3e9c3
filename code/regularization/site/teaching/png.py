"""A figure's PNG, smaller than Typst writes it."""

import io

from PIL import Image


def compact(opaque_png: bytes) -> bytes:
    """The same pixels, without a channel for transparency."""
    out = io.BytesIO()
    with Image.open(io.BytesIO(opaque_png)) as image:
        image.convert("RGB").save(out, "PNG")
    return out.getvalue()
