#include "picture/score.h"

#include <math.h>

/* Each sign counts in full at `good`, not at all at `bad`, and in proportion between them. */
static const struct {
    double bad, good;
} LIMITS[SIGN_COUNT] = {
    /* Passages from side to side of the outline. A corridor or a letter has 2, and three by three rooms have 3. */
    [SIGN_DEPTH] = {2.0, 3.0},
    /* The share of the picture that is maze. A logo or a word has less than any maze that someone would frame. */
    [SIGN_PAGE_SHARE] = {0.01, 0.07},
    /* The share of the walls' length that is not in the picture. Dashed walls need a third; scattered dots, most. */
    [SIGN_INVENTED] = {1.0, 0.15},
    /* The share of the outline that the wave fills, with the walls between its passages. With walls and floor taken for
     * each other it is half or less, and so it is for a strip round the maze, or behind a false wall. */
    [SIGN_FILL] = {0.2, 0.75},
    /* The share of the outline that is open. Two openings in three by three rooms are a sixth; obstacles, far more. */
    [SIGN_OPEN_SHARE] = {0.28, 0.12},
    /* How many openings there are. Most mazes have two, and a wall that was misread has many. */
    [SIGN_OPENINGS] = {12, 2},
    /* The share of the floor that is about as wide as the usual passage. A chamber takes some; halls take most. */
    [SIGN_EVENNESS] = {0.45, 0.8},
    /* The share that is very nearly that wide. A maze is drawn to one measure, even by hand; rooms and fields are not.
     */
    [SIGN_ALIKE] = {0.25, 0.52},
    /* Separate pieces of wall for each room. Loops in a maze make a few; scattered obstacles are nothing else. */
    [SIGN_ISLANDS] = {0.6, 0.25},
    /* Loose things in the passages. A few are letters or marks, and dozens are the scraps of walls that were missed. */
    [SIGN_FIGURES] = {60, 8},
    /* The wave's greatest distance, in widths of the maze. Over open ground or through a building it is 1 to 1.5. */
    [SIGN_WINDING] = {0.9, 1.8},
    /* The share of the route that has walls close on both sides. Round the outside, or across a hall, it has not. */
    [SIGN_WALLED] = {0.4, 0.8},
    /* The route's narrowest gap, in passages. A leak or a door is far narrower than a passage. */
    [SIGN_SQUEEZE] = {-0.1, 0.38},
    /* The route's length, in widths of the maze. Ends that a maze's maker chose are far apart. */
    [SIGN_SPAN] = {-0.3, 0.9},
    /* How many of its own ends are told by a figure alone. A scrap of wall can pass for a letter or a dot. */
    [SIGN_VAGUE_ENDS] = {7, 0},
    /* From the given points to the floor, in passages. A hand slips, but not into the middle of a wall. */
    [SIGN_STRAY] = {1.2, 0.0},

};

evidence no_evidence(void) {
    evidence none;
    for (sign each = 0; each < SIGN_COUNT; each++) {
        none.signs[each] = NAN;
    }
    return none;
}

double score(const evidence *seen) {
    double product = 1;
    for (sign each = 0; each < SIGN_COUNT; each++) {
        double share = (seen->signs[each] - LIMITS[each].bad) / (LIMITS[each].good - LIMITS[each].bad);
        product *= isnan(share) ? 1 : fmax(0, fmin(share, 1));
    }
    return product;
}
