/* The command line, split into options, and their values read as words and numbers. What is wrong is refused. */
#ifndef BMPWAY_CLI_ARGUMENTS_H
#define BMPWAY_CLI_ARGUMENTS_H

#include "cli/options.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    option_id id;
    const char *value;
} given_option;

typedef struct {
    const char *map;                  /* NULL if none is named */
    const char *values[OPTION_COUNT]; /* the last of each: NULL if it is not given, and "" if it takes no value */
    given_option *given;              /* all of them, in order */
    size_t given_count;
} arguments;

arguments split_arguments(int count, char **words);

/* Whether the option is given with just this value. */
bool value_is(const arguments *line, option_id id, const char *word);

/* Each of these gives `usual` if the option is not given. */

/* The place of the value among the option's words. */
int choice_value(const arguments *line, option_id id, int usual);

int32_t whole_value(const arguments *line, option_id id, int32_t least, int32_t most, int32_t usual);

/* With or without the "m". */
double metres_value(const arguments *line, option_id id, double least, double most, double usual);

#endif
