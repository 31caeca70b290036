/* What a terminal showed: a program's output, with each typed line at its place. */
#ifndef PLAYTEST_CASE_LOG_H
#define PLAYTEST_CASE_LOG_H

#include "core/base/buf.h"

/* A typed line is bytes [at, at + len) of the log, and is followed there by '\n'.
 * The end of input (Ctrl-D) has a place but no bytes. */
struct typed {
    size_t at, len;
    bool is_end;
};

/* {0} is an empty log. */
struct log {
    struct buf bytes;
    struct typed *typed;
    size_t typed_count;
};

void log_print(struct log *log, struct span output);

/* line holds no '\n'. */
void log_type(struct log *log, struct span line);
void log_end_input(struct log *log);
/* Types what another log has at an index; past its last line, that is the end of input. */
void log_type_as(struct log *log, const struct log *other, size_t index);
/* Takes back what was typed last, and keeps any output that followed it. */
void log_untype(struct log *log);

bool log_has_ended_input(const struct log *log);

struct span log_typed_line(const struct log *log, size_t index);

/* The output just before typed[index]; at typed_count, the output after all input. */
struct span log_output_before(const struct log *log, size_t index);
struct span log_last_output(const struct log *log);

/* Replaces text in the output, such as a scratch folder's path in a stack trace. */
void log_replace(struct log *log, const char *old, const char *with);

/* The caller also releases the copy. */
struct log log_copy(const struct log *log);

bool log_equal(const struct log *a, const struct log *b);
void log_release(struct log *log);

#endif
