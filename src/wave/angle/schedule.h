/* The wedges and offers of one half of the wave.
 *
 * The map's rows lie in bands, which belong to the two halves in turn. A half touches only the cells of its own bands,
 * so both can work at once. What it has for the other's bands, it sends there between rounds. The halves do the same on
 * one thread as on two. */
#ifndef BMPWAY_WAVE_ANGLE_SCHEDULE_H
#define BMPWAY_WAVE_ANGLE_SCHEDULE_H

#include "wave/angle/tree.h"
#include "wave/angle/wedges.h"
#include "wave/frontier.h"

/* In which order a wave starts its corners: see rounds.h and depth_first.h. */
typedef enum { BY_ROUNDS, DEPTH_FIRST } wave_order;

/* The sides of a corner's wedge that lie on an axis. Any other continues the ray that came to the corner. */
enum { FROM_UPRIGHT = 1, TO_LEVEL = 2, WHOLE_QUADRANT = FROM_UPRIGHT | TO_LEVEL };

/* A route to a corner. */
typedef struct {
    double distance;
    half_point at; /* mirrored as the corner's wedge would be */
    uint32_t parent;
    uint32_t sides;
} corner_offer;

typedef struct {
    corner_offer *items;
    size_t count, capacity;
} offer_list;

typedef struct {
    union {
        corner_offer offer;
        wedge rays;
        uint32_t next_unused;
    };
    bool is_wedge;
} postponed;

typedef struct {
    postponed *items;
    size_t count, capacity;
} postponed_list;

enum { NEAR_ROUNDS = 32 };

/* Lies between the data of two threads. Processors fetch ahead within a page, so a cache line would not do. */
typedef struct {
    char bytes[4096];
} thread_gap;

/* Start it zeroed. */
typedef struct {
    thread_gap gap;
    int32_t half;
    int64_t round;
    wedge_list wedges;            /* those that cross a row in this round */
    postponed_list sent[2];       /* to the other half, in even and in odd rounds */
    offer_list near[NEAR_ROUNDS]; /* a ring: the offers for this round and the next ones, by whole distance */

    frontier later; /* a heap of all else, as indices in the pool */
    postponed_list pool;
    uint32_t unused; /* a list of the pool's free items; 0 ends it */

    double *peaks; /* for each row, no less than any distance that this half has given in it */
    block peak_memory;

    uint32_t next_root;
    bool overflowed; /* something was lost for want of memory */
} schedule;

/* Empties the schedule, at round -1, for a map of so many rows. False if there is no memory. */
bool schedule_reset(schedule *plan, int32_t rows);
void schedule_release(schedule *plan);

/* For this round, whatever its row. */
void add_wedge(schedule *plan, wedge rays);

/* Keeps an offer or a wedge until the round of `distance`. */
void schedule_later(schedule *plan, const postponed *item, double distance);

/* Keeps a wedge until it is due, or sends it to the half that has its row. False if it is due here and now. */
bool set_aside(schedule *plan, const wedge *rays);

/* To the other half. */
void schedule_send(schedule *plan, const postponed *item);

/* How a half ended a round: all that the other thread reads of it, in one cache line. */
typedef struct {
    _Alignas(CACHE_LINE) const postponed *sent; /* they stay there through the next round */
    size_t sent_count;
    size_t wedge_count;
    size_t rows; /* that wedges crossed */
    bool has_work, overflowed;
} round_report;

/* Takes in what the other half sent in the last round, and whatever was kept until this one. */
void schedule_begin_round(schedule *plan, const round_report *other);

/* Goes on to the next round. */
round_report schedule_end_round(schedule *plan, size_t rows);

INLINE bool has_row(const schedule *plan, int32_t y) {
    return half_of_row(y) == plan->half;
}

/* No route that a wedge can still give is shorter. */
INLINE double due_distance(const wedge *rays) {
    return rays->distance + 0.5 * rays->depth;
}

INLINE offer_list *offers_in(schedule *plan, int64_t round) {
    return &plan->near[(uint64_t)round % NEAR_ROUNDS];
}

/* In a wave that goes depth first, all offers wait here, and the newest is taken first. */
INLINE offer_list *stacked_offers(schedule *plan) {
    return offers_in(plan, 0);
}

/* By rounds, its round must not have started its corners yet. */
INLINE void schedule_offer(schedule *plan, wave_order order, corner_offer offer) {
    int64_t round = (int64_t)offer.distance;
    offer_list *offers = order == BY_ROUNDS ? offers_in(plan, round) : stacked_offers(plan);
    if (order == BY_ROUNDS && !has_row(plan, row_at(offer.at.y))) {
        schedule_send(plan, &(postponed){.offer = offer});
    } else if (order == BY_ROUNDS && round - plan->round >= NEAR_ROUNDS) {
        schedule_later(plan, &(postponed){.offer = offer}, offer.distance);
    } else if (!LIST_PUSH(offers, offer)) {
        plan->overflowed = true;
    }
}

#endif
