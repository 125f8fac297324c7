/* Threads beside the main one. */
#ifndef BMPWAY_CLI_THREAD_H
#define BMPWAY_CLI_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread that takes no signals, so that the main thread can hold them back while it puts a file in place.
 * False if the system has no thread to spare. */
bool start_thread(pthread_t *thread, void *(*run)(void *), void *argument);

#endif
