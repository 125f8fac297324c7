"""Fields, routes and tables against SciPy and scikit-image."""

import numpy as np
import pytest
from scipy import ndimage, sparse
from skimage.graph import MCP_Geometric

import bmpway


def scatter(seed, density=0.25):
    """A map that is wider than tall, its costs, and five free cells."""
    rng = np.random.default_rng(seed)
    free = rng.random((rng.integers(20, 40), rng.integers(60, 90))) > density
    return free, rng.uniform(0.5, 9, free.shape).astype(np.float32), rng.permutation(np.argwhere(free))[:5]


def dijkstra(free, costs, sources, moves):
    index = np.arange(free.size).reshape(free.shape)
    padded = np.pad(free, 1)
    graph = sparse.dok_array((free.size, free.size))
    for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)][: moves // 2]:
        for y, x in np.argwhere(free):
            if padded[y + 1 + down, x + 1 + across] and free[y + down, x] and free[y, x + across]:
                mean = (float(costs[y, x]) + float(costs[y + down, x + across])) / 2
                graph[index[y, x], index[y + down, x + across]] = np.hypot(down, across) * mean
    rows = sparse.csgraph.dijkstra(graph.tocsr(), directed=False, indices=index[tuple(sources.T)])
    return rows.reshape(-1, *free.shape)


@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("has_costs", [False, True])
def test_every_search_agrees_with_scipy(moves, has_costs):
    free, costs, points = scatter(moves + has_costs)
    grid = bmpway.Grid(free, costs if has_costs else None)
    each = dijkstra(free, costs if has_costs else np.ones(free.shape), points, moves)
    field = grid.field(points, moves=moves)
    np.testing.assert_allclose(field.distances, each.min(0), 1e-9)
    rows, columns = np.nonzero(np.isfinite(field.distances))
    np.testing.assert_allclose(each[field.nearest[rows, columns], rows, columns], field.distances[rows, columns], 1e-9)
    table = each[:, points[:, 0], points[:, 1]]
    np.testing.assert_allclose(grid.table(points, moves=moves), table, 1e-9)
    np.testing.assert_allclose(grid.table(points[:2], points[1:], moves=moves), table[:2, 1:], 1e-9)
    routes = [grid.route(points[0], point, moves=moves) for point in points]
    np.testing.assert_allclose([route.length if route else np.inf for route in routes], table[0], 1e-9)


def test_cut_corners_is_the_rule_of_scikit_image():
    free, costs, points = scatter(1, 0.4)
    theirs, _ = MCP_Geometric(np.where(free, costs, -1).astype(float)).find_costs(points[:2])
    np.testing.assert_allclose(bmpway.Grid(free, costs).field(points[:2], cut_corners=True).distances, theirs, 1e-6)


def test_any_angle_is_the_euclidean_distance_in_the_open():
    sources = np.random.default_rng(2).random((40, 70)) < 0.003
    field = bmpway.Grid(np.ones(sources.shape)).field(sources, moves="any")
    np.testing.assert_allclose(field.distances, ndimage.distance_transform_edt(~sources), 1e-6)
    to_source = field.sources[field.nearest] - np.moveaxis(np.indices(sources.shape), 0, -1)
    np.testing.assert_allclose(field.headings * field.distances[..., None], to_source, atol=1e-4)


def test_a_radius_closes_what_the_distance_transform_says():
    free, _, _ = scatter(3, 0.01)
    body = ndimage.distance_transform_edt(free) > 1.5
    source = np.argwhere(body)[:1]
    got = bmpway.Grid(free).field(source, radius=1.5, max_distance=50).distances
    want = dijkstra(body, np.ones(free.shape), source, 4)[0]
    np.testing.assert_array_equal(got, np.where(want <= 50, want, np.inf))


@pytest.mark.parametrize("moves", [4, 8, "any"])
def test_directions_and_routes_lead_to_the_source(moves):
    free, _, points = scatter(4, 0.1)
    field = bmpway.Grid(free).field(points[0], moves=moves)
    cells = np.argwhere(np.isfinite(field.distances) & (field.distances > 0))
    after = cells + field.directions[tuple(cells.T)]
    assert (field.distances[tuple(after.T)] < field.distances[tuple(cells.T)]).all()
    route = field.route(cells[-1])
    assert route.cells[[0, -1]].tolist() == route.line[[0, -1]].tolist() == [points[0].tolist(), cells[-1].tolist()]
    assert free[tuple(route.cells.T)].all() and route.waypoints is None
    assert np.hypot(*np.diff(route.line, axis=0).T).sum() == pytest.approx(field.distances[tuple(cells[-1])])


def test_a_route_to_a_mask_ends_at_its_nearest_cell():
    free = np.ones((5, 9), bool)
    free[0, 8] = False
    right = np.zeros_like(free)
    right[:, 8] = True
    assert bmpway.Grid(free).field((3, 0)).route(right).cells[-1].tolist() == [3, 8]


def test_width_smoothing_and_centring():
    free = np.ones((21, 31), bool)
    free[3:14, 15] = False
    grid = bmpway.Grid(free)
    assert [grid.route((0, 0), (0, 30), width=width).length for width in (3, 4, "max")] == [30, 58, 58]
    assert grid.route((0, 0), (0, 30), width="max").width == 7
    assert grid.route((0, 0), (0, 30), width=8) is None
    assert grid.route((20, 0), (16, 30), smooth=True).waypoints.tolist() == [[20, 0], [16, 30]]
    assert [17, 15] in grid.route((14, 0), (14, 30), centre=True).cells.tolist()
