/* Which of a picture's ink is the walls of its maze, and which is arrows, a caption, a frame or the desk. */
#ifndef BMPWAY_PICTURE_WALLS_H
#define BMPWAY_PICTURE_WALLS_H

#include "picture/hull.h"

enum { WALL_GUESSES = 8 };

/* The ink in pieces. Start it zeroed. */
typedef struct {
    const plane *ink;
    int32_t scale; /* pixels along the side of a cell of `pieces`: more than 1 where the ink is very fine */
    piece_list pieces;
    int64_t guessed[WALL_GUESSES]; /* the area of the large pieces in each guess so far */
} ink_survey;

bool survey_ink(const plane *ink, ink_survey *survey);

/* Start it zeroed. */
typedef struct {
    plane cells; /* never made if the guess found nothing new */
    box bounds;
    const plane *ink; /* all of the picture's */
} wall_set;

/* The first guess is the most intricate piece with the large ones that fit it. Later ones, which must be made in order,
 * take in all that is large and near, leave out what surrounds it, and try other pieces. False if there is no memory.
 */
bool guess_walls(ink_survey *survey, int guess, wall_set *walls);

#endif
