/* From a file to a map: telling its kind from its content, and holding the options against that kind. */
#include "load/codec/decode.h"
#include "load/source.h"
#include "load/text/text.h"
#include "picture/picture.h"

#include <math.h>
#include <stdlib.h>

bmpway_load_options bmpway_default_load_options(void) {
    return (bmpway_load_options){.threshold = BMPWAY_AUTO_THRESHOLD, .cell = 1, .find_ends = true};
}

static bmpway_status check_ranges(const bmpway_load_options *options, bmpway_error *error) {
    if (options->threshold < BMPWAY_AUTO_THRESHOLD || options->threshold > 256) {
        return FAIL(error, BMPWAY_INVALID, "--threshold is auto or a brightness from 0 to 256");
    }
    if (options->cell < 1 || options->cell > BMPWAY_MAX_SIDE) {
        return FAIL(error, BMPWAY_INVALID, "--cell is a number of pixels from 1 to 1,000,000");
    }
    if ((unsigned)options->outside > BMPWAY_OUTSIDE_BLOCK) {
        return FAIL(error, BMPWAY_INVALID, "--outside is auto, allow or block");
    }
    if (!isfinite(options->resolution) || options->resolution < 0) {
        return FAIL(error, BMPWAY_INVALID, "--resolution is a number of metres above 0");
    }
    return BMPWAY_OK;
}

/* The first option that is set and that has no meaning on this kind of map, or NULL. */
static const char *meaningless_option(const bmpway_load_options *options, bmpway_map_kind kind) {
    bool is_text = kind != BMPWAY_MAP_PICTURE;
    const struct {
        bool is_meaningless;
        const char *reason;
    } uses[] = {
        {is_text && options->threshold != BMPWAY_AUTO_THRESHOLD, "--threshold is for pictures"},
        {is_text && options->invert, "--invert is for pictures"},
        {is_text && options->cell != 1, "--cell is for pictures"},
        {is_text && options->outside == BMPWAY_OUTSIDE_BLOCK, "--outside block is for pictures"},
        {is_text && options->colour_count, "a colour as a point is for pictures"},
        {kind != BMPWAY_MAP_ROS && options->unknown_is_free, "--unknown is for ROS maps"},
        {kind == BMPWAY_MAP_ROS && options->resolution != 0, "--resolution is for maps with no scale of their own"},
    };
    for (size_t i = 0; i < COUNT_OF(uses); i++) {
        if (uses[i].is_meaningless) {
            return uses[i].reason;
        }
    }
    return NULL;
}

static bmpway_status set_kind(bmpway_map *map, bmpway_map_kind kind, const bmpway_load_options *options,
                              bmpway_error *error) {
    static const char *const kinds[] = {"a picture", "a maze of rooms", "a character grid", "a Moving AI map",
                                        "a ROS map"};
    const char *reason = meaningless_option(options, kind);
    map->kind = kind;
    return reason ? FAIL(error, BMPWAY_INVALID, "%s, and %s is %s; leave it out", reason, map->name, kinds[kind])
                  : BMPWAY_OK;
}

static bmpway_status refuse_content(line_reader lines, bmpway_error *error) {
    if (span_is_empty(lines.rest)) {
        return FAIL(error, BMPWAY_BAD_INPUT, "%s is empty; give a picture or a text map", lines.name);
    }
    if (is_scenario(lines)) {
        return FAIL(error, BMPWAY_BAD_INPUT, "%s is a scenario file; give its map, and this file after --scenario",
                    lines.name);
    }
    span line;
    lines_next(&lines, &line);
    return FAIL_AT_LINE(&lines, error,
                        "expected a picture (PNG, BMP, JPEG, GIF, WebP, Netpbm) or a text map (room file, micromouse, "
                        "character grid, Moving AI, ROS), but found %s",
                        span_quote(line).text);
}

typedef struct {
    const bmpway_load_options *options;
    bmpway_map *map;
} loading;

static bmpway_status load_text(line_reader *lines, void *user, bmpway_error *error) {
    const bmpway_load_options *options = ((loading *)user)->options;
    bmpway_map *map = ((loading *)user)->map;
    if (is_moving_ai(*lines)) {
        TRY(set_kind(map, BMPWAY_MAP_MOVING_AI, options, error));
        return load_moving_ai(*lines, map, error);
    }
    if (is_room_file(*lines)) {
        TRY(set_kind(map, BMPWAY_MAP_ROOMS, options, error));
        return load_room_file(*lines, map, error);
    }
    if (is_micromouse(*lines)) {
        TRY(set_kind(map, BMPWAY_MAP_ROOMS, options, error));
        return load_micromouse(*lines, map, error);
    }
    if (is_ros_map(*lines)) {
        TRY(set_kind(map, BMPWAY_MAP_ROS, options, error));
        return load_ros_map(*lines, options->unknown_is_free, map, error);
    }
    if (is_character_grid(*lines)) {
        TRY(set_kind(map, BMPWAY_MAP_CHARACTERS, options, error));
        return load_character_grid(*lines, map, error);
    }
    return refuse_content(*lines, error);
}

static bmpway_status decode_rows(const void *file, const row_sink *sink, bmpway_error *error) {
    return decode_picture(file, sink, error);
}

static bmpway_status fill_map(const source *file, const bmpway_load_options *options, bmpway_map *map,
                              bmpway_error *error) {
    size_t name_size = strlen(file->name) + 1;
    map->name = malloc(name_size);
    if (!map->name) {
        return FAIL_NO_MEMORY(error);
    }
    memcpy(map->name, file->name, name_size);
    map->resolution = options->resolution;
    if (is_picture(file)) {
        TRY(set_kind(map, BMPWAY_MAP_PICTURE, options, error));
        return read_picture(&(row_source){decode_rows, file}, options, map, error);
    }
    return lines_parse(file, load_text, &(loading){options, map}, error);
}

bmpway_status bmpway_map_parse(const void *bytes, size_t size, const char *name, const bmpway_load_options *options,
                               bmpway_map **map, bmpway_error *error) {
    *map = NULL;
    bmpway_load_options chosen = options ? *options : bmpway_default_load_options();
    TRY(check_ranges(&chosen, error));
    bmpway_map *made = calloc(1, sizeof *made);
    source file = {size ? bytes : "", size, name ? name : "the map"};
    bmpway_status status = made ? fill_map(&file, &chosen, made, error) : FAIL_NO_MEMORY(error);
    if (status != BMPWAY_OK) {
        bmpway_map_destroy(made);
        return status;
    }
    *map = made;
    return BMPWAY_OK;
}

bmpway_status bmpway_map_load(const char *path, const bmpway_load_options *options, bmpway_map **map,
                              bmpway_error *error) {
    *map = NULL;
    opened_source opened;
    TRY(source_open(path, &opened, error));
    bmpway_status status = bmpway_map_parse(opened.file.bytes, opened.file.size, opened.file.name, options, map, error);
    source_close(&opened);
    return status;
}
