/* What the command shows on a terminal, and only there. */
#include "support/suite.h"
#include "support/workshop.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { COLUMNS = 50, ROWS = 22 };

typedef struct {
    int master;
    pid_t shell;
    char text[1 << 18];
    size_t length;
} screen;

static screen shown;

/* The script's standard output is the terminal; it sends its errors there itself. */
static void start_on_terminal(const char *script) {
    shown.master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(shown.master >= 0 && grantpt(shown.master) == 0 && unlockpt(shown.master) == 0);
    ioctl(shown.master, TIOCSWINSZ, &(struct winsize){.ws_row = ROWS, .ws_col = COLUMNS});
    int terminal = open(ptsname(shown.master), O_WRONLY | O_NOCTTY | O_CLOEXEC);
    shown.shell = start_shell(script, terminal);
    close(terminal);
}

static void read_until(const char *words) {
    while (!strstr(shown.text, words)) {
        ssize_t count = read(shown.master, shown.text + shown.length, sizeof shown.text - 1 - shown.length);
        EXPECT(count > 0, "no '%s' in: %.500s", words, shown.text);
        shown.length += (size_t)count;
    }
}

START_TEST(progress_appears_while_the_command_waits_and_is_cleared) {
    enter_workshop();
    ck_assert_int_eq(mkfifo("slow", 0600), 0);
    start_on_terminal("bmpway slow --no-image 2>&1 >/dev/null");
    read_until(" s: reading the map");
    expect_run("cat samples/rooms.txt >slow", 0, "");
    read_until("   \rslow: ");
    ck_assert_int_eq(finish_shell(shown.shell).status, 0);
}

START_TEST(show_fits_the_terminal_in_colour_unless_told_not_to) {
    enter_workshop();
    setenv("TERM", "xterm", 1);
    setenv("NO_COLOR", _i ? "1" : "", 1);
    start_on_terminal("bmpway samples/labirint.png --from 0,0 --to 29,29 --no-image --show 2>&1 >/dev/null");
    read_until("route from 0,0");
    ck_assert_int_eq(strchr(shown.text, '\033') == NULL, _i);
    int lines = 0;
    for (char *line = strtok(shown.text, "\r\n"); line; line = strtok(NULL, "\r\n"), lines++) {
        EXPECT(!_i || strlen(line) <= COLUMNS, "too wide: %s", line);
    }
    ck_assert(lines > ROWS / 2 && lines < ROWS);
    ck_assert_int_eq(finish_shell(shown.shell).status, 0);
}

SUITE({progress_appears_while_the_command_waits_and_is_cleared},
      {show_fits_the_terminal_in_colour_unless_told_not_to, 2})
