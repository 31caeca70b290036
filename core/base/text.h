/* Text files as people save them. Every reader of such a file starts here. */
#ifndef PLAYTEST_BASE_TEXT_H
#define PLAYTEST_BASE_TEXT_H

#include "core/base/error.h"

enum text_encoding {
    TEXT_UTF8,
    TEXT_UTF16LE,
    TEXT_UTF16BE,
    TEXT_WINDOWS_1252, /* includes Latin-1 */
};

/* How a file was saved. */
struct text_form {
    enum text_encoding encoding;
    bool has_bom;
    bool has_cr; /* lines end in CR LF, or in CR alone */
};

/* Adds the file as UTF-8, without a BOM and with LF line ends. UTF-16 is known by its BOM or its
 * zero bytes; anything else that is not UTF-8 is taken for Windows-1252. */
struct text_form text_decode(struct buf *out, struct span file);

/* The same, but leaves line ends alone. */
struct text_form text_to_utf8(struct buf *out, struct span file);

/* The inverse of text_to_utf8(). What the encoding lacks becomes '?'. */
void text_from_utf8(struct buf *out, struct span text, struct text_form form);

/* Decoded text, a line at a time. */
struct text_reader {
    const char *path; /* for messages; borrowed */
    struct buf text;
    struct span rest;
    size_t line; /* the number of the line last taken, from 1 */
};

/* Decodes a file, and refuses one that is over max_bytes or is not text. On success the caller
 * ends the reader with text_reader_release(). */
int text_reader_open(struct text_reader *reader, struct span file, const char *path,
                     size_t max_bytes, struct error *err);

/* Takes a line without its line end. False at the end of the text. */
bool text_reader_next(struct text_reader *reader, struct span *line);

/* In what is left, no-break spaces become spaces. They come with text that is copied from a web
 * page, a word processor or mail. */
void text_reader_make_spaces_plain(struct text_reader *reader);

/* Takes the next line that is neither blank nor a '#' comment, trimmed, with plain spaces. */
bool text_reader_next_entry(struct text_reader *reader, struct span *line);

/* Takes the line that opens each of our stored formats, "playtest FORMAT VERSION", and refuses a
 * version above newest. */
int text_reader_version(struct text_reader *reader, const char *format, int newest,
                        struct error *err);

void text_reader_release(struct text_reader *reader);

/* Bad input at the line last taken. */
#define text_error(reader, err, ...) \
    error_at((err), (reader)->path, (reader)->line ? (reader)->line : 1, __VA_ARGS__)

#endif
