#include "core/sim/summary.h"

#include "core/base/mem.h"

#define NORMAL_975 1.959963985

/* Newton's method from above, which falls until it has arrived. */
static double square_root(double square)
{
    double root = square > 1 ? square : 1;

    while (square > 0) {
        double next = (root + square / root) / 2;

        if (next >= root)
            return root;
        root = next;
    }
    return 0;
}

/* The 97.5th percentile of Student's t. Past the table, the series of Abramowitz and Stegun
 * 26.7.5 is right to five places. */
static double student_t(uint64_t freedom)
{
    static const double table[] = {0,        12.706205, 4.302653, 3.182446, 2.776445, 2.570582,
                                   2.446912, 2.364624,  2.306004, 2.262157, 2.228139};
    double n = (double)freedom;

    if (freedom < COUNT_OF(table))
        return table[freedom];
    return NORMAL_975 + (2.372271230 + (2.822498616 + (2.555849680 + 1.589534 / n) / n) / n) / n;
}

/* Summed about the mean, because a sum of squares less a squared sum loses its digits. */
static double variance(const struct tally *tally, const struct summary *summary)
{
    double sum = 0;

    for (size_t i = 0; i < tally->count; i++) {
        double distance = tally->bins[i].value - summary->mean;

        sum += distance * distance * (double)tally->bins[i].games;
    }
    return summary->games > 1 ? sum / (double)(summary->games - 1) : 0;
}

struct summary summary_of(const struct tally *tally)
{
    struct summary summary = {
        .games = tally_games(tally),
        .min = tally->bins[0].value,
        .max = tally->bins[tally->count - 1].value,
        .min_game = tally->min_game,
        .max_game = tally->max_game,
    };
    double sum = 0;

    for (const struct tally_bin *bin = tally->bins; bin < tally->bins + tally->count; bin++) {
        sum += bin->value * (double)bin->games;
        summary.negative += bin->value < 0 ? bin->games : 0;
        summary.positive += bin->value > 0 ? bin->games : 0;
    }
    /* A value that never varies is its own mean, even where the sum was rounded. */
    summary.mean = tally->count > 1 ? sum / (double)summary.games : summary.min;
    summary.sd = square_root(variance(tally, &summary));
    summary.standard_error = summary.sd / square_root((double)summary.games);
    summary.margin = student_t(summary.games - 1) * summary.standard_error;
    summary.low = summary.mean - summary.margin;
    summary.high = summary.mean + summary.margin;
    return summary;
}

static double greater(double a, double b)
{
    return a > b ? a : b;
}

void summary_bound(struct summary *summary, int32_t most)
{
    if (most == 1) {
        double share = summary->mean, k = NORMAL_975 * NORMAL_975 / (double)summary->games;
        double reach = square_root(k * share * (1 - share) + k * k / 4);

        summary->low = share > 0 ? (share + k / 2 - reach) / (1 + k) : 0;
        summary->high = share < 1 ? (share + k / 2 + reach) / (1 + k) : 1;
    }
    summary->low = greater(summary->low, 0);
    summary->high = summary->high < most ? summary->high : most;
}

double summary_error_at(const struct summary *summary, double mean)
{
    double games = (double)summary->games, size = greater(mean, -mean);
    double fraction = size < INT32_MAX ? size - (int32_t)size : 0;

    return greater(greater(summary->standard_error, 1 / games),
                   square_root(fraction * (1 - fraction) / games));
}

double error_of_difference(double one, double other)
{
    return square_root(one * one + other * other);
}

int32_t percentile_of(const struct tally *tally, unsigned percent)
{
    uint64_t rank = (tally_games(tally) * percent + 99) / 100;
    const struct tally_bin *bin = tally->bins;

    for (; rank > bin->games; bin++)
        rank -= bin->games;
    return bin->value;
}

struct histogram histogram_of(const struct tally *tally)
{
    int64_t first = tally->bins[0].value, reach = tally->bins[tally->count - 1].value - first;
    struct histogram histogram = {.first = first, .width = reach / HISTOGRAM_MAX_BARS + 1};

    histogram.count = (size_t)(reach / histogram.width) + 1;
    for (size_t i = 0; i < tally->count; i++)
        histogram.games[(tally->bins[i].value - first) / histogram.width] += tally->bins[i].games;
    return histogram;
}
