#include "harness/report/leaderboard.h"

#include "core/base/mem.h"
#include "harness/format/html.h"
#include "harness/report/page.h"

#include <inttypes.h>
#include <stdlib.h>

#define NORMAL_975 1.96

struct leader {
    size_t contest, arrival; /* its case's place, and its own among those added */
    char *link, *title;
    double mean, error, merit;
    uint64_t forfeits;
};

void leaderboard_add(struct leaderboard *board, const struct student_result *result)
{
    for (size_t i = 0; i < result->case_count; i++) {
        const struct standing *standing = &result->cases[i].standing;
        double mean = (double)standing->mean / STANDING_ONE;
        struct buf link = {0};

        if (!standing->metric)
            continue;
        page_link(&link, result);

        struct leader entry = {
            .contest = i,
            .arrival = board->count,
            .link = buf_take(&link),
            .title =
                string_printf("%s: the mean of %s over the same %" PRIu64 " games (%s is better).",
                              result->cases[i].name, standing->metric, standing->games,
                              standing->more_is_better ? "more" : "less"),
            .mean = mean,
            .error = (double)standing->standard_error / STANDING_ONE,
            .merit = standing->more_is_better ? mean : -mean,
            .forfeits = standing->forfeits,
        };

        ARRAY_PUSH(board->entries, board->count, entry);
    }
}

static int by_merit(const void *a, const void *b)
{
    const struct leader *left = a, *right = b;

    if (left->contest != right->contest)
        return left->contest < right->contest ? -1 : 1;
    if (left->merit != right->merit)
        return left->merit > right->merit ? -1 : 1;
    return (left->arrival > right->arrival) - (left->arrival < right->arrival);
}

/* Takes the two as independent, which on the same deals errs towards "too close". */
static const char *compare(const struct leader *one, const struct leader *next)
{
    double gap = one->merit - next->merit;
    double variance = one->error * one->error + next->error * next->error;

    return gap * gap > NORMAL_975 * NORMAL_975 * variance ? "clearly ahead" : "too close to call";
}

/* Returns the end of the contest's entries. */
static const struct leader *write_contest(struct buf *out, const struct leader *first,
                                          const struct leader *end)
{
    const struct leader *at = first, *first_equal = first;

    html_element(out, "p class=\"muted\"", "%s", first->title);
    html_open_table(out, (const char *const[]){">Place", "Student", ">Mean", ">To the next",
                                               ">95% margin", ">Forfeits", NULL});
    for (; at < end && at->contest == first->contest; at++) {
        bool has_next = at + 1 < end && at[1].contest == first->contest;

        first_equal = at->merit < first_equal->merit ? at : first_equal;
        buf_printf(out, "<tr><td class=\"number\">%td</td><td>%s</td>", first_equal - first + 1,
                   at->link);
        html_element(out, "td class=\"number\"", "%.3f", at->mean);
        html_element(out, "td class=\"number\"", "%s", has_next ? compare(at, at + 1) : "");
        html_element(out, "td class=\"number\"", "%.3f", NORMAL_975 * at->error);
        html_element(out, "td class=\"number\"", "%" PRIu64, at->forfeits);
        buf_add_text(out, "</tr>\n");
    }
    html_close_table(out);
    return at;
}

void leaderboard_write(struct buf *out, struct leaderboard *board)
{
    if (board->count == 0)
        return;
    qsort(board->entries, board->count, sizeof *board->entries, by_merit);
    buf_add_text(out, "<h2 id=\"leaderboard\">Leaderboard</h2>\n");
    for (const struct leader *at = board->entries, *end = at + board->count; at < end;)
        at = write_contest(out, at, end);
}

void leaderboard_release(struct leaderboard *board)
{
    for (size_t i = 0; i < board->count; i++) {
        free(board->entries[i].link);
        free(board->entries[i].title);
    }
    free(board->entries);
}
