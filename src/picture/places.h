/* The places in a maze that may be its ends, and which two are. Whatever returns bool is false if there is no memory.
 */
#ifndef BMPWAY_PICTURE_PLACES_H
#define BMPWAY_PICTURE_PLACES_H

#include "picture/outline.h"
#include "picture/sheet.h"

#include <bmpway/answers.h>

/* In a sheet's cells. A place may be several things at once, such as an opening with a mark in it. */
typedef struct {
    bmpway_point cell; /* on the floor */
    box mouth;         /* empty unless it is an opening */
    double mouth_width;
    box figure;       /* empty unless a letter, a dot or the like lies there */
    const mark *spot; /* or NULL */
    bool is_spot_outside;
    bool is_chamber;
} place;

enum { MOST_PLACES = 48, NO_PLACE = -1 };

typedef struct {
    place items[MOST_PLACES];
    int count;
    int start, goal; /* NO_PLACE where they cannot be told; a pair is in either order */
} place_list;

static inline box join_boxes(box one, box other) {
    return box_is_empty(one) ? other : box_is_empty(other) ? one : box_union(one, other);
}

static inline bool is_opening(const place *where) {
    return !box_is_empty(where->mouth);
}

static inline bmpway_candidate_kind place_kind(const place *where) {
    return is_opening(where)   ? BMPWAY_CANDIDATE_OPENING
           : where->is_chamber ? BMPWAY_CANDIDATE_CHAMBER
                               : BMPWAY_CANDIDATE_MARK;
}

/* Starts the list with a place for each mouth. */
void list_mouths(const maze_floor *floor, place_list *places);

int count_openings(const place_list *places);

/* The opening nearest to a cell in a straight line, or NULL. */
place *nearest_opening(place_list *places, bmpway_point cell);

/* Adds the marks and figures to the mouths, and joins places that are a few steps apart.
 * `field` lies over the floor, or is NULL on a large sheet. */
bool gather_places(const sheet *page, const outline *shape, const maze_floor *floor, bmpway_field *field,
                   place_list *places);

/* Sets `start` and `goal`, adding the chamber at the middle if that is the goal. */
bool choose_ends(const sheet *page, const maze_floor *floor, place_list *places);

#endif
