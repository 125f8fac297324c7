"""Solving the picture of a maze."""

from __future__ import annotations

import itertools
import math
from functools import cached_property
from typing import Literal

from numpy.typing import ArrayLike

from . import _arrays, _engine
from ._grid import Grid
from ._picture import Picture
from ._route import Route
from ._rules import Moves, Width, choice, pack_rules, pack_style, split_width, whole


class Maze:
    """A solved picture. `solve_maze` makes one."""

    route: Route | None
    """The way from the start to the goal, or None if walls separate them."""

    def __init__(self, map_: _engine.Map, shape: tuple[int, int], answer: _engine.Answer, route: Route | None) -> None:
        self.route = route
        self._map = map_
        self._shape = shape
        self._answer = answer

    @cached_property
    def grid(self) -> Grid:
        """What was taken for wall and for floor. The outside is open in it."""
        grid = Grid.__new__(Grid)
        grid._adopt(_engine.map_grid(self._map), self._shape)
        return grid

    def picture(
        self,
        *,
        draw: Literal["auto", "over", "route", "map"] = "auto",
        scale: int | None = None,
        legend: bool = True,
        palette: str | None = None,
        contours: float = 0,
        arrows: bool = False,
    ) -> Picture:
        """The heatmap "over" the maze's own picture, only the "route" on it, or the "map" as it was understood.

        The other keywords are those of `Field.picture`.
        """
        return Picture(_engine.draw_answer(self._answer, pack_style(scale, legend, palette, contours, arrows, draw)))

    def __repr__(self) -> str:
        return f"<Maze of shape {self._shape} with {self.route or 'no route'}>"


class UnclearEndsError(ValueError):
    """The picture does not show where the maze starts and ends."""

    candidates: list[tuple[int, int]]
    """The places that may be ends."""

    picture: Picture
    """The maze with rulers, and with the candidates numbered from 1."""


def _unclear_ends(map_: _engine.Map, survey: _engine.Answer) -> UnclearEndsError:
    indices = itertools.count()
    candidates = list(iter(lambda: _engine.map_candidate(map_, next(indices)), None))
    among = f"; the candidates are {', '.join(map(str, candidates))}" if candidates else ""
    error = UnclearEndsError(f"cannot tell where the maze starts and ends, so give start and goal{among}")
    error.candidates = candidates
    error.picture = Picture(_engine.draw_answer(survey, pack_style(None, True, None, 0, False, "auto")))
    return error


def _end(point: ArrayLike | None, shape: tuple[int, int], name: str) -> tuple[int, int] | None:
    if point is None:
        return None
    row, column = _arrays.as_point(point, name)[0].tolist()
    if not (0 <= row < shape[0] and 0 <= column < shape[1]):
        raise ValueError(f"{name} {(row, column)} is outside the picture of shape {shape}; a point is (row, column)")
    return row, column


def solve_maze(
    pixels: ArrayLike,
    start: ArrayLike | None = None,
    goal: ArrayLike | None = None,
    *,
    moves: Moves = None,
    width: Width = 1,
    radius: float = 0,
    max_distance: float = math.inf,
    clearance: float = 0,
    cut_corners: bool = False,
    smooth: bool = False,
    centre: bool = False,
    threshold: int | None = None,
    invert: bool = False,
    outside: Literal["auto", "allow", "block"] = "auto",
    plan: bool = False,
) -> Maze:
    """Finds the walls and the ends in a picture, and the way between them. Raises `UnclearEndsError` if in doubt.

    The picture is grey, RGB or RGBA, as an array or a Pillow image. A given start or goal moves to the nearest cell
    where the walker fits. The rules are those of `Grid`. `threshold` (0 to 256), `invert` and `outside` decide by
    hand what is wall and whether a route may go round the maze, and `plan` reads an architect's drawing.

    >>> rows = ["# #####", "#   # #", "### # #", "#     #", "##### #"]
    >>> pixels = np.kron([[cell == " " for cell in row] for row in rows], np.ones((8, 8)))
    >>> solve_maze(pixels, (0, 12), (39, 44)).route.length
    71.0
    """
    least_width, is_widest = split_width(width)
    rules = pack_rules(moves, least_width, radius, max_distance, clearance, cut_corners)
    image = _arrays.as_pixels(pixels)
    shape = image.shape[0], image.shape[1]
    ends = _end(start, shape, "start"), _end(goal, shape, "goal")
    if start is not None and goal is None:
        raise ValueError("a start needs a goal too")
    level = _engine.BMPWAY_AUTO_THRESHOLD if threshold is None else whole(threshold, "threshold", 0, 256)
    map_ = _engine.read_map(image, *ends, level, invert, choice(outside, "outside", ("auto", "allow", "block")), plan)
    answer, result = _engine.solve_map(map_, *ends, rules, is_widest, smooth, centre)
    if result is None:
        raise _unclear_ends(map_, answer)
    found_width, path, smoothed = result
    return Maze(map_, shape, answer, None if path is None else Route(path, smoothed, found_width, None))
