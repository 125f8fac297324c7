/* From a file to a map: telling its kind from its content, and holding the options against that kind. */
#include "load/codec/decode.h"
#include "load/source.h"
#include "load/text/text.h"
#include "map/create.h"
#include "picture/picture.h"

static bmpway_status refuse_content(line_reader lines, bmpway_error *error) {
    if (span_is_empty(lines.rest)) {
        return FAIL(error, BMPWAY_BAD_INPUT, "%s is empty; give a picture or a text map", lines.name);
    }
    if (is_scenario(lines)) {
        return FAIL_ABOUT(error, BMPWAY_BAD_INPUT, BMPWAY_SETTING_SCENARIO,
                          "%s is a scenario file; give its map, and this file as the scenario", lines.name);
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
        TRY(map_set_kind(map, BMPWAY_MAP_MOVING_AI, options, error));
        return load_moving_ai(*lines, map, error);
    }
    if (is_room_file(*lines)) {
        TRY(map_set_kind(map, BMPWAY_MAP_ROOMS, options, error));
        return load_room_file(*lines, map, error);
    }
    if (is_micromouse(*lines)) {
        TRY(map_set_kind(map, BMPWAY_MAP_ROOMS, options, error));
        return load_micromouse(*lines, map, error);
    }
    if (is_ros_map(*lines)) {
        TRY(map_set_kind(map, BMPWAY_MAP_ROS, options, error));
        return load_ros_map(*lines, options->unknown_is_free, map, error);
    }
    if (is_character_grid(*lines)) {
        TRY(map_set_kind(map, BMPWAY_MAP_CHARACTERS, options, error));
        return load_character_grid(*lines, map, error);
    }
    return refuse_content(*lines, error);
}

static bmpway_status decode_rows(const void *file, const row_sink *sink, bmpway_error *error) {
    return decode_picture(file, sink, error);
}

static bmpway_status fill_map(const void *file, const bmpway_load_options *options, bmpway_map *map,
                              bmpway_error *error) {
    if (is_picture(file)) {
        TRY(map_set_kind(map, BMPWAY_MAP_PICTURE, options, error));
        return read_picture(&(row_source){decode_rows, file}, options, map, error);
    }
    return lines_parse(file, load_text, &(loading){options, map}, error);
}

bmpway_status bmpway_map_parse(const void *bytes, size_t size, const char *name, const bmpway_load_options *options,
                               bmpway_map **map, bmpway_error *error) {
    source file = {size ? bytes : "", size, name ? name : "the map"};
    return map_create(file.name, options, fill_map, &file, map, error);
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
