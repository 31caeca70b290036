/* Borrowed bytes with a length. They may hold NUL and need not end in one. */
#ifndef PLAYTEST_BASE_SPAN_H
#define PLAYTEST_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>

struct span {
    const char *data;
    size_t len;
};

/* The two arguments that "%.*s" takes. */
#define SPAN_ARGS(span) (int)(span).len, (span).data

#define SPAN_NOT_FOUND ((size_t)-1)

/* Classes of ASCII bytes that, unlike <ctype.h>, ignore the locale. */
static inline bool ascii_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool ascii_is_letter(char c)
{
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

struct span span_of(const char *text);

/* Bytes [from, to), both clamped to the span. */
struct span span_slice(struct span span, size_t from, size_t to);
struct span span_from(struct span span, size_t from);
/* From the first occurrence of text on; empty if there is none. */
struct span span_from_text(struct span span, const char *text);
/* From the start of one part of some bytes to the end of a later one. */
struct span span_across(struct span first, struct span last);
/* Without suffix, if it ends so. */
struct span span_without_end(struct span span, const char *suffix);

/* Without ASCII white space at both ends, or at the end only. */
struct span span_trim(struct span span);
struct span span_trim_end(struct span span);

bool span_equal(struct span a, struct span b);
bool span_equal_nocase(struct span a, struct span b);
bool span_is(struct span span, const char *text);
bool span_is_nocase(struct span span, const char *text);
bool span_starts_with(struct span span, const char *prefix);
bool span_has_start(struct span span, struct span start);
bool span_ends_with(struct span span, const char *suffix);
bool span_ends_with_nocase(struct span span, const char *suffix);
bool span_has(struct span span, const char *text);
/* Whether word is one of a list of words with spaces between them. NULL has none. */
bool word_in(struct span word, const char *list);
bool word_in_nocase(struct span word, const char *list);

/* The offset of needle's first occurrence, or SPAN_NOT_FOUND. */
size_t span_find(struct span span, struct span needle);
size_t span_count(struct span span, char byte);

/* If *span starts with prefix, drops that and returns true. */
bool span_skip(struct span *span, const char *prefix);

/* Takes what comes before the first separator, or all of *rest if there is none.
 * *rest keeps what follows the separator. */
struct span span_cut(struct span *rest, char separator);

/* Takes the bytes up to the first that does not belong. */
struct span span_cut_while(struct span *rest, bool (*belongs)(char));

/* Takes the next run of bytes that are not white space; empty when none is left. */
struct span span_cut_word(struct span *rest);

/* A NUL-terminated copy, which the caller frees. */
char *span_copy(struct span span);
char *string_copy(const char *text);

#endif
