"""Arrays of every kind, and mistakes."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import bmpway

FREE = np.random.default_rng(1).random((9, 70)) > 0.2
FREE[0, :2] = True, False
COSTS = np.random.default_rng(2).integers(1, 100, FREE.shape) * FREE


def unaligned(values):
    array = np.frombuffer(bytearray(values.size * 8 + 1), np.float64, offset=1).reshape(values.shape)
    array[...] = values
    return array


FORMS = {
    **{dtype: lambda a, dtype=dtype: a.astype(dtype) for dtype in ("u1", "i1", ">i2", "u8", "f2", ">f4", "f8", "g")},
    "list": lambda a: a.tolist(),
    "Fortran order": np.asfortranarray,
    "every other column": lambda a: np.repeat(a.astype("f4"), 2, 1)[:, ::2],
    "backward": lambda a: a[::-1, ::-1].astype("u1")[::-1, ::-1],
    "upside down": lambda a: a[::-1].astype("u1")[::-1],
    "unaligned": unaligned,
    "masked": lambda a: np.ma.masked_array(np.where(a, a, 7), a == 0),
    **{str(bad): lambda a, bad=bad: np.where(a, a, bad).astype("f4") for bad in (np.nan, np.inf, -np.inf, -1)},
    "negative bytes": lambda a: np.where(a, a, -1).astype("i1"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_an_array_gives_the_same_grid(form):
    np.testing.assert_array_equal(bmpway.Grid(FORMS[form](FREE.astype(int))), FREE)
    want = bmpway.Grid(costs=COSTS.astype("f4")).field((0, 0)).distances
    np.testing.assert_array_equal(bmpway.Grid(costs=FORMS[form](COSTS)).field((0, 0)).distances, want)


def test_a_broadcast_array_is_read():
    assert bmpway.Grid(np.broadcast_to(True, (3, 5)), np.broadcast_to(2.0, (3, 5))).route((0, 0), (2, 4)).length == 12


@pytest.mark.parametrize("point", [(2, 1), [2, 1], [(2, 1)], np.array([2, 1], ">u2"), (2.0, np.int8(1))])
def test_every_form_of_a_point(point):
    assert bmpway.Grid(np.ones((3, 5))).field(point).distances[2, 1] == 0


@pytest.mark.parametrize("index", [(1, 2), -1, np.s_[2:7:2, 60:], np.s_[..., 3], ([1, 2], [5, 69]), COSTS > 50])
def test_indexing_is_numpys(index):
    grid, free = bmpway.Grid(FREE), FREE.copy()
    np.testing.assert_array_equal(grid[index], free[index])
    grid[index] = free[index] = ~free[index]
    np.testing.assert_array_equal(grid, free)


GRID = bmpway.Grid(FREE)
MISTAKES = [
    (lambda: bmpway.Grid(), "needs free cells"),
    (lambda: bmpway.Grid(np.ones(5)), "two dimensions"),
    (lambda: bmpway.Grid(np.ones((0, 5))), "two dimensions"),
    (lambda: bmpway.Grid(np.broadcast_to(1.0, (10**5, 10**5))), "past the limit"),
    (lambda: bmpway.Grid([["a"]]), "real numbers or booleans, not str"),
    (lambda: bmpway.Grid("map.npy"), "np.load"),
    (lambda: bmpway.solve_maze(Path("maze.png")), "PIL.Image.open"),
    (lambda: bmpway.Grid(Image.new("P", (2, 2))), "palette"),
    (lambda: bmpway.Grid(costs=Image.new("P", (2, 2))), "palette"),
    (lambda: GRID.field({(0, 0)}), "whole numbers, not set"),
    (lambda: bmpway.Grid(np.ones((2, 2), complex)), "real numbers"),
    (lambda: bmpway.Grid(FREE, COSTS[1:]), "do not match"),
    (lambda: bmpway.Grid(costs=[[1e300]]), "float32"),
    (lambda: bmpway.Grid(costs=[[1e-300]]), "float32"),
    (lambda: GRID.field((9, 0)), r"\(9, 0\) is outside the grid of shape \(9, 70\)"),
    (lambda: GRID.field((0, -1)), "outside"),
    (lambda: GRID.field((2**32, 0)), "outside"),
    (lambda: GRID.field((2**70, 0)), "whole numbers"),
    (lambda: GRID.field((0, 1)), r"the source \(0, 1\) is a barrier; the nearest free cell is \(0, 0\)"),
    (lambda: GRID.field((0.5, 0)), "whole numbers"),
    (lambda: GRID.field((np.nan, 0)), "whole numbers"),
    (lambda: GRID.field(np.nonzero(FREE)), "argwhere"),
    (lambda: GRID.field(np.nonzero([[0, 0, 1], [1, 0, 0]])), "tuple of two arrays"),
    (lambda: GRID.field([]), "no free cell"),
    (lambda: GRID.field(~FREE), "no free cell"),
    (lambda: GRID.field(FREE[1:]), "the grid's shape"),
    (lambda: GRID.field(None), "whole numbers"),
    (lambda: GRID.field((0, 0), moves=5), "4, 8 or 'any'"),
    (lambda: GRID.field((0, 0), width=2.5), "whole cells"),
    (lambda: GRID.field((0, 0), width="max"), "a number"),
    (lambda: GRID.field((0, 0), width=10**400), "too large"),
    (lambda: GRID.field((0, 0), radius=np.nan), "radius"),
    (lambda: GRID.field((0, 0), moves=4, cut_corners=True), "corners"),
    (lambda: GRID.field((0, 0), threads=0), "threads"),
    (lambda: GRID.route([(0, 0), (0, 0)], (0, 0)), r"one \(row, column\)"),
    (lambda: GRID.route((0, 0), (0, 1)), r"the target \(0, 1\) is a barrier"),
    (lambda: GRID.table(np.zeros((20000, 2))), "past the limit"),
    (lambda: GRID.field((0, 0)).picture([3]), "routes must"),
    (lambda: GRID.field((0, 0)).picture(palette="mud"), "mud"),
    (lambda: GRID.field((0, 0)).picture(scale=10**6), "choose a scale from 1"),
    (lambda: GRID.field((0, 0)).picture(bmpway.Grid(np.ones((99, 99))).route((0, 0), (98, 98))), "outside"),
    (lambda: bmpway.solve_maze(np.ones((4, 4, 5))), "channels"),
    (lambda: bmpway.solve_maze(-np.ones((4, 4))), "0 or more"),
    (lambda: bmpway.solve_maze(FREE, (0, 0), (9, 0)), "outside"),
]


@pytest.mark.parametrize("mistake, words", MISTAKES)
def test_a_mistake_says_what_is_wrong(mistake, words):
    with pytest.raises((ValueError, TypeError), match=words):
        mistake()
