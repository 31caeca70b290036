/* Help, written from the tables that parse the command line. */
#ifndef PLAYTEST_CLI_HELP_H
#define PLAYTEST_CLI_HELP_H

#include "harness/cli/command.h"

void help_overview(struct buf *out);
void help_command(struct buf *out, const struct command *command);

/* Adds "-o, --out FILE" to spelling, and what the option does to meaning. */
void help_option(struct buf *spelling, struct buf *meaning, const struct option *option);

#endif
