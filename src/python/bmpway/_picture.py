"""A picture, as an array, a file or a notebook's output."""

from __future__ import annotations

import os
import struct
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _engine


def _png_chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


class Picture:
    """RGB pixels. Jupyter shows them, and `np.asarray` gives them with shape (height, width, 3).

    >>> picture = Grid(np.ones((4, 5))).field((0, 0)).picture(scale=2, legend=False)
    >>> np.asarray(picture).shape
    (8, 10, 3)
    """

    def __init__(self, painted: _engine.Pixels) -> None:
        height, width, pixels = painted
        self._pixels = np.frombuffer(pixels, np.uint8).reshape(height, width, 3)

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self._pixels, dtype) if copy else np.asarray(self._pixels, dtype)

    def _repr_png_(self) -> bytes:
        height, width, _ = self._pixels.shape
        rows = np.zeros((height, 1 + 3 * width), np.uint8)  # each starts with its filter, which is none
        rows[:, 1:] = self._pixels.reshape(height, -1)
        header = _png_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        return (
            b"\x89PNG\r\n\x1a\n" + header + _png_chunk(b"IDAT", zlib.compress(rows.data, 1)) + _png_chunk(b"IEND", b"")
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the format of the path's extension. Any but .png needs Pillow."""
        if Path(path).suffix.lower() == ".png":
            Path(path).write_bytes(self._repr_png_())
            return
        try:
            from PIL import Image
        except ImportError:
            raise ValueError(f"saving {os.fspath(path)!r} needs Pillow; install it, or save a .png") from None
        Image.fromarray(self._pixels).save(path)

    def __repr__(self) -> str:
        return f"<Picture of shape {self._pixels.shape}>"
