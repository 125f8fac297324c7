/* Numbers and titles, and that the font has every character in them. */
#include "draw/font.h"
#include "draw/wording.h"
#include "support/maps.h"
#include "support/requests.h"
#include "support/suite.h"

static void expect_text(const char *text, const char *wanted) {
    ck_assert_str_eq(text, wanted);
    for (; *text; text++) {
        shape_list shapes = {0};
        add_text(&shapes, 0, 0, (char[]){*text, 0}, (text_style){12, TEXT_PLAIN});
        EXPECT(shapes.count > 0 || *text == ' ', "the font has no %c", *text);
        shapes_release(&shapes);
    }
}

START_TEST(numbers_are_short_and_grouped) {
    expect_text(number_phrase(0, 2).text, "0");
    expect_text(number_phrase(0.05, 3).text, "0.05");
    expect_text(number_phrase(9.999, 2).text, "10");
    expect_text(number_phrase(4000, 0).text, "4000");
    expect_text(number_phrase(1234567.891, 2).text, "1 234 567.89");
    expect_text(number_phrase(3e20, 0).text, "3e+20");
    expect_text(number_phrase(2e-9, 9).text, "2e-09");
}
END_TEST

static const struct {
    const char *to;
    int32_t width;
    bool compare;
    double resolution;
    const char *headline, *remark;
    double clearance;
} TITLES[] = {
    {"", 1, false, 0, "Distance", "from 0,0"},
    {"1,0", 1, false, 0, "1 step", "from 0,0 to 1,0"},
    {"5,0", 2, false, 0.25, "2.75 m", "from 0,0 to 5,0, 0.5 m wide, 4 moves"},
    {"1,0", 1, false, 0.5, "cost 1", "from 0,0 to 1,0, 0.5 m long, clearance 0.5 m, 4 moves", 1},
    {"5,0", 3, false, 0, "No route", "from 0,0 to 5,0, 3 cells wide"},
    {"1,0 5,0 7,0", 1, false, 0, "2 of 3 routes", "from 0,0"},
    {"5,0", 2, true, 0, "2 cells wide: 11 steps", "4 steps more (+57%)"},
    {"1,0", 2, true, 0, "2 cells wide: 1 step", "the same length"},
};

START_TEST(a_title_says_what_came_of_the_request) {
    bmpway_map *map = map_of_grid(grid_from_drawing("...#..#./......#./..##..#./......#./......#."));
    map->resolution = TITLES[_i].resolution;
    bmpway_request request = request_for("0,0", TITLES[_i].to);
    request.rules.moves = 4;
    request.rules.width = TITLES[_i].width;
    request.rules.clearance = TITLES[_i].clearance;
    request.compare = TITLES[_i].compare;
    bmpway_answer *answer = answer_for(map, &request);
    title words = title_of(answer, &answer->panels[answer->panel_count - 1]);
    expect_text(words.headline.text, TITLES[_i].headline);
    expect_text(words.remark.text, TITLES[_i].remark);
    finish_query(map, &request, answer);
}
END_TEST

SUITE({numbers_are_short_and_grouped}, {a_title_says_what_came_of_the_request, COUNT_OF(TITLES)})
