/* A rule of the program's own, by a hook: corridors that can be walked in one direction only.
 *
 *     cc one_way.c $(pkg-config --cflags --libs bmpway) */
#include <bmpway/bmpway.h>
#include <stdio.h>

enum { WIDTH = 7, HEIGHT = 3 };

static char drawing[HEIGHT][WIDTH + 1] = {
    "..>>>..",
    ".#####.",
    "..<<<..",
};

/* The wave runs the way the walker does, and `back` points to where the step came from. */
static bmpway_verdict obey_arrows(bmpway_field *field, const bmpway_step *step, void *user) {
    (void)field;
    char(*signs)[WIDTH + 1] = (char(*)[WIDTH + 1]) user;
    char sign = signs[step->cell.y][step->cell.x];
    bool is_against = (sign == '>' && step->back == BMPWAY_EAST) || (sign == '<' && step->back == BMPWAY_WEST);
    return is_against ? BMPWAY_REFUSE : BMPWAY_ALLOW;
}

static bool make_grid(bmpway_grid **grid, bmpway_error *error) {
    uint8_t cells[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            cells[y][x] = drawing[y][x] != '#';
        }
    }
    return bmpway_grid_from_bytes(WIDTH, HEIGHT, &cells[0][0], WIDTH, grid, error) == BMPWAY_OK;
}

static bool measure(bmpway_field *field, bmpway_point from, bmpway_point to, bmpway_error *error) {
    bmpway_region target = {&to, 1};
    bmpway_search search = bmpway_default_search();
    search.bases = &from;
    search.base_count = 1;
    search.targets = &target;
    search.target_count = 1;
    search.hooks.before_queue = obey_arrows;
    search.hooks.user = drawing;
    if (bmpway_field_build(field, &search, error) != BMPWAY_OK) {
        return false;
    }
    printf("from %d,%d to %d,%d: length %g\n", from.x, from.y, to.x, to.y, bmpway_field_distance(field, to));
    return true;
}

int main(void) {
    bmpway_point west = {0, 0};
    bmpway_point east = {WIDTH - 1, 0};
    bmpway_grid *grid = NULL;
    bmpway_field *field = NULL;
    bmpway_error error;

    bool is_done = make_grid(&grid, &error) && bmpway_field_create(grid, &field, &error) == BMPWAY_OK &&
                   measure(field, west, east, &error) && measure(field, east, west, &error);
    if (!is_done) {
        fprintf(stderr, "%s\n", error.message);
    }

    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
    return is_done ? 0 : 1;
}
