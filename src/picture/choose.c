/* First the maze: the reading that explains the greatest length of passage. Then the route: every way to misread a maze
 * shortens its route or cuts it off, be it a leak, a way round the outside, a false wall or two ornaments for ends. So
 * of the readings of that same maze, the one with the longest route wins. */
#include "picture/choose.h"

#define UNSOLVED_WEIGHT 0.7
#define RIVAL_WEIGHT 0.2    /* of the leader's: with less, a reading is of a detail, or of something else */
#define RIVAL_WIDTH 1.6     /* so is one whose passages are wider or narrower by this factor */
#define CLEAR_LEAD 1.02     /* by which a later reading must beat an earlier one */
#define DISPUTE_SHARE 0.85  /* of the winner's score and merit */
#define SAME_END_SHARE 0.25 /* of the maze's width */

static double width_of(const reading *each) {
    return each->layout.width * each->layout.pool.step;
}

static double weight_of(const reading *each) {
    return each->prior * each->score * each->score * each->area / width_of(each) *
           (each->length > 0 ? 1 : UNSOLVED_WEIGHT);
}

static bool is_believed(const reading *each) {
    return each->score >= (each->length > 0 && each->prior > LIGHT_PRIOR ? MAZE_SCORE : SURE_SCORE);
}

static bool is_rival(const reading *each, const reading *leader) {
    return weight_of(each) >= RIVAL_WEIGHT * weight_of(leader) && (each == leader || is_believed(each)) &&
           width_of(each) <= RIVAL_WIDTH * width_of(leader) && width_of(leader) <= RIVAL_WIDTH * width_of(each);
}

static double merit_of(const reading *each) {
    return each->prior * sqrt(each->score) * (each->length > 0 ? each->length : 1e-3);
}

static bmpway_vertex pixel_of_end(const reading *each, int index) {
    return centre_of(box_middle(unpooled_box(each->layout.pool, cell_box(each->places.items[index].cell))));
}

static bool has_end_near(const reading *each, bmpway_vertex pixel, double reach) {
    return vertex_distance(pixel_of_end(each, each->places.start), pixel) <= reach ||
           vertex_distance(pixel_of_end(each, each->places.goal), pixel) <= reach;
}

static bool have_same_ends(const reading *one, const reading *other) {
    if (one->places.goal == NO_PLACE || other->places.goal == NO_PLACE) {
        return true;
    }
    double reach = fmax(SAME_END_SHARE * sqrt(one->area), 2 * one->layout.pitch * one->layout.pool.step);
    return has_end_near(other, pixel_of_end(one, one->places.start), reach) &&
           has_end_near(other, pixel_of_end(one, one->places.goal), reach);
}

maze_choice choose_reading(const reading_list *readings) {
    const reading *first = readings->items, *end = readings->count ? first + readings->count : first, *leader = first;
    maze_choice choice = {0};
    for (const reading *each = first; each < end; each++) {
        leader = weight_of(each) > weight_of(leader) ? each : leader;
    }
    for (const reading *each = first; each < end; each++) {
        if (is_rival(each, leader) && (!choice.best || merit_of(each) > CLEAR_LEAD * merit_of(choice.best))) {
            choice.best = each;
        }
    }
    choice.is_maze = choice.best && is_believed(choice.best);
    for (const reading *each = first; choice.is_maze && each < end; each++) {
        choice.is_disputed |= is_rival(each, leader) && each->score >= DISPUTE_SHARE * choice.best->score &&
                              merit_of(each) >= DISPUTE_SHARE * merit_of(choice.best) &&
                              !have_same_ends(choice.best, each);
    }
    return choice;
}
