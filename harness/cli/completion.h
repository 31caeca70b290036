/* Shell completion, written from the tables that parse the command line. */
#ifndef PLAYTEST_CLI_COMPLETION_H
#define PLAYTEST_CLI_COMPLETION_H

#include "core/base/buf.h"

void completion_write_bash(struct buf *out);
void completion_write_zsh(struct buf *out);

#endif
