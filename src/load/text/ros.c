/* A ROS map: the picture that its keys name, read by their thresholds as Nav2 reads it. */
#include "load/codec/decode.h"
#include "load/text/ros_keys.h"
#include "load/text/text.h"

#include <inttypes.h>
#include <stdlib.h>

/* In this order, so that a cell is walked on from one of them up. */
typedef enum { OCCUPIED, UNKNOWN, FREE } occupancy;

enum { WHITE_SUM = 3 * 255, RAW_OCCUPIED = 100 };

typedef struct {
    bmpway_map *map;
    const picture_header *header;
    uint8_t by_sum[WHITE_SUM + 1]; /* the occupancy of an opaque pixel, by its red + green + blue */
    uint8_t by_index[256];
    occupancy least_open;
    int64_t unknown_count;
    block memory;
    uint64_t *bits;
    uint8_t *cells;
} ros_reader;

static occupancy occupancy_of_grey(const ros_keys *keys, double grey) {
    if (keys->mode == ROS_RAW) {
        return grey < 0.5 ? FREE : grey < RAW_OCCUPIED + 0.5 ? OCCUPIED : UNKNOWN;
    }
    double likelihood = keys->negate ? grey / 255 : 1 - grey / 255;
    if (likelihood <= keys->free_threshold) {
        return FREE;
    }
    return likelihood >= keys->occupied_threshold || keys->mode == ROS_SCALE ? OCCUPIED : UNKNOWN;
}

static uint8_t occupancy_of_colour(const ros_reader *reader, const uint8_t *colour, size_t channels) {
    return channels == 4 && colour[3] != 255 ? UNKNOWN : reader->by_sum[colour[0] + colour[1] + colour[2]];
}

static bmpway_status begin_picture(void *user, const picture_header *header, bmpway_error *error) {
    ros_reader *reader = user;
    reader->header = header;
    for (size_t i = 0; i < COUNT_OF(reader->by_index); i++) {
        reader->by_index[i] = occupancy_of_colour(reader, header->palette[i], 4);
    }
    size_t words = BMPWAY_ROW_WORDS(header->width);
    reader->bits = block_reserve(&reader->memory, words * sizeof *reader->bits + (size_t)header->width, 1);
    if (!reader->bits) {
        return FAIL_NO_MEMORY(error);
    }
    reader->cells = (uint8_t *)(reader->bits + words);
    return bmpway_grid_create(header->width, header->height, &reader->map->grid, error);
}

/* ROS does not turn a JPEG upright, and the origin is that of the picture as stored. */
static bmpway_status take_row(void *user, int32_t y, const uint8_t *pixels, bmpway_error *error) {
    ros_reader *reader = user;
    uint8_t *restrict cells = reader->cells;
    size_t width = (size_t)reader->header->width;
    pixel_layout layout = reader->header->layout;
    size_t channels = layout == PIXELS_RGBA ? 4 : 3;
    for (size_t x = 0; x < width; x++) {
        cells[x] = layout == PIXELS_INDEXED ? reader->by_index[pixels[x]]
                   : layout == PIXELS_BITS  ? reader->by_index[bits_pixel(pixels, x)]
                                            : occupancy_of_colour(reader, pixels + channels * x, channels);
    }
    uint32_t unknown_count = 0;
    for (size_t x = 0; x < width; x++) {
        unknown_count += cells[x] == UNKNOWN;
    }
    reader->unknown_count += unknown_count;
    row_pack(reader->bits, cells, (int32_t)width, (uint8_t)reader->least_open);
    return bmpway_grid_set_row(reader->map->grid, y, reader->bits, error);
}

static bmpway_status read_picture(const ros_keys *keys, bool unknown_is_free, bmpway_map *map, bmpway_error *error) {
    ros_reader reader = {.map = map, .least_open = unknown_is_free ? UNKNOWN : FREE};
    for (size_t sum = 0; sum <= WHITE_SUM; sum++) {
        reader.by_sum[sum] = (uint8_t)occupancy_of_grey(keys, (double)sum / 3);
    }
    bmpway_status status =
        decode_picture_file(map->image_path, &(row_sink){begin_picture, take_row, &reader, false}, error);
    block_release(&reader.memory);
    if (reader.unknown_count && !unknown_is_free) {
        notes_add(&map->notes, "unknown cells (%" PRId64 ") are closed; --unknown free opens them",
                  reader.unknown_count);
    }
    return status;
}

/* Never "-", which would be standard input. */
static char *path_beside(const char *file, const char *relative) {
    const char *slash = strrchr(file, '/');
    const char *folder = slash ? file : strcmp(relative, "-") == 0 ? "./" : "";
    size_t length = *relative == '/' ? 0 : slash ? (size_t)(slash + 1 - file) : strlen(folder);
    size_t size = length + strlen(relative) + 1;
    char *path = malloc(size);
    if (path) {
        snprintf(path, size, "%.*s%s", (int)length, folder, relative);
    }
    return path;
}

bmpway_status load_ros_map(line_reader lines, bool unknown_is_free, bmpway_map *map, bmpway_error *error) {
    ros_keys keys;
    TRY(read_ros_keys(lines, &keys, error));
    map->resolution = keys.resolution;
    map->origin = (bmpway_position){keys.origin[0], keys.origin[1]};
    map->yaw = keys.origin[2];
    map->image_path = path_beside(lines.name, keys.image);
    if (!map->image_path) {
        return FAIL_NO_MEMORY(error);
    }
    bmpway_error cause;
    bmpway_status status = read_picture(&keys, unknown_is_free, map, &cause);
    return status == BMPWAY_OK ? status : FAIL(error, status, "the image of %s: %s", lines.name, cause.message);
}
