/* Shadow casting, a row at a time. Each run of free cells in a row lets through the part of a beam that stays within it
 * from the row's near side to its far side, and the corners that narrow a beam are the tangent ones.
 *
 * A slope is one division of whole numbers below 2^21. So equal slopes are equal doubles, unequal ones keep their
 * order, and every comparison is exact. */
#include "route/finder/tangents.h"

#include "base/runs.h"

/* A beam is held against the horizon once in so many rows. */
enum { HORIZON_PERIOD = 4 };

/* More than rounding can change a heading by, and a length in cells. */
enum { HEADING_MARGIN = 2 };
#define LENGTH_MARGIN 1e-6

/* One half of a look: down the map or up it. */
typedef struct {
    const corner_map *map;
    place eye;
    horizon limit;
    int32_t dy; /* 1 or -1 */
    beam_list *beams;
    corner_view *view;
    bool is_sound; /* there has been memory enough */
} sweep;

/* The y of the side of a row that faces the eye. */
static int32_t near_side(const sweep *look, int32_t row) {
    return 2 * row + (look->dy < 0 ? 2 : 0);
}

static double slope_to(const sweep *look, place at) {
    return (double)(at.x - look->eye.x) / (double)abs(at.y - look->eye.y);
}

static inline void note_if_corner(sweep *look, place at) {
    if (plane_get(&look->map->corners, (bmpway_point){at.x / 2, at.y / 2})) {
        look->is_sound &= LIST_PUSH(look->view, at);
    }
}

/* The part of a beam that a run lets through, which is empty unless left < right. */
static inline beam pass_run(sweep *look, beam rays, span run) {
    int32_t near = near_side(look, run.y);
    int32_t far = near + 2 * look->dy;
    place left = {2 * run.begin, 2 * run.begin > look->eye.x ? near : far};
    place right = {2 * run.end, 2 * run.end < look->eye.x ? near : far};
    double left_slope = slope_to(look, left);
    double right_slope = slope_to(look, right);
    beam passed = {MAX(rays.left, left_slope), MIN(rays.right, right_slope), run.y + look->dy};
    if (left_slope > rays.left && left_slope < (left.y == near ? rays.right : passed.right)) {
        note_if_corner(look, left);
    }
    if (right_slope < rays.right && right_slope > (right.y == near ? rays.left : passed.left)) {
        note_if_corner(look, right);
    }
    return passed;
}

/* The cells of its next row that a beam may cross. */
static inline span cells_crossed(const sweep *look, beam rays) {
    double near = abs(near_side(look, rays.row) - look->eye.y);
    double left = look->eye.x + MIN(rays.left * near, rays.left * (near + 2));
    double right = look->eye.x + MAX(rays.right * near, rays.right * (near + 2));
    return (span){rays.row, MAX((int32_t)left / 2, 0), MIN((int32_t)right / 2 + 1, look->map->open->width)};
}

/* Passes a beam through each run of a row, where `barrier` is the first cell that is not free. Gives the last part that
 * comes through, and leaves the others for later. */
static inline beam pass_row(sweep *look, beam rays, span crossed, int32_t barrier) {
    const uint64_t *row = plane_row(look->map->open, crossed.y);
    beam onward = {0};
    for (span run = {crossed.y, crossed.begin, barrier};;) {
        if (run.begin < run.end) {
            if (onward.left < onward.right) {
                look->is_sound &= LIST_PUSH(look->beams, onward);
            }
            onward = pass_run(look, rays, run);
        }
        run.begin = row_find(row, run.end, crossed.end, true);
        if (run.begin == crossed.end) {
            return onward;
        }
        run.end = row_find(row, run.begin, crossed.end, false);
    }
}

/* Whether every route to the goal through a beam is too long. The shortest crosses the near side of the beam's next row
 * as close as it can to where a straight line, or one reflected there, would. */
static bool is_beyond_horizon(const sweep *look, beam rays) {
    int32_t side = near_side(look, rays.row);
    double behind = abs(side - look->eye.y);
    double ahead = abs(side - look->limit.goal.y);
    double across = look->limit.goal.x - look->eye.x;
    double slope = MIN(MAX(across / (behind + ahead), rays.left), rays.right);
    bmpway_vertex crossing = {slope * behind, 0};
    double half_cells = vertex_distance((bmpway_vertex){0, behind}, crossing) +
                        vertex_distance(crossing, (bmpway_vertex){across, ahead});
    return half_cells / 2 > look->limit.length + LENGTH_MARGIN;
}

/* Follows a beam until it is spent or passes the horizon. */
static void follow(sweep *look, beam rays) {
    plane open = *look->map->open;
    bool has_horizon = look->limit.length < INFINITY;
    int32_t rows = 0;
    for (; rays.left < rays.right && (uint32_t)rays.row < (uint32_t)open.height; rows++) {
        if (has_horizon && rows % HORIZON_PERIOD == 0 && is_beyond_horizon(look, rays)) {
            look->view->is_clipped = true;
            break;
        }
        span crossed = cells_crossed(look, rays);
        int32_t barrier = row_find(plane_row(&open, rays.row), crossed.begin, crossed.end, false);
        if (barrier < crossed.end) {
            rays = pass_row(look, rays, crossed, barrier);
        } else {
            rays.row += look->dy;
        }
    }
    look->view->effort += (size_t)rows;
}

/* Casts the rays with slopes between `left` and `right`, which start in a free cell that the eye touches. */
static void cast(sweep *look, bmpway_point first, double left, double right) {
    const plane *open = look->map->open;
    const uint64_t *row = plane_row(open, first.y);
    span run = {first.y, row_find_last(row, 0, first.x, false) + 1, row_find(row, first.x, open->width, false)};
    look->beams->count = 0;
    follow(look, pass_run(look, (beam){left, right, first.y}, run));
    while (look->beams->count) {
        follow(look, look->beams->items[--look->beams->count]);
    }
}

bool tangents_seen(const corner_map *map, place eye, horizon limit, beam_list *beams, corner_view *view) {
    sweep look = {map, eye, limit, 1, beams, view, true};
    for (; look.dy >= -1; look.dy -= 2) {
        cast(&look, (bmpway_point){eye.x / 2, eye.y / 2}, -INFINITY, INFINITY);
    }
    return look.is_sound;
}

/* Along a grid line a corner sees the first place where the cells on either side change. `first` is the cell in the
 * quadrant toward dx, look->dy, and this looks along both of its sides that meet at the eye. */
static void look_along_sides(sweep *look, bmpway_point first, int32_t dx) {
    const plane *open = look->map->open;
    const uint64_t *own = plane_row(open, first.y);
    const uint64_t *other = plane_row(open, first.y - look->dy);
    bool other_is_free = row_bit(other, first.x);
    int32_t x = dx > 0 ? row_find(other, first.x, row_find(own, first.x, open->width, false), !other_is_free)
                       : row_find_last(other, row_find_last(own, 0, first.x, false) + 1, first.x, !other_is_free) + 1;
    note_if_corner(look, (place){2 * x, look->eye.y});

    int32_t y = first.y;
    other_is_free = row_bit(own, first.x - dx);
    while (plane_get(open, (bmpway_point){first.x, y}) && row_bit(plane_row(open, y), first.x - dx) == other_is_free) {
        y += look->dy;
    }
    note_if_corner(look, (place){look->eye.x, near_side(look, y)});
}

/* The slope, without its sign, of the heading that is so far into a quadrant. */
static double slope_into(bool is_falling, int32_t turned) {
    int32_t slant = is_falling ? turned : QUARTER_TURN - turned;
    return slant ? (double)(QUARTER_TURN - slant) / slant : INFINITY;
}

/* Looks at least at the headings of `exits` in the quadrant toward dx, look->dy. */
static void look_into_quadrant(sweep *look, int32_t dx, heading_range exits) {
    bool is_falling = dx == look->dy;
    int32_t quadrant = (look->dy > 0 ? 0 : HALF_TURN) + (is_falling ? 0 : QUARTER_TURN);
    int32_t offset = exits.spread < HALF_TURN ? (int16_t)(exits.first - quadrant) : 0;
    int32_t least = MAX(offset - HEADING_MARGIN, 0);
    int32_t most = MIN(offset + exits.spread + HEADING_MARGIN, QUARTER_TURN);
    if (least < most) {
        bmpway_point first = {(look->eye.x + dx) / 2, (look->eye.y + look->dy) / 2};
        double one = dx * slope_into(is_falling, least);
        double other = dx * slope_into(is_falling, most);
        look_along_sides(look, first, dx);
        cast(look, first, MIN(one, other), MAX(one, other));
    }
}

/* A tangent leaves a corner through one of the two quadrants beside its barrier's. */
bool tangents_facing(const corner_map *map, place eye, heading_range exits, horizon limit, beam_list *beams,
                     corner_view *view) {
    bool is_falling = barriers_round(map, eye) & (1U << 1 | 1U << 3);
    sweep look = {map, eye, limit, 1, beams, view, true};
    for (; look.dy >= -1; look.dy -= 2) {
        look_into_quadrant(&look, is_falling ? look.dy : -look.dy, exits);
    }
    return look.is_sound;
}
