/* One run of a program, as it should be. harness/docs/transcripts.md describes the format. */
#ifndef PLAYTEST_TRANSCRIPT_TRANSCRIPT_H
#define PLAYTEST_TRANSCRIPT_TRANSCRIPT_H

#include "core/base/error.h"
#include "core/base/strlist.h"
#include "harness/transcript/screen.h"

#define TRANSCRIPT_SUFFIX ".transcript"
#define TRANSCRIPT_VERSION 1
#define TRANSCRIPT_MAX_BYTES ((size_t)16 << 20)

/* {0} is a program that takes no arguments and prints nothing. */
struct transcript {
    struct strlist comments; /* the header's '#' lines, kept so that rewriting loses nothing */
    char *game;              /* the built-in game that it belongs to, or NULL */
    struct strlist args;
    bool states_status;
    int status;
    bool locked; /* a reference sample, which --update never rewrites */
    struct screen screen;
};

/* On success the caller owns *out and ends it with transcript_release().
 * On failure *err names the file and line, and *out is untouched. */
int transcript_parse(struct transcript *out, struct span file, const char *path, struct error *err);
int transcript_load(struct transcript *out, const char *path, struct error *err);

void transcript_write(struct buf *out, const struct transcript *transcript);
int transcript_save(const struct transcript *transcript, const char *path, struct error *err);

void transcript_release(struct transcript *transcript);

#endif
