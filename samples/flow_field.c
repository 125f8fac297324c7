/* A game's flow field. One wave spreads from the player, and every monster takes the step that its cell points to.
 * Mud is expensive, so they go round it, by a gate that opens and shuts. The field is built in every frame, but while
 * the player stands still, a build only repairs what the gate has changed.
 *
 *     cc flow_field.c $(pkg-config --cflags --libs bmpway) */
#include <bmpway/bmpway.h>
#include <stdio.h>

enum { WIDTH = 24, HEIGHT = 12, MONSTERS = 3, FRAMES = 40 };

static bool lay_mud(bmpway_grid *grid, bmpway_error *error) {
    float costs[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            costs[y][x] = x >= 8 && x < 14 && y >= 2 ? 10 : 1;
        }
    }
    return bmpway_grid_set_costs(grid, &costs[0][0], error) == BMPWAY_OK;
}

static bool move_gate(bmpway_grid *grid, bool is_open, bmpway_error *error) {
    return bmpway_grid_set_free(grid, (bmpway_point){10, 0}, is_open, error) == BMPWAY_OK &&
           bmpway_grid_set_free(grid, (bmpway_point){10, 1}, is_open, error) == BMPWAY_OK;
}

static bool play(bmpway_grid *grid, bmpway_field *field, bmpway_error *error) {
    bmpway_point player = {20, 0};
    bmpway_point monsters[MONSTERS] = {{0, 0}, {0, 11}, {10, 10}};
    bool has_arrived[MONSTERS] = {false};
    bmpway_search search = bmpway_default_search();
    search.rules.moves = 8;
    search.bases = &player;
    search.base_count = 1;

    for (int frame = 0; frame < FRAMES; frame++) {
        player.y += player.y < HEIGHT - 1;
        if (!move_gate(grid, frame % 16 < 14, error) || bmpway_field_build(field, &search, error) != BMPWAY_OK) {
            return false;
        }
        for (int i = 0; i < MONSTERS; i++) {
            monsters[i] = bmpway_neighbour(monsters[i], bmpway_field_direction(field, monsters[i]));
            if (!has_arrived[i] && bmpway_field_distance(field, monsters[i]) == 0) {
                has_arrived[i] = true;
                printf("monster %d catches the player at %d,%d in frame %d\n", i, player.x, player.y, frame);
            }
        }
    }
    return true;
}

int main(void) {
    bmpway_grid *grid = NULL;
    bmpway_field *field = NULL;
    bmpway_error error;

    bool has_played = bmpway_grid_create(WIDTH, HEIGHT, &grid, &error) == BMPWAY_OK && lay_mud(grid, &error) &&
                      bmpway_field_create(grid, &field, &error) == BMPWAY_OK && play(grid, field, &error);
    if (!has_played) {
        fprintf(stderr, "%s\n", error.message);
    }

    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
    return has_played ? 0 : 1;
}
