/* Writes a growing-tree maze as SIDE x SIDE bytes, 1 for free: carve SIDE CORRIDOR DOOR BUSHY LOOPS SEED
 *
 * A bushy maze grows from any room, and not from the newest. LOOPS is the percentage of further doors. */
#include "../../tests/support/random.h"
#include "timing.h"

#include <stdbool.h>
#include <string.h>

static int side, corridor, door, rooms;
static uint8_t *map;
static dice die;

/* From the corner of a room. */
static void open_box(int room, int x, int y, int width, int height) {
    x += room % rooms * (corridor + 1) + 1;
    y += room / rooms * (corridor + 1) + 1;
    for (int row = y; row < y + height; row++) {
        memset(map + (size_t)row * (size_t)side + x, 1, (size_t)width);
    }
}

static void open_door(int room, int next) {
    int along = roll(&die, 0, corridor - door);
    if (abs(room - next) == 1) {
        open_box(room < next ? room : next, corridor, along, 1, door);
    } else {
        open_box(room < next ? room : next, along, corridor, door, 1);
    }
}

/* One of the rooms beside this that is not yet joined, or -1. */
static int fresh_neighbour(const uint8_t *joined, int room) {
    int beside[4] = {room % rooms ? room - 1 : -1, (room + 1) % rooms ? room + 1 : -1, room - rooms, room + rooms};
    int count = 0;
    for (int k = 0; k < 4; k++) {
        beside[count] = beside[k];
        count += beside[k] >= 0 && beside[k] < rooms * rooms && !joined[beside[k]];
    }
    return count ? beside[roll(&die, 0, count - 1)] : -1;
}

static void join_rooms(bool is_bushy) {
    int *growing = allocated(calloc((size_t)rooms * (size_t)rooms, sizeof *growing));
    uint8_t *joined = allocated(calloc((size_t)rooms, (size_t)rooms));
    joined[0] = true;
    for (int count = 1; count;) {
        int i = is_bushy ? roll(&die, 0, count - 1) : count - 1;
        int next = fresh_neighbour(joined, growing[i]);
        if (next < 0) {
            growing[i] = growing[--count];
        } else {
            open_door(growing[i], next);
            joined[next] = true;
            growing[count++] = next;
        }
    }
    free(growing);
    free(joined);
}

int main(int count, char **arguments) {
    if (count != 7) {
        return 2;
    }
    side = atoi(arguments[1]);
    corridor = atoi(arguments[2]);
    door = atoi(arguments[3]);
    rooms = (side - 1) / (corridor + 1);
    die = dice_from(atoi(arguments[6]));
    map = allocated(calloc((size_t)side, (size_t)side));
    for (int room = 0, loops = atoi(arguments[5]); room < rooms * rooms; room++) {
        open_box(room, 0, 0, corridor, corridor);
        if (room % rooms && roll(&die, 0, 99) < loops) {
            open_door(room, room - 1);
        }
        if (room >= rooms && roll(&die, 0, 99) < loops) {
            open_door(room, room - rooms);
        }
    }
    join_rooms(atoi(arguments[4]));
    return fwrite(map, (size_t)side, (size_t)side, stdout) != (size_t)side;
}
