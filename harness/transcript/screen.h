/* What a terminal showed: a program's output, with each typed line at its place. */
#ifndef PLAYTEST_TRANSCRIPT_SCREEN_H
#define PLAYTEST_TRANSCRIPT_SCREEN_H

#include "core/base/buf.h"

/* A typed line is bytes [at, at + len) of the screen, and is followed there by '\n'.
 * The end of input (Ctrl-D) has a place but no bytes. */
struct typed {
    size_t at, len;
    bool is_end;
};

/* {0} is an empty screen. */
struct screen {
    struct buf bytes;
    struct typed *typed;
    size_t typed_count;
};

void screen_print(struct screen *screen, struct span output);

/* line holds no '\n'. */
void screen_type(struct screen *screen, struct span line);
void screen_end_input(struct screen *screen);

struct span screen_typed_line(const struct screen *screen, size_t index);

/* The output just before typed[index]; at typed_count, the output after all input. */
struct span screen_output_before(const struct screen *screen, size_t index);

/* Replaces text in the output, such as a scratch folder's path in a stack trace. */
void screen_replace(struct screen *screen, const char *old, const char *with);

/* The caller also releases the copy. */
struct screen screen_copy(const struct screen *screen);

bool screen_equal(const struct screen *a, const struct screen *b);
void screen_release(struct screen *screen);

#endif
