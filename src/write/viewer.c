/* The page is the files in viewer/, and then the answer: its facts as JSON, and the cells of each field compressed.
 * viewer/answer.js reads both. */
#include "write/viewer.h"

#include "base/fail.h"
#include "draw/marks.h"
#include "draw/shown.h"
#include "draw/wording.h"
#include "write/deflate.h"
#include "write/output.h"
#include "write/printer.h"

enum { MOST_CELLS = 9000000, MOST_SIDE = 16000 };

/* A row of cells is sent as a row of inks, one of ways, and one for each byte of the distances as floats. A way has
 * the direction back in its low four bits, and above them a bit for each closed door. */
enum { BYTES_PER_CELL = 2 + sizeof(float), FIRST_DOOR_BIT = 4 };

static const uint8_t PAGE[] = {
#include "viewer_page.inc"
};

typedef struct {
    const bmpway_answer *answer;
    const bmpway_picture_options *options;
} page;

bmpway_status check_viewer(const bmpway_map *map, bmpway_error *error) {
    int32_t width = bmpway_grid_width(map->grid);
    int32_t height = bmpway_grid_height(map->grid);
    if ((int64_t)width * height > MOST_CELLS || MAX(width, height) > MOST_SIDE) {
        return FAIL(error, BMPWAY_LIMIT,
                    "a %dx%d map is too large for the viewer, which takes %d million cells and %d a side; write a .png",
                    width, height, MOST_CELLS / 1000000, MOST_SIDE);
    }
    return BMPWAY_OK;
}

/* A JSON string that has no character that means anything to HTML. */
static void print_string(printer *out, const char *before, const char *text) {
    print_text(out, before);
    print_text(out, "\"");
    for (; *text; text++) {
        bool is_special = (unsigned char)*text < ' ' || strchr("\"\\<>&", *text);
        print_text(out, phrase_of(is_special ? "\\u%04x" : "%c", *text).text);
    }
    print_text(out, "\"");
}

/* The ends of a route, and the points where it turns. */
static void print_corners(printer *out, const bmpway_route *route) {
    size_t count = route ? bmpway_route_count(route) : 0;
    for (size_t i = 0; i < count; i++) {
        const bmpway_point *at = bmpway_route_points(route) + i;
        if (i == 0 || i + 1 == count || !goes_straight_on(at)) {
            print_cell(out, i ? "," : "", *at, "");
        }
    }
}

static void print_field(printer *out, const bmpway_answer *answer, size_t index) {
    title words = title_of(answer, &answer->panels[index]);
    print_string(out, index ? ",{\"headline\":" : "{\"headline\":", words.headline.text);
    print_string(out, ",\"remark\":", words.remark.text);
    print_text(out, ",\"routes\":[");
    for (size_t i = 0; i < answer->target_count; i++) {
        const bmpway_result *result = &answer->panels[index].results[i];
        print_text(out, phrase_of("%s{\"found\":%s,\"ink\":%d,\"target\":[%d,%d],\"corners\":[", i ? "," : "",
                                  result->found ? "true" : "false", pen_ink(route_pen(answer, i), FULL_COVER),
                                  result->to.x, result->to.y)
                            .text);
        print_corners(out, line_of(result));
        print_text(out, "]}");
    }
    print_text(out, "]}");
}

static void print_inks(printer *out, const page *content, heat_scale scale) {
    heatmap heat = heatmap_of(content->answer, content->answer->panels, scale);
    rgb colours[INK_COUNT];
    mix_inks(content->options, heat.is_fine && MAX(heat.width, heat.height) > SCREEN_SPAN, colours);
    print_text(out, ",\"colours\":[");
    for (size_t i = 0; i < INK_COUNT; i++) {
        print_text(out,
                   phrase_of("%s[%d,%d,%d]", i ? "," : "", colours[i].red, colours[i].green, colours[i].blue).text);
    }
    print_text(out, phrase_of("],\"inks\":{\"shades\":%d,\"unreached\":%d,\"outside\":%d,\"narrow\":%d,\"barrier\":%d}",
                              HEAT_SHADES, INK_UNREACHED, INK_OUTSIDE, INK_NARROW, INK_BARRIER)
                        .text);
}

static void print_facts(printer *out, const page *content, heat_scale scale) {
    const bmpway_answer *answer = content->answer;
    measure in = measure_of(answer);
    print_string(
        out, "<script id=\"facts\" type=\"application/json\">{\"name\":", answer->map->name ? answer->map->name : "");
    print_string(out, ",\"command\":", content->options->command ? content->options->command : "");
    print_length(out, ",\"width\":", bmpway_grid_width(answer->map->grid));
    print_length(out, ",\"height\":", bmpway_grid_height(answer->map->grid));
    print_length(out, ",\"farthest\":", scale.farthest);
    print_length(out, ",\"factor\":", in.factor);
    print_string(out, ",\"before\":", in.before);
    print_string(out, ",\"after\":", in.after);
    print_inks(out, content, scale);
    print_text(out, ",\"starts\":[");
    for (size_t first = 0, end = 0; first < answer->bases.count; first = end) {
        end = place_end(answer, first);
        print_cell(out, first ? ",[" : "[", answer->bases.items[(first + end) / 2], "]");
    }
    print_text(out, "],\"fields\":[");
    for (size_t i = 0; i < answer->panel_count; i++) {
        print_field(out, answer, i);
    }
    print_text(out, "]}</script>\n");
}

typedef struct {
    heatmap heat;
    bool has_doors;
} cell_source;

static void add_doors(const bmpway_grid *grid, int32_t y, uint8_t *ways) {
    for (int32_t x = 0; x < bmpway_grid_width(grid); x++) {
        for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
            ways[x] |=
                (uint8_t)(!bmpway_grid_door_is_open(grid, (bmpway_point){x, y}, side) << (FIRST_DOOR_BIT + side));
        }
    }
}

static void fill_cells(const void *content, int32_t top, int32_t count, uint8_t *bytes, size_t stride, void *scratch) {
    const cell_source *cells = content;
    const bmpway_field *field = cells->heat.field;
    size_t width = (size_t)cells->heat.width;
    double *distances = scratch;
    for (int32_t y = top; y < top + count; y++, bytes += stride) {
        heatmap_rows(&cells->heat, y, 1, bytes, 0);
        bmpway_field_direction_row(field, y, bytes + width);
        if (cells->has_doors) {
            add_doors(bmpway_field_grid(field), y, bytes + width);
        }
        bmpway_field_distance_row(field, y, distances);
        for (size_t x = 0; x < width; x++) {
            float distance = (float)distances[x];
            for (size_t byte = 0; byte < sizeof distance; byte++) {
                bytes[(2 + byte) * width + x] = ((const uint8_t *)&distance)[byte];
            }
        }
    }
}

/* Each piece is one line of Base64, which the page decodes on its own. */
static bool take_as_base64(void *user, const uint8_t *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    printer *out = user;
    for (size_t i = 0; i < size; i += 3) {
        size_t count = MIN(size - i, 3);
        uint32_t bits = 0;
        memcpy(&bits, bytes + i, count);
        bits = __builtin_bswap32(bits);
        out->at = printer_room(out, out->at);
        for (size_t digit = 0; digit <= count; digit++, bits <<= 6) {
            *out->at++ = DIGITS[bits >> 26];
        }
    }
    print_text(out, "\n");
    return !ferror(out->stream);
}

static bmpway_status print_answer(printer *out, const page *content, bmpway_error *error) {
    const bmpway_answer *answer = content->answer;
    heat_scale scale = heat_scale_of(answer, content->options->contours);
    print_facts(out, content, scale);
    for (size_t i = 0; i < answer->panel_count; i++) {
        cell_source cells = {heatmap_of(answer, &answer->panels[i], scale), answer->map->kind == BMPWAY_MAP_ROOMS};
        size_t width = (size_t)cells.heat.width;
        row_source rows = {fill_cells,
                           &cells,
                           cells.heat.height,
                           BYTES_PER_CELL * width,
                           width * sizeof(double),
                           content->options->threads};
        print_text(out, "<script class=\"cells\" type=\"text/plain\">");
        TRY(deflate_rows(&rows, (byte_sink){take_as_base64, out}, error));
        print_text(out, "</script>\n");
    }
    print_text(out, "</body>\n</html>\n");
    return BMPWAY_OK;
}

static bmpway_status write_page(FILE *stream, const void *content, bmpway_error *error) {
    const bmpway_grid *grid = ((const page *)content)->answer->map->grid;
    printer out;
    if (!printer_open(&out, stream, MAX(bmpway_grid_width(grid), bmpway_grid_height(grid)))) {
        return FAIL_NO_MEMORY(error);
    }
    fwrite(PAGE, 1, sizeof PAGE, stream);
    bmpway_status status = print_answer(&out, content, error);
    printer_close(&out);
    return status;
}

bmpway_status write_viewer(const bmpway_answer *answer, const bmpway_picture_options *options, const char *path,
                           bmpway_error *error) {
    return write_file(path, write_page, &(page){answer, options}, error);
}
