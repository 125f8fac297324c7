"""Edits, threads, interrupts, and objects that outlive each other."""

import pickle
import signal
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import bmpway


def test_a_field_outlives_its_grid_and_its_edits():
    grid = bmpway.Grid(np.ones((6, 9)))
    field, route = grid.field((0, 0)), grid.route((0, 0), (5, 8))
    grid[:, 4] = False
    assert grid.route((0, 0), (5, 8)) is None
    del grid
    np.testing.assert_array_equal(field.distances, np.add.outer(np.arange(6), np.arange(9)))
    assert field.route((5, 8)).length == route.length == pickle.loads(pickle.dumps(route)).length == 13


@pytest.mark.parametrize("moves", [4, 8, "any"])
def test_a_field_after_edits_is_that_of_a_fresh_grid(moves):
    rng = np.random.default_rng(1)
    free = rng.random((70, 90)) > 0.2
    free[0, 0] = True
    grid = bmpway.Grid(free)
    for _ in range(30):
        y, x = rng.integers(1, 66, 2)
        free[y, x:][:4] = is_free = rng.random() < 0.5
        grid[y, slice(x, x + 4)] = is_free
        fresh = bmpway.Grid(free).field((0, 0), moves=moves)
        np.testing.assert_array_equal(grid.field((0, 0), moves=moves).distances, fresh.distances)


def test_threads_see_the_grid_before_an_edit_or_after_it():
    grid = bmpway.Grid(np.ones((200, 200)))
    ends = (0, 0), (0, 199)

    def work(turn):
        if turn % 4 == 0:
            grid[:150, 100] = turn % 8
            return 199
        if turn % 4 == 1:
            return grid.field(ends[0]).distances[ends[1]]
        return grid.route(*ends).length if turn % 4 == 2 else grid.table(ends)[0, 1]

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(800))) == {199, 499}


def test_a_signal_ends_a_search():
    free = np.random.default_rng(1).random((1500, 1500)) > 0.2
    grid, points = bmpway.Grid(costs=free * np.linspace(1, 2, 1500)), np.argwhere(free)[::400]
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            grid.table(points, moves=8)  # minutes of work
    finally:
        signal.signal(signal.SIGALRM, usual)
    assert grid.route(points[0], points[0]).length == 0
