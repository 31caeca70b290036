/* SHA-256 (FIPS 180-4). */
#ifndef PLAYTEST_BASE_SHA256_H
#define PLAYTEST_BASE_SHA256_H

#include "core/base/span.h"

#include <stdint.h>

/* {0} is the hash of nothing so far. */
struct sha256 {
    uint32_t state[8];
    uint64_t len;
    unsigned char block[64];
};

/* In lower-case hexadecimal, as sha256sum prints it. */
struct sha256_digest {
    char hex[65];
};

void sha256_add(struct sha256 *hash, struct span bytes);

/* Adds the length and then the bytes, so that two lists of fields never run together alike. */
void sha256_add_field(struct sha256 *hash, struct span bytes);

struct sha256_digest sha256_finish(struct sha256 hash);

struct sha256_digest sha256_of(struct span bytes);

#endif
