/* Sample output pasted from a handout, where typed lines look like any other text. */
#ifndef PLAYTEST_TRANSCRIPT_SAMPLE_H
#define PLAYTEST_TRANSCRIPT_SAMPLE_H

#include "core/base/error.h"
#include "core/base/strlist.h"
#include "harness/transcript/screen.h"

#define SAMPLE_MAX_BYTES ((size_t)1 << 20)

/* What follows a prompt and its spaces, up to the end of the line, was typed. A prompt is looked
 * for at the start of each line, or anywhere in it if no line starts so. One that is nowhere is an
 * error. The last line always ends, blank lines after it are dropped, and no-break spaces, which
 * web pages use for alignment, become spaces. On success the caller owns *out. */
int sample_parse(struct screen *out, struct span file, const char *path,
                 const struct strlist *prompts, struct error *err);

#endif
