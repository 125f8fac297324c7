/* Points in arguments and in lists. */
#include "base/memory.h"
#include "load/text/span.h"
#include "support/random.h"
#include "support/suite.h"
#include "support/texts.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

static void expect_place(bmpway_place got, bmpway_place wanted) {
    ck_assert_int_eq(got.kind, wanted.kind);
    ck_assert(got.cell.x == wanted.cell.x && got.cell.y == wanted.cell.y);
    ck_assert(got.world.x == wanted.world.x && got.world.y == wanted.world.y);
    ck_assert(got.colour == wanted.colour && got.edge == wanted.edge);
}

static const struct {
    const char *text;
    bmpway_place place;
} arguments[] = {
    {"12,7", {.cell = {12, 7}}},
    {" (12, 7) ", {.cell = {12, 7}}},
    {"[12.0, -7]", {BMPWAY_PLACE_DECIMAL, .cell = {12, -7}}},
    {"12.0px,6.9999999px", {.cell = {12, 7}}},
    {"1.5m,-2m", {BMPWAY_PLACE_WORLD, .world = {1.5, -2}}},
    {"1.5m, -.2m", {BMPWAY_PLACE_WORLD, .world = {1.5, -0.2}}},
    {"Red", {BMPWAY_PLACE_COLOUR, .colour = BMPWAY_RED}},
    {"#00fF80", {BMPWAY_PLACE_COLOUR, .colour = 0x00FF80}},
    {"top", {BMPWAY_PLACE_EDGE, .edge = BMPWAY_NORTH}},
    {"left", {BMPWAY_PLACE_EDGE, .edge = BMPWAY_WEST}},
    {"farthest", {BMPWAY_PLACE_FARTHEST}},
};

START_TEST(an_argument_is_one_place) {
    bmpway_places places = {0};
    EXPECT_OK(bmpway_places_add(&places, arguments[_i].text, NULL));
    ck_assert_uint_eq(places.count, 1);
    expect_place(places.items[0], arguments[_i].place);
    bmpway_places_clear(&places);
}
END_TEST

static const char *const no_places[] = {"",        "@",     "1,",        "1,2,3",        "1.5,2",  "1m,2",    "1,5m,2m",
                                        "1cm,2cm", "nan,1", "1e999m,1m", "4294967297,1", "#12345", "#0x1234", "purple"};

START_TEST(anything_else_is_refused) {
    bmpway_places places = {0};
    bmpway_error error;
    expect_refusal(bmpway_places_add(&places, no_places[_i], &error), &error, BMPWAY_INVALID,
                   "is not a point: expected");
    ck_assert_uint_eq(places.count, 0);
}
END_TEST

static bmpway_status add_list(bmpway_places *places, const char *text, int way, bmpway_error *error) {
    char argument[PATH_MAX];
    snprintf(argument, sizeof argument, "@%s", scratch_saved_as("points.csv", text, way));
    return bmpway_places_add(places, argument, error);
}

static const char *const lists[] = {
    "2,1\n8,4\n",
    "x,y\n2,1\n\n,\n8,4\n",
    "sep=;\nX;Y\n2;1;\n8,0;4,0\n",
    "# exits\n2 1 # the 1st of 2\n8\t4\n",
    "Exits of floor 2\n\"x\",\"y\"\n\"2\",\"1\"\n8.0, 4.0\n",
    "(2, 1)\n\"8,4\"\n",
    "y,x\n1,2\n4 8\n",
    "pos_y,X coordinate\n1,2\n4,8\n",
    "Exits (x, y)\n2,1\n8,4\n",
    "id y x\n7 1 2\n8 4 8\n",
    "#,y,x\n1,1,2\n2,4,8\n",
    "2,1\n# x,y\n8,4\n",
    "row\tcol\n1\t2\n4\t8\n",
    "# y x\n1.000000000000000000e+00 2.000000000000000000e+00\n4e0 8e0\n",
    "Floor 5, 2024\nid,name,X (px),Y (px)\n1,\"Hall, 3\",2,1\n# 3,gone,5,5\n\"#2\",Bob's,8,4\n",
    "unit,x,y\n4B,2,1\npx,8,4\n",
    "2,1\n#5,5\n#NB, the lift\n8,4\n",
    "rows,cols\n1,2\n4,8\n",
    "# r c\n1,2\n4,8\n",
    "Exits (y, x)\n1,2\n4,8\n",
    "# as row, column\n1,2\n4,8\n",
    "# y, x, weight\n1, 2, 7\n4, 8, 7\n",
    "# y is down, and x is right\n2,1\n8,4\n",
    "# within 5 m of the lift\n2,1\n8,4\n",
    "# from 2,1 to 8,4 width 1 length 9 metres 4.5\n2,1\n8,4\n",
    "front door 2 1\nlift 8 4\n",
    ",x,y\n0,2,1\n1,8,4\n",
    "\"Exits, floor 2\",\n2,1\n8,4\n",
    "name,x,y,note\n\"two\nlines\",2,1,\"a \"\"b\"\"\n3,3,3\"\n5\" pipe,8,4,6\"\n",
    "door 1,2,1\n8,4,door 2\n",
    "| x | y |\n|---|---|\n| 2 | 1 |\n| 8 | 4 |\n",
    "x,y\n2,1\nx,y\n8,4\n",
    "# route 1: from 2,1 to 2,1, width 1, length 0\n2,1\n# route 2: from 8,4 to 8,4\n8,4\n",
    "route,step,x,y,distance,x_m,y_m\n1,0,2,1,0,0.5,0.5\n1,1,8,4,1.5,3.5,1.5\n",
};

START_TEST(a_list_reads_the_same_however_it_was_saved) {
    for (int way = 0; way < WAYS_OF_SAVING; way++) {
        bmpway_places places = {0};
        bmpway_error error;
        EXPECT(add_list(&places, lists[_i], way, &error) == BMPWAY_OK, "%s", error.message);
        ck_assert_uint_eq(places.count, 2);
        for (int32_t i = 0; i < 2; i++) {
            bmpway_place place = places.items[i];
            ck_assert(place.kind == BMPWAY_PLACE_CELL || place.kind == BMPWAY_PLACE_DECIMAL);
            ck_assert(place.cell.x == 2 + 6 * i && place.cell.y == 1 + 3 * i);
        }
        bmpway_places_clear(&places);
    }
}
END_TEST

START_TEST(a_list_may_be_in_metres) {
    const char *texts[] = {"1.5m,-2m\n",
                           "1,5 m;-2 m\n",
                           "x_m,y_m\n1.5,-2\n",
                           "x,y,Unit\n1.5,-2,m\n",
                           "X [m];Y [m]\n1,500;-2,000\n",
                           "x (metre),y (metre)\n1.5,-2\n",
                           "# x_m, y_m, w\n1.5, -2, 7\n",
                           "y (m) x (m)\n-2 1.5\n",
                           "x in m,y in m\n# the x, y of doors\n1.5,-2\n"};
    bmpway_places places = {0};
    EXPECT_OK(add_list(&places, texts[_i], 0, NULL));
    expect_place(places.items[0], (bmpway_place){BMPWAY_PLACE_WORLD, .world = {1.5, -2}});
    bmpway_places_clear(&places);
}
END_TEST

static const bad_text bad_lists[] = {
    {"x,y\n", "holds no points"},
    {"2,l\n8,4\n", "line 1: expected a point"},
    {"l,2\n8,4\n", "line 1: expected a point"},
    {"2,1\nTotal\n", "line 2: expected a point"},
    {"name,x,y\na,2,1\nTotal,2,1\n", "line 3: expected a point, and no row of totals"},
    {"x_mm,y_mm\n2,1\n", "line 1: expected x and y both in cells"},
    {"# i,j\n2,1\n", "line 1: expected x and y"},
    {"X [in];Y [in]\n2;1\n", "line 1: expected x and y both in cells"},
    {"x (chains),y (chains)\n2,1\n", "line 1: expected x and y both in cells"},
    {"# x_m,y\n2,1\n", "line 1: expected x and y both in cells"},
    {"Exits, in cm\nx,y\n2,1\n", "line 3: expected a header such as x_m,y_m"},
    {"A,2,1\nname,y,x\nB,8,4\n", "line 2: expected a point, since a header belongs above"},
    {"x,y\n# y x\n2,1\n", "line 2: expected a point, since a header belongs above"},
    {"Exits (x y) in m\nx,y\n2,1\n", "line 3: expected a header such as x_m,y_m"},
    {"x,y\n2,1\n#N/A,#N/A\n8,4\n", "line 3: expected a point in place of a spreadsheet's error"},
    {"2;1\n#BEZUG!;4\n", "line 2: expected a point in place of a spreadsheet's error"},
    {"x,y,units\n2,1,mm\n", "line 2: expected cells or metres"},
    {"lat,lon\n2,1\n", "line 1: expected a header that names x and y"},
    {"Xmm Ymm\n2 1\n", "line 1: expected a header that names x and y"},
    {"name,x,y\n#A,2,1\nB,8,4\n", "line 2: expected quotes round a name"},
    {"Points for floor 3, 12 doors\n2,1\n", "line 2: expected a point in the form of line 1"},
    {"2,1\nSaved 5 2024\n", "line 2: expected a point in the form of line 1"},
    {"name,x,y,note\nHall, 3,2,1,wet\n", "line 2: expected two numbers, or a header"},
    {"2,1\ny,x\n4,8\n", "line 2: expected a point"},
    {"from_x,from_y,to_x,to_y\n2,1,8,4\n", "line 2: expected two numbers, or a header"},
    {"1,2,1\n", "line 1: expected two numbers, or a header"},
    {"1,5 2,5\n", "line 1: expected two numbers, or a header"},
    {"x,y\n2,1\n8,\n", "line 3: expected numbers in the columns x and y"},
    {"x,y\n2,5,1,5\n", "line 2: expected two numbers, or a header"},
    {"name,x,y\nHall, 3,2,1\n", "line 2: expected two numbers, or a header"},
    {"2,1\n2.5,1\n", "line 2: expected whole cells, or metres under a header such as x_m,y_m"},
    {"1.000;2\n", "no thousands separator"},
    {"\"1,000\",2\n", "no thousands separator"},
};

START_TEST(a_doubtful_list_is_refused_and_adds_nothing) {
    bmpway_places places = {0};
    bmpway_error error;
    EXPECT_OK(bmpway_places_add(&places, "top", NULL));
    expect_refusal(add_list(&places, bad_lists[_i].text, 0, &error), &error, BMPWAY_BAD_INPUT, bad_lists[_i].words);
    ck_assert_uint_eq(places.count, 1);
    bmpway_places_clear(&places);
}
END_TEST

START_TEST(names_keep_the_indices_of_their_places) {
    const char *texts[] = {"id,x,y,Room name\n7,1,1,\n8,2,2,\"the \"\"big\"\" one\"\n", ",1,1\nthe \"big\" one,2,2\n"};
    char argument[PATH_MAX];
    snprintf(argument, sizeof argument, "@%s", scratch_text("points.csv", texts[_i]));
    bmpway_places places = {0};
    bmpway_names names = {0};
    EXPECT_OK(bmpway_places_add_named(&places, &names, "0,0", NULL));
    EXPECT_OK(bmpway_places_add_named(&places, &names, argument, NULL));
    ck_assert(places.count == 3 && names.count == 3 && !names.items[0] && !names.items[1]);
    ck_assert_str_eq(names.items[2], "the \"big\" one");
    bmpway_places_clear(&places);
    bmpway_names_clear(&names);
}
END_TEST

START_TEST(numbers_agree_with_the_c_library) {
    dice die = dice_from(1);
    for (int i = 0; i < 20000; i++) {
        char text[64];
        int digits = roll(&die, 1, 25);
        snprintf(text, sizeof text, "%.*g", digits, (roll_share(&die) - 0.5) * pow(10, roll(&die, -3, 12)));
        decimal number;
        double wanted = strtod(text, NULL);
        EXPECT(span_to_decimal(span_of(text), &number), "%s", text);
        EXPECT(fabs(number.value - wanted) <= (digits <= 15 ? 0 : 1e-15 * fabs(wanted)), "%s", text);
    }
}
END_TEST

SUITE({an_argument_is_one_place, COUNT_OF(arguments)}, {anything_else_is_refused, COUNT_OF(no_places)},
      {a_list_reads_the_same_however_it_was_saved, COUNT_OF(lists)}, {a_list_may_be_in_metres, 8},
      {a_doubtful_list_is_refused_and_adds_nothing, COUNT_OF(bad_lists)}, {names_keep_the_indices_of_their_places, 2},
      {numbers_agree_with_the_c_library})
