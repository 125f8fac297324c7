/* The start of the command line that the page offers: the words that read the map. The page adds the rest. */
#include "cli/job.h"
#include "cli/stop.h"

#include <string.h>
#include <sys/stat.h>

/* A word that a POSIX shell reads back as it is. */
static void put_word(FILE *stream, const char *before, const char *word) {
    static const char harmless[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:@_";
    bool is_quoted = !word[0] || word[strspn(word, harmless)];
    fprintf(stream, is_quoted ? "%s'" : "%s", before);
    for (; *word; word++) {
        fprintf(stream, *word == '\'' ? "'\\'%c" : "%c", *word);
    }
    fputs(is_quoted ? "'" : "", stream);
}

/* Whether it names standard input or a pipe, which a second run could not read. */
static bool is_used_up(const char *path) {
    struct stat status;
    return path && (strcmp(path, "-") == 0 || strncmp(path, "/dev/", strlen("/dev/")) == 0 ||
                    (stat(path, &status) == 0 && !S_ISREG(status.st_mode)));
}

static bool reads_map(option_id id) {
    return id == OPTION_COSTS || (option_table[id].group == GROUP_MAP && id != OPTION_RESOLUTION);
}

char *page_command(const job *run) {
    const arguments *line = &run->line;
    bool can_run = !is_used_up(line->map);
    for (size_t i = 0; i < line->given_count; i++) {
        option_id id = line->given[i].id;
        can_run &= !(id == OPTION_COSTS || takes_area(id)) || !is_used_up(line->given[i].value);
    }
    if (!can_run) {
        return NULL;
    }
    char *command = NULL;
    size_t size = 0;
    FILE *stream = require_memory(open_memstream(&command, &size));
    fputs("bmpway", stream);
    if (line->map) {
        put_word(stream, line->map[0] == '-' ? " ./" : " ", line->map);
    }
    for (size_t i = 0; i < line->given_count; i++) {
        given_option option = line->given[i];
        if (reads_map(option.id)) {
            fprintf(stream, " --%s", option_table[option.id].name);
            if (option.value[0]) {
                put_word(stream, option_table[option.id].value ? " " : "=", option.value);
            }
        }
    }
    return require_memory(fclose(stream) == 0 ? command : NULL);
}
