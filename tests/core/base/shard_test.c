#include "core/base/shard.h"
#include "tests/support/test.h"

static const uint64_t totals[] = {0, 1, 6, 7, 1000000000001, UINT64_MAX};

TEST_EACH(shards_cover_everything_once_and_evenly, totals)
{
    uint64_t next = 0;

    for (uint64_t number = 1; number <= 7; number++) {
        struct range range = shard_range((struct shard){number, 7}, totals[_i]);

        ck_assert_uint_eq(range.first, next);
        ck_assert_uint_le(range.count - totals[_i] / 7, 1);
        next += range.count;
    }
    ck_assert_uint_eq(next, totals[_i]);
}

TEST(missing_shards_are_named_in_runs)
{
    static const uint64_t present[] = {8, 1, 3};
    struct shard_roll roll = {0};
    struct error err;

    for (size_t i = 0; i < COUNT_OF(present); i++)
        assert_ok(shard_roll_add(&roll, (struct shard){present[i], 10}, "part", &err));
    assert_fails(shard_roll_check(&roll, &err), "shards 2, 4-7, 9-10 of 10 are missing");
    shard_roll_release(&roll);
}

TEST(many_gaps_leave_room_for_the_remedy)
{
    struct shard_roll roll = {0};
    struct error err;

    for (uint64_t number = 1; number < 2000; number += 2)
        assert_ok(shard_roll_add(&roll, (struct shard){number, 2000}, "part", &err));
    assert_fails(shard_roll_check(&roll, &err), "38, 40 and more of 2000 are missing; run them");
    shard_roll_release(&roll);
}
