/* Every threshold of the plan reader, with its reason. N is the thickness of the thinnest walls, about 10 cm in most
 * buildings, so a door is 5 to 10 N wide. W is the usual thickness, which is mostly that of the outer walls. A tone is
 * a brightness from 0 to 255, and the extent is the longer side of the box round all ink. */
#ifndef BMPWAY_PICTURE_PLAN_MEASURES_H
#define BMPWAY_PICTURE_PLAN_MEASURES_H

/* Long strokes. */
#define MOST_SCAN_LINES 800     /* so the time hardly grows with the picture, and a long stroke still crosses several */
#define LEAST_STROKE_ASPECT 4   /* length over width: more than a table or a block has */
#define LEAST_STROKE_SHARE 0.02 /* of the extent: more than a letter's height */
#define LONG_STROKE 48          /* pixels: but so much is enough, for the rooms of a large building */
#define LEAST_STROKE_CONTRAST 36 /* with the floor on both sides: more than floorboards differ by */
#define MOST_SLOPE 1.05          /* a little over 45 degrees, so that the rows or the columns find each stroke */
#define PAIR_REACH 6             /* widths: two walls are farther apart than this, and the lines of a window nearer */
#define TWIN_REACH 18 /* widths: the two faces of a hollow wall are nearer than this, and most rooms are wider */

/* The walls' tone. */
#define TONE_STEP 16          /* between the thresholds that are tried */
#define GOOD_SHARE 0.85       /* of the most wall that any threshold finds: the first to find this is past their tone */
#define RARE_TONE_SHARE 0.1   /* of the walls' length: rarer tones, in them or beside them, are ignored */
#define LINE_TONE 176         /* fine lines are darker than this, and most floors paler */
#define MOST_TONE_MARGIN 56   /* above the first good threshold: anything paler is floor or furniture */
#define FULL_WALL_SHARE 0.005 /* of the extent: a thinner stroke counts for less, as it may be a line */
#define MOST_WALL_SHARE 0.034 /* and a thicker one for nothing: it is a banner, a corridor or a counter */
#define COLOUR_NOISE 20       /* what compression does to the colour of a thin wall */
#define COLOUR_FADE 3         /* tones for each further step of colour, so that even a dark blue becomes paper */
#define LEAST_CONTRAST 20     /* of a faint line with the floor beside it */
#define NOISE_FACTOR 3        /* and so many times the usual noise more */

/* The walls' thickness. */
#define LEAST_THICKNESS 2.4     /* pixels: a thinner wall looks just like a blurred line */
#define LEAST_PARTITION 1.7     /* pixels: the same, for one that is nearly as thick as W */
#define PEN_SHARE 0.15          /* of all strokes' length: the thinnest so many are fine lines */
#define SURE_WALL_RATIO 2.5     /* no pen is as wide as W over this */
#define MOST_WALL_RATIO 6       /* no partition is thinner than W over this */
#define LEAST_WALL_SHARE 0.0025 /* of the extent: nor than this, where there are much thicker walls */
#define LEAST_PEN_RATIO 2.2     /* nor than so many of the drawing's fine lines */
#define CLASS_SPREAD 1.3        /* strokes within this factor are of one thickness */
#define LEAST_CLASS_SHARE 0.08  /* of the walls' length: less is door leaves; twice that for what may be a pen */
#define MOST_PAIRED_SHARE 0.4   /* more is the mark of double lines, windows, stairs and tiles */
#define ERASED_SHARE 0.7        /* of N: thinner ink is erased */

/* The working copy. */
#define WORKING_THICKNESS 7 /* pixels, at least: enough to tell 0.7 N from N */
#define BLURRED_LINE 4.5    /* of the picture's pixels: more than a fine line covers, however it is blurred */
#define MOST_WORKING_PIXELS 6e6

/* Shapes, in N. */
#define MOST_SYMBOL_SIZE 6      /* a loose, ragged piece that is smaller is a letter or an arrow */
#define LEAST_PIER_FILL 0.85    /* of such a piece: if upright squares of a wall's width cover so much, it is wall */
#define LEAST_FURNITURE_WIDTH 4 /* and twice W: a patch this broad is no wall if it is paler than they are */
#define JAMB_INSET 0.4          /* well within the thinnest wall, and clear of its ragged edge */
#define MOST_JAMB_DEPTH 6       /* or twice W: a wall that goes on for longer is seen from its side */
#define FRINGE 0.3              /* the blur at the edge of a stroke */
#define GLAZING_REACH 1         /* half the greatest space between the lines of a window */
#define LEAST_GAP 3             /* no door or window is narrower */
#define MOST_DOOR_WIDTH 40      /* a double door where the partitions are very thin */
#define LEAST_GLAZED_SHARE 0.9  /* of a gap in the outline: a window is glazed from end to end */
#define MOST_DOOR_THICKNESS 0.9 /* a shut door that is any thicker cannot be told from a wall */
#define MOST_HEAVY_DOOR 20      /* the width of a double one */
#define MOST_BARE_DOOR 10       /* and of a shut one that has no swing */
#define MOST_CRACK 0.8          /* a narrower gap between walls is a flaw of the drawing */
#define FRAME_SHARE 0.8         /* of the picture's width and height: a frame spans more */
#define FRAME_FILL 0.998        /* of its rim: a building's has a door */
#define MOST_TITLE_SHARE 0.3    /* of a frame's ink, away from its rim: more than a title block is partitions */
#define LEAST_FRAMED_INK 1.25   /* all ink, over the frame's own: an empty hall's walls frame nothing */
#define WINDOW_LINES 3          /* two faces and the glass; a door's sill has at most two */

/* The outline, on a grid of cells that are about N wide. Cutting between two cells costs the lesser of their prices. */
#define MOST_OUTLINE_CELLS 300 /* along the extent */
#define PRICE_OF_WALL 10
#define PRICE_OF_GLAZING 30
#define PRICE_OF_LINE 100 /* half that of paper, so that a door is crossed straight, and not round its swing */
#define PRICE_OF_PAPER 200
#define PULL_OF_A_WALL 6         /* indoors, for each of the 8 directions in which a cell sees a wall or glazing */
#define NEUTRAL_PULL 29          /* so a cell that sees 5 is in doubt: the corner of a yard sees 3 to 5 */
#define PULL_OF_OPEN_AIR 5       /* outdoors, for each disc that can roll to a cell from outside without crossing ink */
#define OPEN_AIR_RADII 3, 6, 10  /* from narrower than a door to wider than any */
#define LEAST_BUILDING_SHARE 0.1 /* of the largest floor: less is a legend or a logo */

/* Signs that the strokes taken for walls are not the walls. */
#define LEAST_USUAL_THICKNESS 2.95 /* pixels: the stated limit of 3 */
#define LEAST_WALLED_SHARE 0.2     /* of the outline: even a flat with bay windows and a balcony has 0.5 */
#define MOST_TWINNED_SHARE 0.5     /* of the walls' length: filled walls have up to 0.35 */
#define MOST_TWINNED_LINES 6       /* times the walls' length: more than furniture and windows come to */
#define FINE_WALL_SHARE 0.005      /* of the extent: a lesser W must be plainly wider than the pen */
#define MOST_SOLID_SHARE 0.5       /* of the cells indoors: even small rooms with thick walls have less */
#define LEAST_INNER_WALLS 2.5      /* a flat has 4 or more; with less, twinned lines may be hollow partitions */

/* Choosing between two values of N. */
#define LEAST_ROOM_GAIN 1.5 /* a class without which the connected floor grows so much is a pen */
#define LEAST_DOOR_GAIN 3   /* a finer class that has so many times the doors is walls */
#define LEAST_DOOR_RATIO 2  /* a door that counts is so many W wide, which a round letter is not */
#define MANY_DOORS 12       /* and at least so many, for round furniture passes for a few */

#endif
