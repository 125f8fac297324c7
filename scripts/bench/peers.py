"""The 4-move field from 1,1 in other libraries. Each gives None if it is not installed."""
import time
from collections.abc import Callable
from importlib.util import find_spec

import numpy as np

from maps import Array, Maps
from runs import Timing, reported


def by_scipy(free: Array) -> Array:
    from scipy.sparse import coo_matrix, csgraph

    width = free.shape[1]
    east, south = (np.flatnonzero(free.flat[:-step] & free.flat[step:]) for step in (1, width))
    ends = np.concatenate([east, south]), np.concatenate([east + 1, south + width])
    graph = coo_matrix((np.ones(len(ends[0])), ends), shape=(free.size, free.size))
    return np.asarray(csgraph.dijkstra(graph, directed=False, indices=width + 1))


def by_skimage(free: Array) -> Array:
    from skimage.graph import MCP

    return np.asarray(MCP(np.where(free, 1.0, -1.0), fully_connected=False).find_costs([(1, 1)])[0] - 1)


def in_python(module: str, field: Callable[[Array], Array], free: Array) -> Timing | None:
    if not find_spec(module):
        return None
    field(np.pad(np.ones((2, 2), bool), 1))  # so that the import is not timed
    began = time.perf_counter()
    distances = field(free)
    return Timing(time.perf_counter() - began, distances[np.isfinite(distances)].max())


def in_cpp(name: str, maps: Maps, shape: str, side: int) -> Timing | None:
    program = maps.programs / "peers"
    return reported(program, name, given=maps.picture(shape, side, "L.pgm").read_bytes()) if program.exists() else None


PEERS: dict[str, Callable[[Maps, str, int], Timing | None]] = {
    "Boost Graph": lambda maps, shape, side: in_cpp("boost", maps, shape, side),
    "libtcod": lambda maps, shape, side: in_cpp("libtcod", maps, shape, side),
    "SciPy": lambda maps, shape, side: in_python("scipy", by_scipy, maps.free(shape, side)),
    "scikit-image": lambda maps, shape, side: in_python("skimage", by_skimage, maps.free(shape, side)),
}
