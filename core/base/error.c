#include "core/base/error.h"

#include "core/base/utf8.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* A text that is too long loses its middle, since the place comes first and the remedy last. */
static void fit(struct error *err, struct span text)
{
    struct span head = text, tail = span_of("");

    if (text.len >= sizeof err->text) {
        head.len = utf8_start(text, sizeof err->text / 2);
        tail = span_from(text, utf8_start(text, text.len - sizeof err->text / 3));
    }
    snprintf(err->text, sizeof err->text, "%.*s%s%.*s", SPAN_ARGS(head), tail.len ? " ... " : "",
             SPAN_ARGS(tail));
}

PRINTF_LIKE(3, 0)
static void compose(struct error *err, const char *cause, const char *format, va_list args)
{
    struct buf text = {0};

    buf_vprintf(&text, format, args);
    if (cause)
        buf_printf(&text, ": %s", cause);
    fit(err, buf_span(&text));
    buf_release(&text);
}

void error_set(struct error *err, enum error_kind kind, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    compose(err, NULL, format, args);
    va_end(args);
    err->kind = kind;
}

void error_set_errno(struct error *err, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    compose(err, strerror(errno), format, args);
    va_end(args);
    err->kind = ERROR_SYSTEM;
}

void error_prefix(struct error *err, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    compose(err, err->text, format, args);
    va_end(args);
}
