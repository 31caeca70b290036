/* The frame of every HTML report: one file with its style inside, which loads nothing.
 * assets/page.css lists the classes that a page can use. */
#ifndef PLAYTEST_FORMAT_HTML_H
#define PLAYTEST_FORMAT_HTML_H

#include "core/base/buf.h"

/* Starts a page, up to and including its heading. more_style is CSS of the page's own, or {0}; so
 * is script, which is then the only one that may run. */
void html_open(struct buf *out, const char *title, struct span more_style, struct span script);

void html_close(struct buf *out);

/* <tag>text</tag>, with the text escaped. tag may carry attributes: "td class=\"number\"". */
void html_element(struct buf *out, const char *tag, const char *format, ...) PRINTF_LIKE(3, 4);

/* Starts a table and its body. A heading that starts with '>' is set right, for numbers.
 * headings ends in NULL. */
void html_open_table(struct buf *out, const char *const *headings);
void html_close_table(struct buf *out);

#endif
