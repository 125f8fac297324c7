/* Micromouse mazes: rooms drawn with posts, --- and |. Lines of posts alternate with lines of rooms. */
#include "load/text/text.h"

#define POSTS "o+"

enum { TAB_STOP = 8 };

typedef struct {
    line_reader lines;
    size_t indent; /* the columns before the first post */
    size_t pitch;  /* from one post to the next: 4 in contest files, 2 or 3 in other drawings */
    size_t length; /* from the first post to the last, both included */
    char *drawn;   /* the line in hand, from the first post on, padded with spaces */
    bmpway_map *map;
    bmpway_error *error;
} mouse_reader;

bool is_micromouse(line_reader lines) {
    span line;
    lines_next(&lines, &line);
    line = span_trim(line);
    return span_length(line) >= 3 && is_one_of(line.begin[0], POSTS) && is_one_of(line.begin[1], "- \t");
}

static size_t column_after(size_t column, char character) {
    return character == '\t' ? column + TAB_STOP - column % TAB_STOP : column + 1;
}

static void measure_first_line(mouse_reader *reader, span line) {
    size_t column = 0;
    size_t posts = 0;
    for (const char *at = line.begin; at < line.end; column = column_after(column, *at++)) {
        if (is_one_of(*at, POSTS) && ++posts <= 2) {
            *(posts == 1 ? &reader->indent : &reader->pitch) = column - reader->indent;
        }
    }
    reader->length = column - reader->indent;
}

static bmpway_status refuse(const mouse_reader *reader, size_t offset, const char *expected) {
    return FAIL_AT_LINE(&reader->lines, reader->error, "expected %s in column %zu, but found %s", expected,
                        reader->indent + offset + 1,
                        span_quote_first((span){reader->drawn + offset, reader->drawn + reader->length}).text);
}

static bmpway_status read_line(mouse_reader *reader) {
    span line;
    if (!lines_next(&reader->lines, &line)) {
        return FAIL_AT_LINE(&reader->lines, reader->error, "expected a line of posts after this one, to end the maze");
    }
    memset(reader->drawn, ' ', reader->length);
    size_t column = 0;
    for (const char *at = line.begin; at < line.end; column = column_after(column, *at++)) {
        if (is_space(*at)) {
            continue;
        }
        if (column < reader->indent || column >= reader->indent + reader->length) {
            return FAIL_AT_LINE(
                &reader->lines, reader->error,
                "expected the maze in columns %zu to %zu, as on its first line, but found %s in column %zu",
                reader->indent + 1, reader->indent + reader->length, span_quote_first((span){at, line.end}).text,
                column + 1);
        }
        reader->drawn[column - reader->indent] = *at;
    }
    return BMPWAY_OK;
}

static int32_t column_count(const mouse_reader *reader) {
    return bmpway_grid_width(reader->map->grid);
}

/* The walls on one side of row y. Only a post inside the maze may be left out, as in the middle of a goal. */
static bmpway_status read_posts(mouse_reader *reader, int32_t y, bmpway_direction side) {
    TRY(read_line(reader));
    for (size_t post = 0; post < reader->length; post += reader->pitch) {
        bool is_last = post + 1 == reader->length;
        if (!is_one_of(reader->drawn[post], post == 0 || is_last ? POSTS : POSTS " ")) {
            return refuse(reader, post, "a post, o or +,");
        }
        if (is_last) {
            break;
        }
        bool is_wall = reader->drawn[post + 1] == '-';
        for (size_t i = post + 1; i < post + reader->pitch; i++) {
            if (reader->drawn[i] != (is_wall ? '-' : ' ')) {
                return refuse(reader, i, "a whole wall of dashes, or spaces alone,");
            }
        }
        bmpway_point room = {(int32_t)(post / reader->pitch), y};
        TRY(bmpway_grid_set_door(reader->map->grid, room, side, !is_wall, reader->error));
    }
    return BMPWAY_OK;
}

static bmpway_status read_wall(mouse_reader *reader, size_t offset, bmpway_point room, bmpway_direction side) {
    if (!is_one_of(reader->drawn[offset], "| ")) {
        return refuse(reader, offset, "a wall, |, or a space");
    }
    return bmpway_grid_set_door(reader->map->grid, room, side, reader->drawn[offset] == ' ', reader->error);
}

static bmpway_status read_rooms(mouse_reader *reader, int32_t y) {
    TRY(read_line(reader));
    TRY(read_wall(reader, 0, (bmpway_point){0, y}, BMPWAY_WEST));
    for (int32_t x = 0; x < column_count(reader); x++) {
        size_t east = (size_t)(x + 1) * reader->pitch;
        for (size_t i = east - reader->pitch + 1; i < east; i++) {
            if (!is_one_of(reader->drawn[i], " SGE")) {
                return refuse(reader, i, "S, G or a space");
            }
            TRY(add_marked_end(reader->map, reader->drawn[i], (bmpway_point){x, y}, reader->error));
        }
        TRY(read_wall(reader, east, (bmpway_point){x, y}, BMPWAY_EAST));
    }
    return BMPWAY_OK;
}

static bmpway_status read_maze(mouse_reader *reader) {
    TRY(read_posts(reader, 0, BMPWAY_NORTH));
    for (int32_t y = 0; y < bmpway_grid_height(reader->map->grid); y++) {
        TRY(read_rooms(reader, y));
        TRY(read_posts(reader, y, BMPWAY_SOUTH));
    }
    return BMPWAY_OK;
}

static bmpway_status make_grid(mouse_reader *reader) {
    line_reader ahead = reader->lines;
    span line;
    lines_next(&ahead, &line);
    measure_first_line(reader, line);
    if (reader->pitch < 2 || reader->length % reader->pitch != 1) {
        return FAIL_AT_LINE(&ahead, reader->error,
                            "expected evenly spaced posts from end to end, as in o---o---o, but found %s",
                            span_quote(line).text);
    }
    while (lines_next(&ahead, &line)) {
    }
    int64_t columns = (int64_t)(reader->length / reader->pitch);
    int64_t rows = (int64_t)(ahead.number - reader->lines.number) / 2;
    TRY(lines_check_size(&ahead, columns, rows, reader->error));
    return bmpway_grid_create((int32_t)columns, (int32_t)rows, &reader->map->grid, reader->error);
}

bmpway_status load_micromouse(line_reader lines, bmpway_map *map, bmpway_error *error) {
    mouse_reader reader = {.lines = lines, .map = map, .error = error};
    TRY(make_grid(&reader));
    block memory = {0};
    reader.drawn = block_reserve(&memory, reader.length, 1);
    bmpway_status status = reader.drawn ? read_maze(&reader) : FAIL_NO_MEMORY(error);
    block_release(&memory);
    return status;
}
