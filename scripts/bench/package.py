"""Each call of the Python package, beside scikit-image where that has one for the job."""

import contextlib
import functools
import timeit
from typing import Any, NamedTuple

import numpy as np

import bmpway
from peers import installed
from report import Report, milliseconds
from runs import Timing, Unavailable, least
from trials import Trials, sides

LARGEST_PEER_SIDE = 1001  # beyond it scikit-image takes too long
AIM = 10

# A fresh grid for each timing, since a grid keeps what it learns and a field keeps its arrays.
GRID = "grid = Grid(free)"
FIELD = f"{GRID}; field = grid.field(a, moves=8)"
PICTURE = f"{FIELD}; picture = field.picture()"
MAZE = "maze = solve_maze(photo)"


class Call(NamedTuple):
    setup: str = ""
    peer: str = ""  # the same job in skimage.graph


WALLS = "np.where(free, 1.0, np.inf)"
WHOLE_JOBS = {
    "Grid(free).field(a).distances": Call(peer=f"MCP_Geometric({WALLS}, fully_connected=False).find_costs([a])"),
    "Grid(free).field(a, cut_corners=True).distances": Call(peer=f"MCP_Geometric({WALLS}).find_costs([a])"),
    "Grid(costs=costs).field(a, cut_corners=True).distances": Call(peer="MCP_Geometric(costs).find_costs([a])"),
    "Grid(costs=costs).route(a, b, cut_corners=True).cells": Call(peer="route_through_array(costs, a, b)"),
    "Grid(free).route(a, b, moves=8).cells": Call(peer=f"route_through_array({WALLS}, a, b)"),
    'Grid(free).field(a, moves="any").distances': Call(),
}

CALLS = {
    "Grid(free)": Call(),
    "Grid(costs=costs)": Call(),
    "grid[:]": Call(GRID),
    "grid[b]": Call(GRID),
    "grid[b] = False": Call(GRID),
    "grid[:] = free": Call(GRID),
    "grid.field(a)": Call(GRID),
    "grid.field(mask)": Call(GRID),
    "grid[b] = False; grid.field(a)": Call(f"{GRID}; grid.field(a)"),
    "grid.route(a, b)": Call(GRID),
    'grid.route(a, b, width="max")': Call(GRID),
    "grid.table(points)": Call(GRID),
    "field.distances": Call(FIELD),
    "field.directions": Call(FIELD),
    "field.headings": Call(FIELD),
    "field.nearest": Call(f"{GRID}; field = grid.field(points)"),
    "field.route(b).cells": Call(FIELD),
    "field.route(b, smooth=True).waypoints": Call(FIELD),
    "field.route(b, centre=True).cells": Call(FIELD),
    "field.picture()": Call(FIELD),
    "np.asarray(picture)": Call(PICTURE),
    "picture.save(png)": Call(PICTURE),
    "solve_maze(photo)": Call(),
    "maze.picture()": Call(MAZE),
}


def names_for(trials: Trials, side: int) -> dict[str, Any]:
    """What the statements may use. The photo needs more than the small size."""
    maps = trials.maps(side)
    free = maps.array("rooms")
    mask = np.zeros_like(free)
    mask[: side // 4, : side // 4] = True
    names = {
        "np": np,
        "Grid": bmpway.Grid,
        "solve_maze": bmpway.solve_maze,
        "free": free,
        "mask": mask & free,
        "costs": maps.array("hills").astype(float),
        "a": (1, 1),
        "b": tuple(np.argwhere(free)[-1].tolist()),
        "points": maps.pairs("rooms", 50)[:, 1::-1],
        "png": maps.file("out.png"),
    }
    return names | ({"photo": maps.array("photo")} if side > trials.small else {})


def seconds_for(statement: str, setup: str, names: dict[str, Any]) -> float:
    """A quick statement is timed more often."""
    timer = timeit.Timer(statement, setup, globals=names)
    count = 20 if names["free"].size < 10_000 else 1
    return least(lambda: Timing(min(timer.repeat(count, number=1)))).seconds


def time_calls(calls: dict[str, Call], trials: Trials, report: Report) -> None:
    names_at = functools.cache(functools.partial(names_for, trials))

    def cell(statement: str, side: int) -> str:
        call, names = calls[statement], names_at(side)
        if "photo" in statement + call.setup and "photo" not in names:
            raise Unavailable
        ours = seconds_for(statement, call.setup, names)
        if call.peer and side <= LARGEST_PEER_SIDE:
            with contextlib.suppress(Unavailable):
                return report.beside(ours, seconds_for(call.peer, "", names | vars(installed("skimage.graph"))), AIM)
        return milliseconds(ours)

    rows = {f"`{statement}`": statement for statement in calls}
    report.table("ms", rows, sides(trials.small, trials.middle, trials.large), cell)


arrays = functools.partial(time_calls, WHOLE_JOBS)
python = functools.partial(time_calls, CALLS)
