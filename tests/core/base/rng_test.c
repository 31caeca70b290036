#include "core/base/bits.h"
#include "core/base/rng.h"
#include "tests/support/test.h"

/* SplitMix64's published test vector. */
TEST(the_generator_is_splitmix64)
{
    static const uint64_t published[] = {6457827717110365317U, 3203168211198807973U,
                                         9817491932198370423U, 4593380528125082431U,
                                         16408922859458223821U};
    struct rng rng = {1234567};

    for (size_t i = 0; i < COUNT_OF(published); i++) {
        ck_assert_uint_eq(rng_child((struct rng){1234567}, i).state, published[i]);
        ck_assert_uint_eq(rng_next(&rng), published[i]);
    }
}

TEST(neighbouring_seeds_games_and_purposes_share_no_draws)
{
    uint64_t draws[4 * 4 * 3 * 4];
    size_t count = 0;

    for (unsigned stream = 0; stream < 4 * 4 * 3; stream++) {
        struct rng rng = rng_stream(stream % 4, stream / 4 % 4, (enum rng_purpose)(stream / 16));

        for (int i = 0; i < 4; i++)
            draws[count++] = rng_next(&rng);
    }
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < i; k++)
            if (draws[i] == draws[k])
                ck_abort_msg("draws %zu and %zu are equal", k, i);
}

/* Without rejection, multiples of 3 would come up half of the time below this bound. */
TEST(a_large_bound_has_no_bias)
{
    struct rng rng = {1};
    int multiples = 0;

    for (int i = 0; i < 30000; i++)
        multiples += rng_below(&rng, 3U << 30) % 3 == 0;
    ck_assert_int_gt(multiples, 10000 - 330);
    ck_assert_int_lt(multiples, 10000 + 330);
}

TEST(bit_sets_reach_both_ends_of_the_word)
{
    uint64_t set = bits_one(0) | bits_one(63);

    ck_assert_uint_eq(bits_count(bits_below(64)), 64);
    ck_assert_uint_eq(bits_below(0), 0);
    ck_assert(bits_has(set, 63) && !bits_has(set, 64));
    ck_assert_uint_eq(bits_take(&set), 0);
    ck_assert_uint_eq(bits_take(&set), 63);
    ck_assert_uint_eq(set, 0);
}
