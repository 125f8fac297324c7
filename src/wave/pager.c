#include "wave/pager.h"

#include "base/thread.h"

#include <sys/mman.h>

enum { LEAST_SIZE = 16 << 20, PIECE = 2 << 20 };

/* From the end, since a wave most often starts at the top, and two threads that wait for one page gain nothing. */
static void *bring_in_pages(void *user) {
#ifdef MADV_POPULATE_WRITE
    pager *pages = user;
    for (size_t left = pages->memory->size; left >= PIECE && !atomic_load(&pages->should_stop); left -= PIECE) {
        madvise((char *)pages->memory->bytes + left - PIECE, PIECE, MADV_POPULATE_WRITE);
    }
#endif
    return user;
}

void pager_start(pager *pages, const block *memory) {
    pages->memory = memory;
    pages->is_running = memory->size >= LEAST_SIZE && start_thread(&pages->thread, bring_in_pages, pages);
}

void pager_stop(pager *pages) {
    if (pages->is_running) {
        atomic_store(&pages->should_stop, true);
        pthread_join(pages->thread, NULL);
    }
}
