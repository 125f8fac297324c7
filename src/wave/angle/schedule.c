#include "wave/angle/schedule.h"

#include <stdlib.h>

void schedule_reset(schedule *plan) {
    plan->round = plan->last_near = -1;
    for (size_t i = 0; i < NEAR_ROUNDS; i++) {
        plan->near[i].count = 0;
    }
    plan->later.heap.count = plan->unused = 0;
    plan->pool.count = 1;
    plan->overflowed = plan->later.overflowed = false;
}

void schedule_release(schedule *plan) {
    for (size_t i = 0; i < NEAR_ROUNDS; i++) {
        free(plan->near[i].items);
    }
    frontier_release(&plan->later);
    free(plan->pool.items);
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

void schedule_recall(schedule *plan, wedge_list *wedges) {
    while (plan->later.heap.count && plan->later.heap.items[0].distance < (double)(plan->round + 1)) {
        uint32_t index = heap_pop(&plan->later).at;
        postponed *item = &plan->pool.items[index];
        if (!item->is_wedge) {
            plan->overflowed |= !LIST_PUSH(offers_in(plan, plan->round), item->offer);
        } else {
            plan->overflowed |= !push_wedge(wedges, item->rays);
        }
        item->next_unused = plan->unused;
        plan->unused = index;
    }
}
