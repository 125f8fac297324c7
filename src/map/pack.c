/* A map as bytes, and back. One walk over the map's members serves both directions, so they cannot disagree. The bytes
 * are the release's version, the members, and a checksum. */
#include "base/fail.h"
#include "map/map.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint8_t *into;       /* when packing; NULL to count the bytes alone */
    const uint8_t *from; /* when unpacking */
    size_t at, size;
    bmpway_status status; /* once it is a failure, nothing more is passed */
} packer;

/* Passes over the next bytes. False if they are not there to be read or written. */
static bool advance(packer *walk, size_t size) {
    if (walk->from && walk->status == BMPWAY_OK && size > walk->size - walk->at) {
        walk->status = BMPWAY_BAD_INPUT;
    }
    if (walk->status != BMPWAY_OK) {
        return false;
    }
    walk->at += size;
    return size && (walk->from || walk->into);
}

static void pass_bytes(packer *walk, void *bytes, size_t size) {
    size_t at = walk->at;
    if (advance(walk, size)) {
        memcpy(walk->from ? bytes : walk->into + at, walk->from ? walk->from + at : bytes, size);
    }
}

/* For a member that has the same size on every system. */
#define PASS(walk, member) pass_bytes(walk, &(member), sizeof(member))

/* Writes a number and gives it back, or gives the one that is read. */
static size_t pass_number(packer *walk, size_t number) {
    uint32_t value = (uint32_t)number;
    PASS(walk, value);
    return value;
}

static bool require_made(packer *walk, bool is_made) {
    walk->status = is_made || walk->status != BMPWAY_OK ? walk->status : BMPWAY_NO_MEMORY;
    return walk->status == BMPWAY_OK;
}

/* Passes the count of the array whose pointer is at `items`. Unpacking makes the array, of zeros. */
static void pass_count(packer *walk, void *items, size_t *count, size_t item_size) {
    size_t passed = pass_number(walk, *count);
    if (walk->from && passed) {
        void *made = calloc(passed, item_size);
        memcpy(items, &made, sizeof made);
        *count = require_made(walk, made) ? passed : 0;
    }
}

#define PASS_COUNT(walk, list) pass_count(walk, &(list).items, &(list).count, sizeof *(list).items)

static void pass_cells(packer *walk, cell_list *cells) {
    PASS_COUNT(walk, *cells);
    pass_bytes(walk, cells->items, cells->count * sizeof *cells->items);
}

static void pass_text(packer *walk, char **text) {
    size_t size = *text ? strlen(*text) + 1 : 0;
    pass_count(walk, text, &size, 1);
    pass_bytes(walk, *text, size);
}

static void pass_notes(packer *walk, notes *lines) {
    PASS(walk, lines->text);
    PASS(walk, lines->settings);
    size_t count = pass_number(walk, lines->count);
    if (walk->from) {
        lines->count = count;
    }
}

static void pass_plane(packer *walk, plane *bits) {
    int32_t size[] = {bits->words ? bits->width : 0, bits->height};
    PASS(walk, size);
    if (size[0] && (!walk->from || require_made(walk, plane_make(bits, size[0], size[1])))) {
        for (int32_t y = 0; y < size[1]; y++) {
            pass_bytes(walk, plane_row(bits, y), BMPWAY_ROW_WORDS(size[0]) * sizeof(uint64_t));
        }
    }
}

/* Each byte goes as its difference from the one before, which compresses far better in a photograph. */
static void pass_raster(packer *walk, raster *image) {
    int32_t size[] = {image->bytes ? image->width : 0, image->height};
    PASS(walk, size);
    if (!size[0] || (walk->from && !require_made(walk, raster_make(image, size[0], size[1])))) {
        return;
    }
    size_t at = walk->at;
    uint8_t *bytes = image->bytes;
    uint8_t before = 0;
    for (size_t i = 0, count = advance(walk, raster_size(image)) ? raster_size(image) : 0; i < count; i++) {
        if (walk->from) {
            bytes[i] = (uint8_t)(before + walk->from[at + i]);
        } else {
            walk->into[at + i] = (uint8_t)(bytes[i] - before);
        }
        before = bytes[i];
    }
}

static uint8_t closed_doors(const bmpway_grid *grid, bmpway_point cell) {
    unsigned doors = 0;
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        doors |= (unsigned)!bmpway_grid_door_is_open(grid, cell, side) << side;
    }
    return (uint8_t)doors;
}

static void pass_doors(packer *walk, bmpway_grid *grid, bmpway_point cell) {
    uint8_t doors = closed_doors(grid, cell);
    PASS(walk, doors);
    for (bmpway_direction side = BMPWAY_EAST; walk->from && side <= BMPWAY_NORTH; side++) {
        if (doors >> side & 1) {
            require_made(walk, bmpway_grid_set_door(grid, cell, side, false, NULL) == BMPWAY_OK);
        }
    }
}

static void pass_cost(packer *walk, bmpway_grid *grid, bmpway_point cell) {
    float cost = bmpway_grid_cost(grid, cell);
    PASS(walk, cost);
    if (walk->from) {
        require_made(walk, bmpway_grid_set_cost(grid, cell, cost, NULL) == BMPWAY_OK);
    }
}

static void pass_each_cell(packer *walk, bmpway_grid *grid, void (*pass)(packer *, bmpway_grid *, bmpway_point)) {
    for (int32_t y = 0; y < bmpway_grid_height(grid) && walk->status == BMPWAY_OK; y++) {
        for (int32_t x = 0; x < bmpway_grid_width(grid); x++) {
            pass(walk, grid, (bmpway_point){x, y});
        }
    }
}

static void pass_grid(packer *walk, bmpway_grid **grid, bool may_have_doors) {
    int32_t size[] = {*grid ? bmpway_grid_width(*grid) : 0, *grid ? bmpway_grid_height(*grid) : 0};
    PASS(walk, size);
    if (!size[0] || (walk->from && !require_made(walk, !bmpway_grid_create(size[0], size[1], grid, NULL)))) {
        return;
    }
    size_t row_size = BMPWAY_ROW_WORDS(size[0]) * sizeof(uint64_t);
    uint64_t *row = walk->from ? malloc(row_size) : NULL;
    for (int32_t y = 0; y < size[1] && require_made(walk, row || !walk->from); y++) {
        pass_bytes(walk, row ? row : (uint64_t *)bmpway_grid_row(*grid, y), row_size);
        if (row) {
            bmpway_grid_set_row(*grid, y, row, NULL);
        }
    }
    free(row);
    if (may_have_doors) {
        pass_each_cell(walk, *grid, pass_doors);
    }
    if (pass_number(walk, bmpway_grid_has_costs(*grid))) {
        pass_each_cell(walk, *grid, pass_cost);
    }
}

static void pass_picture(packer *walk, original *picture) {
    PASS(walk, picture->width);
    PASS(walk, picture->height);
    PASS(walk, picture->cell);
    PASS(walk, picture->palette);
    pass_plane(walk, &picture->bits);
    pass_raster(walk, &picture->values);
    pass_raster(walk, &picture->reds);
    pass_raster(walk, &picture->blues);
}

static void pass_places(packer *walk, bmpway_map *map) {
    pass_cells(walk, &map->start);
    pass_cells(walk, &map->goal);
    PASS_COUNT(walk, map->candidates);
    pass_bytes(walk, map->candidates.items, map->candidates.count * sizeof *map->candidates.items);
    PASS_COUNT(walk, map->colours);
    for (size_t i = 0; i < map->colours.count; i++) {
        PASS(walk, map->colours.items[i].colour);
        pass_cells(walk, &map->colours.items[i].cells);
    }
    PASS_COUNT(walk, map->openings);
    for (size_t i = 0; i < map->openings.count; i++) {
        pass_cells(walk, &map->openings.items[i]);
    }
}

static void pass_map(packer *walk, bmpway_map *map) {
    PASS(walk, map->kind);
    pass_text(walk, &map->name);
    pass_grid(walk, &map->grid, map->kind == BMPWAY_MAP_ROOMS || map->kind == BMPWAY_MAP_GRID);
    pass_plane(walk, &map->water);
    pass_notes(walk, &map->notes);
    pass_notes(walk, &map->ends);
    pass_places(walk, map);
    pass_picture(walk, &map->picture);
    pass_plane(walk, &map->edited);
    pass_plane(walk, &map->outside);
    PASS(walk, map->is_drawn_maze);
    PASS(walk, map->passage_width);
    PASS(walk, map->looks_inverted);
    PASS(walk, map->is_plan);
    PASS(walk, map->rows_first);
    PASS(walk, map->resolution);
    pass_text(walk, &map->image_path);
    PASS(walk, map->origin);
    PASS(walk, map->yaw);
}

static uint64_t checksum_of(const uint8_t *bytes, size_t size) {
    uint64_t sum = size;
    for (size_t at = 0; at < size; at += sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, size - at < sizeof word ? size - at : sizeof word);
        sum = (sum ^ sum >> 29 ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return sum;
}

static const char SIGNATURE[] = "bmpway map " BMPWAY_VERSION;

size_t bmpway_map_pack(const bmpway_map *map, void *bytes) {
    packer walk = {.into = bytes};
    pass_bytes(&walk, (void *)SIGNATURE, sizeof SIGNATURE);
    pass_map(&walk, (bmpway_map *)map); /* packing only reads */
    uint64_t checksum = bytes ? checksum_of(bytes, walk.at) : 0;
    PASS(&walk, checksum);
    return walk.at;
}

static bool is_intact(const uint8_t *bytes, size_t size) {
    uint64_t checksum = 0;
    if (size < sizeof SIGNATURE + sizeof checksum || memcmp(bytes, SIGNATURE, sizeof SIGNATURE) != 0) {
        return false;
    }
    memcpy(&checksum, bytes + size - sizeof checksum, sizeof checksum);
    return checksum == checksum_of(bytes, size - sizeof checksum);
}

bmpway_status bmpway_map_unpack(const void *bytes, size_t size, bmpway_map **map, bmpway_error *error) {
    packer walk = {.from = bytes, .at = sizeof SIGNATURE, .size = size};
    walk.status = is_intact(bytes, size) ? BMPWAY_OK : BMPWAY_BAD_INPUT;
    *map = calloc(1, sizeof **map);
    if (require_made(&walk, *map)) {
        pass_map(&walk, *map);
    }
    if (walk.status == BMPWAY_OK) {
        return BMPWAY_OK;
    }
    bmpway_map_destroy(*map);
    *map = NULL;
    return walk.status == BMPWAY_NO_MEMORY
               ? FAIL_NO_MEMORY(error)
               : FAIL(error, BMPWAY_BAD_INPUT, "the packed map is damaged, or from another release; pack it again");
}
