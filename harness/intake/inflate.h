/* DEFLATE (RFC 1951), the compression in zip files. */
#ifndef PLAYTEST_INTAKE_INFLATE_H
#define PLAYTEST_INTAKE_INFLATE_H

#include "core/base/span.h"

/* Fills out[0, size). False unless the stream is sound and gives exactly that many bytes, so one
 * that lies about its size is stopped there. */
bool inflate_exactly(char *out, size_t size, struct span packed);

#endif
