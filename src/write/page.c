/* The built page, then the request as JSON (Facts in src/page/types.d.ts), then the packed map, compressed. */
#include "write/page.h"

#include "base/fail.h"
#include "map/place.h"
#include "query/answer.h"
#include "write/deflate.h"
#include "write/output.h"
#include "write/printer.h"

#include <stdlib.h>

enum { MOST_CELLS = 25000000, MOST_SIDE = 16000, PIECE_SIZE = 4096 };

/* Empty in a build without the WebAssembly tools. */
static const char PAGE[] =
#include "page.inc"
    "";

typedef struct {
    const bmpway_answer *answer;
    const bmpway_picture_options *options;
} page;

bmpway_status check_page(const bmpway_map *map, bmpway_error *error) {
    if (!PAGE[0]) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_OUTPUT,
                          "this bmpway was built without the page, which takes Clang, lld and wasi-libc; install them "
                          "(scripts/setup.sh does) and build it again, or write a .png");
    }
    int32_t width = bmpway_grid_width(map->grid);
    int32_t height = bmpway_grid_height(map->grid);
    int64_t pixels = (int64_t)map->picture.width * map->picture.height;
    if ((int64_t)width * height > MOST_CELLS || MAX(width, height) > MOST_SIDE || pixels > INT64_C(4) * MOST_CELLS) {
        return FAIL(error, BMPWAY_LIMIT,
                    "a %dx%d map is too large for the page, which takes %d million cells, %d a side, from a picture of "
                    "%d million pixels; write a .png",
                    width, height, MOST_CELLS / 1000000, MOST_SIDE, 4 * MOST_CELLS / 1000000);
    }
    return BMPWAY_OK;
}

/* A JSON string that has no character that means anything to HTML. */
static void put_string(FILE *stream, const char *before, const char *text) {
    fprintf(stream, "%s\"", before);
    for (; *text; text++) {
        bool is_special = (unsigned char)*text < ' ' || strchr("\"\\<>&", *text);
        fprintf(stream, is_special ? "\\u%04x" : "%c", *text);
    }
    fputc('"', stream);
}

/* In full, and whatever the locale's decimal point. */
static void put_number(FILE *stream, const char *key, double value) {
    char text[40];
    snprintf(text, sizeof text, "%.17g", value);
    char *point = text + strspn(text, "-+e0123456789");
    *point = *point ? '.' : '\0';
    fprintf(stream, "\"%s\":%s,", key, isfinite(value) ? text : "null");
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

static void put_place(FILE *stream, const bmpway_map *map, bmpway_place place) {
    static const char *const EDGES[] = {"right", "bottom", "left", "top"};
    char code[16];
    snprintf(code, sizeof code, "#%06x", (unsigned)place.colour);
    const char *hue = place.colour == BMPWAY_RED ? "red" : place.colour == BMPWAY_GREEN ? "green" : "blue";
    if (is_point(&place)) {
        bmpway_point cell = {0, 0};
        cell_of_point(map, &place, "point", &cell, NULL);
        fprintf(stream, "{\"kind\":%d,\"at\":[%d,%d]}", BMPWAY_PLACE_CELL, cell.x, cell.y);
        return;
    }
    bool is_colour = place.kind == BMPWAY_PLACE_COLOUR;
    const char *word = place.kind == BMPWAY_PLACE_EDGE ? EDGES[place.edge & 3] : "farthest";
    fprintf(stream, "{\"kind\":%d,\"at\":[%u,0],\"word\":\"%s\"}", place.kind, is_colour ? place.colour : place.edge,
            is_colour ? place.colour > 0xFFFFFF ? hue : code : word);
}

static void put_places(FILE *stream, const char *key, const bmpway_map *map, const bmpway_places *places) {
    fprintf(stream, "\"%s\":[", key);
    for (size_t i = 0; i < places->count; i++) {
        fputs(i ? "," : "", stream);
        put_place(stream, map, places->items[i]);
    }
    fputs("],", stream);
}

static void put_job(FILE *stream, const bmpway_map *map, const bmpway_request *request) {
    const bmpway_rules *rules = &request->rules;
    put_places(stream, "from", map, &request->from);
    put_places(stream, "to", map, &request->to);
    put_number(stream, "moves", rules->moves);
    put_number(stream, "width", rules->true_width > 0 ? rules->true_width : rules->width);
    put_number(stream, "radius", rules->radius);
    put_number(stream, "clearance", rules->clearance);
    put_number(stream, "maxDistance", rules->max_distance);
    fprintf(stream, "\"cutCorners\":%s,\"widest\":%s,\"compare\":%s,\"snap\":%s,\"smooth\":%s,\"centre\":%s",
            truth(rules->cut_corners), truth(request->widest), truth(request->compare), truth(request->snap),
            truth(request->smooth), truth(request->centre));
}

static size_t palette_index(const char *name) {
    size_t index = 0;
    while (name && strcmp(bmpway_palette_name(index), name) != 0) {
        index++;
    }
    return index;
}

static void put_facts(FILE *stream, const bmpway_answer *answer, const bmpway_picture_options *options) {
    const char *folder_end = strrchr(answer->map->name, '/');
    fputs("<script id=\"facts\" type=\"application/json\">", stream);
    put_string(stream, "{\"name\":", folder_end ? folder_end + 1 : answer->map->name);
    put_string(stream, ",\"command\":", options->command ? options->command : "");
    fprintf(stream, ",\"mostCells\":%d,\"mostSide\":%d,\"job\":{", MOST_CELLS, MOST_SIDE);
    put_job(stream, answer->map, &answer->request);
    fputs("},\"look\":{", stream);
    put_number(stream, "contours", options->contours);
    fprintf(stream, "\"draw\":%d,\"palette\":%zu,\"arrows\":%s}}</script>\n", options->draw,
            palette_index(options->palette), truth(options->arrows));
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

static void fill_pieces(const void *packed, int32_t top, int32_t count, uint8_t *bytes, size_t stride, void *scratch) {
    (void)scratch;
    for (size_t i = 0; i < (size_t)count; i++) {
        memcpy(bytes + i * stride, (const uint8_t *)packed + ((size_t)top + i) * PIECE_SIZE, PIECE_SIZE);
    }
}

/* The packed map is filled up with zeros to whole pieces, so its element gives its size. */
static bmpway_status put_map(FILE *stream, const bmpway_map *map, int32_t threads, bmpway_error *error) {
    size_t size = bmpway_map_pack(map, NULL);
    size_t pieces = size / PIECE_SIZE + 1;
    void *packed = calloc(pieces, PIECE_SIZE);
    printer out;
    if (!packed || !printer_open(&out, stream, 1)) {
        free(packed);
        return FAIL_NO_MEMORY(error);
    }
    bmpway_map_pack(map, packed);
    fprintf(stream, "<script id=\"packed-map\" type=\"text/plain\" data-size=\"%zu\">", size);
    row_source rows = {
        .fill = fill_pieces, .content = packed, .count = (int32_t)pieces, .row_size = PIECE_SIZE, .threads = threads};
    bmpway_status status = deflate_rows(&rows, (byte_sink){take_as_base64, &out}, error);
    print_text(&out, "</script>\n</body>\n</html>\n");
    printer_close(&out);
    free(packed);
    return status;
}

static bmpway_status put_page(FILE *stream, const void *content, bmpway_error *error) {
    const page *shown = content;
    fputs(PAGE, stream);
    put_facts(stream, shown->answer, shown->options);
    return put_map(stream, shown->answer->map, shown->options->threads, error);
}

bmpway_status write_page(const bmpway_answer *answer, const bmpway_picture_options *options, const char *path,
                         bmpway_error *error) {
    return write_file(path, put_page, &(page){answer, options}, error);
}
