#include "core/base/buf.h"

#include "core/base/mem.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the buffer and returns where the new bytes go. */
static char *extend(struct buf *buf, size_t extra)
{
    size_t start = buf->len;

    buf->len += extra;
    if (!buf->data || buf->len >= buf->capacity) {
        buf->capacity = buf->len + buf->len / 2 + 32;
        buf->data = mem_resize(buf->data, buf->capacity, 1);
    }
    buf->data[buf->len] = '\0';
    return buf->data + start;
}

void buf_add(struct buf *buf, struct span bytes)
{
    if (bytes.len)
        memcpy(extend(buf, bytes.len), bytes.data, bytes.len);
}

void buf_add_text(struct buf *buf, const char *text)
{
    buf_add(buf, span_of(text));
}

void buf_add_byte(struct buf *buf, char byte)
{
    *extend(buf, 1) = byte;
}

void buf_repeat(struct buf *buf, const char *text, size_t times)
{
    while (times--)
        buf_add_text(buf, text);
}

void buf_vprintf(struct buf *buf, const char *format, va_list args)
{
    char small[256];
    va_list first_try;

    va_copy(first_try, args);
    int len = vsnprintf(small, sizeof small, format, first_try);
    va_end(first_try);
    if (len >= (int)sizeof small)
        vsnprintf(extend(buf, (size_t)len), (size_t)len + 1, format, args);
    else if (len > 0)
        buf_add(buf, (struct span){small, (size_t)len});
}

void buf_printf(struct buf *buf, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    buf_vprintf(buf, format, args);
    va_end(args);
}

void buf_add_replacing(struct buf *buf, struct span bytes, const char *old, const char *with)
{
    size_t at;

    while ((at = span_find(bytes, span_of(old))) != SPAN_NOT_FOUND) {
        buf_add(buf, span_slice(bytes, 0, at));
        buf_add_text(buf, with);
        bytes = span_from(bytes, at + strlen(old));
    }
    buf_add(buf, bytes);
}

void buf_truncate(struct buf *buf, size_t len)
{
    if (len < buf->len) {
        buf->len = len;
        buf->data[len] = '\0';
    }
}

struct span buf_span(const struct buf *buf)
{
    return (struct span){buf_text(buf), buf->len};
}

const char *buf_text(const struct buf *buf)
{
    return buf->data ? buf->data : "";
}

char *buf_take(struct buf *buf)
{
    char *text = buf->data ? buf->data : string_copy("");

    *buf = (struct buf){0};
    return text;
}

void buf_release(struct buf *buf)
{
    free(buf->data);
    *buf = (struct buf){0};
}

char *string_printf(const char *format, ...)
{
    struct buf text = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    return buf_take(&text);
}
