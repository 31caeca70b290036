/* The uniform shuffle. It is inline for the sake of the perfect bot's short cut. */
#ifndef PLAYTEST_MEMORY_SHUFFLE_H
#define PLAYTEST_MEMORY_SHUFFLE_H

#include "core/base/inline.h"
#include "core/base/rng.h"

enum shuffle {
    SHUFFLE_NONE,
    SHUFFLE_SWAPS,
    SHUFFLE_UNIFORM,
};

/* The place is exactly uniform, as by rng_below(), but nearly always from the 16 bits given. */
static ALWAYS_INLINE void memory_insert(uint32_t *faces, size_t card, uint16_t bits,
                                        struct rng *rng)
{
    size_t bound = card + 1, product = bits * bound, fraction = product & 0xffff,
           place = product >> 16;

    if (RARELY(fraction < bound) && fraction < 0x10000 % bound)
        place = rng_below(rng, (uint32_t)bound);
    faces[card] = faces[place];
    faces[place] = (uint32_t)(card / 2);
}

/* Fisher and Yates's, inside out: each new card takes any place, and moves the card that was there
 * to the end. One random number places two pairs. */
static ALWAYS_INLINE void memory_shuffle(uint32_t *faces, size_t pairs, struct rng *rng)
{
    for (size_t card = 0; card < 2 * pairs; card += 4) {
        uint64_t bits = rng_next(rng);

        memory_insert(faces, card, (uint16_t)bits, rng);
        memory_insert(faces, card + 1, (uint16_t)(bits >> 16), rng);
        if (card + 2 == 2 * pairs)
            break;
        memory_insert(faces, card + 2, (uint16_t)(bits >> 32), rng);
        memory_insert(faces, card + 3, (uint16_t)(bits >> 48), rng);
    }
}

#endif
