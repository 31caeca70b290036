/* playtest.1, written from the tables that parse the command line. */
#ifndef PLAYTEST_CLI_MAN_PAGE_H
#define PLAYTEST_CLI_MAN_PAGE_H

#include "core/base/buf.h"

void man_page_write(struct buf *out);

#endif
