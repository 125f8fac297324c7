"""Keywords, as the engine takes them."""

from __future__ import annotations

import math
import operator
from typing import Literal

from . import _engine

Moves = Literal[4, 8, "any"] | None
Width = float | Literal["max"]

_MOVES = {4: 4, 8: 8, "any": _engine.BMPWAY_MOVES_ANY, None: _engine.BMPWAY_MOVES_AUTO}


def _real(value: object, name: str) -> float:
    if isinstance(value, (str, bytes)) or not hasattr(value, "__float__"):
        raise TypeError(f"{name} must be a number, not {value!r}")
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{name} is too large") from None


def whole(value: int, name: str, least: int, most: int) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def choice(value: str, name: str, words: tuple[str, ...]) -> int:
    if value not in words:
        raise ValueError(f"{name} must be one of {words}, not {value!r}")
    return words.index(value)


def thread_limit(threads: int | None) -> int:
    return 0 if threads is None else whole(threads, "threads", 1, 4096)


def pack_rules(
    moves: Moves, width: float, radius: float, max_distance: float, clearance: float, cut_corners: bool
) -> _engine.Rules:
    if moves not in _MOVES:
        raise ValueError(f"moves must be 4, 8 or 'any', not {moves!r}")
    cells = _real(width, "width")
    if not 1 <= cells <= _engine.BMPWAY_MAX_SIDE:
        raise ValueError(f"width must be from 1 to 1,000,000 cells, not {width}")
    if moves != "any" and not cells.is_integer():
        raise ValueError(f"width must be whole cells unless moves is 'any', not {width}")
    return (
        _MOVES[moves],
        math.ceil(cells),
        0.0 if cells.is_integer() else cells,
        _real(radius, "radius"),
        _real(max_distance, "max_distance"),
        _real(clearance, "clearance"),
        bool(cut_corners),
    )


def split_width(width: Width) -> tuple[float, bool]:
    """The width to start from, and whether the widest route is wanted."""
    return (1, True) if width == "max" else (width, False)


def pack_style(
    scale: int | None, legend: bool, palette: str | None, contours: float, arrows: bool, draw: str
) -> _engine.Style:
    return (
        0 if scale is None else whole(scale, "scale", 1, _engine.BMPWAY_MAX_SIDE),
        bool(legend),
        palette,
        _real(contours, "contours"),
        bool(arrows),
        choice(draw, "draw", ("auto", "over", "route", "map")),
    )
