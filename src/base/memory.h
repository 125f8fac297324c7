/* Growing arrays, and large blocks that are kept from one use to the next. */
#ifndef BMPWAY_BASE_MEMORY_H
#define BMPWAY_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

/* Makes room for `needed` items in the array whose pointer is at `items`. On failure the array is as it was. */
bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/* The same for any struct with `items` and `capacity`, which starts zeroed and ends with free(items). */
#define LIST_RESERVE(list, needed)                                                                                     \
    ((needed) <= (list)->capacity || array_grow(&(list)->items, &(list)->capacity, needed, sizeof *(list)->items))

/* Appends to such a struct that also has `count`. False if there is no memory. */
#define LIST_PUSH(list, ...)                                                                                           \
    (LIST_RESERVE(list, (list)->count + 1) && ((list)->items[(list)->count] = __VA_ARGS__, (list)->count++, true))

/* Memory that is aligned for vectors and, when large, lies in huge pages. Start it zeroed. */
typedef struct {
    void *bytes;
    size_t size;
    void *allocation;
} block;

/* Makes the block hold `count` items. It keeps its content unless it has to grow, and is then all zeros. NULL if there
 * is no memory. */
void *block_reserve(block *memory, size_t count, size_t item_size);

/* The same, with every byte zero. Fresh pages are not touched, so they cost nothing until they are used. */
void *block_zeroed(block *memory, size_t count, size_t item_size);

/* Makes the block hold `count` items, and keeps the first `kept`. It grows by large steps, since what is not used of it
 * is never touched. NULL if there is no memory, which leaves it as it was. */
void *block_extend(block *memory, size_t kept, size_t count, size_t item_size);

void block_release(block *memory);

#endif
