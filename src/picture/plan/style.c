/* Walls are the long, thick strokes of a drawing. The threshold is one that finds nearly the most of those. Their
 * widths then fall into classes: pens, partitions and outer walls. */
#include "picture/plan/style.h"

#include "base/runs.h"
#include "picture/plan/measures.h"
#include "picture/plan/strokes.h"
#include "picture/tones.h"

#include <stdlib.h>

typedef struct {
    const original *picture;
    const bmpway_load_options *options;
    scan_lines lines;
    stroke_list strokes;
} survey;

/* The stroke's length, as far as it looks like a wall. */
static double wall_length(const survey *work, const stroke *each) {
    int32_t given = work->options->wall_thickness;
    double least = given ? ERASED_SHARE * given : LEAST_THICKNESS;
    double weight = given ? 1 : fmin(1, each->width / (FULL_WALL_SHARE * work->lines.extent));
    return each->width < least || each->width > MOST_WALL_SHARE * work->lines.extent
               ? 0
               : each->length * weight * weight * (1 - each->paired);
}

/* The tone that this share of the walls' length is darker than, in the walls themselves or beside them. */
static int tone_at_share(const survey *work, bool is_beside, double share) {
    double lengths[UINT8_MAX + 1] = {0};
    for (size_t i = 0; i < work->strokes.count; i++) {
        const stroke *each = &work->strokes.items[i];
        lengths[(int)(is_beside ? each->floor_tone : each->tone)] += wall_length(work, each);
    }
    return histogram_quantile(lengths, UINT8_MAX + 1, share);
}

static bool choose_threshold(survey *work, int *threshold) {
    enum { STEPS = 256 / TONE_STEP };
    double lengths[STEPS] = {0};
    int best = 1;
    for (int step = 1; step < STEPS; step++) {
        if (!find_long_strokes(&work->lines, step * TONE_STEP, &work->strokes)) {
            return false;
        }
        for (size_t i = 0; i < work->strokes.count; i++) {
            lengths[step] += wall_length(work, &work->strokes.items[i]);
        }
        best = lengths[step] > lengths[best] ? step : best;
    }
    int first = 1;
    while (lengths[first] < GOOD_SHARE * lengths[best]) {
        first++;
    }
    *threshold = first * TONE_STEP;
    if (!find_long_strokes(&work->lines, *threshold, &work->strokes)) {
        return false;
    }
    int midway = (*threshold - TONE_STEP / 2 + tone_at_share(work, true, RARE_TONE_SHARE)) / 2;
    *threshold = MAX(*threshold, MIN(midway, *threshold + MOST_TONE_MARGIN));
    return true;
}

static int by_width(const void *one, const void *other) {
    const stroke *a = one, *b = other;
    double order = a->width != b->width ? a->width - b->width : a->length - b->length;
    return (order > 0) - (order < 0);
}

/* Leaves the strokes in order of width. */
static bool list_strokes(survey *work, int threshold) {
    bool is_done = find_long_strokes(&work->lines, MIN(threshold, UINT8_MAX), &work->strokes);
    if (is_done && work->strokes.count) {
        qsort(work->strokes.items, work->strokes.count, sizeof(stroke), by_width);
    }
    return is_done;
}

static bool survey_tones(survey *work, const raster *tones, wall_style *style) {
    int given = work->options->threshold;
    style->threshold = style->is_inverted ? 256 - given : given;
    return scan_lines_make(&work->lines, tones) &&
           (given != BMPWAY_AUTO_THRESHOLD || choose_threshold(work, &style->threshold));
}

static chroma wall_chroma(const survey *work) {
    enum { ZERO = UINT8_MAX, COUNT = 2 * ZERO + 1 };
    double reds[COUNT] = {[ZERO] = 1}, blues[COUNT] = {[ZERO] = 1};
    for (size_t i = 0; i < work->strokes.count; i++) {
        chroma colour = chroma_at(work->picture, work->strokes.items[i].middle);
        reds[ZERO + colour.red] += wall_length(work, &work->strokes.items[i]);
        blues[ZERO + colour.blue] += wall_length(work, &work->strokes.items[i]);
    }
    return (chroma){histogram_quantile(reds, COUNT, 0.5) - ZERO, histogram_quantile(blues, COUNT, 0.5) - ZERO};
}

/* The strokes from one width up to another. */
typedef struct {
    double length, paired_length, twinned_length;
    double area; /* with no stroke taken to be thicker than a wall can be, for banners are strokes too */
} stroke_sum;

static stroke_sum sum_strokes(const survey *work, double least, double most) {
    stroke_sum sum = {0};
    for (size_t i = 0; i < work->strokes.count && work->strokes.items[i].width <= most; i++) {
        const stroke *each = &work->strokes.items[i];
        if (each->width >= least) {
            sum.length += each->length;
            sum.paired_length += each->length * each->paired;
            sum.twinned_length += each->length * each->twinned;
            sum.area += each->length * (1 - each->paired) * fmin(each->width, LEAST_STROKE_SHARE * work->lines.extent);
        }
    }
    return sum;
}

/* Widths are tried in steps of this factor. */
#define WIDTH_STEP 1.03

/* The width below which the strokes of `least` or more have this share of their length, or area. */
static double width_at_share(const survey *work, double least, double share, bool by_area) {
    stroke_sum all = sum_strokes(work, least, INFINITY);
    double width = least;
    for (;;) {
        stroke_sum part = sum_strokes(work, least, width);
        if (by_area ? part.area >= share * all.area : part.length >= share * all.length) {
            return width;
        }
        width *= WIDTH_STEP;
    }
}

/* No thinner stroke is taken for a wall. */
static double least_wall_width(const survey *work, const wall_style *style, double least_share) {
    double usual = style->usual, pen = style->pen;
    double above_pen = pen < FULL_WALL_SHARE * work->lines.extent ? LEAST_PEN_RATIO * pen : 0;
    double plausible = fmax(fmax(usual / MOST_WALL_RATIO, least_share * work->lines.extent), above_pen);
    double finest = style->threshold < LINE_TONE ? LEAST_PARTITION : LEAST_THICKNESS;
    return fmin(fmax(usual / SURE_WALL_RATIO, finest), fmax(plausible, LEAST_THICKNESS));
}

/* The median of the first class from `width` on that is long enough and stands alone, or 0. */
static double thinnest_wall(const survey *work, const wall_style *style, double width) {
    stroke_sum walls = sum_strokes(work, width, INFINITY);
    while (width <= style->usual) {
        stroke_sum group = sum_strokes(work, width, width * CLASS_SPREAD);
        double least_share =
            width * CLASS_SPREAD * SURE_WALL_RATIO < style->usual ? 2 * LEAST_CLASS_SHARE : LEAST_CLASS_SHARE;
        if (group.length > least_share * walls.length && group.paired_length < MOST_PAIRED_SHARE * group.length) {
            double beyond = sum_strokes(work, width, width * CLASS_SPREAD * CLASS_SPREAD).length;
            return width_at_share(work, width, (group.length + beyond) / 4 / sum_strokes(work, width, INFINITY).length,
                                  false);
        }
        width *= WIDTH_STEP;
    }
    return 0;
}

/* Whether most of the picture is dark, as a blueprint is. */
static bool has_dark_paper(const original *picture) {
    int64_t balance = 0;
    for (int32_t y = 0; y < picture->height; y += sample_step(picture->height)) {
        for (int32_t x = 0; x < picture->width; x += sample_step(picture->width)) {
            uint8_t rgb[3];
            original_pixel(picture, (bmpway_point){x, y}, rgb);
            balance += rgb[0] + rgb[1] + rgb[2] < 3 * 128 ? 1 : -3;
        }
    }
    return balance > 0;
}

static void find_classes(const survey *work, wall_style *style) {
    style->thinnest = thinnest_wall(work, style, least_wall_width(work, style, LEAST_WALL_SHARE));
    if (style->thinnest > 0) {
        double finest = thinnest_wall(work, style, least_wall_width(work, style, 0));
        style->finer = finest < ERASED_SHARE * style->thinnest ? finest : 0;
        style->thicker = thinnest_wall(work, style, style->thinnest / ERASED_SHARE);
    }
}

/* Fine lines are pale, so they are measured at a threshold of their own. */
static bool measure_widths(survey *work, wall_style *style) {
    int32_t given = work->options->wall_thickness;
    int line_threshold = MAX(style->threshold, LINE_TONE);
    if (!list_strokes(work, line_threshold)) {
        return false;
    }
    style->pen = fmax(1, width_at_share(work, 0.5, PEN_SHARE, false));
    if (!list_strokes(work, style->threshold)) {
        return false;
    }
    style->palest = tone_at_share(work, false, 1 - RARE_TONE_SHARE);
    style->extent = work->lines.extent;
    style->usual = fmax(width_at_share(work, LEAST_THICKNESS, 0.5, true), given);
    if (given) {
        style->thinnest = given;
    } else {
        find_classes(work, style);
    }
    stroke_sum walls = sum_strokes(work, ERASED_SHARE * style->thinnest, INFINITY);
    if (!list_strokes(work, line_threshold)) {
        return false;
    }
    style->twinned = walls.twinned_length / fmax(walls.length, 1);
    style->twinned_lines = sum_strokes(work, 0, ERASED_SHARE * style->thinnest).twinned_length / fmax(walls.length, 1);
    return true;
}

bool find_wall_style(const original *picture, const bmpway_load_options *options, wall_style *style) {
    survey work = {.picture = picture, .options = options};
    bool is_automatic = options->threshold == BMPWAY_AUTO_THRESHOLD;
    style->is_inverted = options->invert || (is_automatic && has_dark_paper(picture));
    bool is_done = read_tone(picture, style->is_inverted ? TONE_LIGHT : TONE_DARK, &style->tones) &&
                   survey_tones(&work, &style->tones, style);
    if (is_done && is_automatic && coloured_share(picture) > 0) {
        is_done = list_strokes(&work, style->threshold) &&
                  fade_other_colours(picture, wall_chroma(&work), &style->tones, &style->faded) &&
                  survey_tones(&work, &style->faded, style);
    }
    is_done = is_done && measure_widths(&work, style);
    scan_lines_release(&work.lines);
    free(work.strokes.items);
    return is_done;
}
