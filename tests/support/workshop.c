#include "support/workshop.h"

#include "support/suite.h"
#include "support/texts.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUT, ERR, OTHER };

static char folder[PATH_MAX];
static const char *stream_paths[2];
static char *contents[3];

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_workshop(void) {
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void enter_workshop(void) {
    char samples[PATH_MAX];
    stream_paths[OUT] = scratch_text("out", "");
    stream_paths[ERR] = scratch_text("err", "");
    snprintf(folder, sizeof folder, "%s.folder", stream_paths[OUT]);
    EXPECT(realpath("samples", samples) && mkdir(folder, 0700) == 0 && chdir(folder) == 0 &&
               symlink(samples, "samples") == 0,
           "cannot set up %s", folder);
    atexit(remove_workshop);
}

int count_files(void) {
    DIR *entries = opendir(".");
    EXPECT(entries, "cannot list the folder");
    int count = 0;
    while (readdir(entries)) {
        count++;
    }
    closedir(entries);
    return count - 3;
}

static const char *read_into(int slot, const char *path, size_t *size) {
    struct stat status;
    FILE *file = fopen(path, "rb");
    EXPECT(file && fstat(fileno(file), &status) == 0, "cannot open %s", path);
    size_t length = (size_t)status.st_size;
    free(contents[slot]);
    contents[slot] = calloc(length + 1, 1);
    EXPECT(contents[slot] && fread(contents[slot], 1, length, file) == length, "cannot read %s", path);
    fclose(file);
    if (size) {
        *size = length;
    }
    return contents[slot];
}

const char *file_content(const char *path, size_t *size) {
    return read_into(OTHER, path, size);
}

void expect_content(const char *path, const char *text) {
    const char *content = file_content(path, NULL);
    EXPECT(strcmp(content, text) == 0, "%s holds '%.200s', not '%s'", path, content, text);
}

static void put_command_on_path(void) {
    const char *command = getenv("BMPWAY");
    char *path = NULL;
    if (command && asprintf(&path, "%s:%s", dirname(strdup(command)), getenv("PATH")) > 0) {
        setenv("PATH", path, 1);
    }
}

pid_t start_shell(const char *script, int out) {
    pid_t shell = fork();
    EXPECT(shell >= 0, "cannot start a shell");
    if (shell == 0) {
        int kept = open(stream_paths[OUT], O_WRONLY | O_TRUNC);
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(out < 0 ? kept : out, STDOUT_FILENO);
        dup2(open(stream_paths[ERR], O_WRONLY | O_TRUNC), STDERR_FILENO);
        signal(SIGINT, SIG_DFL);
        signal(SIGPIPE, SIG_DFL);
        put_command_on_path();
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    return shell;
}

outcome finish_shell(pid_t shell) {
    int status = 0;
    EXPECT(waitpid(shell, &status, 0) == shell, "cannot wait for the shell");
    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     read_into(OUT, stream_paths[OUT], NULL), read_into(ERR, stream_paths[ERR], NULL)};
}

outcome expect_run(const char *script, int status, const char *words) {
    outcome ran = finish_shell(start_shell(script, -1));
    EXPECT(ran.status == status && strstr(ran.err, words), "`%s` gave %d and '%.500s', not %d and '%s'", script,
           ran.status, ran.err, status, words);
    return ran;
}
