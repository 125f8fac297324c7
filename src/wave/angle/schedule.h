/* Offers and wedges that wait for their round. */
#ifndef BMPWAY_WAVE_ANGLE_SCHEDULE_H
#define BMPWAY_WAVE_ANGLE_SCHEDULE_H

#include "wave/angle/tree.h"
#include "wave/angle/wedges.h"
#include "wave/frontier.h"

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

enum { NEAR_ROUNDS = 32 };

/* Start it zeroed. */
typedef struct {
    int64_t round;
    offer_list near[NEAR_ROUNDS]; /* a ring: the offers for this round and the next ones, by whole distance */
    int64_t last_near;            /* no round after this one has any there */

    frontier later; /* a heap of all else, as indices in the pool */
    struct {
        postponed *items;
        size_t count, capacity;
    } pool;
    uint32_t unused; /* a list of the pool's free items; 0 ends it */

    bool overflowed; /* something was lost for want of memory */
} schedule;

/* Empties the schedule, at round -1. */
void schedule_reset(schedule *plan);
void schedule_release(schedule *plan);

/* Keeps an offer or a wedge until the round of `distance`. */
void schedule_later(schedule *plan, const postponed *item, double distance);

/* Moves whatever was kept until this round to its offers, or to `wedges`. */
void schedule_recall(schedule *plan, wedge_list *wedges);

INLINE bool schedule_is_empty(const schedule *plan) {
    return plan->round > plan->last_near && !plan->later.heap.count;
}

INLINE offer_list *offers_in(schedule *plan, int64_t round) {
    return &plan->near[(uint64_t)round % NEAR_ROUNDS];
}

/* For a round after this one. */
INLINE void schedule_offer(schedule *plan, double distance, half_point at, uint32_t parent, uint32_t sides) {
    int64_t round = (int64_t)distance;
    offer_list *offers = offers_in(plan, round);
    if (round - plan->round < NEAR_ROUNDS && LIST_RESERVE(offers, offers->count + 1)) {
        offers->items[offers->count++] = (corner_offer){distance, at, parent, sides};
        plan->last_near = MAX(plan->last_near, round);
    } else {
        plan->overflowed |= round - plan->round < NEAR_ROUNDS;
        schedule_later(plan, &(postponed){.offer = {distance, at, parent, sides}}, distance);
    }
}

#endif
