/* A grey picture as the costs of a map's cells. */
#include "base/fail.h"
#include "load/codec/decode.h"

/* Stands for a pixel that is coloured or not opaque, and so has no one value. */
#define NOT_GREY (-1.0F)

typedef struct {
    const char *path;
    int32_t width, height; /* of the map */
    const picture_header *header;
    float by_index[256];
    block memory;
    float *costs; /* of the whole map, and then a spare row */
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
    if (width != reader->width || height != reader->height) {
        return FAIL(error, BMPWAY_BAD_INPUT,
                    "the costs in %s are %dx%d, but the map is %dx%d; give one pixel for each cell", reader->path,
                    width, height, reader->width, reader->height);
    }
    reader->header = header;
    for (size_t i = 0; i < COUNT_OF(reader->by_index); i++) {
        reader->by_index[i] = cost_of_colour(header->palette[i], 4);
    }
    reader->costs = block_reserve(&reader->memory, (size_t)header->width * ((size_t)header->height + 1), sizeof(float));
    return reader->costs ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

static void convert_row(const cost_reader *reader, const uint8_t *pixels, float *restrict costs) {
    size_t width = (size_t)reader->header->width;
    pixel_layout layout = reader->header->layout;
    size_t channels = layout == PIXELS_RGBA ? 4 : 3;
    if (layout == PIXELS_GREY16) {
        for (size_t x = 0; x < width; x++) {
            costs[x] = ((const uint16_t *)pixels)[x];
        }
        return;
    }
    for (size_t x = 0; x < width; x++) {
        costs[x] = layout == PIXELS_INDEXED ? reader->by_index[pixels[x]]
                   : layout == PIXELS_BITS  ? reader->by_index[bits_pixel(pixels, x)]
                                            : cost_of_colour(pixels + channels * x, channels);
    }
}

static bmpway_status check_grey(const cost_reader *reader, int32_t y, const float *costs, bmpway_error *error) {
    const picture_header *header = reader->header;
    int strays = 0;
    for (int32_t x = 0; x < header->width; x++) {
        strays += costs[x] == NOT_GREY;
    }
    for (int32_t x = 0; strays && x < header->width; x++) {
        if (costs[x] == NOT_GREY) {
            bmpway_point cell = upright_point(header, x, y);
            return FAIL(error, BMPWAY_BAD_INPUT,
                        "pixel %d,%d of %s is coloured or transparent; save the costs as plain grey", cell.x, cell.y,
                        reader->path);
        }
    }
    return BMPWAY_OK;
}

static bmpway_status take_row(void *user, int32_t y, const uint8_t *pixels, bmpway_error *error) {
    const cost_reader *reader = user;
    const picture_header *header = reader->header;
    bool is_upright = header->orientation == 1;
    float *row = reader->costs + (size_t)header->width * (size_t)(is_upright ? y : header->height);
    convert_row(reader, pixels, row);
    for (int32_t x = 0; !is_upright && x < header->width; x++) {
        bmpway_point cell = upright_point(header, x, y);
        reader->costs[(size_t)cell.y * (size_t)reader->width + (size_t)cell.x] = row[x];
    }
    return check_grey(reader, y, row, error);
}

static bmpway_status make_costed(const bmpway_grid *grid, cost_reader *reader, bmpway_grid **costed,
                                 bmpway_error *error) {
    TRY(decode_picture_file(reader->path, &(row_sink){begin_picture, take_row, reader, true}, error));
    TRY(bmpway_grid_copy(grid, costed, error));
    return bmpway_grid_set_costs(*costed, reader->costs, error);
}

bmpway_status bmpway_map_load_costs(bmpway_map *map, const char *path, bmpway_error *error) {
    cost_reader reader = {.path = path, .width = bmpway_grid_width(map->grid), .height = bmpway_grid_height(map->grid)};
    bmpway_grid *costed = NULL;
    bmpway_status status = make_costed(map->grid, &reader, &costed, error);
    block_release(&reader.memory);
    if (status != BMPWAY_OK) {
        bmpway_grid_destroy(costed);
        return status;
    }
    bmpway_grid_destroy(map->costed);
    map->costed = costed;
    return BMPWAY_OK;
}
