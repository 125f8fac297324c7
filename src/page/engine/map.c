/* Opening a map, correcting it, and taking the corrections back. */
#include "page/engine/engine.h"

#include <stdlib.h>

/* The map as it was opened, packed. */
static void *opened;
static size_t opened_size;

/* Replaces the map by a packed one. After a failure the old one stays. */
static bmpway_status unpack(const void *bytes, size_t size) {
    bmpway_map *map = NULL;
    bmpway_answer *survey = NULL;
    if (bmpway_map_unpack(bytes, size, &map, &engine.error) || bmpway_survey(map, &survey, &engine.error)) {
        bmpway_map_destroy(map);
        return engine.error.status;
    }
    bmpway_answer_destroy(engine.answer);
    bmpway_map_destroy(engine.map);
    engine.map = map;
    engine.answer = survey;
    return BMPWAY_OK;
}

/* This and the next take over their bytes, which come from `engine_allocate`. */
EXPORT(bmpway_status, open_packed, void *bytes, size_t size) {
    bmpway_status status = bytes ? unpack(bytes, size) : engine_out_of_memory();
    if (status != BMPWAY_OK) {
        free(bytes);
        return status;
    }
    free(opened);
    opened = bytes;
    opened_size = size;
    return BMPWAY_OK;
}

EXPORT(bmpway_status, open_pixels, uint8_t *rgba, int32_t width, int32_t height, bool is_lossy, bool is_plan,
       bool inverts) {
    bmpway_pixels pixels = {
        .width = width, .height = height, .channels = 4, .bytes = rgba, .stride = 4 * (size_t)width, .lossy = is_lossy};
    bmpway_load_options options = bmpway_default_load_options();
    options.plan = is_plan;
    options.invert = inverts;
    bmpway_map *map = NULL;
    bmpway_status status = bmpway_map_from_pixels(&pixels, &options, &map, &engine.error);
    free(rgba);
    if (status != BMPWAY_OK) {
        return status;
    }
    size_t size = bmpway_map_pack(map, NULL);
    void *bytes = malloc(size);
    bmpway_map_pack(map, bytes);
    bmpway_map_destroy(map);
    return engine_open_packed(bytes, size);
}

EXPORT(bmpway_status, drop_edits, void) {
    return unpack(opened, opened_size);
}

EXPORT(bmpway_status, set_box, int32_t left, int32_t top, int32_t right, int32_t bottom, bool is_free) {
    return bmpway_map_set_box(engine.map, (bmpway_point){left, top}, (bmpway_point){right, bottom}, is_free,
                              &engine.error);
}

EXPORT(bmpway_status, set_resolution, double resolution) {
    return bmpway_map_set_resolution(engine.map, resolution, &engine.error);
}

/* JSON, as the type MapFacts has it. */
EXPORT(const char *, map_facts, void) {
    const bmpway_grid *grid = bmpway_map_grid(engine.map);
    FILE *stream = text_open();
    if (!stream) {
        return NULL;
    }
    bmpway_map_kind kind = bmpway_map_kind_of(engine.map);
    fprintf(stream, "{\"width\":%d,\"height\":%d,\"resolution\":%.17g,\"hasCosts\":%s,\"kind\":\"%s\"}",
            bmpway_grid_width(grid), bmpway_grid_height(grid), bmpway_map_resolution(engine.map),
            bmpway_grid_has_costs(grid) ? "true" : "false",
            kind == BMPWAY_MAP_PICTURE ? "picture"
            : kind == BMPWAY_MAP_ROOMS ? "rooms"
            : kind == BMPWAY_MAP_ROS   ? "ros"
                                       : "grid");
    return text_close(stream);
}

EXPORT(const char *, map_notes, void) {
    return bmpway_map_notes(engine.map);
}

EXPORT(const uint64_t *, grid_row, int32_t y) {
    return bmpway_grid_row(bmpway_map_grid(engine.map), y);
}

EXPORT(bool, is_free, int32_t x, int32_t y) {
    return bmpway_grid_is_free(bmpway_map_grid(engine.map), (bmpway_point){x, y});
}

/* The cell's own position if no cell is free. */
EXPORT(const bmpway_point *, nearest_free, int32_t x, int32_t y) {
    static bmpway_point nearest;
    bmpway_point cell = {x, y};
    if (!bmpway_grid_nearest_free(bmpway_map_grid(engine.map), cell, &nearest)) {
        nearest = cell;
    }
    return &nearest;
}

/* NULL on any map but a ROS map. */
EXPORT(const bmpway_position *, to_world, int32_t x, int32_t y) {
    static bmpway_position position;
    return bmpway_map_to_world(engine.map, (bmpway_point){x, y}, &position) ? &position : NULL;
}
