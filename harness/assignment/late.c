#include "harness/assignment/late.h"

#include "core/base/number.h"
#include "harness/assignment/mark.h"

#include <stdlib.h>
#include <time.h>

enum {
    DAY_SECONDS = 24 * 60 * 60
};

int late_read_cost(struct late_rule *rule, struct span value, struct error *err)
{
    struct span rest = value, number = span_trim(span_cut(&rest, '%'));
    struct span each = span_cut_word(&rest);

    rule->is_daily = word_in_nocase(each, "a per each") && span_is_nocase(span_trim(rest), "day");
    if (mark_parse(number, &rule->share) && rule->share <= WHOLE_SHARE &&
        (span_count(value, '%') || !rule->share) && (rule->is_daily || !each.len))
        return 0;
    return error_input(err, "\"%.*s\" is not a late cost; write it like 10%% or 10%% a day",
                       SPAN_ARGS(value));
}

/* Leaves out the seconds. */
static struct tm calendar_of(uint64_t time)
{
    return (struct tm){.tm_year = (int)(time / 10000000000) - 1900,
                       .tm_mon = (int)(time / 100000000 % 100) - 1,
                       .tm_mday = (int)(time / 1000000 % 100),
                       .tm_hour = (int)(time / 10000 % 100),
                       .tm_min = (int)(time / 100 % 100)};
}

int late_read_due(struct late_rule *rule, struct span value, struct error *err)
{
    char *text = span_copy(value), digits[32];
    struct tm due = {.tm_hour = 23, .tm_min = 59};
    const char *rest = strptime(text, "%Y-%m-%d", &due);

    if (rest && *rest)
        rest = strptime(rest + (*rest == 'T'), " %H:%M", &due);

    int day = due.tm_mday;
    bool is_read = rest && !*rest && timegm(&due) > 0 && due.tm_mday == day;

    free(text);
    if (!is_read)
        return error_input(err, "\"%.*s\" is not a time; write it like 2031-03-01 17:00",
                           SPAN_ARGS(value));
    strftime(digits, sizeof digits, "%Y%m%d%H%M00", &due);
    rule->due = strtoull(digits, NULL, 10);
    return 0;
}

size_t late_days(const struct late_rule *rule, uint64_t handed_in)
{
    struct tm due = calendar_of(rule->due), done = calendar_of(handed_in);
    time_t seconds = rule->due && handed_in ? timegm(&done) - timegm(&due) : 0;

    return seconds > 0 ? (size_t)(seconds + DAY_SECONDS - 1) / DAY_SECONDS : 0;
}

int64_t late_share(const struct late_rule *rule, size_t days)
{
    return number_least(rule->share * (int64_t)(rule->is_daily && days ? days : 1), WHOLE_SHARE);
}
