/* A grey picture as the costs of a map's cells. */
#include "base/fail.h"
#include "load/codec/decode.h"

/* Stands for a pixel that is coloured or not opaque, and so has no one value. */
#define NOT_GREY (-1.0F)

typedef struct {
    const char *path;
    bmpway_grid *grid; /* a copy of the map's, which gets the costs */
    const picture_header *header;
    float by_index[256];
    bool is_ramp; /* each index is its own cost */
    block memory;
    float *costs; /* of one row */
} cost_reader;

static float cost_of_colour(const uint8_t *colour, size_t channels) {
    bool is_grey = colour[0] == colour[1] && colour[1] == colour[2] && (channels == 3 || colour[3] == 255);
    return is_grey ? (float)colour[0] : NOT_GREY;
}

static bmpway_status begin_picture(void *user, const picture_header *header, bmpway_error *error) {
    cost_reader *reader = user;
    bool is_turned = header->orientation >= 5;
    int32_t width = is_turned ? header->height : header->width;
    int32_t height = is_turned ? header->width : header->height;
    if (width != bmpway_grid_width(reader->grid) || height != bmpway_grid_height(reader->grid)) {
        return FAIL(error, BMPWAY_BAD_INPUT,
                    "the costs in %s are %dx%d, but the map is %dx%d; give one pixel for each cell", reader->path,
                    width, height, bmpway_grid_width(reader->grid), bmpway_grid_height(reader->grid));
    }
    reader->header = header;
    reader->is_ramp = header->layout == PIXELS_INDEXED;
    for (size_t i = 0; i < COUNT_OF(reader->by_index); i++) {
        reader->by_index[i] = cost_of_colour(header->palette[i], 4);
        reader->is_ramp &= reader->by_index[i] == (float)i;
    }
    reader->costs = block_reserve(&reader->memory, (size_t)header->width, sizeof(float));
    return reader->costs ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

static bmpway_status convert_colours(const cost_reader *reader, int32_t y, const uint8_t *pixels, bmpway_error *error) {
    const picture_header *header = reader->header;
    size_t channels = header->layout == PIXELS_RGBA ? 4 : 3;
    for (size_t x = 0; x < (size_t)header->width; x++) {
        reader->costs[x] = header->layout == PIXELS_INDEXED ? reader->by_index[pixels[x]]
                           : header->layout == PIXELS_BITS  ? reader->by_index[bits_pixel(pixels, x)]
                                                            : cost_of_colour(pixels + channels * x, channels);
        if (reader->costs[x] == NOT_GREY) {
            bmpway_point cell = upright_point(header, (int32_t)x, y);
            return FAIL(error, BMPWAY_BAD_INPUT,
                        "pixel %d,%d of %s is coloured or transparent; save the costs as plain grey", cell.x, cell.y,
                        reader->path);
        }
    }
    return BMPWAY_OK;
}

/* Plain grey of 8 or 16 bits needs no look-up, and so converts by vectors. */
static bmpway_status convert_row(const cost_reader *reader, int32_t y, const uint8_t *pixels, bmpway_error *error) {
    size_t width = (size_t)reader->header->width;
    float *costs = reader->costs;
    if (reader->is_ramp) {
        for (size_t x = 0; x < width; x++) {
            costs[x] = pixels[x];
        }
    } else if (reader->header->layout == PIXELS_GREY16) {
        for (size_t x = 0; x < width; x++) {
            costs[x] = ((const uint16_t *)pixels)[x];
        }
    } else {
        return convert_colours(reader, y, pixels, error);
    }
    return BMPWAY_OK;
}

static bmpway_status take_row(void *user, int32_t y, const uint8_t *pixels, bmpway_error *error) {
    const cost_reader *reader = user;
    const picture_header *header = reader->header;
    TRY(convert_row(reader, y, pixels, error));
    if (header->orientation == 1) {
        return bmpway_grid_set_cost_row(reader->grid, y, reader->costs, error);
    }
    for (int32_t x = 0; x < header->width; x++) {
        TRY(bmpway_grid_set_cost(reader->grid, upright_point(header, x, y), reader->costs[x], error));
    }
    return BMPWAY_OK;
}

bmpway_status bmpway_map_load_costs(bmpway_map *map, const char *path, bmpway_error *error) {
    cost_reader reader = {.path = path};
    TRY(bmpway_grid_copy(map->grid, &reader.grid, error));
    bmpway_status status = decode_picture_file(path, &(row_sink){begin_picture, take_row, &reader, true}, error);
    block_release(&reader.memory);
    if (status != BMPWAY_OK) {
        bmpway_grid_destroy(reader.grid);
        return status;
    }
    bmpway_grid_destroy(map->costed);
    map->costed = reader.grid;
    return BMPWAY_OK;
}
