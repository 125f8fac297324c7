/* Taking the two halves of a wave through their rounds, on two threads where that pays. See schedule.h. */
#ifndef BMPWAY_WAVE_ANGLE_HALVES_H
#define BMPWAY_WAVE_ANGLE_HALVES_H

#include "wave/angle/partner.h"
#include "wave/angle/rounds.h"
#include "wave/watch.h"

/* A round is worth sharing if each half has so many wedges, and a wave once they have crossed so many rows. */
enum { SHARED_WEDGES = 32, SHARED_ROWS = 1 << 14 };

typedef struct {
    thread_gap gap;
    batch_notes notes;
    round_report reports[2]; /* of even and odd rounds */
    bmpway_field *field;
    schedule *plan;
    const round_report *other_reports;
} half_work;

static void run_half(void *argument) {
    half_work *work = argument;
    size_t parity = (size_t)work->plan->round & 1;
    schedule_begin_round(work->plan, &work->other_reports[!parity]);
    size_t rows = run_round(work->field, work->plan, &work->notes);
    work->reports[parity] = schedule_end_round(work->plan, rows);
}

static void cast_by_rounds(bmpway_field *field, watch *progress) {
    angle_state *state = field->state;
    half_work work[2] = {
        {.reports = {{.has_work = true}}, .field = field, .plan = &state->halves[0], .other_reports = work[1].reports},
        {.field = field, .plan = &state->halves[1], .other_reports = work[0].reports}};
    partner other = {.job = run_half};
    const bool has_cores = field->reached.height > BAND_ROWS && worker_count(progress->search->threads) > 1;
    page_in_owners(state);
    for (int64_t round = -1;; round++) {
        const round_report *first = &work[0].reports[~round & 1];
        const round_report *second = &work[1].reports[~round & 1];
        if (!(first->has_work || second->has_work) || first->overflowed || second->overflowed) {
            break;
        }
        if (!watch_allows(progress, (double)round, first->rows + second->rows)) {
            field->is_whole = (double)round > field->rules.max_distance;
            break;
        }
        bool is_large =
            MIN(first->wedge_count, second->wedge_count) >= SHARED_WEDGES && progress->visits >= SHARED_ROWS;
        run_pair(&other, has_cores && is_large, &work[0], &work[1]);
    }
    partner_stop(&other);
}

#endif
