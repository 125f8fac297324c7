/* The system clears each fresh page when it is first touched, which is a good part of a large wave's time. A pager
 * has that done on a second thread, beside the wave. It changes no byte, so nothing depends on whether it runs. */
#ifndef BMPWAY_WAVE_PAGER_H
#define BMPWAY_WAVE_PAGER_H

#include "base/memory.h"
#include "base/system.h"

#include <stdatomic.h>

/* Start it zeroed. */
typedef struct {
    const block *memory;
    side_thread thread;
    atomic_bool should_stop;
} pager;

/* Does nothing for a block that is too small to repay a thread. */
void pager_start(pager *pages, const block *memory);
void pager_stop(pager *pages);

#endif
