"""A distance field, and what is read off it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._arrays import as_place
from ._picture import Picture
from ._route import Route
from ._rules import pack_style


class Field:
    """Every cell's distance from the nearest source, and its way back. `Grid.field` makes one.

    It keeps its values when the grid is edited or dropped. Each array is made when it is first read.

    >>> field = Grid(np.ones((1, 4))).field([(0, 0), (0, 3)])
    >>> field.nearest
    array([[0, 0, 1, 1]], dtype=int32)
    >>> field.directions[0, 1].tolist()
    [0, -1]
    """

    def __init__(
        self, built: tuple[_engine.Field, float], grid: _engine.Grid, shape: tuple[int, int], sources: NDArray[np.int64]
    ) -> None:
        self._field, self._width = built
        self._grid = grid
        self._shape = shape
        self._sources = sources

    @property
    def sources(self) -> NDArray[np.int64]:
        """The cells that the wave started from, of shape (count, 2)."""
        return self._sources.copy()

    @cached_property
    def distances(self) -> NDArray[np.float64]:
        """Each cell's distance, or its cost; inf where it is not reached."""
        array = np.empty(self._shape, np.float64)
        _engine.fill_distances(self._field, array)
        return array

    @cached_property
    def directions(self) -> NDArray[np.int8]:
        """A flow field of shape (height, width, 2): each cell's step toward its source, or (0, 0) if it has none."""
        array = np.empty((*self._shape, 2), np.int8)
        _engine.fill_directions(self._field, array)
        return array

    @cached_property
    def headings(self) -> NDArray[np.float32]:
        """Like `directions`, but as unit vectors along the route. With moves="any" they point along the true line."""
        array = np.empty((*self._shape, 2), np.float32)
        _engine.fill_headings(self._field, array)
        return array

    @cached_property
    def nearest(self) -> NDArray[np.int32]:
        """The index in `sources` of each cell's nearest one; -1 where it is not reached."""
        array = np.empty(self._shape, np.int32)
        _engine.fill_nearest(self._field, array)
        return array

    def route(self, target: ArrayLike, *, smooth: bool = False, centre: bool = False) -> Route | None:
        """A shortest route from the nearest source, or None. The target is a point, or the nearest of a list or a mask.

        `centre` moves it to the middle of its passages, and `smooth` adds waypoints.

        >>> Grid(np.ones((3, 3))).field((0, 0)).route((2, 1))
        <Route from (0, 0) to (2, 1), length 3>
        """
        traced = _engine.trace_route(self._field, as_place(target, self._grid, self._shape, "target"))
        if traced is None:
            return None
        drawn, path = _engine.centre_route(self._field, traced[0]) if centre else traced
        if not smooth:
            return Route(path, None, self._width, drawn)
        drawn, smoothed = _engine.smooth_route(self._field, drawn)
        return Route(path, smoothed, self._width, drawn)

    def picture(
        self,
        routes: Route | Iterable[Route | None] | None = None,
        *,
        scale: int | None = None,
        legend: bool = True,
        palette: str | None = None,
        contours: float = 0,
        arrows: bool = False,
    ) -> Picture:
        """The heatmap with the routes on it. A None among them, for a route that does not exist, is passed over.

        `scale` is in pixels a cell, `palette` is "lagoon", "ember", "ice" or "sand", `contours` is the distance
        between bands, and `arrows` shows the headings.
        """
        drawn = []
        for route in [routes] if routes is None or isinstance(routes, Route) else routes:
            if route is None:
                continue
            if not isinstance(route, Route) or route._drawn is None:
                raise TypeError(f"routes must come from Field.route or Grid.route in this process, unlike {route!r}")
            drawn.append(route._drawn)
        style = pack_style(scale, legend, palette, contours, arrows, "map")
        return Picture(_engine.draw_field(self._field, self._sources, tuple(drawn), style))

    def __repr__(self) -> str:
        return f"<Field of shape {self._shape}>"
