"""Mazes from pixels, and pictures as pixels."""

import doctest
import io
import pkgutil
from importlib import import_module

import numpy as np
import pytest
from PIL import Image

import bmpway

MAZE = Image.open("samples/maze.png")
GREY = np.asarray(MAZE.convert("L"))
LOOKS = {
    "RGBA": MAZE.convert("RGBA"),
    "a palette": MAZE.convert("RGB").quantize(),
    "grey and alpha": MAZE.convert("LA"),
    "floats": GREY / 255,
    "16 bits": GREY.astype(">u2") * 257,
    "strided": np.repeat(GREY, 2, 1)[:, ::2],
}


@pytest.mark.parametrize("look", LOOKS)
def test_every_form_of_a_picture_gives_the_same_route(look):
    np.testing.assert_array_equal(bmpway.solve_maze(LOOKS[look]).route.cells, bmpway.solve_maze(GREY).route.cells)


def test_a_maze_has_its_grid_and_its_picture():
    maze = bmpway.solve_maze(GREY)
    assert maze.grid[tuple(maze.route.cells.T)].all() and not maze.grid[GREY == GREY.min()].any()
    drawn = np.asarray(maze.picture(draw="route", scale=1, legend=False))
    assert 0.7 < (drawn == GREY[..., None]).all(2).mean() < 1


def test_unclear_ends_come_with_a_picture():
    with pytest.raises(bmpway.UnclearEndsError, match="give start and goal") as caught:
        bmpway.solve_maze(np.ones((30, 40)))
    assert caught.value.candidates == [] and np.asarray(caught.value.picture).ndim == 3
    assert bmpway.solve_maze(np.ones((30, 40)), (29, 0), (0, 39)).route.length == 68


def test_a_picture_shows_its_routes_and_is_saved_as_it_is(tmp_path):
    field = bmpway.Grid(np.ones((9, 30))).field((4, 0))
    bare, picture = (field.picture(routes, scale=10, legend=False) for routes in ([None], [field.route((4, 29))]))
    changed = (np.asarray(bare) != np.asarray(picture)).any(2)
    assert changed[45, 50:250].all() and not changed[:20].any()
    np.testing.assert_array_equal(Image.open(io.BytesIO(picture._repr_png_())), picture)
    for name in ("a.png", "a.bmp"):
        picture.save(tmp_path / name)
        np.testing.assert_array_equal(Image.open(tmp_path / name), picture)


def test_the_examples_in_the_docstrings():
    names = ["bmpway", *(f"bmpway.{module.name}" for module in pkgutil.iter_modules(bmpway.__path__))]
    results = [doctest.testmod(import_module(name), extraglobs={"np": np, "Grid": bmpway.Grid}) for name in names]
    assert sum(result.attempted for result in results) > 10 and not any(result.failed for result in results)
