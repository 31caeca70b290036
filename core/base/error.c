#include "core/base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(3, 0)
static void compose(struct error *err, const char *cause, const char *format, va_list args)
{
    struct buf text = {0};

    buf_vprintf(&text, format, args);
    if (cause)
        buf_printf(&text, ": %s", cause);
    snprintf(err->text, sizeof err->text, "%s", buf_text(&text));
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
