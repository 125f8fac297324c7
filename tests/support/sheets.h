/* Mazes drawn as people have them: on a sheet with a margin, turned, blurred, grainy and unevenly lit. */
#ifndef BMPWAY_TESTS_SHEETS_H
#define BMPWAY_TESTS_SHEETS_H

#include "support/random.h"

#include <bmpway/io.h>

enum { MOST_ROOMS = 16 };

typedef enum {
    TWO_OPENINGS,
    TWO_MARKS,
    OPENING_AND_MARK,
    OPENING_AND_CHAMBER, /* of three by three rooms, at the middle */
    THREE_OPENINGS
} sheet_ends;

/* A perfect maze. Lengths are in pixels, and colours 0xRRGGBB. */
typedef struct sheet {
    int32_t rooms; /* along a side */
    bool is_round; /* only the rooms within the circle are there */
    double pitch, wall, margin;
    double turn; /* radians */
    uint32_t ink, paper;
    double shade; /* the share of the light that is lost from one corner to the other */
    int blurs;
    double grain;       /* standard deviation */
    int quality;        /* of JPEG; 0 for a lossless file */
    bool has_clutter;   /* an arrow at each opening, and a caption */
    bool has_frame;     /* round the maze, a room away from it */
    double crack;       /* the width of a gap in the middle of every stretch of wall */
    bool has_stamp;     /* a red ring with bars in the margin */
    uint32_t inner_ink; /* of the walls but the outer one; 0 for the same */
    sheet_ends kind;
    uint32_t mark_colours[2];
    double mark_radius, mark_shift; /* in rooms; the shift is toward a corner */
    bool has_outlined_marks;
    /* NULL, or what is drawn last, for each end in turn: the colour at a place, in rooms from the top left corner. */
    uint32_t (*overlay)(const struct sheet *page, int end, bmpway_vertex at, uint32_t under);

    /* Filled in by plan_sheet. */
    uint8_t doors[MOST_ROOMS][MOST_ROOMS]; /* a bit for each direction */
    bmpway_point ends[2];                  /* rooms */
    bmpway_direction exits[2];
    int32_t side;
} sheet;

/* Black on white, upright and sharp, with random sizes. */
sheet plain_sheet(dice *die);

/* Carves the maze, and places its ends. */
void plan_sheet(dice *die, sheet *page);

bmpway_map *load_sheet(dice *die, const sheet *page, const bmpway_load_options *options);

/* The pixel that is `beyond` rooms out through an end's opening; 0 is the middle of the end's room. */
bmpway_point sheet_end(const sheet *page, int end, double beyond);

/* Fails the test unless the route goes from room to room through doors alone, and passes both ends. */
void expect_way_through(const sheet *page, const bmpway_route *route);

/* Plans the sheet, and loads it with no options. */
bmpway_map *load_planned(dice *die, sheet *page);

/* These expect the way through. The first frees the map and the request, and the second plans the sheet. */
void expect_sheet_answer(const sheet *page, bmpway_map *map, bmpway_request *request);
void expect_solved(dice *die, sheet *page);

#endif
