#include "base/memory.h"

#include "base/system.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_CAPACITY = 16 };

bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (needed > SIZE_MAX / 2 / item_size) {
        return false;
    }
    size_t grown = MAX(needed, 2 * *capacity + LEAST_CAPACITY);
    void *array = NULL;
    memcpy(&array, items, sizeof array);
    array = realloc(array, grown * item_size);
    if (!array) {
        return false;
    }
    memcpy(items, &array, sizeof array);
    *capacity = grown;
    return true;
}

static bool block_holds(const block *memory, size_t count, size_t item_size) {
    return memory->bytes && count <= memory->size / item_size;
}

void *block_reserve(block *memory, size_t count, size_t item_size) {
    if (block_holds(memory, count, item_size)) {
        return memory->bytes;
    }
    block_release(memory);
    if (count > SIZE_MAX / 2 / item_size) {
        return NULL;
    }
    size_t huge_size = (count * item_size + HUGE_PAGE / 2) / HUGE_PAGE * HUGE_PAGE; /* a short tail is not worth one */
    size_t size = MAX(count * item_size, huge_size);
    size_t alignment = huge_size ? HUGE_PAGE : CACHE_LINE;
    size += -size & (CACHE_LINE - 1);
    char *allocation = calloc(size + alignment, 1);
    if (!allocation) {
        return NULL;
    }
    *memory = (block){allocation + (-(uintptr_t)allocation & (alignment - 1)), size, allocation};
    if (huge_size) {
        pages_prefer_huge(memory->bytes, huge_size, true);
    }
    return memory->bytes;
}

void *block_zeroed(block *memory, size_t count, size_t item_size) {
    if (block_holds(memory, count, item_size)) {
        return memset(memory->bytes, 0, count * item_size);
    }
    return block_reserve(memory, count, item_size);
}

void *block_extend(block *memory, size_t kept, size_t count, size_t item_size) {
    if (block_holds(memory, count, item_size)) {
        return memory->bytes;
    }
    block grown = {0};
    if (count > SIZE_MAX / 4 || !block_reserve(&grown, MAX(count, 4 * kept), item_size)) {
        return NULL;
    }
    if (kept) {
        memcpy(grown.bytes, memory->bytes, kept * item_size);
    }
    block_release(memory);
    *memory = grown;
    return grown.bytes;
}

void block_release(block *memory) {
    free(memory->allocation);
    *memory = (block){0};
}
