#include "core/base/span.h"

#include "core/base/mem.h"

#include <string.h>

struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

struct span span_slice(struct span span, size_t from, size_t to)
{
    if (to > span.len)
        to = span.len;
    if (from > to)
        from = to;
    return (struct span){span.data ? span.data + from : "", to - from};
}

struct span span_from(struct span span, size_t from)
{
    return span_slice(span, from, span.len);
}

struct span span_from_text(struct span span, const char *text)
{
    return span_from(span, span_find(span, span_of(text)));
}

struct span span_across(struct span first, struct span last)
{
    return (struct span){first.data, (size_t)(last.data - first.data) + last.len};
}

struct span span_without_end(struct span span, const char *suffix)
{
    return span_slice(span, 0, span.len - (span_ends_with(span, suffix) ? strlen(suffix) : 0));
}

struct span span_trim_end(struct span span)
{
    while (span.len && ascii_is_space(span.data[span.len - 1]))
        span.len--;
    return span;
}

struct span span_trim(struct span span)
{
    span_cut_while(&span, ascii_is_space);
    return span_trim_end(span);
}

bool span_equal(struct span a, struct span b)
{
    return a.len == b.len && (a.len == 0 || memcmp(a.data, b.data, a.len) == 0);
}

bool span_equal_nocase(struct span a, struct span b)
{
    if (a.len != b.len)
        return false;
    for (size_t i = 0; i < a.len; i++)
        if (ascii_lower(a.data[i]) != ascii_lower(b.data[i]))
            return false;
    return true;
}

bool span_is(struct span span, const char *text)
{
    return span_equal(span, span_of(text));
}

bool span_is_nocase(struct span span, const char *text)
{
    return span_equal_nocase(span, span_of(text));
}

bool span_starts_with(struct span span, const char *prefix)
{
    /* Parsers ask at every byte, and the first nearly always settles it. */
    if (*prefix && (!span.len || *span.data != *prefix))
        return false;
    return span_has_start(span, span_of(prefix));
}

bool span_has_start(struct span span, struct span start)
{
    return span_equal(span_slice(span, 0, start.len), start);
}

static struct span tail(struct span span, size_t len)
{
    return len < span.len ? span_from(span, span.len - len) : span;
}

bool span_ends_with(struct span span, const char *suffix)
{
    return span_is(tail(span, strlen(suffix)), suffix);
}

bool span_ends_with_nocase(struct span span, const char *suffix)
{
    return span_is_nocase(tail(span, strlen(suffix)), suffix);
}

bool span_has(struct span span, const char *text)
{
    return span_find(span, span_of(text)) != SPAN_NOT_FOUND;
}

static bool is_listed(struct span word, const char *list, bool (*same)(struct span, struct span))
{
    for (struct span rest = span_of(list ? list : ""); rest.len;)
        if (same(span_cut(&rest, ' '), word))
            return true;
    return false;
}

bool word_in(struct span word, const char *list)
{
    return is_listed(word, list, span_equal);
}

bool word_in_nocase(struct span word, const char *list)
{
    return is_listed(word, list, span_equal_nocase);
}

size_t span_find(struct span span, struct span needle)
{
    if (needle.len == 0)
        return 0;
    for (size_t at = 0; at + needle.len <= span.len; at++)
        if (span.data[at] == needle.data[0] && memcmp(span.data + at, needle.data, needle.len) == 0)
            return at;
    return SPAN_NOT_FOUND;
}

size_t span_count(struct span span, char byte)
{
    size_t count = 0;

    for (size_t i = 0; i < span.len; i++)
        count += span.data[i] == byte;
    return count;
}

bool span_skip(struct span *span, const char *prefix)
{
    if (!span_starts_with(*span, prefix))
        return false;
    *span = span_from(*span, strlen(prefix));
    return true;
}

struct span span_cut(struct span *rest, char separator)
{
    const char *found = rest->len ? memchr(rest->data, separator, rest->len) : NULL;
    struct span piece = span_slice(*rest, 0, found ? (size_t)(found - rest->data) : rest->len);

    *rest = span_from(*rest, piece.len + 1);
    return piece;
}

struct span span_cut_while(struct span *rest, bool (*belongs)(char))
{
    struct span all = *rest;
    size_t len = 0;

    while (len < all.len && belongs(all.data[len]))
        len++;
    *rest = span_from(all, len);
    return span_slice(all, 0, len);
}

static bool is_not_space(char c)
{
    return !ascii_is_space(c);
}

struct span span_cut_word(struct span *rest)
{
    span_cut_while(rest, ascii_is_space);
    return span_cut_while(rest, is_not_space);
}

char *span_copy(struct span span)
{
    char *copy = mem_alloc(span.len + 1, 1);

    if (span.len)
        memcpy(copy, span.data, span.len);
    return copy;
}

char *string_copy(const char *text)
{
    return span_copy(span_of(text));
}
