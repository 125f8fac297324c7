/* The command when the world goes wrong: a clear message, and earlier files as they were. */
#include "base/memory.h"
#include "support/suite.h"
#include "support/workshop.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define MAIN_JOB "bmpway samples/labirint.png --from 0,0 --to 29,29 "
#define SNAKE_JOB "bmpway snake.pbm --from 0,0 --to farthest "

/* One corridor that winds through the whole map, so that its route overfills any pipe. */
static void write_snake(int side) {
    FILE *file = fopen("snake.pbm", "w");
    EXPECT(file, "cannot write the map");
    fprintf(file, "P1 %d %d\n", side, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            fputc(y % 2 && x != (y % 4 == 1 ? side - 1 : 0) ? '1' : '0', file);
        }
    }
    fclose(file);
}

static const char *const overwrites[] = {
    "bmpway map.png --from 0,0 -o map.png",
    "ln -s map.png soft.png; bmpway map.png --from 0,0 -o soft.png",
    "ln map.png hard.png; bmpway hard.png --save-grid ./map.png",
    "bmpway samples/labirint.bmp --block map.png --save-grid map.png",
    "bmpway --costs map.png --save-grid map.png",
    "bmpway - --from 0,0 -o map.png <map.png",
    "bmpway map.png --from 0,0 --to 1,1 >>map.png",
    "bmpway samples/labirint.bmp --from 0,0 --costs map.png -o map.png",
    "bmpway map.png --from @points.csv --distances points.csv",
    "sed s/warehouse/map/ samples/warehouse.yaml >map.yaml; bmpway map.yaml --save-grid map.png",
};

START_TEST(an_input_is_never_overwritten) {
    enter_workshop();
    expect_run("cp samples/labirint.png map.png; echo 0,0 >points.csv", 0, "");
    expect_run(overwrites[_i], 2, "would overwrite the input");
    expect_run("cmp samples/labirint.png map.png", 0, "");
    expect_content("points.csv", "0,0\n");
}

START_TEST(the_default_picture_is_not_written_through_a_link) {
    enter_workshop();
    expect_run("echo kept >other; ln -s other labirint.route.png; " MAIN_JOB, 2, "is a symbolic link");
    expect_content("other", "kept\n");
}

START_TEST(the_routes_do_not_go_into_another_output) {
    enter_workshop();
    expect_run(MAIN_JOB "--distances d.csv >d.csv", 2, "one file");
}

static const char *const outputs[][2] = {{"-o", "old.png"},
                                         {"-o", "old.jpg"},
                                         {"--no-image --distances", "old.npy"},
                                         {"--no-image --directions", "old.csv"}};

START_TEST(a_full_disk_keeps_the_earlier_file) {
    enter_workshop();
    char script[256];
    snprintf(script, sizeof script, "echo earlier >%s; ulimit -f 1; " MAIN_JOB "%s %s", outputs[_i][1], outputs[_i][0],
             outputs[_i][1]);
    expect_run(script, 2, "File too large");
    expect_content(outputs[_i][1], "earlier\n");
    ck_assert_int_eq(count_files(), 1);
}

START_TEST(a_full_standard_output_is_a_failed_write) {
    enter_workshop();
    write_snake(301);
    expect_run(_i ? SNAKE_JOB ">/dev/full" : MAIN_JOB ">/dev/full", 2, "cannot write the routes: No space left");
    expect_run("bmpway --help >/dev/full", 2, "standard output");
    expect_run(MAIN_JOB ">&-", 2, "cannot write standard output");
}

/* Starts the job, and returns once it is printing into a pipe that nobody empties. */
static pid_t start_printing_job(int *reader) {
    int ends[2];
    char first = 0;
    write_snake(1001);
    ck_assert_int_eq(pipe2(ends, O_CLOEXEC), 0);
    pid_t shell = start_shell("exec " SNAKE_JOB "--distances d.csv", ends[1]);
    close(ends[1]);
    ck_assert_int_eq(read(ends[0], &first, 1), 1);
    *reader = ends[0];
    return shell;
}

START_TEST(a_closed_pipe_is_reported_and_the_files_are_still_written) {
    enter_workshop();
    int reader = -1;
    pid_t shell = start_printing_job(&reader);
    close(reader);
    outcome ran = finish_shell(shell);
    ck_assert_int_eq(ran.status, 2);
    ck_assert_ptr_nonnull(strstr(ran.err, "Broken pipe"));
    ck_assert_int_eq(count_files(), 3);
}

START_TEST(an_interrupt_leaves_whole_files_or_none) {
    enter_workshop();
    int reader = -1;
    pid_t shell = start_printing_job(&reader);
    usleep(3000 * (unsigned)_i);
    kill(shell, SIGINT);
    outcome ran = finish_shell(shell);
    ck_assert_int_eq(ran.status, 128 + SIGINT);
    ck_assert_ptr_nonnull(strstr(ran.err, "interrupted"));
    ck_assert_int_eq(count_files(), 1 + !access("snake.route.png", F_OK) + !access("d.csv", F_OK));
    expect_run("[ ! -e d.csv ] || [ $(wc -l <d.csv) = 1001 ]", 0, "");
    expect_run("[ ! -e snake.route.png ] || bmpway snake.route.png --threshold 128 --save-grid g.png", 0, "");
}

START_TEST(long_routes_are_printed_whole_beside_the_files) {
    enter_workshop();
    write_snake(1001);
    expect_run(SNAKE_JOB "| awk 'END { print NR, $0 }' >last", 0, "length 502000");
    expect_content("last", "502002 1000,1000\n");
    outcome ran = expect_run(SNAKE_JOB "--format json --timing", 0, "");
    ck_assert_ptr_nonnull(strstr(ran.out, "[1000,1000]]}],\n \"seconds\""));
}

START_TEST(very_many_long_routes_are_measured_but_not_all_drawn) {
    enter_workshop();
    write_snake(1001);
    outcome ran = expect_run("yes 1000,1000 | head -n 10000 >far.csv; " SNAKE_JOB "--to @far.csv --no-path | uniq -c",
                             0, "shows only the first");
    ck_assert_ptr_nonnull(strstr(ran.out, "10001 # from 0,0 to 1000,1000 width 1 length 502000"));
}

/* A sanitizer reserves terabytes, and cannot start under such a limit. */
START_TEST(too_little_memory_is_said_to_be_that) {
    enter_workshop();
    write_snake(2001);
    if (finish_shell(start_shell("ulimit -v 40000; bmpway --version", -1)).status != 0) {
        return;
    }
    int refusals = 0;
    for (int mebibytes = 20; mebibytes < 200; mebibytes += mebibytes / 5) {
        char script[128];
        snprintf(script, sizeof script, "ulimit -v %d; " SNAKE_JOB ">/dev/null", mebibytes << 10);
        outcome ran = finish_shell(start_shell(script, -1));
        EXPECT(ran.status == 0 || (ran.status == 2 && strstr(ran.err, "memory")), "%d: %s", ran.status, ran.err);
        refusals += ran.status == 2;
        unlink("snake.route.png");
        ck_assert_int_eq(count_files(), 1);
    }
    ck_assert_int_gt(refusals, 0);
}

SUITE({very_many_long_routes_are_measured_but_not_all_drawn}, {an_input_is_never_overwritten, COUNT_OF(overwrites)},
      {the_default_picture_is_not_written_through_a_link}, {the_routes_do_not_go_into_another_output},
      {a_full_disk_keeps_the_earlier_file, COUNT_OF(outputs)}, {a_full_standard_output_is_a_failed_write, 2},
      {a_closed_pipe_is_reported_and_the_files_are_still_written}, {an_interrupt_leaves_whole_files_or_none, 6},
      {long_routes_are_printed_whole_beside_the_files}, {too_little_memory_is_said_to_be_that})
