/* The words that go with a picture. They are plain ASCII. */
#ifndef BMPWAY_DRAW_WORDING_H
#define BMPWAY_DRAW_WORDING_H

#include "base/system.h"
#include "query/answer.h"

typedef struct {
    char text[160];
} phrase;

phrase phrase_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* What an answer's distances are shown in. */
typedef struct {
    const char *caption;        /* of the colour scale */
    const char *before, *after; /* a length's number */
    double factor;              /* from a field's distance to that number */
} measure;

measure measure_of(const bmpway_answer *answer);

/* Such as "any angle". NULL for 4 moves on a map with no scale, where "steps" says as much. */
const char *rule_name(const bmpway_answer *answer);

/* With at most so many decimals, and thousands set apart by a space. */
phrase number_phrase(double value, int decimals);

/* Such as "58 steps" or "12.4 m". */
phrase length_phrase(const bmpway_answer *answer, double length);

/* What came of a target, for its row in the legend. */
phrase result_phrase(const bmpway_answer *answer, size_t target);

typedef struct {
    phrase headline, remark;
} title;

/* A survey has no `source`. */
title title_of(const bmpway_answer *answer, const answer_panel *source);

/* Such as "opening at 40,0". */
phrase candidate_phrase(const bmpway_map *map, const bmpway_candidate *candidate);

#endif
