"""Writes a PNG with the standard library alone, as a browser's Python must."""

import struct
import zlib

import numpy as np


def png_of(pixels: np.ndarray) -> bytes:
    """`pixels` holds bytes: rows, columns, and red, green, blue and opacity."""
    height, width, _ = pixels.shape
    unfiltered = np.pad(pixels.reshape(height, -1), ((0, 0), (1, 0)))
    chunks = [
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(unfiltered.tobytes()),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
