/* Having the memory of a first, whole build paged in beside the wave, once the wave turns out to need it. */
#ifndef BMPWAY_WAVE_ANGLE_PAGING_H
#define BMPWAY_WAVE_ANGLE_PAGING_H

#include "base/plane.h"
#include "wave/angle/tree.h"
#include "wave/pager.h"

/* Start it zeroed. */
typedef struct {
    bool wants_owners, wants_roots; /* their pagers have yet to start */
    pager owners, roots;
} tree_pagers;

/* Called in each round. Until there is a second root, beside `no_root`, no owner needs writing. */
static inline void page_owners(const path_tree *tree, tree_pagers *pagers) {
    if (pagers->wants_owners && tree->root_count > 2) {
        pagers->wants_owners = false;
        pager_start(&pagers->owners, &tree->owner_memory);
    }
}

/* Makes room for `more` roots, of the corners of `open`. False if there is no memory. */
bool grow_tree(path_tree *tree, size_t more, const plane *open, tree_pagers *pagers);

void stop_paging(tree_pagers *pagers);

#endif
