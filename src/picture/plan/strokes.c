/* A stroke crosses one scan line after another, as a dark run of the same width in nearly the same place. Rows find
 * the strokes that are nearer to upright, and columns the others. */
#include "picture/plan/strokes.h"

#include "base/runs.h"
#include "picture/levels.h"
#include "picture/plan/measures.h"

#include <stdlib.h>
#include <string.h>

/* A stroke so far. */
typedef struct {
    int32_t begin, end; /* of its latest run */
    int32_t first_line, last_line, line_count, paired_count, twinned_count;
    double first_middle, width_sum;
    int64_t floor_sum, tone_sum; /* of the tones beside its runs, and at their middles */
} track;

typedef struct {
    track *items;
    size_t count, capacity;
} track_list;

typedef struct {
    const scan_lines *lines;
    const raster *scanned; /* the rows or the columns */
    int threshold;
    track_list runs;            /* of the latest line */
    track_list earlier, latest; /* the tracks before that line, and after it */
    plane dark;                 /* one line */
    stroke_list *found;
} scan;

static bool measure_extent(scan_lines *lines) {
    plane ink = {0};
    if (!cut_at(&lines->rows, UINT8_MAX - LEAST_STROKE_CONTRAST, &ink)) {
        return false;
    }
    box bounds = plane_bounds(&ink);
    lines->extent = box_is_empty(bounds) ? 1 : MAX(box_width(bounds), box_height(bounds) * lines->step);
    plane_release(&ink);
    return true;
}

bool scan_lines_make(scan_lines *lines, const raster *tones) {
    int32_t step = lines->step = (MAX(tones->width, tones->height) - 1) / MOST_SCAN_LINES + 1;
    if (!raster_make(&lines->rows, tones->width, (tones->height - 1) / step + 1) ||
        !raster_make(&lines->columns, tones->height, (tones->width - 1) / step + 1)) {
        return false;
    }
    for (int32_t y = 0; y < tones->height; y++) {
        const uint8_t *row = raster_row(tones, y);
        if (y % step == 0) {
            memcpy(raster_row(&lines->rows, y / step), row, (size_t)tones->width);
        }
        for (int32_t line = 0; line < lines->columns.height; line++) {
            raster_row(&lines->columns, line)[y] = row[(size_t)line * (size_t)step];
        }
    }
    return measure_extent(lines);
}

void scan_lines_release(scan_lines *lines) {
    raster_release(&lines->rows);
    raster_release(&lines->columns);
}

/* The width that the run would have if all of it were as dark as its middle, so that blur does not widen a line. */
static double run_width(const uint8_t *tones, span run, int middle, int threshold) {
    int64_t depth_sum = 0;
    for (int32_t x = run.begin; x < run.end; x++) {
        depth_sum += threshold - tones[x];
    }
    return fmin(run.end - run.begin, (double)depth_sum / (threshold - middle));
}

/* A track of one run. Off the picture is blank paper. */
static track start_track(const scan *work, int32_t line, span run) {
    const uint8_t *tones = raster_row(work->scanned, line);
    int32_t reach = 2 + (run.end - run.begin) / 4; /* past the blur */
    int before = run.begin >= reach ? tones[run.begin - reach] : UINT8_MAX;
    int after = run.end + reach <= work->scanned->width ? tones[run.end + reach - 1] : UINT8_MAX;
    int middle = MIN(tones[(run.begin + run.end) / 2], tones[(run.begin + run.end - 1) / 2]);
    return (track){.begin = run.begin,
                   .end = run.end,
                   .first_line = line,
                   .last_line = line,
                   .line_count = 1,
                   .first_middle = (run.begin + run.end - 1) / 2.0,
                   .width_sum = run_width(tones, run, middle, work->threshold),
                   .floor_sum = MIN(before, after),
                   .tone_sum = middle};
}

static double middle_of_run(const track *run) {
    return (run->begin + run->end - 1) / 2.0;
}

static bool is_as_wide(const track *one, const track *other) {
    int32_t width = one->end - one->begin;
    return abs(other->end - other->begin - width) <= 1 + width / 6;
}

static bool is_near_edge(const scan *work, const track *run) {
    return fabs(2 * middle_of_run(run) / work->scanned->width - 1) > FRAME_SHARE;
}

/* Keeps the track if it is long, and no side of a frame. */
static bool end_track(scan *work, const track *ended) {
    int32_t step = work->lines->step, count = ended->line_count;
    if (count < 3 || ended->floor_sum - ended->tone_sum < (int64_t)LEAST_STROKE_CONTRAST * count) {
        return true;
    }
    double slope = (middle_of_run(ended) - ended->first_middle) / ((ended->last_line - ended->first_line) * step);
    double stretch = sqrt(1 + slope * slope);
    stroke found = {.width = ended->width_sum / count / stretch,
                    .length = count * step * stretch,
                    .tone = (double)ended->tone_sum / count,
                    .floor_tone = (double)ended->floor_sum / count,
                    .paired = (double)ended->paired_count / count,
                    .twinned = (double)ended->twinned_count / count};
    if (fabs(slope) > MOST_SLOPE || found.length < fmax(LEAST_STROKE_ASPECT * found.width,
                                                        fmin(LEAST_STROKE_SHARE * work->lines->extent, LONG_STROKE))) {
        return true;
    }
    if (found.length > FRAME_SHARE * work->scanned->height * step && is_near_edge(work, ended)) {
        return true;
    }
    int32_t across = (int32_t)((middle_of_run(ended) + ended->first_middle + 1) / 2);
    int32_t along = (ended->first_line + ended->last_line) / 2 * step;
    found.middle = work->scanned == &work->lines->rows ? (bmpway_point){across, along} : (bmpway_point){along, across};
    return LIST_PUSH(work->found, found);
}

/* A second twin cancels the first. */
static void note_neighbours(track *left, track *right) {
    if (is_as_wide(left, right)) {
        double space = (right->begin - left->end) / right->width_sum;
        right->paired_count = space < PAIR_REACH;
        right->twinned_count = space < TWIN_REACH;
        left->paired_count |= right->paired_count;
        left->twinned_count ^= right->twinned_count;
    }
}

static bool find_runs(scan *work, int32_t line) {
    row_pack(work->dark.words, raster_row(work->scanned, line), work->dark.width, (uint8_t)work->threshold);
    plane_invert(&work->dark);
    for (span run = {0}; next_span(&work->dark, &run, work->dark.width);) {
        if (!LIST_PUSH(&work->runs, start_track(work, line, run))) {
            return false;
        }
    }
    for (size_t i = 1; i < work->runs.count; i++) {
        note_neighbours(&work->runs.items[i - 1], &work->runs.items[i]);
    }
    return true;
}

static void extend(const track *old, track *run) {
    run->first_line = old->first_line;
    run->first_middle = old->first_middle;
    run->line_count += old->line_count;
    run->paired_count += old->paired_count;
    run->twinned_count += old->twinned_count;
    run->floor_sum += old->floor_sum;
    run->tone_sum += old->tone_sum;
    run->width_sum += old->width_sum;
}

/* An earlier track goes on in the run that it meets, if that is like it. If the run is wider, the track waits a
 * little, for that is how a line that joins or crosses it looks. */
static bool meet(scan *work, const track *old, track *run) {
    int32_t step = work->lines->step;
    if (run->line_count == 1 && is_as_wide(old, run) && fabs(middle_of_run(run) - middle_of_run(old)) <= step + 0.5) {
        extend(old, run);
        return true;
    }
    bool waits = run->begin <= old->begin + 1 && run->end >= old->end - 1 && old->line_count > 1 &&
                 (run->last_line - old->last_line - 1) * step < old->end - old->begin;
    return waits ? LIST_PUSH(&work->latest, *old) : end_track(work, old);
}

/* All lists are in order along the line. */
static bool join_tracks(scan *work) {
    const track *old = work->earlier.items;
    size_t next = 0;
    bool is_done = true;
    for (size_t i = 0; is_done && i < work->runs.count; i++) {
        track *run = &work->runs.items[i];
        for (; is_done && next < work->earlier.count && old[next].begin <= run->end; next++) {
            is_done = meet(work, &old[next], run);
        }
        is_done = is_done && LIST_PUSH(&work->latest, *run);
    }
    for (; is_done && next < work->earlier.count; next++) {
        is_done = end_track(work, &old[next]);
    }
    return is_done;
}

static bool scan_all(scan *work, const raster *scanned) {
    work->scanned = scanned;
    bool is_done = plane_make(&work->dark, scanned->width, 1);
    for (int32_t line = 0; is_done && line <= scanned->height; line++) {
        track_list spare = work->earlier;
        work->earlier = work->latest;
        work->latest = spare;
        work->latest.count = work->runs.count = 0;
        is_done = (line == scanned->height || find_runs(work, line)) && join_tracks(work);
    }
    return is_done;
}

bool find_long_strokes(const scan_lines *lines, int threshold, stroke_list *found) {
    scan work = {.lines = lines, .threshold = threshold, .found = found};
    found->count = 0;
    bool is_done = scan_all(&work, &lines->rows) && scan_all(&work, &lines->columns);
    free(work.runs.items);
    free(work.earlier.items);
    free(work.latest.items);
    plane_release(&work.dark);
    return is_done;
}
