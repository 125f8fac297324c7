/* The rows are cut into bands that fit the cache. Each band is made and compressed on its own, by whichever of two
 * threads is free, and waits in a ring of slots for its turn to be handed over. */
#include "write/deflate.h"

#include "base/after_isal.h"
#include "base/fail.h"
#include "base/memory.h"
#include "base/system.h"

#include <isa-l/igzip_lib.h>
#include <pthread.h>
#include <stdlib.h>

enum { BAND_BYTES = 1 << 18, SLOTS = 8, ADLER_MODULUS = 65521 };

/* Below this, starting a thread takes longer than it saves. */
#define LEAST_SHARED_BYTES (1 << 21)

typedef struct {
    uint8_t *bytes;
    size_t size, plain_size;
    uint32_t checksum;
    bool is_ready;
} slot;

typedef struct {
    const row_source *rows;
    int32_t band_rows, band_count;
    size_t slot_size;
    slot slots[SLOTS];

    pthread_mutex_t lock; /* over the rest, and each slot's `is_ready` */
    pthread_cond_t changed;
    int32_t begun, handed_over; /* counts of bands */
} job;

typedef struct {
    job *shared;
    uint8_t *plain;
    void *scratch;
    struct isal_zstream stream;
    uint8_t level_memory[ISAL_DEF_LVL1_SMALL];
} worker;

static worker *worker_create(job *shared) {
    size_t scratch_size = (shared->rows->scratch_size + 63) / 64 * 64;
    worker *made = malloc(sizeof *made + scratch_size + (size_t)shared->band_rows * shared->rows->row_size);
    if (made) {
        made->shared = shared;
        made->scratch = made + 1;
        made->plain = (uint8_t *)made->scratch + scratch_size;
    }
    return made;
}

/* A slot has room for a band that does not shrink at all, so this cannot fail. */
static void compress_band(worker *self, int32_t band, slot *into) {
    const job *shared = self->shared;
    const row_source *rows = shared->rows;
    int32_t top = band * shared->band_rows;
    int32_t count = MIN(shared->band_rows, rows->count - top);
    rows->fill(rows->content, top, count, self->plain, rows->row_size, self->scratch);
    into->plain_size = (size_t)count * rows->row_size;
    into->checksum = isal_adler32(1, self->plain, into->plain_size);

    struct isal_zstream *stream = &self->stream;
    isal_deflate_stateless_init(stream);
    stream->level = 1;
    stream->level_buf = self->level_memory;
    stream->level_buf_size = sizeof self->level_memory;
    stream->end_of_stream = band == shared->band_count - 1;
    stream->flush = stream->end_of_stream ? NO_FLUSH : FULL_FLUSH;
    stream->next_in = self->plain;
    stream->avail_in = (uint32_t)into->plain_size;
    stream->next_out = into->bytes;
    stream->avail_out = (uint32_t)shared->slot_size;
    isal_deflate_stateless(stream);
    after_isal();
    into->size = stream->total_out;
}

/* Compresses the next band if it has a slot, and otherwise waits for a change. Called with the lock held. */
static void work_or_wait(worker *self) {
    job *shared = self->shared;
    if (shared->begun == shared->band_count || shared->begun == shared->handed_over + SLOTS) {
        pthread_cond_wait(&shared->changed, &shared->lock);
        return;
    }
    int32_t band = shared->begun++;
    pthread_mutex_unlock(&shared->lock);
    compress_band(self, band, &shared->slots[band % SLOTS]);
    pthread_mutex_lock(&shared->lock);
    shared->slots[band % SLOTS].is_ready = true;
    pthread_cond_signal(&shared->changed);
}

static void help(void *helper) {
    job *shared = ((worker *)helper)->shared;
    pthread_mutex_lock(&shared->lock);
    while (shared->begun < shared->band_count) {
        work_or_wait(helper);
    }
    pthread_mutex_unlock(&shared->lock);
}

/* The Adler-32 checksum of some bytes and then a band, from that of each. */
static uint32_t join_checksums(uint32_t before, const slot *band) {
    uint64_t sum_before = (before & 0xFFFF) + ADLER_MODULUS - 1;
    uint64_t sum = sum_before + (band->checksum & 0xFFFF);
    uint64_t sum_of_sums = (before >> 16) + (band->checksum >> 16) + band->plain_size * sum_before;
    return (uint32_t)(sum_of_sums % ADLER_MODULUS << 16 | sum % ADLER_MODULUS);
}

static void lead(worker *self, byte_sink sink) {
    job *shared = self->shared;
    uint32_t checksum = 1;
    bool is_wanted = sink.take(sink.user, (const uint8_t[]){0x78, 0x01}, 2);
    pthread_mutex_lock(&shared->lock);
    while (is_wanted && shared->handed_over < shared->band_count) {
        slot *next = &shared->slots[shared->handed_over % SLOTS];
        if (!next->is_ready) {
            work_or_wait(self);
            continue;
        }
        pthread_mutex_unlock(&shared->lock);
        checksum = join_checksums(checksum, next);
        is_wanted = sink.take(sink.user, next->bytes, next->size);
        pthread_mutex_lock(&shared->lock);
        next->is_ready = false;
        shared->handed_over++;
        pthread_cond_signal(&shared->changed);
    }
    shared->begun = shared->band_count;
    pthread_cond_signal(&shared->changed);
    pthread_mutex_unlock(&shared->lock);
    if (is_wanted) {
        sink.take(sink.user, (const uint8_t *)&(uint32_t){__builtin_bswap32(checksum)}, sizeof checksum);
    }
}

/* A helper only saves time, so the work goes on without one. */
static void run_job(worker *leader, byte_sink sink) {
    const row_source *rows = leader->shared->rows;
    bool is_shared = (uint64_t)rows->count * rows->row_size >= LEAST_SHARED_BYTES && worker_count(rows->threads) > 1;
    worker *helper = is_shared ? worker_create(leader->shared) : NULL;
    side_thread thread = {0};
    if (helper) {
        thread_start(&thread, help, helper);
    }
    lead(leader, sink);
    thread_join(&thread);
    free(helper);
}

bmpway_status deflate_rows(const row_source *rows, byte_sink sink, bmpway_error *error) {
    job shared = {.rows = rows, .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    shared.band_rows = (int32_t)MIN(BAND_BYTES / rows->row_size + 1, (size_t)rows->count);
    shared.band_count = (rows->count - 1) / shared.band_rows + 1;
    size_t band_size = (size_t)shared.band_rows * rows->row_size;
    shared.slot_size = band_size + band_size / 1024 + 1024;
    size_t slot_count = (size_t)MIN(shared.band_count, SLOTS);
    uint8_t *slot_memory = malloc(slot_count * shared.slot_size);
    worker *leader = slot_memory ? worker_create(&shared) : NULL;
    if (!leader) {
        free(slot_memory);
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < slot_count; i++) {
        shared.slots[i].bytes = slot_memory + i * shared.slot_size;
    }
    run_job(leader, sink);
    free(leader);
    free(slot_memory);
    pthread_cond_destroy(&shared.changed);
    pthread_mutex_destroy(&shared.lock);
    return BMPWAY_OK;
}
