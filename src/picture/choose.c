/* First the maze: the reading that explains the greatest length of passage. Then its ends, likewise, among the readings
 * of that maze that have a route. Then the route: a leak or a way round the outside can only shorten it, and a false
 * wall cuts it off, so of the readings with those ends the one with the longest route wins. */
#include "picture/choose.h"

#define UNSOLVED_WEIGHT 0.7
#define RINGED_PRIOR 0.55
#define RIVAL_WEIGHT 0.2        /* of the leader's: with less, a reading is of a detail, or of something else */
#define RIVAL_WIDTH 1.6         /* so is one whose passages are wider or narrower by this factor */
#define CLEAR_LEAD 1.02         /* by which a later reading must beat an earlier one */
#define DISPUTE_SHARE 0.85      /* of the winner's weight, for a reading with other ends */
#define VAGUE_DISPUTE_SHARE 0.5 /* the same, if the winner's ends are mere figures */
#define SAME_END_SHARE 0.25     /* of the maze's width */

static double width_of(const reading *each) {
    return each->layout.width * each->layout.pool.step;
}

/* A floor that rings thick walls is more often the outer wall, with wall and floor taken for each other. */
static double likelihood_of(const reading *each) {
    return each->prior * (each->is_ringed ? RINGED_PRIOR : 1);
}

static double weight_of(const reading *each) {
    return likelihood_of(each) * each->score * each->score * each->area / width_of(each) *
           (each->length > 0 ? 1 : UNSOLVED_WEIGHT);
}

static bool is_believed(const reading *each) {
    return each->score >= (each->length > 0 && each->prior == 1 ? MAZE_SCORE : SURE_SCORE);
}

static bool is_rival(const reading *each, const reading *leader) {
    return weight_of(each) >= RIVAL_WEIGHT * weight_of(leader) && (each == leader || is_believed(each)) &&
           width_of(each) <= RIVAL_WIDTH * width_of(leader) && width_of(leader) <= RIVAL_WIDTH * width_of(each);
}

static double merit_of(const reading *each, bool is_by_own_route) {
    double length = is_by_own_route && each->length > 0 ? fmax(each->own_length, 1) : each->length;
    return likelihood_of(each) * sqrt(each->score) * fmax(length, 1e-3);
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

/* An opening and a mark may be a leak and a smudge, and a coloured mark is seldom paired with a plain one. */
static bool are_unlike(const place *one, const place *other) {
    if (place_kind(other) == BMPWAY_CANDIDATE_CHAMBER || (one->spot && other->spot)) {
        return false;
    }
    return place_kind(one) != place_kind(other) || (!is_opening(one) && (one->spot || other->spot));
}

static bool has_vague_ends(const reading *each) {
    return each->seen.signs[SIGN_VAGUE_ENDS] > 0;
}

static bool has_doubtful_ends(const reading *each) {
    const place_list *places = &each->places;
    if (places->goal == NO_PLACE) {
        return false;
    }
    const place *one = &places->items[places->start], *other = &places->items[places->goal];
    bool has_spare_opening = count_openings(places) > is_opening(one) + is_opening(other);
    return ((are_unlike(one, other) || has_vague_ends(each)) && each->score < SURE_SCORE) ||
           (has_spare_opening && each->seen.signs[SIGN_SPAN] < LEAST_CHOSEN_SPAN);
}

/* For a reading with other ends than the winner's. */
static bool disputes(const reading *each, const reading *winner) {
    double share = has_vague_ends(winner) ? VAGUE_DISPUTE_SHARE : DISPUTE_SHARE;
    return each->length > 0 && weight_of(each) >= share * weight_of(winner);
}

/* The weightiest reading; among the rivals of `leader` that have a route, if that is not NULL. */
static const reading *weightiest(const reading_list *readings, const reading *leader) {
    const reading *found = NULL;
    for (size_t i = 0; i < readings->count; i++) {
        const reading *each = &readings->items[i];
        if ((!leader || (is_rival(each, leader) && each->length > 0)) &&
            (!found || weight_of(each) > weight_of(found))) {
            found = each;
        }
    }
    return found ? found : leader;
}

/* Grain or ruling can outweigh a maze by its fineness. It gives way to a believed reading of about its area. */
static const reading *find_leader(const reading_list *readings) {
    const reading *heaviest = weightiest(readings, NULL), *found = NULL;
    for (const reading *each = readings->items; each < readings->items + readings->count; each++) {
        if (is_believed(each) && 2 * each->area >= heaviest->area && (!found || weight_of(each) > weight_of(found))) {
            found = each;
        }
    }
    return found ? found : heaviest;
}

maze_choice choose_reading(const reading_list *readings) {
    const reading *leader = find_leader(readings), *solved = weightiest(readings, leader);
    maze_choice choice = {0};
    bool is_by_own_route = false; /* as it is if the most usual reading with a route is good, and has its own ends */
    for (size_t i = 0; i < readings->count; i++) {
        const reading *each = &readings->items[i];
        if (!is_rival(each, leader)) {
            continue;
        }
        if (!have_same_ends(solved, each)) {
            choice.is_disputed |= disputes(each, solved);
        } else if (!choice.best ||
                   merit_of(each, is_by_own_route) > CLEAR_LEAD * merit_of(choice.best, is_by_own_route)) {
            is_by_own_route = choice.best && choice.best->length > 0
                                  ? is_by_own_route
                                  : each->own_length > 0 && each->score >= GOOD_SCORE;
            choice.best = each;
        }
    }
    choice.is_maze = choice.best && is_believed(choice.best);
    choice.is_disputed |= choice.is_maze && has_doubtful_ends(choice.best);
    return choice;
}
