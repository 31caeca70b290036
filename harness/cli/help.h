/* Help, written from the tables that parse the command line. */
#ifndef PLAYTEST_CLI_HELP_H
#define PLAYTEST_CLI_HELP_H

#include "harness/cli/command.h"

void help_overview(struct buf *out);
void help_command(struct buf *out, const struct command *command);

/* Adds "-o, --out FILE" to spelling, and what the option does to meaning. */
void help_option(struct buf *spelling, struct buf *meaning, const struct option *option);

/* playtest.1, written from the tables that parse the command line. */
void man_page_write(struct buf *out);

/* Shell completion, written from the tables that parse the command line. */
void completion_write_bash(struct buf *out);
void completion_write_zsh(struct buf *out);

#endif
