"""A route, as arrays."""

from __future__ import annotations

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from . import _engine


def _cells(points: bytes) -> NDArray[np.intp]:
    return np.frombuffer(points, np.int32).reshape(-1, 2)[:, ::-1].astype(np.intp)


class Route:
    """A way from a source to a target. It needs neither its field nor its grid.

    >>> route = Grid(np.ones((4, 5))).route((0, 0), (3, 4), moves="any")
    >>> route.length
    5.0
    >>> route.line.tolist()
    [[0.0, 0.0], [3.0, 4.0]]
    """

    length: float
    """In cells or, with costs or a clearance, a cost."""

    walked: float
    """The distance in cells, whatever the costs."""

    width: float
    """The width that it was found for, which is the greatest possible after width="max"."""

    def __init__(
        self,
        path: _engine.RouteData,
        smoothed: _engine.RouteData | None,
        width: float,
        drawn: _engine.Route | None,
    ) -> None:
        self.length, self.walked, self._points, self._line = path
        self.width = width
        self._smoothed = smoothed
        self._drawn = drawn

    @cached_property
    def cells(self) -> NDArray[np.intp]:
        """Each cell in turn, of shape (count, 2). `array[tuple(route.cells.T)]` gives the values along it."""
        return _cells(self._points)

    @cached_property
    def line(self) -> NDArray[np.float64]:
        """The route as a polyline: its ends and bends with moves="any", and otherwise the centres of its cells."""
        if self._line is None:
            return self.cells.astype(np.float64)
        return np.frombuffer(self._line, np.float64).reshape(-1, 2)[:, ::-1].copy()

    @cached_property
    def waypoints(self) -> NDArray[np.intp] | None:
        """After smooth=True, cells with straight and free segments between them. Otherwise None."""
        return None if self._smoothed is None else _cells(self._smoothed[2])

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_drawn": None}

    def __repr__(self) -> str:
        source, target = map(tuple, self.cells[[0, -1]].tolist())
        return f"<Route from {source} to {target}, length {self.length:.7g}>"
