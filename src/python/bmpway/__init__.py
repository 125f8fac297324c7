"""Shortest routes and distance fields on grids.

Every point and vector is (row, column), as NumPy indexes.

>>> import bmpway
>>> grid = bmpway.Grid([[1, 1, 1],
...                     [0, 0, 1]])
>>> field = grid.field((0, 0))
>>> field.distances
array([[ 0.,  1.,  2.],
       [inf, inf,  3.]])
>>> field.route((1, 2)).cells.tolist()
[[0, 0], [0, 1], [0, 2], [1, 2]]
"""

from ._engine import VERSION as __version__
from ._field import Field
from ._grid import Grid
from ._maze import Maze, UnclearEndsError, solve_maze
from ._picture import Picture
from ._route import Route

__all__ = ["Field", "Grid", "Maze", "Picture", "Route", "UnclearEndsError", "__version__", "solve_maze"]
