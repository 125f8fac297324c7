#include "wave/pager.h"

#include <signal.h>
#include <sys/mman.h>

enum { LEAST_SIZE = 16 << 20, PIECE = 2 << 20 };

static void *bring_in_pages(void *user) {
#ifdef MADV_POPULATE_WRITE
    pager *pages = user;
    for (size_t done = 0; done + PIECE <= pages->memory->size && !atomic_load(&pages->should_stop); done += PIECE) {
        madvise((char *)pages->memory->bytes + done, PIECE, MADV_POPULATE_WRITE);
    }
#endif
    return user;
}

void pager_start(pager *pages, const block *memory) {
    if (memory->size < LEAST_SIZE) {
        return;
    }
    sigset_t all;
    sigset_t own;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &own); /* the program's signals are not for this thread */
    pages->memory = memory;
    pages->is_running = pthread_create(&pages->thread, NULL, bring_in_pages, pages) == 0;
    pthread_sigmask(SIG_SETMASK, &own, NULL);
}

void pager_stop(pager *pages) {
    if (pages->is_running) {
        atomic_store(&pages->should_stop, true);
        pthread_join(pages->thread, NULL);
    }
}
