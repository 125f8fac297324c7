/* What --help and --help-all print. */
#ifndef BMPWAY_CLI_HELP_H
#define BMPWAY_CLI_HELP_H

void print_short_help(void);
void print_full_help(void);

#endif
