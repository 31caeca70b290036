/* The one source of chance: SplitMix64 (Steele, Lea and Flood, 2014). Every deal of every seed
 * depends on this file, so what it computes never changes. */
#ifndef PLAYTEST_BASE_RNG_H
#define PLAYTEST_BASE_RNG_H

#include <stdint.h>

#define RNG_INCREMENT UINT64_C(0x9e3779b97f4a7c15)

struct rng {
    uint64_t state;
};

/* What a stream is for. Add new purposes at the end. */
enum rng_purpose {
    RNG_DEAL,
    RNG_BOT,
    RNG_REFEREE,
};

/* A one-to-one function in which every bit of the result depends on every bit given. */
static inline uint64_t rng_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline uint64_t rng_next(struct rng *rng)
{
    return rng_mix(rng->state += RNG_INCREMENT);
}

/* A generator seeded with output number n, from 0, of its parent. It costs the same for any n. */
static inline struct rng rng_child(struct rng parent, uint64_t n)
{
    parent.state += n * RNG_INCREMENT;
    return (struct rng){rng_next(&parent)};
}

/* The stream of one game of a seed, for one purpose. Games count from 0. */
static inline struct rng rng_stream(uint64_t seed, uint64_t game, enum rng_purpose purpose)
{
    return rng_child(rng_child((struct rng){rng_mix(seed)}, purpose), game);
}

/* Exactly uniform below bound, which is not 0, by Lemire's multiply and reject. */
static inline uint32_t rng_below(struct rng *rng, uint32_t bound)
{
    for (;;) {
        uint64_t product = (rng_next(rng) >> 32) * bound;
        uint32_t fraction = (uint32_t)product;

        if (fraction >= bound || fraction >= (0U - bound) % bound)
            return (uint32_t)(product >> 32);
    }
}

#endif
