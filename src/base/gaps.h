/* Gaps and discs: the saddles and the peaks of the distance from barriers, where a barrier is its whole square and
 * the cells round the plane are barriers too. */
#ifndef BMPWAY_BASE_GAPS_H
#define BMPWAY_BASE_GAPS_H

#include "base/plane.h"

/* A bottleneck: the shortest segment between two barriers, when the disc that has it for a diameter overlaps no
 * barrier. An upright corridor has one at each mouth, so a door in a thin wall comes twice. A slanted corridor has
 * many along it. Barriers that meet at a corner have none, and nor has a notch that is one cell deep. */
typedef struct {
    bmpway_point a, b;      /* the two barriers, which may be one cell off the plane */
    uint32_t squared_width; /* exact: from square to square, so 1 for a slot of one cell */
} floor_gap;

/* A free disc that cannot grow by moving a little. Its centre is on a cell's centre, corner or the middle of a side,
 * so the diameter is exact in an upright room, and otherwise less than a cell too small. */
typedef struct {
    bmpway_point cell; /* holds the centre */
    uint32_t squared_diameter;
} floor_disc;

/* Both lists run down the plane. Start it zeroed. */
typedef struct {
    struct {
        floor_gap *items;
        size_t count, capacity;
    } gaps;
    struct {
        floor_disc *items;
        size_t count, capacity;
    } discs;
} gap_survey;

/* Finds them all, in time that grows with the cells and not with the widths. */
bool gaps_find(gap_survey *survey, const plane *free_cells);
void gaps_release(gap_survey *survey);

/* A gap is closed by a chain of free cells that touch at least at their corners. Where `a` is step 0 and `b` is the
 * last step, gap_cell gives the steps between. */
int32_t gap_last_step(const floor_gap *bottleneck);
bmpway_point gap_cell(const floor_gap *bottleneck, int32_t step);

/* Sets or clears the cells between the two barriers. */
void gap_fill(plane *bits, const floor_gap *bottleneck, bool value);

#endif
