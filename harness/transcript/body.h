/* The part of a transcript below "---": a screen as text that no editor can damage. */
#ifndef PLAYTEST_TRANSCRIPT_BODY_H
#define PLAYTEST_TRANSCRIPT_BODY_H

#include "core/base/text.h"
#include "harness/transcript/screen.h"

/* Reads the rest of the reader's lines onto *screen. */
int body_read(struct screen *screen, struct text_reader *reader, struct error *err);

void body_write(struct buf *out, const struct screen *screen);

#endif
