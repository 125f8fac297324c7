/* Pixels come through the feed whatever zlib made of them, and wherever the chunks and the feed's blocks part them. */
#include "load/codec/tones.h"
#include "support/random.h"
#include "support/suite.h"
#include "support/texts.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* With its filter byte, a row is a 257th of the feed's block. */
enum { WIDTH = 254, MOST_ROWS = 3 * 257 };

static uint8_t rows[MOST_ROWS][1 + WIDTH];
static uint8_t deflated[2 * sizeof rows];

static void write_chunk(FILE *file, const char *type, const void *data, size_t length) {
    fwrite(&(uint32_t){htonl(length)}, 4, 1, file);
    fwrite(type, 1, 4, file);
    fwrite(data, 1, length, file);
    fwrite(&(uint32_t){htonl(crc32(crc32(0, (const Bytef *)type, 4), data, length))}, 4, 1, file);
}

static bmpway_status begin(void *user, const picture_header *header, bmpway_error *error) {
    (void)user, (void)error;
    ck_assert_int_eq(header->layout, PIXELS_INDEXED);
    return BMPWAY_OK;
}

static bmpway_status compare_row(void *count, int32_t y, const uint8_t *pixels, bmpway_error *error) {
    (void)error;
    *(int32_t *)count += memcmp(pixels, rows[y] + 1, WIDTH) == 0;
    return BMPWAY_OK;
}

static size_t deflate_rows(dice *die, int32_t height) {
    for (int32_t y = 0; y < height; y++) {
        for (int x = 1; x <= WIDTH; x++) {
            rows[y][x] = y > 100 && roll(die, 0, 30) ? rows[y - 100][x] : roll(die, 0, 40);
        }
    }
    uLongf size = sizeof deflated;
    ck_assert_int_eq(compress2(deflated, &size, (const Bytef *)rows, height * sizeof *rows, roll(die, 0, 9)), Z_OK);
    return size;
}

static bmpway_status decode(dice *die, int32_t height, size_t size, bmpway_error *error) {
    char *bytes = NULL;
    source png = {.name = "picture"};
    FILE *file = open_memstream(&bytes, &png.size);
    fputs("\x89PNG\r\n\x1A\n", file);
    write_chunk(file, "IHDR", (uint32_t[]){htonl(WIDTH), htonl(height), 8, 0}, 13);
    int32_t longest = (int32_t[]){1, 9, 9000, 300000}[roll(die, 0, 3)];
    for (size_t at = 0, length = 0; at < size; at += length) {
        length = roll(die, 0, MIN(longest, (int32_t)(size - at)));
        write_chunk(file, "IDAT", deflated + at, length);
    }
    write_chunk(file, "IDAT", "", 0);
    write_chunk(file, "IEND", "", 0);
    fclose(file);
    png.bytes = (const uint8_t *)bytes;
    int32_t right_rows = 0;
    bmpway_status status = decode_picture(&png, &(row_sink){begin, compare_row, &right_rows}, error);
    free(bytes);
    ck_assert(status != BMPWAY_OK || right_rows == height);
    return status;
}

START_TEST(every_row_comes_through) {
    dice die = dice_from(_i);
    int32_t height = _i % 2 ? 257 * roll(&die, 1, 3) : roll(&die, 1, MOST_ROWS);
    bmpway_error error;
    EXPECT(decode(&die, height, deflate_rows(&die, height), &error) == BMPWAY_OK, "%s", error.message);
}
END_TEST

START_TEST(sound_chunks_of_unsound_pixels_are_refused) {
    dice die = dice_from(_i);
    int32_t height = 257 + _i % 2;
    size_t size = deflate_rows(&die, height);
    bmpway_error error;
    expect_refusal(decode(&die, height + 1, size, &error), &error, BMPWAY_BAD_INPUT, "damaged");
    expect_refusal(decode(&die, height, size - 2, &error), &error, BMPWAY_BAD_INPUT, "end too soon");
    deflated[size - 1] ^= 1;
    expect_refusal(decode(&die, height, size, &error), &error, BMPWAY_BAD_INPUT, "do not inflate");
}
END_TEST

SUITE({every_row_comes_through, 60}, {sound_chunks_of_unsound_pixels_are_refused, 12})
