/* Files that are whole or not at all, and outputs that would overwrite something. */
#include "base/fail.h"
#include "base/memory.h"
#include "support/suite.h"
#include "support/texts.h"
#include "support/workshop.h"
#include "write/output.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

static bool hides_proc;

/* Stands in for the C library's, so that a test can see a system on which every draft needs a name. */
int access(const char *name, int type) {
    return hides_proc && strncmp(name, "/proc/", 6) == 0 ? -1 : faccessat(AT_FDCWD, name, type, 0);
}

static bmpway_status write_text(FILE *stream, const void *text, bmpway_error *error) {
    (void)error;
    fputs(text, stream);
    return BMPWAY_OK;
}

static bmpway_status write_then_fail(FILE *stream, const void *text, bmpway_error *error) {
    fputs(text, stream);
    return FAIL(error, BMPWAY_LIMIT, "gave up");
}

static bmpway_status write_then_raise(FILE *stream, const void *number, bmpway_error *error) {
    write_text(stream, "half", error);
    fflush(stream);
    raise(*(const int *)number);
    return write_text(stream, " and half", error);
}

static void begin_with_old_file(void) {
    enter_workshop();
    EXPECT_OK(write_file("old", write_text, "earlier", NULL));
}

static void expect_only_old_file(void) {
    expect_content("old", "earlier");
    ck_assert_int_eq(count_files(), 1);
}

static mode_t mode_of(const char *path) {
    struct stat status;
    ck_assert_int_eq(lstat(path, &status), 0);
    return status.st_mode;
}

START_TEST(a_new_file_obeys_the_umask_and_an_old_one_keeps_its_mode) {
    hides_proc = _i;
    umask(027);
    begin_with_old_file();
    ck_assert_int_eq(mode_of("old"), S_IFREG | 0640);
    chmod("old", 0606);
    EXPECT_OK(write_file("old", write_text, "later", NULL));
    expect_content("old", "later");
    ck_assert_int_eq(mode_of("old"), S_IFREG | 0606);
    ck_assert_int_eq(count_files(), 1);
}

/* An ACL as Linux stores it: the owner, user 1, the group, the mask and others. */
static const char acl[] = "\2\0\0\0\1\0\6\0\xFF\xFF\xFF\xFF\2\0\4\0\1\0\0\0\4\0\0\0\xFF\xFF\xFF\xFF"
                          "\x10\0\4\0\xFF\xFF\xFF\xFF\x20\0\0\0\xFF\xFF\xFF\xFF";

/* On a file system without them, neither file has any. */
START_TEST(an_old_file_keeps_its_acl_and_attributes) {
    begin_with_old_file();
    const char *name = _i ? "system.posix_acl_access" : "user.origin";
    bool has_them = setxattr("old", name, acl, sizeof acl - 1, 0) == 0;
    EXPECT_OK(write_file("old", write_text, "later", NULL));
    char kept[sizeof acl] = "";
    ck_assert_int_eq(getxattr("old", name, kept, sizeof kept), has_them ? (int)sizeof acl - 1 : -1);
    ck_assert(!has_them || memcmp(kept, acl, sizeof acl) == 0);
}

START_TEST(an_open_descriptor_is_written_where_it_stands) {
    begin_with_old_file();
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", open("old", O_WRONLY | O_APPEND));
    EXPECT_OK(write_file(path, write_text, " and later", NULL));
    expect_content("old", "earlier and later");
    ck_assert_int_eq(bmpway_check_outputs(&(const char *){path}, 1, &(const char *){"old"}, 1, NULL), BMPWAY_INVALID);
}

START_TEST(links_are_followed_even_to_no_file) {
    begin_with_old_file();
    const char *end = _i ? "old" : "new";
    ck_assert(!mkdir("inner", 0700) && !symlink("inner/second", "first"));
    ck_assert(!symlink(_i ? "../old" : "../new", "inner/second"));
    EXPECT_OK(write_file("first", write_text, "later", NULL));
    expect_content(end, "later");
    ck_assert(S_ISLNK(mode_of("first")) && S_ISLNK(mode_of("inner/second")));
}

START_TEST(a_pipe_is_written_in_place) {
    enter_workshop();
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    EXPECT_OK(write_file("pipe", write_text, "through", NULL));
    char text[16] = "";
    ck_assert_int_eq(read(reader, text, sizeof text - 1), 7);
    ck_assert_str_eq(text, "through");
    ck_assert(S_ISFIFO(mode_of("pipe")));
}

START_TEST(a_writer_that_fails_changes_nothing) {
    hides_proc = _i / 2;
    begin_with_old_file();
    bmpway_error error;
    expect_refusal(write_file(_i % 2 ? "old" : "new", write_then_fail, "later", &error), &error, BMPWAY_LIMIT,
                   "gave up");
    expect_only_old_file();
}

START_TEST(a_write_that_finds_no_room_changes_nothing) {
    begin_with_old_file();
    struct rlimit before;
    bmpway_error error;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    bmpway_status status = write_file("old", write_text, "too long", &error);
    setrlimit(RLIMIT_FSIZE, &before);
    expect_refusal(status, &error, BMPWAY_IO, "cannot write old: File too large");
    expect_only_old_file();
}

/* A file system without nameless files holds an interrupt back until the file is whole, and cannot hide a kill. */
START_TEST(death_in_mid_write_leaves_no_part) {
    hides_proc = _i / 2;
    begin_with_old_file();
    bool has_nameless_files = open(".", O_TMPFILE | O_WRONLY, 0600) >= 0 && access("/proc/self/fd", X_OK) == 0;
    int number = _i % 2 ? SIGKILL : SIGINT;
    pid_t child = fork();
    if (child == 0) {
        signal(SIGINT, SIG_DFL);
        write_file("old", write_then_raise, &number, NULL);
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == number);
    expect_content("old", has_nameless_files || number == SIGKILL ? "earlier" : "half and half");
    ck_assert_int_eq(count_files(), has_nameless_files || number == SIGINT ? 1 : 2);
}

static const struct {
    const char *path, *words;
} bad_places[] = {
    {"no/such", "make its folder first"}, {"old/inner", "Not a directory"},
    {".", "name a file in that folder"},  {"", "No such file"},
    {"loop", "symbolic links"},           {"/dev/full", "free some space"},
};

START_TEST(a_bad_place_is_named) {
    begin_with_old_file();
    ck_assert_int_eq(symlink("loop", "loop"), 0);
    bmpway_error error;
    expect_refusal(write_file(bad_places[_i].path, write_text, "x", &error), &error, BMPWAY_IO, bad_places[_i].words);
    ck_assert_int_eq(count_files(), 2);
}

static const struct {
    const char *outputs[2], *input, *words;
} clashes[] = {
    {{"new", "./old"}, "old", "overwrite the input"},
    {{"new", "soft"}, "old", "overwrite the input"},
    {{"new", "old"}, "soft", "overwrite the input"},
    {{"new", "hard"}, "old", "overwrite the input"},
    {{"new", "here/new"}, "old", "one file"},
    {{"new", "dangling"}, "old", "one file"},
    {{"soft", "hard"}, "absent", "one file"},
    {{"new", "other"}, "old", NULL},
    {{"new", "old"}, ".", NULL},
    {{"/dev/null", "/dev/null"}, "/dev/null", NULL},
};

START_TEST(outputs_are_known_under_any_name) {
    begin_with_old_file();
    ck_assert(!symlink("old", "soft") && !link("old", "hard") && !symlink(".", "here") && !symlink("new", "dangling"));
    bmpway_error error;
    bmpway_status status = bmpway_check_outputs(clashes[_i].outputs, 2, &clashes[_i].input, 1, &error);
    if (clashes[_i].words) {
        expect_refusal(status, &error, BMPWAY_INVALID, clashes[_i].words);
    } else {
        ck_assert_int_eq(status, BMPWAY_OK);
    }
}

SUITE({a_new_file_obeys_the_umask_and_an_old_one_keeps_its_mode, 2}, {links_are_followed_even_to_no_file, 2},
      {an_old_file_keeps_its_acl_and_attributes, 2}, {an_open_descriptor_is_written_where_it_stands},
      {a_pipe_is_written_in_place}, {a_writer_that_fails_changes_nothing, 4},
      {a_write_that_finds_no_room_changes_nothing}, {death_in_mid_write_leaves_no_part, 4},
      {a_bad_place_is_named, COUNT_OF(bad_places)}, {outputs_are_known_under_any_name, COUNT_OF(clashes)})
