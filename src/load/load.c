/* From a file to a map: its kind is told from its content. */
#include "load/codec/tones.h"
#include "load/numbers.h"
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
                        "expected a picture (PNG, TIFF, BMP, JPEG, GIF, WebP, Netpbm), a .npy array or a text map "
                        "(room file, micromouse, character grid, Moving AI, ROS), but found %s",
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

static bmpway_status send_tones(const void *file, const row_sink *sink, bmpway_error *error) {
    return decode_picture(file, sink, error);
}

static bmpway_status send_distinct_tones(const void *file, const row_sink *sink, bmpway_error *error) {
    return decode_distinct_tones(file, sink, error);
}

static bmpway_status fill_map(const void *origin, const bmpway_load_options *options, bmpway_map *map,
                              bmpway_error *error) {
    source file = *(const source *)origin;
    file.notes = &map->notes;
    if (is_array(&file)) {
        TRY(map_set_kind(map, BMPWAY_MAP_GRID, options, error));
        return load_array_map(&file, map, error);
    }
    if (is_raster(&file)) {
        /* A threshold that the user gives is a brightness, and so no tone may be moved. */
        bool is_automatic = options->threshold == BMPWAY_AUTO_THRESHOLD;
        TRY(map_set_kind(map, BMPWAY_MAP_PICTURE, options, error));
        return read_picture(&(row_source){is_automatic ? send_distinct_tones : send_tones, &file}, options, map, error);
    }
    return lines_parse(&file, load_text, &(loading){options, map}, error);
}

static bmpway_status check_text_kind(line_reader *lines, void *user, bmpway_error *error) {
    (void)user;
    bool is_map = is_moving_ai(*lines) || is_room_file(*lines) || is_micromouse(*lines) || is_ros_map(*lines) ||
                  is_character_grid(*lines);
    return is_map ? BMPWAY_OK : refuse_content(*lines, error);
}

/* Text that is cut short is malformed, but a limit that it passes is passed by the whole as well. */
static bmpway_status check_head(const source *head, bmpway_error *error) {
    if (is_raster(head)) {
        return check_raster_head(head, error);
    }
    TRY(lines_parse(head, check_text_kind, NULL, error));
    bmpway_map *map = NULL;
    bmpway_error cause;
    bmpway_status status = map_create(head->name, NULL, fill_map, head, &map, &cause);
    bmpway_map_destroy(map);
    return status == BMPWAY_LIMIT ? FAIL(error, status, "%s", cause.message) : BMPWAY_OK;
}

bmpway_status bmpway_map_parse(const void *bytes, size_t size, const char *name, const bmpway_load_options *options,
                               bmpway_map **map, bmpway_error *error) {
    source file = {size ? bytes : "", size, name ? name : "the map", NULL};
    return map_create(file.name, options, fill_map, &file, map, error);
}

bmpway_status bmpway_map_load(const char *path, const bmpway_load_options *options, bmpway_map **map,
                              bmpway_error *error) {
    *map = NULL;
    opened_source opened;
    TRY(source_open(path, check_head, &opened, error));
    bmpway_status status = bmpway_map_parse(opened.file.bytes, opened.file.size, opened.file.name, options, map, error);
    source_close(&opened);
    return status;
}
