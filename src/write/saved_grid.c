/* The map as it was understood, one bit a pixel. A maze of rooms becomes a picture of twice its size and one
 * more, with a pixel for each room, each door and each corner between them. */
#include "base/fail.h"
#include "draw/blocks.h"
#include "write/destination.h"
#include "write/output.h"
#include "write/png_file.h"

#include <bmpway/io.h>
#include <string.h>

/* A PNG has its first pixel in a byte's highest bit. */
static uint8_t reversed(uint8_t bits) {
    bits = (uint8_t)((bits & 0x55) << 1 | (bits >> 1 & 0x55));
    bits = (uint8_t)((bits & 0x33) << 2 | (bits >> 2 & 0x33));
    return (uint8_t)(bits << 4 | bits >> 4);
}

static void fill_cells(const void *grid, int32_t top, int32_t count, uint8_t *bytes, size_t stride, void *scratch) {
    (void)scratch;
    size_t size = ((size_t)bmpway_grid_width(grid) + 7) / 8;
    for (int32_t y = top; y < top + count; y++, bytes += stride) {
        const uint8_t *row = (const uint8_t *)bmpway_grid_row(grid, y);
        for (size_t i = 0; i < size; i++) {
            bytes[i] = reversed(row[i]);
        }
    }
}

static void fill_rooms(const void *grid, int32_t top, int32_t count, uint8_t *bytes, size_t stride, void *scratch) {
    (void)scratch;
    int32_t width = blocks_along(bmpway_grid_width(grid));
    for (int32_t y = top; y < top + count; y++, bytes += stride) {
        memset(bytes, 0, ((size_t)width + 7) / 8);
        for (int32_t x = 0; x < width; x++) {
            bytes[x / 8] |= (uint8_t)(block_is_open(grid, (bmpway_point){x, y}) << (7 - x % 8));
        }
    }
}

bmpway_status bmpway_write_grid(const bmpway_map *map, const char *path, bmpway_error *error) {
    static const rgb BLACK_AND_WHITE[] = {{0, 0, 0}, {255, 255, 255}};
    if (!has_extension(path, ".png") && !is_stream(path)) {
        return FAIL(error, BMPWAY_INVALID, "the grid is saved as a PNG; end '%s' in .png", path);
    }
    const bmpway_grid *grid = bmpway_map_grid(map);
    bool has_rooms = bmpway_map_kind_of(map) == BMPWAY_MAP_ROOMS;
    int32_t width = has_rooms ? blocks_along(bmpway_grid_width(grid)) : bmpway_grid_width(grid);
    int32_t height = has_rooms ? blocks_along(bmpway_grid_height(grid)) : bmpway_grid_height(grid);
    row_source rows = {has_rooms ? fill_rooms : fill_cells, grid, height, ((size_t)width + 7) / 8, 0, 1};
    return write_file(path, write_png, &(png_content){width, 1, BLACK_AND_WHITE, false, rows}, error);
}
