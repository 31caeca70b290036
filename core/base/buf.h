/* Growing, owned bytes. {0} is an empty buffer. A NUL always follows the last byte. */
#ifndef PLAYTEST_BASE_BUF_H
#define PLAYTEST_BASE_BUF_H

#include "core/base/span.h"

#include <stdarg.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

struct buf {
    char *data; /* NULL until something is added */
    size_t len, capacity;
};

/* What is added must not lie inside the buffer itself. */
void buf_add(struct buf *buf, struct span bytes);
void buf_add_text(struct buf *buf, const char *text);
void buf_add_byte(struct buf *buf, char byte);
void buf_repeat(struct buf *buf, const char *text, size_t times);
void buf_printf(struct buf *buf, const char *format, ...) PRINTF_LIKE(2, 3);
void buf_vprintf(struct buf *buf, const char *format, va_list args) PRINTF_LIKE(2, 0);

/* Adds bytes with every occurrence of old, which is not empty, replaced. */
void buf_add_replacing(struct buf *buf, struct span bytes, const char *old, const char *with);

/* Keeps at most the first len bytes. */
void buf_truncate(struct buf *buf, size_t len);

/* Both are valid until the buffer next changes, and never NULL. */
struct span buf_span(const struct buf *buf);
const char *buf_text(const struct buf *buf);

/* Hands the bytes to the caller, who frees them, and leaves the buffer empty. */
char *buf_take(struct buf *buf);
void buf_release(struct buf *buf);

/* A new string, which the caller frees. */
char *string_printf(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
