/* The one error convention: a function that can fail takes a struct error last, and returns 0,
 * or -1 with *err filled in. The text names the cause and the remedy, without a final stop. */
#ifndef PLAYTEST_BASE_ERROR_H
#define PLAYTEST_BASE_ERROR_H

#include "core/base/buf.h"

enum error_kind {
    ERROR_INPUT,  /* the user can mend it: bad usage or a bad file */
    ERROR_SYSTEM, /* playtest could not do its job */
};

struct error {
    enum error_kind kind;
    char text[1024];
};

/* Each is -1, so that a caller can write `return error_input(...)`. They are macros so that
 * compilers and analysers can see that value. */
#define error_input(err, ...) (error_set((err), ERROR_INPUT, __VA_ARGS__), -1)
#define error_system(err, ...) (error_set((err), ERROR_SYSTEM, __VA_ARGS__), -1)

/* Bad input at a line of a file: "path:line: text". */
#define error_at(err, path, line, ...)           \
    (error_set((err), ERROR_INPUT, __VA_ARGS__), \
     error_prefix((err), "%s:%zu", (path), (size_t)(line)), -1)

/* A failed call to the system: "text: what errno says". */
#define error_errno(err, ...) (error_set_errno((err), __VA_ARGS__), -1)
/* Passes on an error that is set already, as "context: text". */
#define error_within(err, ...) (error_prefix((err), __VA_ARGS__), -1)

void error_set(struct error *err, enum error_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);
void error_set_errno(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "context: " before an error's text. */
void error_prefix(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
