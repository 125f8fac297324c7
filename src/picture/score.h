/* The one place where readings are judged. */
#ifndef BMPWAY_PICTURE_SCORE_H
#define BMPWAY_PICTURE_SCORE_H

/* What can be measured of a reading. The table in score.c says what each is, and what it should be. */
typedef enum {
    SIGN_DEPTH,
    SIGN_PAGE_SHARE,
    SIGN_INVENTED,
    SIGN_FILL,
    SIGN_OPEN_SHARE,
    SIGN_OPENINGS,
    SIGN_EVENNESS,
    SIGN_ALIKE,
    SIGN_ISLANDS,
    SIGN_FIGURES,
    SIGN_WINDING,
    SIGN_WALLED,
    SIGN_SQUEEZE,
    SIGN_SPAN,
    SIGN_VAGUE_ENDS,
    SIGN_STRAY,
    SIGN_COUNT
} sign;

/* NAN for what has not been measured. */
typedef struct {
    double signs[SIGN_COUNT];
} evidence;

evidence no_evidence(void);

/* From 0 to 1: how much a reading looks like a drawn maze and the way through it. More evidence never raises it. */
double score(const evidence *seen);

#define LIGHT_PRIOR 0.8    /* walls that are lighter than the floor are the exception */
#define UNUSUAL_PRIOR 0.95 /* for any mask but that of the usual cut */

#define DOUBTFUL_SCORE 0.1 /* below it a reading is forgotten */
#define MAZE_SCORE 0.35    /* from here on it is a drawn maze */
#define SURE_SCORE 0.53    /* what it takes with no route, with odd ends, or with any but the usual cut of dark walls */
#define GOOD_SCORE 0.8     /* from here on, no mask with less ink is tried */
#define FLAWLESS_SCORE 0.9 /* from here on the search can end, */
#define SETTLED_PAGE_SHARE 0.12 /* if the maze is this much of the picture, */
#define SETTLED_DEPTH 4         /* and too deep to be the margin round a finer one */

/* In widths of the maze: with a shorter route, an opening that was passed over is as likely an end. */
#define LEAST_CHOSEN_SPAN 0.7

#endif
