#include "cli/help.h"

#include "cli/options.h"

#include <stdio.h>

static void print_opening(void) {
    printf("Usage: bmpway MAP [OPTION]...    %s\n\n", command_purpose);
    for (const glossary_entry *example = examples; example->term; example++) {
        printf("  bmpway %-41s %s\n", example->term, example->meaning);
    }
    printf("\n%s", command_description);
}

static void print_option(option_id id) {
    printf("  %-21s %s\n", label_option(id).text, option_table[id].help);
}

static void print_glossary(const char *title, const glossary_entry *entries, int term_width) {
    printf("\n%s:\n", title);
    for (; entries->term; entries++) {
        printf("  %-*s %s\n", term_width, entries->term, entries->meaning);
    }
}

void print_short_help(void) {
    print_opening();
    putchar('\n');
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (option_table[id].is_common) {
            print_option(id);
        }
    }
}

void print_full_help(void) {
    print_opening();
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (opens_group(id)) {
            printf("\n%s:\n", group_titles[option_table[id].group]);
        }
        print_option(id);
    }
    print_glossary("Points", point_forms, 27);
    print_glossary("Areas", area_forms, 27);
    print_glossary("Exit status", exit_statuses, 2);
}
