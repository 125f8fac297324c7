/* Everything that differs between operating systems: threads, the clock, and advice about memory pages.
 * Each call may do nothing where the system lacks it, so no result may depend on one. */
#ifndef BMPWAY_BASE_SYSTEM_H
#define BMPWAY_BASE_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Has the compiler check a function's arguments as printf's. MinGW's default would be Microsoft's old dialect. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, arguments_at) __attribute__((format(gnu_printf, format_at, arguments_at)))
#else
#define PRINTF_LIKE(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))
#endif

/* Start it zeroed, and do not move it while it runs. */
typedef struct {
    void (*run)(void *argument);
    void *argument;
    uint64_t handle;
    bool is_running;
} side_thread;

/* False if no thread can be had, as in WebAssembly. The thread leaves the program's signals to the program. */
bool thread_start(side_thread *thread, void (*run)(void *argument), void *argument);

/* Does nothing for a thread that never started. */
void thread_join(side_thread *thread);

/* Lets another thread run, for a loop that waits on an atomic. */
void thread_yield(void);

enum { MAX_WORKERS = 64 };

/* The workers that a `threads` option asks for, from 1 to MAX_WORKERS. 0 asks for one for each usable core. */
int worker_count(int64_t threads);

/* Calls `run` once for each task from 0 to `count` - 1, and returns when all are done. Up to `workers` threads take the
 * tasks in order, the caller as worker 0. `worker` is below `workers`, and tells whose scratch memory to use. */
void run_tasks(int workers, size_t count, void (*run)(void *shared, size_t task, int worker), void *shared);

/* Seconds since some fixed moment. Always 0 in WebAssembly. */
double monotonic_seconds(void);

/* Asks for page-aligned memory to come in huge pages, or in small ones. */
void pages_prefer_huge(void *bytes, size_t size, bool is_huge);

/* Has page-aligned memory mapped now instead of at its first use, changing no byte. False if the system cannot. */
bool pages_prefault(void *bytes, size_t size);

#endif
