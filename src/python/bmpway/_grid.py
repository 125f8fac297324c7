"""A grid, and the three kinds of search on it."""

from __future__ import annotations

import math
import threading
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arrays, _engine
from ._field import Field
from ._route import Route
from ._rules import Moves, Width, pack_rules, split_width, thread_limit

_MOST_FINDERS = 4


class Grid:
    """Which cells are free, and what crossing them costs. The arrays are copied, and threads may share a grid.

    In `free` and in `costs`, a cell is a barrier unless its value is finite, above 0 and not masked. A step costs its
    length times the mean of its two cells' costs.

    >>> grid = Grid(costs=[[1, 9, 1],
    ...                    [1, 1, 1]])
    >>> grid.route((0, 0), (0, 2)).length
    4.0
    >>> grid[1, 1] = False
    >>> grid.route((0, 0), (0, 2)).length
    10.0

    The searches take these rules as keywords:

    moves
        4 (the default); 8, to add diagonal steps that cut no corner; or "any", for true distances at any angle.
    width
        No passage narrower than this many cells is used.
    radius
        A round body: a cell is closed if a barrier's centre is this near to its own.
    max_distance
        Cells that are farther are not reached.
    clearance
        Cells within this distance of the radius cost more, so routes keep away from barriers where they can.
    cut_corners
        8 moves, where a diagonal step needs only its own two cells, as in scikit-image.
    """

    def __init__(self, free: ArrayLike | None = None, costs: ArrayLike | None = None) -> None:
        cells = None if free is None else _arrays.as_free(_arrays.raster(free, "free"))
        values = None if costs is None else _arrays.as_costs(_arrays.raster(costs, "costs"))
        given = values if cells is None else cells
        if given is None:
            raise TypeError("a Grid needs free cells, costs or both")
        if values is not None and values.shape != given.shape:
            raise ValueError(f"costs of shape {values.shape} do not match free, of shape {given.shape}")
        self._adopt(_engine.make_grid(cells, values), (given.shape[0], given.shape[1]))

    def _adopt(self, grid: _engine.Grid, shape: tuple[int, int]) -> None:
        self._grid = grid
        self._shape = shape
        self._lock = threading.RLock()
        self._idle_finders: list[tuple[_engine.Rules, _engine.Finder]] = []  # a fresh list after each edit

    @property
    def shape(self) -> tuple[int, int]:
        """(height, width)"""
        return self._shape

    def field(
        self,
        sources: ArrayLike,
        *,
        moves: Moves = None,
        width: float = 1,
        radius: float = 0,
        max_distance: float = math.inf,
        clearance: float = 0,
        cut_corners: bool = False,
        threads: int | None = None,
    ) -> Field:
        """Spreads a wave from one source, a list of them or a boolean mask. threads=1 forbids a helper thread.

        >>> Grid(np.ones((2, 3))).field((0, 0), moves=8).distances.round(2)
        array([[0.  , 1.  , 2.  ],
               [1.  , 1.41, 2.41]])
        """
        rules = pack_rules(moves, width, radius, max_distance, clearance, cut_corners)
        grid = self._grid
        points = _arrays.as_place(sources, grid, self._shape, "sources")
        built = _engine.build_field(grid, points, _arrays.NO_POINTS, rules, False, thread_limit(threads))
        return Field(built, grid, self._shape, points)

    def route(
        self,
        source: ArrayLike,
        target: ArrayLike,
        *,
        moves: Moves = None,
        width: Width = 1,
        radius: float = 0,
        max_distance: float = math.inf,
        clearance: float = 0,
        cut_corners: bool = False,
        smooth: bool = False,
        centre: bool = False,
    ) -> Route | None:
        """A shortest route between two points, or None. The grid is learnt on the way, so later calls are quicker.

        width="max" finds the widest route. `smooth` and `centre` are as in `Field.route`.

        >>> Grid(np.ones((3, 9))).route((0, 0), (2, 8), width="max").width
        3.0
        """
        least_width, is_widest = split_width(width)
        rules = pack_rules(moves, least_width, radius, max_distance, clearance, cut_corners)
        start, end = _arrays.as_point(source, "source"), _arrays.as_point(target, "target")
        if is_widest or smooth or centre:
            grid = self._grid
            field = Field(_engine.build_field(grid, start, end, rules, is_widest, 1), grid, self._shape, start)
            return field.route(end, smooth=smooth, centre=centre)
        found = self._find(rules, start, end)
        return None if found is None else Route(found[1], None, float(least_width), found[0])

    def _find(
        self, rules: _engine.Rules, source: NDArray[np.int64], target: NDArray[np.int64]
    ) -> tuple[_engine.Route, _engine.RouteData] | None:
        """A finder serves one thread at a time, so it leaves the list while it works."""
        with self._lock:
            grid, idle = self._grid, self._idle_finders
            entry = next((entry for entry in idle if entry[0] == rules), None)
            if entry:
                idle.remove(entry)
        entry = entry or (rules, _engine.make_finder(grid, rules))
        try:
            return _engine.find_route(entry[1], source, target)
        finally:
            with self._lock:
                idle.append(entry)
                del idle[:-_MOST_FINDERS]

    def table(
        self,
        sources: ArrayLike,
        targets: ArrayLike | None = None,
        *,
        moves: Moves = None,
        width: float = 1,
        radius: float = 0,
        max_distance: float = math.inf,
        clearance: float = 0,
        cut_corners: bool = False,
        threads: int | None = None,
    ) -> NDArray[np.float64]:
        """The length from each source to each target, or to each other; inf with no route. It uses all cores.

        >>> Grid(np.ones((4, 5))).table([(0, 0), (3, 4)], moves="any")
        array([[0., 5.],
               [5., 0.]])
        """
        rules = pack_rules(moves, width, radius, max_distance, clearance, cut_corners)
        grid = self._grid
        rows = _arrays.as_place(sources, grid, self._shape, "sources")
        columns = rows if targets is None else _arrays.as_place(targets, grid, self._shape, "targets")
        if len(rows) * len(columns) > _engine.BMPWAY_MAX_TABLE_ENTRIES:
            raise ValueError(f"a table of {len(rows)} by {len(columns)} is past the limit of 100 million lengths")
        lengths = np.empty((len(rows), len(columns)), np.float64)
        _engine.fill_table(grid, rows, columns, rules, thread_limit(threads), lengths)
        return lengths

    def _select(self, index: Any) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """The row and the column of each cell that the index picks, at a cost in step with their number."""
        height, width = self._shape
        rows = np.broadcast_to(np.arange(height, dtype=np.int32)[:, None], self._shape)
        columns = np.broadcast_to(np.arange(width, dtype=np.int32), self._shape)
        return rows[index], columns[index]

    def __getitem__(self, index: Any) -> NDArray[np.bool_]:
        """Whether cells are free, by any index that NumPy takes. It is a copy."""
        free: NDArray[np.bool_] = _arrays.are_free(self._grid, *self._select(index))[()]
        return free

    def __setitem__(self, index: Any, free: ArrayLike) -> None:
        """Frees or closes cells. A cell without a cost stays a barrier. Earlier fields and routes keep their values."""
        rows, columns = self._select(index)
        values = np.broadcast_to(_arrays.as_free(_arrays.numbers(free, "a cell")), rows.shape)
        edits = np.ascontiguousarray(rows), np.ascontiguousarray(columns), np.ascontiguousarray(values)
        with self._lock:
            self._idle_finders = []
            self._grid = _engine.edit_cells(self._grid, *edits)

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> NDArray[Any]:
        return np.asarray(self[...], dtype)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a Grid cannot be pickled or copied; make another from the same arrays")

    def __repr__(self) -> str:
        return f"<Grid of shape {self._shape}>"
