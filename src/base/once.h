/* Memory that is filled on first use by whichever of an object's readers needs it, on any thread. */
#ifndef BMPWAY_BASE_ONCE_H
#define BMPWAY_BASE_ONCE_H

#include <stdatomic.h>
#include <stdlib.h>

/* Start it zeroed. It is no part of its owner's value, so a reader fills it through a pointer to const. */
typedef struct {
    _Atomic(void *) content;
} made_once;

/* The content, which `make` allocates with malloc if there is none yet. NULL if `make` gives that. */
static inline void *once_get(const made_once *slot, void *(*make)(const void *from), const void *from) {
    _Atomic(void *) *content = &((made_once *)slot)->content;
    void *known = atomic_load(content);
    if (known) {
        return known;
    }
    void *made = make(from);
    if (atomic_compare_exchange_strong(content, &known, made)) {
        return made;
    }
    free(made);
    return known;
}

/* Only while there are no readers. */
static inline void once_forget(made_once *slot) {
    free(atomic_load_explicit(&slot->content, memory_order_relaxed));
    atomic_store_explicit(&slot->content, NULL, memory_order_relaxed);
}

#endif
