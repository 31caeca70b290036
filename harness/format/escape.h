/* All escaping. Each function takes any bytes and adds valid UTF-8 that is only text in its
 * format. What the format cannot hold, or a reader could not see, is spelled out as \xHH. */
#ifndef PLAYTEST_FORMAT_ESCAPE_H
#define PLAYTEST_FORMAT_ESCAPE_H

#include "core/base/buf.h"

/* For a terminal or a text file. The first keeps line ends and tabs; the second gives one line. */
void escape_text(struct buf *out, struct span bytes);
void escape_line(struct buf *out, struct span bytes);
/* The second, as a whole line after some text of ours. */
void escape_after(struct buf *out, const char *before, struct span bytes);
/* The first, with some text of ours before each line. */
void escape_each_after(struct buf *out, const char *before, struct span bytes);

/* One line with white space made visible: a dot for a space, an arrow for a tab, \r for CR. */
void escape_spaces(struct buf *out, struct span bytes);

/* For HTML and XML, in an element or a quoted attribute. */
void escape_markup(struct buf *out, struct span bytes);

/* A JSON string, with its quotes. Valid UTF-8 reads back exactly. */
void escape_json(struct buf *out, struct span bytes);

/* A CSV field of text: quoted if need be, and never taken for a formula by a spreadsheet. */
void escape_csv(struct buf *out, struct span bytes);

/* The description in a TAP test line. */
void escape_tap(struct buf *out, struct span bytes);

#endif
