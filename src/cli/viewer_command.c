/* The command line that the viewer offers for a cell that is clicked. */
#include "cli/job.h"
#include "cli/stop.h"

#include <string.h>

/* A word that a POSIX shell reads back as it is. */
static void put_word(FILE *stream, const char *word) {
    static const char harmless[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:@_";
    if (word[0] && !word[strspn(word, harmless)]) {
        fputs(word, stream);
        return;
    }
    fputc('\'', stream);
    for (; *word; word++) {
        if (*word == '\'') {
            fputs("'\\'", stream);
        }
        fputc(*word, stream);
    }
    fputc('\'', stream);
}

static void put_option(FILE *stream, const job *run, given_option option) {
    fprintf(stream, " --%s", option_table[option.id].name);
    if (option.id == OPTION_WIDTH && run->request.widest) {
        /* Another target would have another width, and so another length than the viewer shows. */
        fprintf(stream, " %d", bmpway_field_rules(bmpway_answer_field(run->answer)).width);
    } else if (option_table[option.id].value) {
        fputc(' ', stream);
        put_word(stream, option.value);
    }
}

char *viewer_command(const job *run) {
    char *command = NULL;
    size_t size = 0;
    FILE *stream = require_memory(open_memstream(&command, &size));
    fputs("bmpway", stream);
    if (run->line.map) {
        fputs(run->line.map[0] == '-' && run->line.map[1] ? " ./" : " ", stream);
        put_word(stream, run->line.map);
    }
    for (size_t i = 0; i < run->line.given_count; i++) {
        given_option option = run->line.given[i];
        if (option_table[option.id].group <= GROUP_MAP && option.id != OPTION_TO) {
            put_option(stream, run, option);
        }
    }
    return require_memory(fclose(stream) == 0 ? command : NULL);
}
