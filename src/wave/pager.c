#include "wave/pager.h"

#include "base/thread.h"

#include <sys/mman.h>
#include <time.h>

enum { LEAST_SIZE = 16 << 20 };

/* A huge page takes a tenth of this when the system has one ready, and the same memory in small pages about half. */
#define SLOW_SECONDS 0.002

#ifdef MADV_POPULATE_WRITE

/* The seconds that it took. */
static double bring_in_piece(char *piece) {
    struct timespec began;
    struct timespec ended;
    clock_gettime(CLOCK_MONOTONIC, &began);
    madvise(piece, HUGE_PAGE, MADV_POPULATE_WRITE);
    clock_gettime(CLOCK_MONOTONIC, &ended);
    return (double)(ended.tv_sec - began.tv_sec) + 1e-9 * (double)(ended.tv_nsec - began.tv_nsec);
}

/* From the end, since a wave most often starts at the top, and two threads that wait for one page gain nothing. Huge
 * pages are slow to come where the system has to compact memory for them, or to get them back from the host of a
 * virtual machine. The rest then comes in small ones. */
static void *bring_in_pages(void *user) {
    pager *pages = user;
    char *bytes = pages->memory->bytes;
    bool wants_huge_pages = true;
    for (size_t left = pages->memory->size / HUGE_PAGE; left > 0 && !atomic_load(&pages->should_stop); left--) {
        if (bring_in_piece(bytes + (left - 1) * HUGE_PAGE) > SLOW_SECONDS && wants_huge_pages) {
            madvise(bytes, left * HUGE_PAGE, MADV_NOHUGEPAGE);
            wants_huge_pages = false;
        }
    }
    return NULL;
}

void pager_start(pager *pages, const block *memory) {
    pages->memory = memory;
    pages->is_running = memory->size >= LEAST_SIZE && start_thread(&pages->thread, bring_in_pages, pages);
}

#else

void pager_start(pager *pages, const block *memory) {
    pages->memory = memory;
}

#endif

void pager_stop(pager *pages) {
    if (pages->is_running) {
        atomic_store(&pages->should_stop, true);
        pthread_join(pages->thread, NULL);
    }
}
