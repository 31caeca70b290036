#ifndef PLAYTEST_BASE_CRC32_H
#define PLAYTEST_BASE_CRC32_H

#include "core/base/span.h"

#include <stdint.h>

/* The checksum of zip, gzip and PNG. */
uint32_t crc32_of(struct span bytes);

#endif
