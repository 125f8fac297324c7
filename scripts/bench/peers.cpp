/* The 4-move field from 1,1 in other C and C++ libraries: peers NAME MAP.pgm
 * One that was not installed when this was built gives exit status 3. */
#include "timing.h"

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

static int width, height;
static std::vector<char> map;

#if __has_include(<boost/graph/grid_graph.hpp>)
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <boost/graph/grid_graph.hpp>

using lattice = boost::grid_graph<2>;

struct is_free {
    bool operator()(lattice::vertex_descriptor cell) const {
        return map[cell[1] * width + cell[0]];
    }
};

static double by_boost() {
    lattice grid(lattice::vertex_descriptor{{size_t(width), size_t(height)}});
    std::vector<int> steps(map.size());
    auto steps_of = boost::make_iterator_property_map(steps.begin(), get(boost::vertex_index, grid));
    auto recorder = boost::make_bfs_visitor(boost::record_distances(steps_of, boost::on_tree_edge()));
    boost::breadth_first_search(boost::filtered_graph(grid, boost::keep_all(), is_free()),
                                lattice::vertex_descriptor{{1, 1}}, boost::visitor(recorder));
    return *std::max_element(steps.begin(), steps.end());
}
#else
static double (*by_boost)();
#endif

#if __has_include(<libtcod/path.h>)
#include <libtcod/fov.h>
#include <libtcod/path.h>

static double by_libtcod() {
    TCOD_map_t cells = TCOD_map_new(width, height);
    for (int i = 0; i < width * height; i++) {
        TCOD_map_set_properties(cells, i % width, i / width, true, map[i]);
    }
    TCOD_dijkstra_t field = TCOD_dijkstra_new(cells, 0);
    TCOD_dijkstra_compute(field, 1, 1);
    unsigned hundredths = 0;
    for (int i = 0; i < width * height; i++) {
        hundredths = std::max(hundredths, field->distances[i] == ~0U ? 0 : field->distances[i]);
    }
    TCOD_dijkstra_delete(field);
    TCOD_map_delete(cells);
    return hundredths / 100.0;
}
#else
static double (*by_libtcod)();
#endif

int main(int count, char **arguments) {
    if (count != 3) {
        return 2;
    }
    double (*job)() = std::string(arguments[1]) == "libtcod" ? by_libtcod : by_boost;
    if (!job) {
        return 3;
    }
    std::ifstream file(arguments[2], std::ios::binary);
    std::string word;
    file >> word >> width >> height >> word;
    map.resize(size_t(width) * height);
    file.ignore().read(map.data(), map.size());
    report(time_job(job));
}
