#include "cli/arguments.h"

#include "cli/stop.h"

#include <ctype.h>
#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* getopt_long gives this plus an option's id for its long name, and MAP_CODE for a word that is no option. */
enum { FIRST_LONG_CODE = 256, MAP_CODE = 1 };

typedef struct {
    struct option names[OPTION_COUNT + 1];
    char letters[3 + 2 * OPTION_COUNT];
} getopt_tables;

static getopt_tables make_getopt_tables(void) {
    getopt_tables tables = {.letters = "-:"};
    char *letter = strchr(tables.letters, '\0');
    for (int id = 0; id < OPTION_COUNT; id++) {
        const option_entry *option = &option_table[id];
        int has_value = option->value ? required_argument : option->optional_value ? optional_argument : no_argument;
        tables.names[id] = (struct option){option->name, has_value, NULL, FIRST_LONG_CODE + id};
        if (option->letter) {
            *letter++ = option->letter;
            letter = stpcpy(letter, option->value ? ":" : "");
        }
    }
    return tables;
}

/* OPTION_COUNT if the code is of no option. */
static option_id id_of(int code) {
    option_id id = 0;
    while (id < OPTION_COUNT && code != FIRST_LONG_CODE + (int)id && !(code && code == option_table[id].letter)) {
        id++;
    }
    return id;
}

static _Noreturn void refuse_option(const char *word) {
    option_id id = id_of(optopt);
    if (id == OPTION_COUNT) {
        bool lacks_dash = word[1] != '-' && strlen(word) > 2 && isalpha((unsigned char)word[1]);
        refuse("there is no option %s; %sbmpway --help-all lists them", word,
               lacks_dash ? "long options start with --, and " : "");
    }
    const option_entry *option = &option_table[id];
    refuse("--%s %s; %s: %s", option->name, option->value ? "needs a value" : "takes no value", label_option(id).text,
           option->help);
}

static bool is_digits(const char *word) {
    return *word && !word[strspn(word, "0123456789")];
}

static void take_map(arguments *line, const char *word) {
    if (!line->map) {
        line->map = word;
        return;
    }
    const char *number = is_digits(word) ? word : is_digits(line->map) ? line->map : NULL;
    if (number && value_is(line, OPTION_PLAN, "")) {
        refuse("'%s' belongs to no option; write a wall thickness as --plan=%s, and a point as X,Y", number, number);
    }
    refuse("'%s' belongs to no option, and '%s' is the map; put --from or --to before each point and -o before the "
           "picture, and quote whatever holds a space",
           word, line->map);
}

static void take_option(arguments *line, option_id id, const char *value) {
    if (takes_file(id) && line->values[id]) {
        refuse("--%s is given twice; a run has one such file", option_table[id].name);
    }
    if (strncmp(value, "--", 2) == 0) {
        refuse("--%s needs a value before %s; %s: %s", option_table[id].name, value, label_option(id).text,
               option_table[id].help);
    }
    line->values[id] = value;
    line->given[line->given_count++] = (given_option){id, value};
}

/* An option with a value takes a word at least, and one without is kept only once. */
arguments split_arguments(int count, char **words) {
    arguments line = {.given = require_memory(calloc((size_t)count + OPTION_COUNT, sizeof *line.given))};
    getopt_tables tables = make_getopt_tables();
    for (int code, at = optind; (code = getopt_long(count, words, tables.letters, tables.names, NULL)) != -1;
         at = optind) {
        option_id id = id_of(code);
        if (code == MAP_CODE && optarg) {
            take_map(&line, optarg);
        } else if (id == OPTION_COUNT) {
            refuse_option(words[at]);
        } else if (optarg || !line.values[id]) {
            take_option(&line, id, optarg ? optarg : "");
        }
    }
    while (optind < count) {
        take_map(&line, words[optind++]);
    }
    return line;
}

bool value_is(const arguments *line, option_id id, const char *word) {
    return line->values[id] && strcmp(line->values[id], word) == 0;
}

int choice_value(const arguments *line, option_id id, int usual) {
    const char *value = line->values[id];
    if (!value) {
        return usual;
    }
    const char *word = option_table[id].words;
    for (int place = 0; *word; place++) {
        size_t length = strcspn(word, " ");
        if (length == strlen(value) && strncasecmp(word, value, length) == 0) {
            return place;
        }
        word += length + (word[length] == ' ');
    }
    refuse("--%s cannot be '%s'; give one of: %s", option_table[id].name, value, option_table[id].words);
}

int32_t whole_value(const arguments *line, option_id id, int32_t least, int32_t most, int32_t usual) {
    const char *value = line->values[id];
    if (!value) {
        return usual;
    }
    char *end = NULL;
    double number = strtod(value, &end);
    if (end == value || *end || !(number >= least && number <= most) || number != floor(number)) {
        const char *words = option_table[id].words;
        refuse("--%s cannot be '%s'; give a whole number from %d to %d%s%s", option_table[id].name, value, least, most,
               words ? ", or " : "", words ? words : "");
    }
    return (int32_t)number;
}

double metres_value(const arguments *line, option_id id, double least, double most, double usual) {
    const char *value = line->values[id];
    if (!value) {
        return usual;
    }
    char *end = NULL;
    double number = strtod(value, &end);
    end += strspn(end, " ");
    if (!(number >= least && number <= most) || (*end && strcmp(end, "m") != 0)) {
        refuse("--%s cannot be '%s'; give metres from %g to %g, such as 0.05", option_table[id].name, value, least,
               most);
    }
    return number;
}
