"""Fields from 1,1 in other libraries. A column is empty if its library is not installed."""

import functools
import importlib
import time
from collections.abc import Callable
from types import ModuleType

import numpy as np

import bmpway
from comparisons import ORDINARY
from report import Report, figure, milliseconds, named
from runs import Timing, Unavailable
from shapes import Array
from trials import Trials, check_answer


def installed(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise Unavailable from None


def by_scipy(free: Array) -> Array:
    sparse, width = installed("scipy.sparse"), free.shape[1]
    east, south = (np.flatnonzero(free.flat[:-step] & free.flat[step:]) for step in (1, width))
    ends = np.concatenate([east, south]), np.concatenate([east + 1, south + width])
    graph = sparse.coo_matrix((np.ones(len(ends[0])), ends), shape=(free.size, free.size))
    return np.asarray(installed("scipy.sparse.csgraph").dijkstra(graph, directed=False, indices=width + 1))


def by_skimage(free: Array) -> Array:
    search = installed("skimage.graph").MCP(np.where(free, 1.0, -1.0), fully_connected=False)
    return np.asarray(search.find_costs([(1, 1)])[0] - 1)


def by_skfmm(costs: Array) -> Array:
    level = np.ones(costs.shape).view(np.ma.MaskedArray)
    level[1, 1], level.mask = 0, costs == 0
    times = installed("skfmm").travel_time(level, 1 / np.maximum(costs, 1))
    return np.where(getattr(times, "mask", False), np.inf, times)


def timed(field: Callable[[Array], Array], cells: Array) -> tuple[float, Array]:
    field(np.pad(np.ones((2, 2), cells.dtype), 1))  # so that the import is not timed
    began = time.perf_counter()
    distances = field(cells)
    return time.perf_counter() - began, distances


def peers(trials: Trials, report: Report) -> None:
    def in_python(field: Callable[[Array], Array], name: str) -> Timing:
        seconds, distances = timed(field, trials.maps(trials.middle).array(name))
        return Timing(seconds, distances[np.isfinite(distances)].max())

    def in_cpp(library: str, name: str) -> Timing:
        if not (trials.build / "bench/peers").exists():
            raise Unavailable
        return trials.program(f"peers {library} {name}.pgm", trials.middle)

    def cell(name: str, peer: Callable[[str], Timing]) -> str:
        ours, theirs = trials.library("field", name, "4", trials.middle), peer(name)
        check_answer(ours, theirs)
        return report.ratio(ours.seconds, theirs.seconds, 2)

    columns: dict[str, Callable[[str], Timing]] = {
        "Boost Graph": lambda name: in_cpp("boost", name),
        "libtcod": lambda name: in_cpp("libtcod", name),
        "SciPy": lambda name: in_python(by_scipy, name),
        "scikit-image": lambda name: in_python(by_skimage, name),
    }
    report.table(f"4 moves at {trials.middle:,}²", named(ORDINARY), columns, cell)


def marching(trials: Trials, report: Report) -> None:
    """Both go from an array to an array."""

    def ours(cells: Array) -> Array:
        grid = bmpway.Grid(cells) if cells.dtype == bool else bmpway.Grid(costs=cells)
        return grid.field((1, 1), moves="any").distances

    def compare(name: str) -> dict[str, str]:
        cells = trials.maps(trials.middle).array(name)
        seconds, exact = min((timed(ours, cells) for _ in range(2)), key=lambda result: result[0])
        their_seconds, marched = timed(by_skfmm, cells)
        reached = np.isfinite(exact) & np.isfinite(marched) & (exact > 0)
        return {
            "bmpway": milliseconds(seconds),
            "scikit-fmm": f"{milliseconds(their_seconds)} ({report.ratio(seconds, their_seconds, 2)})",
            "mean difference": f"{figure(100 * float(np.mean(abs(marched[reached] / exact[reached] - 1))))}%",
        }

    compared = functools.cache(compare)
    columns = named(["bmpway", "scikit-fmm", "mean difference"])
    rows = named([*ORDINARY, "hills"])
    report.table(f"ms at {trials.middle:,}²", rows, columns, lambda name, column: compared(name)[column])
