/* Prints the man page, a shell's completions or the manual's tables, from the command's own table of options. */
#include "cli/options.h"

#include <bmpway/bmpway.h>
#include <stdio.h>
#include <string.h>

/* Prints `text`, with `escape` before each of the `special` characters. */
static void put_escaped(const char *text, const char *special, const char *escape) {
    for (; *text; text++) {
        printf("%s%c", strchr(special, *text) ? escape : "", *text);
    }
}

static void put_roff(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    put_escaped(text, "-", "\\");
    fputs(after, stdout);
}

static void put_man_entry(const char *before, const char *term, const char *meaning) {
    printf(".TP\n\\fB%s", before);
    put_roff("", term, "\\fR\n");
    put_roff("", meaning, "\n");
}

static void put_man_glossary(const char *title, const char *before, const glossary_entry *entries) {
    printf(".SH %s\n", title);
    for (; entries->term; entries++) {
        put_man_entry(before, entries->term, entries->meaning);
    }
}

static void print_man_page(void) {
    printf(".TH BMPWAY 1 \"\" \"bmpway %s\" \"User Commands\"\n", BMPWAY_VERSION);
    put_roff(".SH NAME\nbmpway \\- ", command_purpose, "\n");
    puts(".SH SYNOPSIS\n\\fBbmpway\\fR \\fIMAP\\fR [\\fIOPTION\\fR]...");
    put_roff(".SH DESCRIPTION\n", command_description, ".PP\n");
    puts("A wave spreads from the start and gives every cell that it reaches a distance and a direction back.\n"
         "Each route is read off that one map, and is a shortest one under the rules of movement.\n"
         "With no points, the map's own are used: a text maze's start and goal, or a picture's coloured marks,\n"
         "or the two openings in its outer wall.\n"
         ".PP\nThe summary and any error go to standard error.\n"
         "A file is written whole or not at all, and an input is never overwritten.");
    put_man_glossary("EXAMPLES", "bmpway ", examples);
    puts(".SH OPTIONS");
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (opens_group(id)) {
            printf(".SS %s\n", group_titles[option_table[id].group]);
        }
        put_man_entry("", label_option(id).text, option_table[id].help);
    }
    put_man_glossary("POINTS", "", point_forms);
    put_man_glossary("AREAS", "", area_forms);
    put_man_glossary("EXIT STATUS", "", exit_statuses);
    puts(".SH ENVIRONMENT");
    put_man_entry("", "NO_COLOR", "if set, --show draws in plain characters");
}

static void print_bash(void) {
    puts("_bmpway() {\n"
         "    local word=$2 option=$3 words=\n"
         "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    case $option in");
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const option_entry *option = &option_table[id];
        if (option->value && !takes_file(id)) {
            printf("    --%s) words='%s'; compopt +o default 2>/dev/null ;;\n", option->name,
                   option->words ? option->words : "");
        }
    }
    printf("    *) [[ $word == -* ]] && words='");
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        printf(" --%s", option_table[id].name);
    }
    puts("' ;;\n"
         "    esac\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
         "}\n"
         "complete -o default -F _bmpway bmpway");
}

static void put_zsh_option(option_id id, const char *spelling) {
    const option_entry *option = &option_table[id];
    printf("    \"%s%s[", takes_point(id) ? "*" : "", spelling);
    put_escaped(option->help, "[]:", "\\");
    putchar(']');
    if (takes_file(id)) {
        printf(":%s:_files", option->value);
    } else if (option->value) {
        printf(":%s:(%s)", option->value, option->words ? option->words : "");
    }
    puts("\" \\");
}

static void print_zsh(void) {
    puts("#compdef bmpway\n_arguments -S \\");
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const option_entry *option = &option_table[id];
        char spelling[32];
        snprintf(spelling, sizeof spelling, "--%s%s", option->name, option->value ? "=" : "");
        put_zsh_option(id, spelling);
        if (option->letter) {
            put_zsh_option(id, (char[]){'-', option->letter, '\0'});
        }
    }
    puts("    ':map:_files'");
}

static void print_fish(void) {
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const option_entry *option = &option_table[id];
        printf("complete -c bmpway -l %s -d \"%s\"", option->name, option->help);
        if (option->letter) {
            printf(" -s %c", option->letter);
        }
        if (option->words) {
            printf(" -a '%s'", option->words);
        }
        puts(!option->value ? "" : takes_file(id) ? " -r" : " -x");
    }
}

static void put_markdown_glossary(const char *heading, const glossary_entry *entries) {
    printf("\n| %s | meaning |\n|---|---|\n", heading);
    for (; entries->term; entries++) {
        printf("| `%s` | %s |\n", entries->term, entries->meaning);
    }
}

static void print_markdown(void) {
    puts("## Reference");
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (opens_group(id)) {
            printf("\n| %s | |\n|---|---|\n", group_titles[option_table[id].group]);
        }
        printf("| `%s` | %s |\n", label_option(id).text, option_table[id].help);
    }
    put_markdown_glossary("Point", point_forms);
    put_markdown_glossary("Area", area_forms);
    put_markdown_glossary("Exit status", exit_statuses);
}

int main(int count, char **words) {
    static const struct {
        const char *name;
        void (*print)(void);
    } forms[] = {
        {"bmpway.1", print_man_page}, {"bmpway.bash", print_bash},   {"bmpway.zsh", print_zsh},
        {"bmpway.fish", print_fish},  {"bmpway.md", print_markdown},
    };
    for (size_t i = 0; count == 2 && i < sizeof forms / sizeof *forms; i++) {
        if (strcmp(words[1], forms[i].name) == 0) {
            forms[i].print();
            return fflush(stdout) != 0;
        }
    }
    fprintf(stderr, "usage: %s bmpway.1|bmpway.bash|bmpway.zsh|bmpway.fish|bmpway.md\n", words[0]);
    return 2;
}
