/* Strict C11 hides the system's own calls, so this file alone asks for them. */
#if defined(__linux__) && !defined(_GNU_SOURCE)
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif

#include "base/system.h"

#include "base/memory.h"

#include <stdatomic.h>
#include <string.h>

#if defined(__wasm__)

static bool create_thread(side_thread *thread) {
    (void)thread;
    return false;
}

static void wait_for_thread(const side_thread *thread) {
    (void)thread;
}

static int64_t core_count(void) {
    return 1;
}

void thread_yield(void) {
}

double monotonic_seconds(void) {
    return 0;
}

#elif defined(_WIN32)

#include <process.h>
#include <windows.h>

static unsigned __stdcall enter_thread(void *thread) {
    ((side_thread *)thread)->run(((side_thread *)thread)->argument);
    return 0;
}

static bool create_thread(side_thread *thread) {
    thread->handle = _beginthreadex(NULL, 0, enter_thread, thread, 0, NULL);
    return thread->handle != 0;
}

static void wait_for_thread(const side_thread *thread) {
    HANDLE handle = (HANDLE)(uintptr_t)thread->handle;
    WaitForSingleObject(handle, INFINITE);
    CloseHandle(handle);
}

static int64_t core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

void thread_yield(void) {
    SwitchToThread();
}

double monotonic_seconds(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER ticks_per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_per_second);
    return (double)ticks.QuadPart / (double)ticks_per_second.QuadPart;
}

#else

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

_Static_assert(sizeof(pthread_t) <= sizeof(uint64_t), "a thread's handle must fit in side_thread");

static void *enter_thread(void *thread) {
    ((side_thread *)thread)->run(((side_thread *)thread)->argument);
    return NULL;
}

/* The stack's size is set because musl's default is only 128 KB. */
static bool create_thread(side_thread *thread) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, 2 << 20);
    sigset_t all;
    sigset_t held_before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &held_before);
    pthread_t handle = {0};
    bool has_started = pthread_create(&handle, &attributes, enter_thread, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &held_before, NULL);
    pthread_attr_destroy(&attributes);
    memcpy(&thread->handle, &handle, sizeof handle);
    return has_started;
}

static void wait_for_thread(const side_thread *thread) {
    pthread_t handle;
    memcpy(&handle, &thread->handle, sizeof handle);
    pthread_join(handle, NULL);
}

static int64_t core_count(void) {
#ifdef __linux__
    cpu_set_t usable;
    if (sched_getaffinity(0, sizeof usable, &usable) == 0) {
        return CPU_COUNT(&usable);
    }
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

void thread_yield(void) {
    sched_yield();
}

double monotonic_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

#endif

#ifdef __linux__

/* Linux has had it since 5.14, and older headers lack the name. */
#ifndef MADV_POPULATE_WRITE
#define MADV_POPULATE_WRITE 23
#endif

void pages_prefer_huge(void *bytes, size_t size, bool is_huge) {
    madvise(bytes, size, is_huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
}

bool pages_prefault(void *bytes, size_t size) {
    return madvise(bytes, size, MADV_POPULATE_WRITE) == 0;
}

#else

void pages_prefer_huge(void *bytes, size_t size, bool is_huge) {
    (void)bytes, (void)size, (void)is_huge;
}

bool pages_prefault(void *bytes, size_t size) {
    (void)bytes, (void)size;
    return false;
}

#endif

bool thread_start(side_thread *thread, void (*run)(void *argument), void *argument) {
    *thread = (side_thread){.run = run, .argument = argument};
    thread->is_running = create_thread(thread);
    return thread->is_running;
}

void thread_join(side_thread *thread) {
    if (thread->is_running) {
        wait_for_thread(thread);
        thread->is_running = false;
    }
}

int worker_count(int64_t threads) {
    int64_t wanted = threads > 0 ? threads : core_count();
    return (int)MAX(1, MIN(wanted, MAX_WORKERS));
}

typedef struct {
    void (*run)(void *shared, size_t task, int worker);
    void *shared;
    size_t count;
    atomic_size_t next_task;
    atomic_int helper_count;
} task_list;

static void take_tasks(task_list *tasks, int worker) {
    for (size_t task = tasks->next_task++; task < tasks->count; task = tasks->next_task++) {
        tasks->run(tasks->shared, task, worker);
    }
}

static void help_with_tasks(void *argument) {
    task_list *tasks = argument;
    take_tasks(tasks, ++tasks->helper_count);
}

void run_tasks(int workers, size_t count, void (*run)(void *shared, size_t task, int worker), void *shared) {
    task_list tasks = {.run = run, .shared = shared, .count = count};
    size_t wanted = MIN((size_t)MIN(workers, MAX_WORKERS), count);
    side_thread helpers[MAX_WORKERS];
    size_t started = 0;
    while (started + 1 < wanted && thread_start(&helpers[started], help_with_tasks, &tasks)) {
        started++;
    }
    take_tasks(&tasks, 0);
    while (started > 0) {
        thread_join(&helpers[--started]);
    }
}
