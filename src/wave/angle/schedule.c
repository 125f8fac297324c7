#include "wave/angle/schedule.h"

#include <stdlib.h>

bool schedule_reset(schedule *plan, int32_t rows) {
    plan->round = -1;
    for (size_t i = 0; i < NEAR_ROUNDS; i++) {
        plan->near[i].count = 0;
    }
    plan->later.heap.count = plan->unused = 0;
    plan->wedges.count = plan->sent[0].count = plan->sent[1].count = 0;
    plan->pool.count = 1;
    plan->overflowed = plan->later.overflowed = false;
    plan->peaks = block_zeroed(&plan->peak_memory, (size_t)rows, sizeof *plan->peaks);
    return plan->peaks;
}

void schedule_release(schedule *plan) {
    block_release(&plan->wedges.memory);
    block_release(&plan->peak_memory);
    free(plan->sent[0].items);
    free(plan->sent[1].items);
    for (size_t i = 0; i < NEAR_ROUNDS; i++) {
        free(plan->near[i].items);
    }
    frontier_release(&plan->later);
    free(plan->pool.items);
}

void add_wedge(schedule *plan, wedge rays) {
    if (reserve_wedges(&plan->wedges, 1)) {
        put_wedge(&plan->wedges, plan->wedges.count++, rays);
    } else {
        plan->overflowed = true;
    }
}

void schedule_later(schedule *plan, const postponed *item, double distance) {
    uint32_t index = plan->unused;
    if (index) {
        plan->unused = plan->pool.items[index].next_unused;
    } else if (plan->pool.count < UINT32_MAX && LIST_RESERVE(&plan->pool, plan->pool.count + 1)) {
        index = (uint32_t)plan->pool.count++;
    } else {
        plan->overflowed = true;
        return;
    }
    plan->pool.items[index] = *item;
    heap_push(&plan->later, index, distance);
    plan->overflowed |= plan->later.overflowed;
}

void schedule_send(schedule *plan, const postponed *item) {
    plan->overflowed |= !LIST_PUSH(&plan->sent[plan->round & 1], *item);
}

bool set_aside(schedule *plan, const wedge *rays) {
    postponed item = {.rays = *rays, .is_wedge = true};
    if (!has_row(plan, row_of(rays))) {
        schedule_send(plan, &item);
        return true;
    }
    if (due_distance(rays) >= (double)(plan->round + 1)) {
        schedule_later(plan, &item, due_distance(rays));
        return true;
    }
    return false;
}

static void take_in(schedule *plan, const postponed *item) {
    if (!item->is_wedge) {
        schedule_offer(plan, BY_ROUNDS, item->offer);
    } else if (!set_aside(plan, &item->rays)) {
        add_wedge(plan, item->rays);
    }
}

void schedule_begin_round(schedule *plan, const round_report *other) {
    plan->sent[plan->round & 1].count = 0;
    for (size_t i = 0; i < other->sent_count; i++) {
        __builtin_prefetch(&other->sent[i]);
    }
    for (size_t i = 0; i < other->sent_count; i++) {
        take_in(plan, &other->sent[i]);
    }
    while (plan->later.heap.count && plan->later.heap.items[0].distance < (double)(plan->round + 1)) {
        uint32_t index = heap_pop(&plan->later).at;
        postponed item = plan->pool.items[index];
        plan->pool.items[index].next_unused = plan->unused;
        plan->unused = index;
        take_in(plan, &item);
    }
}

round_report schedule_end_round(schedule *plan, size_t rows) {
    const postponed_list *sent = &plan->sent[plan->round++ & 1];
    bool has_work = plan->wedges.count || plan->later.heap.count || sent->count;
    for (int64_t ahead = 0; !has_work && ahead < NEAR_ROUNDS; ahead++) {
        has_work = offers_in(plan, plan->round + ahead)->count;
    }
    return (round_report){sent->items, sent->count, plan->wedges.count, rows, has_work, plan->overflowed};
}
