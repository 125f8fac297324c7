/* Which of a sheet's ink is the maze, and which is a frame, a caption or an ornament. False means no memory. */
#ifndef BMPWAY_PICTURE_WALLS_H
#define BMPWAY_PICTURE_WALLS_H

#include "picture/sheet.h"

/* Gaps below these shares of a passage are closed: between any ink, and then between the maze's walls. */
typedef struct {
    double join, crack;
    bool keeps_figures; /* they may be bits of a broken wall */
} crack_limits;

enum { MOST_SEEDS = 6 };

/* The pieces of a sheet's ink. Start it zeroed. */
typedef struct {
    piece_list pieces; /* none if there are too many to list */
    size_t seeds[MOST_SEEDS];
    int seed_count;
    int guess_count;

    int64_t areas[MOST_SEEDS + 2]; /* of each guess so far */
} wall_guesses;

bool start_guesses(const sheet *page, crack_limits limits, wall_guesses *guesses);

/* Makes `walls` the next of the `guess_count` guesses, which start with the least inclusive. It stays unmade if that
 * repeats an earlier one. */
bool guess_walls(const sheet *page, crack_limits limits, wall_guesses *guesses, int index, plane *walls);

/* Whether walls run out to the picture's edge, which makes the strip along it a passage and no margin. */
bool walls_join_edge(const sheet_layout *layout, const plane *walls);

#endif
