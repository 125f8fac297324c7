/* Tables of lengths, whose names stay text. */
#include "support/suite.h"
#include "support/workshop.h"

#include <bmpway/io.h>
#include <math.h>
#include <string.h>

static const bmpway_point cells[] = {{1, 2}, {3, 4}, {5, 6}};
static const double lengths[] = {0, 2.5, INFINITY, 2.5, 0, 7};
static const bmpway_table table = {2, 3, cells, cells, lengths, true, 8};

START_TEST(names_stay_text) {
    enter_workshop();
    bmpway_names rows = {(char *[]){"=1+1", " @a \"b\", c\x1B"}, 2};
    bmpway_names columns = {(char *[]){NULL, "K\xC3\xBC"}, 2};
    EXPECT_OK(bmpway_write_table(&table, &rows, &columns, "a.csv", NULL));
    expect_content(
        "a.csv",
        "\xEF\xBB\xBFmetres,\"1,2\",\"K\xC3\xBC\",\"5,6\"\n\"'=1+1\",0,2.5,\n\"' @a \"\"b\"\", c \",2.5,0,7\n");
}

START_TEST(an_array_holds_the_lengths_alone) {
    enter_workshop();
    EXPECT_OK(bmpway_write_table(&table, NULL, NULL, "a.npy", NULL));
    size_t size = 0;
    const char *bytes = file_content("a.npy", &size);
    ck_assert(size == 128 + sizeof lengths && strstr(bytes + 10, "'shape': (2, 3), }"));
    ck_assert_mem_eq(bytes + 128, lengths, sizeof lengths);
}

SUITE({names_stay_text}, {an_array_holds_the_lengths_alone})
