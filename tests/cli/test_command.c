/* The command as its users run it. */
#include "base/memory.h"
#include "support/suite.h"
#include "support/workshop.h"

#include <bmpway/io.h>
#include <string.h>
#include <unistd.h>

#define SAMPLE "bmpway samples/labirint.png "
#define MAIN_JOB SAMPLE "--from 0,0 --to 29,29 "

static size_t count_lines(const char *text) {
    size_t lines = 0;
    for (; *text; text++) {
        lines += *text == '\n';
    }
    return lines;
}

static const struct {
    const char *script;
    int status;
    const char *out, *err;
    const char *file; /* the only one that is made, or NULL */
} runs[] = {
    {MAIN_JOB, 0, "length 68\n0,0\n", "wrote labirint.route.png", "labirint.route.png"},
    {MAIN_JOB "--compare -o both.bmp", 0, "width 2 length 124", "+56", "both.bmp"},
    {"bmpway --to=29,29 --from '(0, 0)' -- - <samples/labirint.bmp", 0, "length 68", "", "bmpway.route.png"},
    {"cat samples/labirint.png | bmpway /dev/stdin --from 0,0", 0, "", "the farthest cell is", "bmpway.route.png"},
    {MAIN_JOB "--no-image --width max", 0, "width 2 length 124", "", NULL},
    {MAIN_JOB "--no-image --width 3", 1, "no route", "does not fit at the start 0,0", NULL},
    {MAIN_JOB "--max-distance 10 --no-image --distances d.csv", 1, "closest", "--max-distance", "d.csv"},
    {MAIN_JOB "--no-image --resolution 0.03 --width 0.06m --moves 4", 0, "width 2 length 124 metres 3.72",
     "(3.72 m by 4 moves)", NULL},
    {MAIN_JOB "--no-image --resolution 0.029999999329447746 --width 0.06m --moves 4", 0, "width 2 ", "", NULL},
    {MAIN_JOB "--no-image --resolution 0.03 --width 1.5px --moves 4", 0, "width 2 ", "", NULL},
    {"echo 'S.#..' | bmpway - --no-image --resolution 2", 0, "", "2 free but not reached (8.0 square metres)", NULL},
    {"cp samples/grid.txt \"$(printf 'a\\033\\302\\233b')\"; bmpway a*b --no-image; rm a*b", 0, "", "a??b: ", NULL},
    {MAIN_JOB "--no-image --resolution 0.03m --width 0.031m --moves 4", 0, "width 2 ", "", NULL},
    {MAIN_JOB "--no-image --resolution 0.03 --width 0.9m", 1, "width 30 ", "", NULL},
    {MAIN_JOB "--no-image --resolution 0.1 --max-distance 6.8m --moves 4", 0, "length 68", "", NULL},
    {MAIN_JOB "--no-image --timing --format JSON", 0, "\"seconds\": {\"load\": 0.", "seconds: load", NULL},
    {MAIN_JOB "--no-image --smooth --center", 0, " waypoints ", "waypoints", NULL},
    {MAIN_JOB "--no-image --no-path --distances /dev/stdout | cat", 0, "\x93NUMPY", "", NULL},
    {MAIN_JOB "--no-image >r.txt; " SAMPLE "--no-image --from 0,0 --to @r.txt", 0, "length 67", "69 of 69", "r.txt"},
    {"echo 'P1 2 2 0 0 0 0' | bmpway -", 2, "", "wrote bmpway.route.png", "bmpway.route.png"},
    {MAIN_JOB "--to 0,2 --table t.csv && cat t.csv", 0, "\"0,0\",68,2", "a table of 1 by 2 lengths", "t.csv"},
    {"bmpway samples/floorplan.png --from 150,130 --to 680,140 --no-image", 1, "no route", "(see --plan)", NULL},
    {"bmpway samples/island.tif --save-grid g.png", 0, "", "and not as costs (see --costs)", "g.png"},
    {SAMPLE "--save-grid g.png", 0, "", "wrote g.png", "g.png"},
    {"bmpway samples/rooms-no-way-out.txt", 1, "no route", "closest", "rooms-no-way-out.route.png"},
    {"bmpway samples/arena.map --scenario samples/arena.map.scen", 0, "# from", "lengths agree", NULL},
    {"bmpway --version", 0, "bmpway " BMPWAY_VERSION "\n", "", NULL},
};

START_TEST(a_run_prints_and_writes_what_it_should) {
    enter_workshop();
    outcome ran = expect_run(runs[_i].script, runs[_i].status, runs[_i].err);
    EXPECT(strstr(ran.out, runs[_i].out), "`%s` printed %.200s", runs[_i].script, ran.out);
    ck_assert_int_eq(count_files(), runs[_i].file != NULL);
    ck_assert(!runs[_i].file || access(runs[_i].file, R_OK) == 0);
}

static const struct {
    const char *script, *words;
} refusals[] = {
    {"bmpway", "name a map"},
    {"bmpway missing.png", "missing.png"},
    {SAMPLE "--from 12, 7", "quote"},
    {SAMPLE "--from --to 1,1", "--from needs a value before --to"},
    {SAMPLE "--from 0,0 --width max", "needs a target"},
    {MAIN_JOB "--wdith 2", "no option --wdith"},
    {MAIN_JOB "-x", "no option -x"},
    {SAMPLE "-from 0,0", "no option -from; long options start with --"},
    {SAMPLE "out.png", "-o before the picture"},
    {MAIN_JOB "--plan 5", "--plan=5"},
    {"bmpway --plan 5 samples/floorplan.png", "--plan=5"},
    {SAMPLE "--from samples/points.csv", "--from @samples/points.csv"},
    {"bmpway samples/warehouse.yaml --from -10,-6", "metres need their unit"},
    {MAIN_JOB "--scale 0.03", "--resolution"},
    {MAIN_JOB "--scale 1:100", "--resolution"},
    {MAIN_JOB "-o", "--output needs a value"},
    {MAIN_JOB "--snap=yes", "takes no value"},
    {MAIN_JOB "--to 1,", "--to: "},
    {MAIN_JOB "--width 0", "from 1 to"},
    {MAIN_JOB "--width 1.5", "whole number"},
    {MAIN_JOB "--width 4294967298", "past the limit"},
    {MAIN_JOB "--width ''", "; or max"},
    {MAIN_JOB "--width 0m --resolution 1", "from 1 to"},
    {MAIN_JOB "--width 1m", "--resolution"},
    {MAIN_JOB "--radius 22cm --resolution 1", "metres as"},
    {MAIN_JOB "--radius nan", "0 or more"},
    {MAIN_JOB "--radius -1", "0 or more"},
    {MAIN_JOB "--resolution 0", "metres from"},
    {MAIN_JOB "--resolution 1e308", "metres from"},
    {MAIN_JOB "--radius 1e300", "past the limit"},
    {MAIN_JOB "--clearance 1e9m --resolution 1e-9", "past the limit"},
    {MAIN_JOB "--radius 0.22 --resolution 0.05", "write 0.22m or 0.22px"},
    {MAIN_JOB "--max-distance 25e-1 --resolution 0.05", "metres or cells"},
    {MAIN_JOB "--width 2.0 --resolution 0.05", "metres or cells"},
    {MAIN_JOB "--plan=0", "from 1 to"},
    {MAIN_JOB "--cut-corners --width 2", "--cut-corners"},
    {MAIN_JOB "--table t.csv -o a.png", "leave out --output"},
    {"bmpway samples/rooms.txt --moves any", "room to room"},
    {MAIN_JOB "--moves 6", "4 8"},
    {MAIN_JOB "--threshold 300", "or auto"},
    {MAIN_JOB "--format xml", "text csv json"},
    {MAIN_JOB "--smooth --compare", "--radius"},
    {MAIN_JOB "--smooth --moves 8 --cut-corners", "--cut-corners"},
    {MAIN_JOB "--costs samples/labirint.png --resolution 1 --max-distance 9m", "is a cost"},
    {MAIN_JOB "--to 1,1 --width max --nearest n.npy", "single --to"},
    {MAIN_JOB "-o a.png --no-image", "leave one"},
    {MAIN_JOB "-o a.png -o b.png", "twice"},
    {MAIN_JOB "-o -", "standard output"},
    {MAIN_JOB "-o a.xyz", ".png"},
    {MAIN_JOB "--distances d.txt", ".npy"},
    {MAIN_JOB "--distances no/d.npy", "folder"},
    {MAIN_JOB "--distances d.npy --nearest ./d.npy", "one file"},
    {MAIN_JOB "--save-grid labirint.route.png", "one file"},
    {"n=$(printf %0250d 0); ln -s samples/rooms.txt $n; bmpway $n; s=$?; rm $n; exit $s", "--no-image"},
    {"bmpway samples/rooms.txt --compare", "maze of rooms"},
    {"bmpway samples/arena.map --scenario samples/arena.map.scen --moves 4", "leave out --moves"},
};

START_TEST(a_refusal_is_one_message_and_nothing_else) {
    enter_workshop();
    outcome ran = expect_run(refusals[_i].script, 2, refusals[_i].words);
    ck_assert_str_eq(ran.out, "");
    ck_assert_uint_eq(count_lines(ran.err), 1);
    ck_assert_int_eq(count_files(), 0);
}

START_TEST(help_fits_a_screen) {
    enter_workshop();
    const char *help = expect_run(_i ? "bmpway --help-all" : "bmpway -h", 0, "").out;
    ck_assert(_i || count_lines(help) < 24);
    ck_assert_ptr_nonnull(strstr(help, _i ? "--max-distance D" : "--compare"));
    for (const char *line = help; *line; line += strcspn(line, "\n") + 1) {
        EXPECT(strcspn(line, "\n") < 80, "too long: %.90s", line);
    }
}

START_TEST(help_names_every_palette) {
    enter_workshop();
    const char *help = expect_run("bmpway --help-all | grep -e --palette", 0, "").out;
    for (size_t i = 0; bmpway_palette_name(i); i++) {
        ck_assert_ptr_nonnull(strstr(help, bmpway_palette_name(i)));
    }
}

START_TEST(show_is_plain_in_a_pipe_and_leaves_the_data_alone) {
    enter_workshop();
    outcome ran = expect_run(MAIN_JOB "--no-image --show", 0, "length 68");
    ck_assert_uint_eq(count_lines(ran.out), 70);
    ck_assert_uint_ge(count_lines(ran.err), 30);
    ck_assert_ptr_null(strpbrk(ran.err, "\033\r"));
}

START_TEST(the_page_holds_the_words_that_read_the_map) {
    enter_workshop();
    expect_run("cp samples/labirint.png 'a b;.png'; bmpway 'a b;.png' --from 0,0 --to 29,29 --width max --cell 1 -o "
               "v.html --no-path",
               0, "");
    const char *page = file_content("v.html", NULL);
    ck_assert_ptr_nonnull(strstr(page, "bmpway 'a b;.png' --cell 1\""));
}

SUITE({the_page_holds_the_words_that_read_the_map}, {a_run_prints_and_writes_what_it_should, COUNT_OF(runs)},
      {a_refusal_is_one_message_and_nothing_else, COUNT_OF(refusals)}, {help_fits_a_screen, 2},
      {help_names_every_palette}, {show_is_plain_in_a_pipe_and_leaves_the_data_alone})
