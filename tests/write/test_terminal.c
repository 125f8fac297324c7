/* The picture in a terminal. */
#include "support/maps.h"
#include "support/requests.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* Takes over the grid and the request. The caller frees the text. */
static char *shown(bmpway_grid *grid, bmpway_request request, bool legend, bmpway_terminal terminal) {
    bmpway_map *map = map_of_grid(grid);
    bmpway_answer *answer = answer_for(map, &request);
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    EXPECT_OK(bmpway_show_picture(answer, &(bmpway_picture_options){.legend = legend}, terminal, stream, NULL));
    fclose(stream);
    finish_query(map, &request, answer);
    return text;
}

START_TEST(plain_text_shows_routes_and_what_is_missed) {
    char *text = shown(grid_from_drawing("...#./.#.#./.#.#."), request_for("0,0", "0,2 4,2"), false,
                       (bmpway_terminal){80, 24, false});
    ck_assert_str_eq(text, "SS++++##..\n"
                           "oo##++##..\n"
                           "TT##++##XX\n");
    free(text);
}
END_TEST

START_TEST(it_fits_the_terminal) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 300, 0.2);
    bmpway_request request = request_for("", "farthest");
    add_cell(&request.from, some_free_cell(&die, grid));
    request.compare = _i % 3 == 0;
    request.rules.width = 1 + request.compare;
    bmpway_terminal terminal = {roll(&die, 10, 200), roll(&die, 8, 60), _i % 2};
    char *text = shown(grid, request, true, terminal);
    int lines = 0;
    int column = 0;
    for (const char *at = text; *at; at++) {
        EXPECT(terminal.colour || *at == '\n' || (*at >= ' ' && *at <= '~'), "plain text has byte %d", *at);
        if (*at == '\033') {
            at = strchr(at, 'm');
        } else {
            column = *at == '\n' ? 0 : column + ((*at & 0xC0) != 0x80);
            lines += *at == '\n';
        }
        EXPECT(column <= terminal.columns, "line %d is too long", lines);
    }
    ck_assert(lines >= 2 && lines < terminal.rows);
    free(text);
}
END_TEST

SUITE({plain_text_shows_routes_and_what_is_missed}, {it_fits_the_terminal, 40})
