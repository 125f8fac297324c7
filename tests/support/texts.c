#include "support/texts.h"

#include "support/maps.h"
#include "support/suite.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_FILES = 8 };

static char folder[PATH_MAX / 2];
static char paths[MOST_FILES][PATH_MAX];

static void remove_scratch(void) {
    for (size_t i = 0; i < MOST_FILES; i++) {
        unlink(paths[i]);
    }
    rmdir(folder);
}

static const char *scratch_path(const char *name) {
    if (!*folder) {
        snprintf(folder, sizeof folder, "%s/bmpway-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
        EXPECT(mkdtemp(folder), "cannot make %s", folder);
        atexit(remove_scratch);
    }
    size_t i = 0;
    while (*paths[i] && strcmp(strrchr(paths[i], '/') + 1, name) != 0) {
        EXPECT(++i < MOST_FILES, "too many scratch files");
    }
    snprintf(paths[i], sizeof paths[i], "%s/%s", folder, name);
    return paths[i];
}

const char *scratch_file(const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    EXPECT(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "cannot write %s", path);
    return path;
}

const char *scratch_text(const char *name, const char *text) {
    return scratch_file(name, text, strlen(text));
}

const char *scratch_saved_as(const char *name, const char *text, int way) {
    static const struct {
        const char *first, *newline, *last;
        enum { BYTES, LOW_FIRST, HIGH_FIRST } units;
    } ways[WAYS_OF_SAVING] = {
        {"", "\n", "\n"},
        {"", "\n", ""},
        {"\xEF\xBB\xBF", "\r\n", "\r\n"},
        {"", "\r", "\r"},
        {"\n \n", " \t\n", "\n\n  \n"},
        {"", "\xC2\xA0\r\r\n", "\r\n\x1A"},
        {"\xFF\xFE", "\r\n", "\r\n", LOW_FIRST},
        {"\xFE\xFF", "\n", "", HIGH_FIRST},
    };
    char *bytes = NULL;
    size_t size = 0;
    FILE *saved = open_memstream(&bytes, &size);
    fputs(ways[way].first, saved);
    for (; *text; text++) {
        const char *piece = *text != '\n' ? (char[]){*text, 0} : text[1] ? ways[way].newline : ways[way].last;
        for (; *piece; piece++) {
            const char padded[] = {0, *piece, 0};
            fwrite(padded + (ways[way].units != HIGH_FIRST), 1, ways[way].units == BYTES ? 1 : 2, saved);
        }
    }
    fclose(saved);
    const char *path = scratch_file(name, bytes, size);
    free(bytes);
    return path;
}

bmpway_map *map_from_file(const char *path) {
    bmpway_map *map = NULL;
    bmpway_error error;
    EXPECT(bmpway_map_load(path, NULL, &map, &error) == BMPWAY_OK, "%s", error.message);
    return map;
}

void expect_refusal(bmpway_status got, const bmpway_error *error, bmpway_status status, const char *words) {
    EXPECT(got != BMPWAY_OK, "no refusal, but wanted: %s", words);
    EXPECT(got == status && error->status == status, "status %d, not %d: %s", got, status, error->message);
    EXPECT(strstr(error->message, words), "no \"%s\" in: %s", words, error->message);
}

void expect_no_map(bad_text bad) {
    bmpway_map *map = NULL;
    bmpway_error error;
    bmpway_status status = bmpway_map_parse(bad.text, strlen(bad.text), "bad.txt", NULL, &map, &error);
    expect_refusal(status, &error, strstr(bad.words, "limit") ? BMPWAY_LIMIT : BMPWAY_BAD_INPUT, bad.words);
    EXPECT(!map && strstr(error.message, "bad.txt"), "a map was left, or the file is not named: %s", error.message);
}

void expect_cells(const bmpway_map *map, const char *drawing) {
    const bmpway_grid *got = bmpway_map_grid(map);
    bmpway_grid *wanted = grid_from_drawing(drawing);
    ck_assert_int_eq(bmpway_grid_width(got), bmpway_grid_width(wanted));
    ck_assert_int_eq(bmpway_grid_height(got), bmpway_grid_height(wanted));
    for (int32_t y = 0; y < bmpway_grid_height(got); y++) {
        size_t size = BMPWAY_ROW_WORDS(bmpway_grid_width(got)) * sizeof(uint64_t);
        EXPECT(memcmp(bmpway_grid_row(got, y), bmpway_grid_row(wanted, y), size) == 0, "row %d of %s", y, drawing);
    }
    bmpway_grid_destroy(wanted);
}

void expect_only_cell(bmpway_region region, int32_t x, int32_t y) {
    EXPECT(region.count == 1 && region.cells[0].x == x && region.cells[0].y == y, "not the one cell %d,%d", x, y);
}
