#include "core/sim/summary.h"
#include "tests/support/test.h"

#include <stdlib.h>

#define GAMES 500

static void assert_near(double actual, double expected, double tolerance)
{
    ck_assert_msg(actual - expected <= tolerance && expected - actual <= tolerance,
                  "%.17g is not %.17g", actual, expected);
}

static int compare_values(const void *a, const void *b)
{
    int32_t left = *(const int32_t *)a, right = *(const int32_t *)b;

    return (left > right) - (left < right);
}

/* Merges pieces of random length, taken at random from either end. */
static struct tally tally_in_pieces(const int32_t *values, uint64_t first)
{
    struct tally tally = {0};

    for (size_t low = 0, high = GAMES; low < high;) {
        size_t count = 1 + test_random(high - low < 60 ? high - low : 60);
        size_t from = test_random(2) ? (low += count) - count : (high -= count);
        struct tally piece = tally_of(values + from, 1, count, first + from);

        tally_merge(&tally, &piece);
        tally_merge(&tally, &(struct tally){0});
        tally_release(&piece);
    }
    return tally;
}

static const size_t spreads[] = {1, 2, 40, 1024, 1100, 100000, 2000000000};

TEST_EACH(pieces_in_any_order_give_what_sorting_all_the_games_gives, spreads)
{
    int32_t values[GAMES];
    size_t least = 0, greatest = 0, at = 0;

    for (size_t i = 0; i < GAMES; i++) {
        values[i] = (int32_t)test_random(spreads[_i]) - (int32_t)(spreads[_i] / 2);
        least = values[i] < values[least] ? i : least;
        greatest = values[i] > values[greatest] ? i : greatest;
    }

    struct tally tally = tally_in_pieces(values, 7000);

    ck_assert_uint_eq(tally.min_game, 7000 + least);
    ck_assert_uint_eq(tally.max_game, 7000 + greatest);
    ck_assert_uint_eq(tally_games(&tally), GAMES);
    qsort(values, GAMES, sizeof *values, compare_values);
    for (size_t i = 0; i < tally.count; at += tally.bins[i++].games) {
        ck_assert(at == 0 || values[at - 1] < tally.bins[i].value);
        ck_assert_int_eq(values[at], tally.bins[i].value);
    }
    for (unsigned percent = 1; percent <= 100; percent++)
        ck_assert_int_eq(percentile_of(&tally, percent), values[GAMES * percent / 100 - 1]);
    tally_release(&tally);
}

TEST(a_small_sample_has_its_textbook_statistics)
{
    struct tally tally = tally_of((const int32_t[]){4, 2, 4, 9, 5, 4, 7, 5}, 1, 8, 0);
    struct summary summary = summary_of(&tally);

    assert_near(summary.mean, 5, 0);
    assert_near(summary.sd, 2.138089935299395, 1e-14);
    assert_near(summary.standard_error, 0.7559289460184544, 1e-14);
    assert_near(summary.margin, 1.787488, 1e-6);
    ck_assert_int_eq(percentile_of(&tally, 50), 4);
    ck_assert_int_eq(percentile_of(&tally, 51), 5);
    tally_release(&tally);
}

static const struct {
    uint64_t games;
    double t;
} quantiles[] = {{2, 12.706205}, {12, 2.200985}, {31, 2.042272}, {121, 1.979930}};

TEST_EACH(the_interval_follows_students_t, quantiles)
{
    struct tally_bin bins[] = {{0, 1}, {1, quantiles[_i].games - 1}};
    struct summary summary = summary_of(&(struct tally){bins, 2});

    assert_near(summary.margin / summary.standard_error, quantiles[_i].t, 1e-5);
}

static const uint64_t sizes[] = {1, 999999999999, TALLY_MAX_GAMES};

TEST_EACH(a_value_that_never_varies_has_no_spread, sizes)
{
    struct tally_bin bin = {INT32_MAX, sizes[_i]};
    struct summary summary = summary_of(&(struct tally){&bin, 1});

    ck_assert(summary.mean == INT32_MAX && summary.sd == 0 && summary.margin == 0);
}

TEST(a_million_million_large_values_lose_nothing)
{
    struct tally_bin bins[] = {{INT32_MAX - 2, 500000000000}, {INT32_MAX, 500000000000}};
    struct tally tally = {bins, 2};
    struct summary summary = summary_of(&tally);

    assert_near(summary.mean, INT32_MAX - 1, 1e-6);
    assert_near(summary.sd, 1, 1e-9);
    assert_near(summary.standard_error, 1e-6, 1e-15);
    ck_assert_int_eq(percentile_of(&tally, 50), INT32_MAX - 2);
    ck_assert_int_eq(percentile_of(&tally, 99), INT32_MAX);
}

TEST(bars_widen_only_when_they_must)
{
    struct tally_bin bins[] = {{10, 1}, {11, 2}, {41, 4}, {42, 8}};
    struct histogram narrow = histogram_of(&(struct tally){bins, 3});
    struct histogram wide = histogram_of(&(struct tally){bins, 4});

    ck_assert(narrow.first == 10 && narrow.width == 1 && narrow.count == 32);
    ck_assert(narrow.games[1] == 2 && narrow.games[2] == 0 && narrow.games[31] == 4);
    ck_assert(wide.first == 10 && wide.width == 2 && wide.count == 17);
    ck_assert(wide.games[0] == 3 && wide.games[15] == 4 && wide.games[16] == 8);
}

static struct summary summary_of_wins(uint64_t wins, uint64_t games)
{
    struct tally_bin bins[] = {{0, games - wins}, {1, wins}};
    struct summary summary =
        summary_of(&(struct tally){bins + (wins == games), wins && wins < games ? 2 : 1});

    summary_bound(&summary, 1);
    return summary;
}

TEST(a_share_has_wilsons_interval_and_no_interval_holds_the_impossible)
{
    struct summary some = summary_of_wins(81, 263), none = summary_of_wins(0, 20);
    struct summary few = summary_of(&(struct tally){(struct tally_bin[]){{0, 1}, {7, 1}}, 2});

    assert_near(some.low, 0.2553, 1e-4);
    assert_near(some.high, 0.3662, 1e-4);
    assert_near(none.low, 0, 0);
    assert_near(none.high, 0.1611, 1e-4);
    assert_near(summary_of_wins(20, 20).high, 1, 0);
    summary_bound(&few, 7);
    ck_assert(few.low == 0 && few.high == 7);
}

static const struct {
    double share;
    uint64_t games;
} shares[] = {{0.01318406, 100}, {0.01318406, 500}, {0.01318406, 5000}, {0.001, 500},
              {4.0 / 44, 100},   {0.5, 100},        {0.3, 500},         {0.99, 100}};

/* Sums the binomial distribution, so nothing here is sampled. */
TEST_EACH(the_true_share_is_covered_and_passes_a_gate_of_4_standard_errors, shares)
{
    double share = shares[_i].share, chance = 1, covered = 0, refused = 0;
    uint64_t games = shares[_i].games;

    for (uint64_t i = 0; i < games; i++)
        chance *= 1 - share;
    for (uint64_t wins = 0; wins <= games; wins++) {
        struct summary summary = summary_of_wins(wins, games);
        double distance = (summary.mean - share) / summary_error_at(&summary, share);

        covered += summary.low <= share && share <= summary.high ? chance : 0;
        refused += distance * distance > 16 ? chance : 0;
        chance *= share / (1 - share) * (double)(games - wins) / (double)(wins + 1);
    }
    ck_assert_msg(covered > 0.9 && covered < 0.99, "covered %f of the time", covered);
    ck_assert_msg(refused < 1.0 / 16000, "refused once in %f", 1 / refused);
}
