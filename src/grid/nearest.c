/* A search scans the rows close round its point. If that settles nothing, it goes down a quadtree of the least boxes
 * round the set's cells, nearest box first, and scans only the leaves that could hold a better cell. */
#include "grid/nearest.h"

#include "grid/box_tree.h"

enum { CLOSE_BY = 24 };

static uint64_t squared_gap(int32_t a, int32_t b) {
    int64_t gap = (int64_t)a - b;
    return (uint64_t)(gap * gap);
}

static uint64_t squared_between(bmpway_point a, bmpway_point b) {
    return squared_gap(a.x, b.x) + squared_gap(a.y, b.y);
}

/* The cell of a box, which is not empty, that is nearest to the point. */
static bmpway_point clamp(bmpway_point point, box area) {
    return (bmpway_point){MAX(area.left, MIN(point.x, area.right - 1)), MAX(area.top, MIN(point.y, area.bottom - 1))};
}

static bool wins_tie(const nearest_search *search, bmpway_point cell) {
    double rank = search->rank ? search->rank(search->user, cell) : 0;
    double best_rank = search->rank ? search->rank(search->user, search->nearest) : 0;
    return rank != best_rank ? rank < best_rank : reads_before(cell, search->nearest);
}

void nearest_consider(nearest_search *search, bmpway_point point, bmpway_point cell) {
    uint64_t squared = squared_between(cell, point);
    if (squared < search->squared_distance ||
        (squared == search->squared_distance && (!search->found || wins_tie(search, cell)))) {
        search->found = true;
        search->nearest = cell;
        search->squared_distance = squared;
    }
}

/* Considers the nearest cell on either side of `middle`. False if that is off the area or too far, and so is every
 * row beyond it. */
static bool scan_row(nearest_search *search, const cell_set *cells, bmpway_point point, box area, bmpway_point middle) {
    if (middle.y < area.top || middle.y >= area.bottom || squared_between(middle, point) > search->squared_distance) {
        return false;
    }
    const uint64_t *row = plane_row(cells->bits, middle.y);
    int32_t east = row_find(row, middle.x, area.right, cells->value);
    int32_t west = row_find_last(row, area.left, middle.x, cells->value);
    if (east < area.right) {
        nearest_consider(search, point, (bmpway_point){east, middle.y});
    }
    if (west >= area.left) {
        nearest_consider(search, point, (bmpway_point){west, middle.y});
    }
    return true;
}

static void scan(nearest_search *search, const cell_set *cells, bmpway_point point, box area) {
    bmpway_point middle = clamp(point, area);
    bool upward = true;
    bool downward = true;
    for (int32_t away = 0; upward || downward; away++) {
        upward = upward && scan_row(search, cells, point, area, (bmpway_point){middle.x, middle.y - away});
        downward = downward && scan_row(search, cells, point, area, (bmpway_point){middle.x, middle.y + away + 1});
    }
}

typedef struct {
    int32_t height, column, row;
    uint64_t squared_distance; /* of its box */
} branch;

/* Pushes those of a branch's children that hold a cell, with the nearest on top, and gives the stack's new size. */
static size_t push_children(const box_tree *tree, branch parent, bmpway_point point, branch *stack, size_t size) {
    const tree_level *level = &tree->levels[parent.height - 1];
    size_t first = size;
    for (int32_t i = 0; i < 4; i++) {
        branch child = {parent.height - 1, 2 * parent.column + i % 2, 2 * parent.row + i / 2, 0};
        if (child.column >= level->columns || child.row >= level->rows ||
            box_is_empty(*box_at(level, child.column, child.row))) {
            continue;
        }
        child.squared_distance = squared_between(clamp(point, *box_at(level, child.column, child.row)), point);
        size_t at = size++;
        for (; at > first && stack[at - 1].squared_distance < child.squared_distance; at--) {
            stack[at] = stack[at - 1];
        }
        stack[at] = child;
    }
    return size;
}

static void *make_tree(const void *from) {
    const cell_set *cells = from;
    return box_tree_make(cells->bits, cells->value, cells->within);
}

static void descend(nearest_search *search, const cell_set *cells, bmpway_point point, const box_tree *tree) {
    branch stack[4 * MOST_LEVELS];
    stack[0] = (branch){tree->root, 0, 0, 0};
    for (size_t size = !box_is_empty(*tree->levels[tree->root].boxes); size;) {
        branch here = stack[--size];
        if (here.squared_distance > search->squared_distance) {
            continue;
        }
        if (here.height) {
            size = push_children(tree, here, point, stack, size);
        } else {
            scan(search, cells, point, *box_at(tree->levels, here.column, here.row));
        }
    }
}

void nearest_look_round(nearest_search *search, const cell_set *cells, bmpway_point point) {
    bmpway_point middle = clamp(point, cells->within);
    scan(search, cells, point, box_overlap(box_grown(cell_box(middle), CLOSE_BY), cells->within));
    if (search->squared_distance <= squared_between(middle, point) + (uint64_t)CLOSE_BY * CLOSE_BY) {
        return;
    }
    const box_tree *tree = cells->index ? once_get(cells->index, make_tree, cells) : NULL;
    if (tree) {
        descend(search, cells, point, tree);
    } else {
        scan(search, cells, point, cells->within);
    }
}

/* A point that is farther from the set than the best so far rules out every point within the difference. */
void nearest_look_along(nearest_search *search, const cell_set *cells, bmpway_region points) {
    bmpway_point measured = {0, 0};
    double ruled_out = 0;
    for (size_t i = 0; i < points.count; i++) {
        bmpway_point point = points.cells[i];
        if ((double)squared_between(point, measured) < ruled_out * ruled_out) {
            continue;
        }
        nearest_search own = {.rank = search->rank, .user = search->user, .squared_distance = ANY_DISTANCE};
        nearest_look_round(&own, cells, point);
        if (!own.found) {
            return;
        }
        nearest_consider(search, point, own.nearest);
        measured = point;
        ruled_out = MAX(sqrt((double)own.squared_distance) - sqrt((double)search->squared_distance) - 0.5, 0);
    }
}

bool cell_set_nearest(const cell_set *cells, bmpway_point point, bmpway_point *nearest) {
    nearest_search search = {.squared_distance = ANY_DISTANCE};
    nearest_look_round(&search, cells, point);
    *nearest = search.nearest;
    return search.found;
}

bool plane_nearest(const plane *bits, bmpway_point point, bmpway_point *nearest) {
    return cell_set_nearest(&(cell_set){bits, true, plane_box(bits), NULL}, point, nearest);
}

double cell_set_distance(const cell_set *cells, bmpway_point point, double most) {
    nearest_search search = {.squared_distance = most < INT32_MAX ? (uint64_t)(most * most) : ANY_DISTANCE};
    nearest_look_round(&search, cells, point);
    return search.found ? sqrt((double)search.squared_distance) : most;
}
