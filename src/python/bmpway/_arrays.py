"""From whatever NumPy can read to the few kinds of array that the engine takes."""

from __future__ import annotations

import os
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine

_FLOATS = (np.dtype(np.float32), np.dtype(np.float64))
NO_POINTS: NDArray[np.int64] = np.empty((0, 2), np.int64)


def _name_type(array: NDArray[Any]) -> str:
    """In Python's words, where NumPy would say "<U3" or "object"."""
    return type(array.item(0)).__name__ if array.size else str(array.dtype)


def numbers(values: ArrayLike, name: str) -> NDArray[Any]:
    """An array of real numbers. Where it is masked, they are 0."""
    if isinstance(values, (str, os.PathLike)):
        raise TypeError(f"{name} must be an array, not {values!r}; read a file with np.load or PIL.Image.open first")
    if hasattr(values, "mask") and isinstance(values, np.ma.MaskedArray):
        values = values.filled(0)  # type: ignore[no-untyped-call]
    array = np.asarray(values)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold real numbers or booleans, not {_name_type(array)}")
    return array


def check_shape(shape: tuple[int, ...], name: str) -> None:
    if len(shape) != 2 or not (0 < shape[0] <= _engine.BMPWAY_MAX_SIDE and 0 < shape[1] <= _engine.BMPWAY_MAX_SIDE):
        raise ValueError(f"{name} must have two dimensions, each from 1 to 1,000,000, not the shape {shape}")
    if shape[0] * shape[1] > 2**31:
        raise ValueError(f"{name} of shape {shape} is past the limit of 2**31 cells")


def _is_pillow_image(values: object, *modes: str) -> bool:
    mode = getattr(values, "mode", None)
    return isinstance(mode, str) and mode in modes


def raster(values: ArrayLike, name: str) -> NDArray[Any]:
    if _is_pillow_image(values, "P"):
        raise ValueError(
            f"{name} is an image with a palette; give image.convert('L') for its greys, "
            "or np.asarray(image) for its indices"
        )
    array = numbers(values, name)
    check_shape(array.shape, name)
    return array


def as_free(array: NDArray[Any]) -> NDArray[np.bool_]:
    """A finite value above 0 is free. Unsigned bytes pass as they are, as any but 0 is true."""
    if array.dtype.kind in "bu" and array.itemsize == 1:
        return array
    free: NDArray[np.bool_] = (array > 0) & (array < np.inf) if array.dtype.kind == "f" else array > 0
    return free


def as_costs(array: NDArray[Any]) -> NDArray[np.floating[Any]]:
    if array.dtype in _FLOATS and array.flags.aligned:
        return array
    return array.astype(np.float64 if array.dtype.kind == "f" and array.itemsize > 4 else np.float32)


def as_points(points: ArrayLike, name: str) -> NDArray[np.int64]:
    """A fresh array of shape (count, 2), from one point or from a list of them."""
    array = np.array(points, order="C", ndmin=2)
    if array.size == 0:
        return NO_POINTS
    if array.dtype.kind not in "iuf":
        raise TypeError(f"{name} must be (row, column) in whole numbers, not {_name_type(array)}")
    if array.ndim != 2 or array.shape[1] != 2:
        raise ValueError(
            f"{name} must be (row, column), or a list of those as np.argwhere gives, not of shape {np.shape(points)}"
        )
    if len(array) == 2 and isinstance(points, tuple) and isinstance(points[0], np.ndarray):
        raise ValueError(
            f"{name} is a tuple of two arrays, which may be two points or np.nonzero's rows and columns; "
            "give a list of points, as np.argwhere does"
        )
    if array.dtype.kind != "i" and not ((array == np.floor(array)) & (abs(array) < 2**62)).all():
        raise ValueError(f"{name} must be (row, column) in whole numbers, on the grid")
    return array.astype(np.int64, copy=False)


def as_point(point: ArrayLike, name: str) -> NDArray[np.int64]:
    points = as_points(point, name)
    if len(points) != 1:
        raise ValueError(f"{name} must be one (row, column), not {len(points)} points")
    return points


def are_free(grid: _engine.Grid, rows: ArrayLike, columns: ArrayLike) -> NDArray[np.bool_]:
    free = np.empty(np.shape(rows), np.bool_)
    _engine.read_cells(grid, np.ascontiguousarray(rows, np.int32), np.ascontiguousarray(columns, np.int32), free)
    return free


def as_place(place: ArrayLike, grid: _engine.Grid, shape: tuple[int, int], name: str) -> NDArray[np.int64]:
    """The points of a place, which may also be a mask. Of a mask, only the free cells count."""
    if isinstance(place, tuple) or np.asarray(place).dtype != bool:
        points = as_points(place, name)
    elif np.shape(place) == shape:
        points = np.argwhere(numbers(place, name))
        points = np.ascontiguousarray(points[are_free(grid, points[:, 0], points[:, 1])], np.int64)
    else:
        raise ValueError(f"a mask as {name} must have the grid's shape {shape}, not {np.shape(place)}")
    if not len(points):
        raise ValueError(f"there is no free cell in {name}")
    return points


def as_pixels(image: ArrayLike) -> NDArray[np.uint8]:
    """Bytes of shape (height, width, channels), with 1, 3 or 4 channels."""
    if _is_pillow_image(image, "P", "PA", "CMYK", "YCbCr", "HSV", "LAB"):  # not RGB as an array
        image = getattr(image, "convert")("RGBA")
    array = numbers(image, "pixels")
    array = array[..., None] if array.ndim == 2 else array
    if array.ndim != 3 or not 1 <= array.shape[2] <= 4:
        raise ValueError(f"pixels must be (height, width) with up to 4 channels, not of shape {array.shape}")
    check_shape(array.shape[:2], "pixels")
    if array.dtype != np.uint8:
        least, most = float(array.min()), float(array.max())
        if not 0 <= least <= most < np.inf:
            raise ValueError("pixels must be finite, and 0 or more")
        white = 1 if most <= 1 else max(most, 255)
        array = np.ceil(array * np.float32(255 / white) - np.float32(1e-4)).astype(np.uint8)
    return np.ascontiguousarray(array[..., [0, 0, 0, 1]] if array.shape[2] == 2 else array)
