/* A ROS map: the picture that its keys name, read by their thresholds as Nav2 reads it. */
#include "load/codec/tones.h"
#include "load/text/ros_keys.h"
#include "load/text/text.h"
#include "picture/tones.h"

#include <inttypes.h>
#include <stdlib.h>

/* In this order, so that a cell is walked on from one of them up. A partly occupied cell counts as unknown. */
typedef enum { OCCUPIED, UNKNOWN, FREE } occupancy;

enum { RAW_OCCUPIED = 100, SAVED_UNKNOWN = 205, SAVED_FREE = 254 };

/* Added to the occupancy of a tone that no map saver writes, and to that of a saver's grey where it is read as free. */
enum { FOREIGN_TONE = 4, OPEN_GREY = 8 };

typedef struct {
    bmpway_map *map;
    const ros_keys *keys;
    bool unknown_is_free;
    bool assumes_saver; /* then a foreign tone cancels the reading */
    const picture_header *header;
    uint8_t by_grey[256], by_index[256];
    int64_t unknown_count;
    bool has_open_grey;
    block memory;
    uint64_t *bits;
    uint8_t *cells;
} ros_reader;

static occupancy occupancy_of_grey(const ros_keys *keys, int grey) {
    if (keys->mode == ROS_RAW) {
        return grey == 0 ? FREE : grey == RAW_OCCUPIED ? OCCUPIED : UNKNOWN;
    }
    double likelihood = keys->negate ? grey / 255.0 : 1 - grey / 255.0;
    return likelihood <= keys->free_threshold ? FREE : likelihood >= keys->occupied_threshold ? OCCUPIED : UNKNOWN;
}

static bool frees_savers_grey(const ros_keys *keys) {
    return keys->mode == ROS_TRINARY && occupancy_of_grey(keys, SAVED_UNKNOWN) == FREE;
}

static uint8_t occupancy_of_colour(const ros_reader *reader, const uint8_t *colour, size_t channels) {
    bool is_clear = channels == 4 && colour[3] != 255 && reader->keys->mode != ROS_RAW;
    return is_clear ? UNKNOWN : reader->by_grey[luma(colour[0], colour[1], colour[2])];
}

static void make_tables(ros_reader *reader) {
    for (int grey = 0; grey < 256; grey++) {
        bool is_foreign = reader->assumes_saver && grey != 0 && grey < SAVED_FREE;
        reader->by_grey[grey] = (uint8_t)(occupancy_of_grey(reader->keys, grey) + (is_foreign ? FOREIGN_TONE : 0));
    }
    if (frees_savers_grey(reader->keys)) {
        reader->by_grey[SAVED_UNKNOWN] = reader->assumes_saver ? UNKNOWN : FREE + OPEN_GREY;
    }
    for (size_t i = 0; i < COUNT_OF(reader->by_index); i++) {
        reader->by_index[i] = occupancy_of_colour(reader, reader->header->palette[i], 4);
    }
}

static bmpway_status begin_picture(void *user, const picture_header *header, bmpway_error *error) {
    ros_reader *reader = user;
    reader->header = header;
    reader->unknown_count = 0;
    make_tables(reader);
    size_t words = BMPWAY_ROW_WORDS(header->width);
    reader->bits = block_reserve(&reader->memory, words * sizeof *reader->bits + (size_t)header->width, 1);
    if (!reader->bits) {
        return FAIL_NO_MEMORY(error);
    }
    reader->cells = (uint8_t *)(reader->bits + words);
    bmpway_grid_destroy(reader->map->grid);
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
    uint8_t all_marks = 0;
    for (size_t x = 0; x < width; x++) {
        unknown_count += cells[x] == UNKNOWN;
        all_marks |= cells[x];
    }
    if (all_marks & FOREIGN_TONE) {
        return FAIL(error, BMPWAY_CANCELLED, "no map saver wrote this picture");
    }
    reader->unknown_count += unknown_count;
    reader->has_open_grey |= all_marks & OPEN_GREY;
    row_pack(reader->bits, cells, (int32_t)width, reader->unknown_is_free ? UNKNOWN : FREE);
    return bmpway_grid_set_row(reader->map->grid, y, reader->bits, error);
}

/* A map saver writes unknown cells as grey 205, and then a free_thresh under which that grey is free. So a picture is
 * read as a saver's until a tone shows that it is not. */
static bmpway_status read_picture(const ros_keys *keys, bool unknown_is_free, bmpway_map *map, bmpway_error *error) {
    ros_reader reader = {.map = map, .keys = keys, .unknown_is_free = unknown_is_free};
    row_sink sink = {begin_picture, take_row, &reader};
    opened_source image;
    TRY(source_open(map->image_path, check_raster_head, &image, error));
    reader.assumes_saver = frees_savers_grey(keys);
    bmpway_status status = decode_picture(&image.file, &sink, error);
    if (status == BMPWAY_CANCELLED) {
        reader.assumes_saver = false;
        status = decode_picture(&image.file, &sink, error);
    }
    source_close(&image);
    block_release(&reader.memory);
    if (reader.has_open_grey && !unknown_is_free) {
        notes_add(&map->notes, "grey 205 is free under this free_thresh, as it is in Nav2; if it is unmapped space, "
                               "set free_thresh to 0.196");
    }
    if (reader.unknown_count && !unknown_is_free) {
        notes_about(&map->notes, BMPWAY_SETTING_UNKNOWN_IS_FREE, "unknown%s cells (%" PRId64 ") are closed%s",
                    keys->mode == ROS_TRINARY ? "" : " and partly occupied", reader.unknown_count,
                    reader.assumes_saver ? ", although free_thresh would make a map saver's grey 205 free" : "");
    }
    return status;
}

/* ROS keeps a resolution in single precision, and so saves 0.05 as 0.05000000074505806. */
static double without_float_tail(double value) {
    double scale = 1;
    while (value * scale < 1e4) {
        scale *= 10;
    }
    double rounded = round(value * scale) / scale;
    return (float)rounded == (float)value ? rounded : value;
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
    map->resolution = without_float_tail(keys.resolution);
    map->origin = (bmpway_position){keys.origin[0], keys.origin[1]};
    map->yaw = keys.origin[2];
    if (map->yaw != 0) {
        notes_add(&map->notes, "positions follow the origin's yaw of %g radians, which Nav2's costmap ignores",
                  map->yaw);
    }
    map->image_path = path_beside(lines.name, keys.image);
    if (!map->image_path) {
        return FAIL_NO_MEMORY(error);
    }
    bmpway_error cause;
    bmpway_status status = read_picture(&keys, unknown_is_free, map, &cause);
    return status == BMPWAY_OK ? status : FAIL(error, status, "the image of %s: %s", lines.name, cause.message);
}
