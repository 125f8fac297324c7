#include "wave/pager.h"

enum { LEAST_SIZE = 16 << 20 };

/* A huge page takes a tenth of this when the system has one ready, and the same memory in small pages about half. */
#define SLOW_SECONDS 0.002

/* From the end, since a wave most often starts at the top, and two threads that wait for one page gain nothing. Huge
 * pages are slow to come where the system has to compact memory for them, or to get them back from the host of a
 * virtual machine. The rest then comes in small ones. */
static void prefault(void *user) {
    pager *pages = user;
    char *bytes = pages->memory->bytes;
    bool wants_huge_pages = true;
    for (size_t left = pages->memory->size / HUGE_PAGE; left > 0 && !atomic_load(&pages->should_stop); left--) {
        double began = monotonic_seconds();
        if (!pages_prefault(bytes + (left - 1) * HUGE_PAGE, HUGE_PAGE)) {
            return;
        }
        if (wants_huge_pages && monotonic_seconds() - began > SLOW_SECONDS) {
            pages_prefer_huge(bytes, left * HUGE_PAGE, false);
            wants_huge_pages = false;
        }
    }
}

void pager_start(pager *pages, const block *memory) {
    pages->memory = memory;
    if (memory->size >= LEAST_SIZE) {
        thread_start(&pages->thread, prefault, pages);
    }
}

void pager_stop(pager *pages) {
    atomic_store(&pages->should_stop, true);
    thread_join(&pages->thread);
}
