/* A reading: one idea of which ink is a maze's walls and where its ends are, with the evidence for it. */
#ifndef BMPWAY_PICTURE_READING_H
#define BMPWAY_PICTURE_READING_H

#include "picture/places.h"
#include "picture/score.h"

/* What is known before any reading. Points are pixels. */
typedef struct {
    mark_list marks;
    bmpway_point given[2];
    int given_count; /* 1 for a start alone, and 2 with a target */
    bool is_flat;    /* a picture of a few flat colours */
    bool is_exact;   /* no crack may be closed */
} maze_clues;

typedef struct {
    sheet_layout layout;
    plane walls, outside;
    place_list places;
    evidence seen;
    double score;
    bool has_ends;  /* given, or its own */
    bool is_ringed; /* the floor runs right round most of the walls, which are thick */
    double area;    /* pixels of floor */
    double length;  /* pixels of the route between its ends; 0 if there is none */

    double own_length; /* the same between its own ends, even where others are given */

    /* The caller fills these in. */
    size_t mask;
    double prior; /* how usual that mask is; about 1 */
} reading;

/* Start it zeroed. */
typedef struct {
    reading *items;
    size_t count, capacity;
} reading_list;

void reading_release(reading *each);
void readings_release(reading_list *readings);

/* Whether the search can end. A spare place may be a scrap of a wall that was missed. */
static inline bool reading_is_flawless(const reading *each) {
    return each->score >= FLAWLESS_SCORE && each->length > 0 &&
           each->seen.signs[SIGN_PAGE_SHARE] >= SETTLED_PAGE_SHARE && each->seen.signs[SIGN_DEPTH] >= SETTLED_DEPTH &&
           !each->is_ringed && each->places.count <= 2;
}

/* Adds the readings of this ink that are not plainly wrong. False if there is no memory. */
bool add_readings(const plane *ink, const maze_clues *clues, reading_list *readings);

#endif
