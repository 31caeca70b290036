/* A case as a file. harness/docs/reference/transcripts.md describes the format. */
#ifndef PLAYTEST_CASE_TRANSCRIPT_H
#define PLAYTEST_CASE_TRANSCRIPT_H

#include "core/base/error.h"
#include "core/base/text.h"
#include "harness/case/case.h"

#define TRANSCRIPT_SUFFIX ".transcript"
#define TRANSCRIPT_VERSION 2
#define STILL_WAITING "^C" /* typed last, it ends a case while the program waits */
#define TRANSCRIPT_MAX_BYTES ((size_t)16 << 20)

static inline bool path_is_transcript(const char *path)
{
    return span_ends_with_nocase(span_of(path), TRANSCRIPT_SUFFIX);
}

/* On success the caller owns *out and ends it with case_release().
 * On failure *err names the file and line, and *out is untouched. */
int transcript_parse(struct test_case *out, struct span file, const char *path, struct error *err);
int transcript_load(struct test_case *out, const char *path, struct error *err);

void transcript_write(struct buf *out, const struct test_case *transcript);
int transcript_save(const struct test_case *transcript, const char *path, struct error *err);

/* Takes the first line of a transcript or an assignment, whose versions go together. */
int transcript_read_version(bool *is_version_2, struct text_reader *reader, const char *format,
                            struct error *err);

/* Sample output pasted from a handout, where typed lines look like any other text. */
#define SAMPLE_MAX_BYTES ((size_t)1 << 20)

/* What follows a prompt and its spaces, up to the end of the line, was typed. A prompt is looked
 * for at the start of each line, or anywhere in it if no line starts so. One that is nowhere is an
 * error. The last line always ends, blank lines after it are dropped, and no-break spaces, which
 * web pages use for alignment, become spaces. On success the caller owns *out. */
int sample_parse(struct log *out, struct span file, const char *path, const struct strlist *prompts,
                 struct error *err);

/* The part below "---". Reading takes the rest of the reader's lines. */
int body_read(struct test_case *test, struct text_reader *reader, struct error *err);
void body_write(struct buf *out, const struct test_case *test);

#endif
