/* playtest's own terminal: results on stdout, everything else on stderr. */
#ifndef PLAYTEST_CLI_CONSOLE_H
#define PLAYTEST_CLI_CONSOLE_H

#include "core/base/buf.h"

#include <stdint.h>

/* Writes a result to stdout at once and releases it. main() reports a failed write. */
void console_print(struct buf *result);

/* A line on stderr, after "playtest: ". It is escaped, so it may quote a student. */
void console_message(const char *format, ...) PRINTF_LIKE(1, 2);

/* Whether stdout is a terminal that takes colour, and NO_COLOR is not set. */
bool console_has_colour(void);

/* Draws a bar on stderr if that is a terminal, a few times a second however often it is called.
 * unit names what is counted: "students". Printing or a message erases the bar. */
void console_progress(uint64_t done, uint64_t total, const char *unit);
void console_progress_end(void);

#endif
