#include "load/codec/png_feed.h"

#include "base/after_isal.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <stdlib.h>
#include <string.h>

/* A chunk is a length, a type, its data and a CRC. A stored block's head is a flag, a length and its complement. */
enum { SIGNATURE = 8, FIELD = 4, CHUNK_HEAD = 2 * FIELD, BLOCK_HEAD = 5, BLOCK_DATA = UINT16_MAX };

struct png_feed {
    decoding *job;
    size_t position;     /* of the file's next chunk */
    const uint8_t *next; /* what is left of the chunk that libpng is reading */
    size_t left;
    enum { BEFORE_PIXELS, IN_PIXELS, AFTER_PIXELS } stage;
    struct inflate_state inflater;
    uint8_t chunk[CHUNK_HEAD + BLOCK_HEAD + BLOCK_DATA + 2 * FIELD];
};

png_feed *png_feed_create(decoding *job) {
    png_feed *feed = malloc(sizeof *feed);
    if (feed) {
        feed->job = job;
        feed->next = job->file->bytes;
        feed->position = feed->left = MIN(job->file->size, SIGNATURE);
        feed->stage = BEFORE_PIXELS;
        isal_inflate_init(&feed->inflater);
        feed->inflater.crc_flag = ISAL_ZLIB;
    }
    return feed;
}

static uint32_t get_field(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static uint8_t *put_field(uint8_t *bytes, uint32_t value) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        *bytes++ = (uint8_t)(value >> shift);
    }
    return bytes;
}

static bool pixels_come_next(const png_feed *feed) {
    return source_has(feed->job->file, feed->position + FIELD, "IDAT", FIELD);
}

static bmpway_status take_chunk(png_feed *feed, const uint8_t **chunk, uint32_t *length) {
    const source *file = feed->job->file;
    size_t left = file->size - feed->position;
    *chunk = file->bytes + feed->position;
    if (left < CHUNK_HEAD + FIELD || get_field(*chunk) > left - CHUNK_HEAD - FIELD) {
        return FAIL_TRUNCATED(feed->job);
    }
    *length = get_field(*chunk);
    feed->position += CHUNK_HEAD + (size_t)*length + FIELD;
    return BMPWAY_OK;
}

static bmpway_status take_pixel_chunk(png_feed *feed) {
    bool is_pixels = pixels_come_next(feed);
    const uint8_t *chunk = NULL;
    uint32_t length = 0;
    TRY(take_chunk(feed, &chunk, &length));
    if (!is_pixels) {
        return FAIL_DAMAGED(feed->job, "its pixels end too soon");
    }
    if (crc32_gzip_refl(0, chunk + FIELD, FIELD + (size_t)length) != get_field(chunk + CHUNK_HEAD + length)) {
        return FAIL_DAMAGED(feed->job, "its pixels fail their CRC");
    }
    feed->inflater.next_in = (uint8_t *)chunk + CHUNK_HEAD;
    feed->inflater.avail_in = length;
    return BMPWAY_OK;
}

/* Until the block is full or the pixels end. */
static bmpway_status inflate_block(png_feed *feed, uint8_t *data) {
    struct inflate_state *inflater = &feed->inflater;
    inflater->next_out = data;
    inflater->avail_out = BLOCK_DATA;
    for (;;) {
        if (isal_inflate(inflater) != ISAL_DECOMP_OK) {
            return FAIL_DAMAGED(feed->job, "its pixels do not inflate");
        }
        if (inflater->avail_out == 0 || inflater->block_state == ISAL_BLOCK_FINISH) {
            return BMPWAY_OK;
        }
        if (inflater->avail_in == 0) {
            TRY(take_pixel_chunk(feed));
        }
    }
}

static bmpway_status make_stored_chunk(png_feed *feed) {
    uint8_t *head = feed->chunk + CHUNK_HEAD;
    bmpway_status status = inflate_block(feed, head + BLOCK_HEAD);
    after_isal();
    TRY(status);
    bool is_last = feed->inflater.block_state == ISAL_BLOCK_FINISH;
    uint16_t count = (uint16_t)(BLOCK_DATA - feed->inflater.avail_out);
    head[0] = is_last;
    memcpy(head + 1, (uint16_t[]){count, (uint16_t)~count}, BLOCK_HEAD - 1);
    uint8_t *end = head + BLOCK_HEAD + count;
    end = is_last ? put_field(end, feed->inflater.crc) : end;
    memcpy(put_field(feed->chunk, (uint32_t)(end - feed->chunk - CHUNK_HEAD)), "IDAT", FIELD);
    feed->next = feed->chunk;
    feed->left = (size_t)(put_field(end, 0) - feed->chunk);
    feed->stage = is_last ? AFTER_PIXELS : IN_PIXELS;
    return BMPWAY_OK;
}

/* The first chunk of pixels holds zlib's header alone, so that the size is checked before any pixel is read. */
static bmpway_status start_chunk(png_feed *feed) {
    static const uint8_t zlib_header[] = {0, 0, 0, 2, 'I', 'D', 'A', 'T', 0x78, 0x01, 0, 0, 0, 0};
    if (feed->stage == IN_PIXELS) {
        return make_stored_chunk(feed);
    }
    if (feed->stage == BEFORE_PIXELS && pixels_come_next(feed)) {
        feed->next = zlib_header;
        feed->left = sizeof zlib_header;
        feed->stage = IN_PIXELS;
        return BMPWAY_OK;
    }
    uint32_t length = 0;
    TRY(take_chunk(feed, &feed->next, &length));
    feed->left = CHUNK_HEAD + (size_t)length + FIELD;
    return BMPWAY_OK;
}

bmpway_status png_feed_read(png_feed *feed, uint8_t *bytes, size_t count) {
    while (count) {
        if (feed->left == 0) {
            TRY(start_chunk(feed));
        }
        size_t taken = MIN(count, feed->left);
        memcpy(bytes, feed->next, taken);
        bytes += taken;
        feed->next += taken;
        feed->left -= taken;
        count -= taken;
    }
    return BMPWAY_OK;
}
