#include "load/numbers.h"

#include "base/fail.h"
#include "load/codec/values.h"
#include "map/create.h"

#include <inttypes.h>

typedef struct {
    const char *name;
    bmpway_map *map; /* gets a grid of the file's size if it has none */
    const picture_header *header;
    int64_t barrier_count;
    float free_value;     /* the first above 0, or 0 */
    bool has_other_value; /* above 0 */
    block flags, bits;    /* of one row */
} number_reader;

static bmpway_status begin_numbers(void *user, const picture_header *header, bmpway_error *error) {
    number_reader *reader = user;
    const bmpway_grid *grid = reader->map->grid;
    bool is_turned = header->orientation >= 5;
    int32_t width = is_turned ? header->height : header->width;
    int32_t height = is_turned ? header->width : header->height;
    reader->header = header;
    if (!grid) {
        return bmpway_grid_create(width, height, &reader->map->grid, error);
    }
    if (width != bmpway_grid_width(grid) || height != bmpway_grid_height(grid)) {
        return FAIL(error, BMPWAY_BAD_INPUT, "the costs in %s are %dx%d, but the map is %dx%d; give one for each cell",
                    reader->name, width, height, bmpway_grid_width(grid), bmpway_grid_height(grid));
    }
    return BMPWAY_OK;
}

/* ---- Cells ---- */

static void look_for_other_value(number_reader *reader, const float *values, int32_t width) {
    for (int32_t x = 0; x < width && reader->free_value == 0; x++) {
        reader->free_value = values[x];
    }
    int32_t others = 0;
    for (int32_t x = 0; x < width; x++) {
        others += (values[x] > 0) & (values[x] != reader->free_value);
    }
    reader->has_other_value |= others > 0;
}

/* An array is never turned. */
static bmpway_status set_cells(void *user, int32_t y, const float *values, bmpway_error *error) {
    number_reader *reader = user;
    int32_t width = reader->header->width;
    uint8_t *flags = block_reserve(&reader->flags, (size_t)width, 1);
    uint64_t *bits = block_reserve(&reader->bits, BMPWAY_ROW_WORDS(width), sizeof *bits);
    if (!flags || !bits) {
        return FAIL_NO_MEMORY(error);
    }
    for (int32_t x = 0; x < width; x++) {
        flags[x] = values[x] > 0;
    }
    look_for_other_value(reader, values, width);
    row_pack(bits, flags, width, 1);
    return bmpway_grid_set_row(reader->map->grid, y, bits, error);
}

bmpway_status load_array_map(const source *file, bmpway_map *map, bmpway_error *error) {
    number_reader reader = {.name = file->name, .map = map};
    bmpway_status status = decode_values(file, &(value_sink){begin_numbers, set_cells, &reader}, error);
    block_release(&reader.flags);
    block_release(&reader.bits);
    if (status == BMPWAY_OK && reader.has_other_value) {
        notes_about(&map->notes, BMPWAY_SETTING_COSTS, "every value above 0 is a free cell, and not a cost");
    }
    return status;
}

/* ---- Costs ---- */

static bmpway_status count_barriers(void *user, int32_t y, const float *costs, bmpway_error *error) {
    (void)y, (void)error;
    number_reader *reader = user;
    int32_t count = 0;
    for (int32_t x = 0, width = reader->header->width; x < width; x++) {
        count += costs[x] == 0;
    }
    reader->barrier_count += count;
    return BMPWAY_OK;
}

static bmpway_status set_costs(void *user, int32_t y, const float *costs, bmpway_error *error) {
    const number_reader *reader = user;
    const picture_header *header = reader->header;
    TRY(count_barriers(user, y, costs, error));
    if (header->orientation == 1) {
        return bmpway_grid_set_cost_row(reader->map->grid, y, costs, error);
    }
    for (int32_t x = 0; x < header->width; x++) {
        TRY(bmpway_grid_set_cost(reader->map->grid, upright_point(header, x, y), costs[x], error));
    }
    return BMPWAY_OK;
}

static bmpway_status read_costs(const source *file, bmpway_map *map, bmpway_error *error) {
    number_reader reader = {.name = file->name, .map = map};
    if (map->grid && bmpway_grid_has_costs(map->grid)) { /* which a damaged file must not spoil */
        number_reader trial = reader;
        TRY(decode_values(file, &(value_sink){begin_numbers, count_barriers, &trial}, error));
    }
    source noted = {file->bytes, file->size, file->name, &map->notes};
    bmpway_status status = decode_values(&noted, &(value_sink){begin_numbers, set_costs, &reader}, error);
    if (status != BMPWAY_OK && map->grid) {
        bmpway_grid_set_costs(map->grid, NULL, NULL);
    }
    if (status == BMPWAY_OK && reader.barrier_count) {
        notes_add(&map->notes, "cells with no data or no cost above 0 (%" PRId64 ") are barriers",
                  reader.barrier_count);
    }
    return status;
}

bmpway_status bmpway_map_load_costs(bmpway_map *map, const char *path, bmpway_error *error) {
    opened_source opened;
    TRY(source_open(path, check_raster_head, &opened, error));
    bmpway_status status = read_costs(&opened.file, map, error);
    source_close(&opened);
    return status;
}

static bmpway_status fill_from_costs(const void *path, const bmpway_load_options *options, bmpway_map *map,
                                     bmpway_error *error) {
    TRY(map_set_kind(map, BMPWAY_MAP_GRID, options, error));
    return bmpway_map_load_costs(map, path, error);
}

bmpway_status bmpway_map_from_costs(const char *path, const bmpway_load_options *options, bmpway_map **map,
                                    bmpway_error *error) {
    return map_create(source_name(path), options, fill_from_costs, path, map, error);
}
