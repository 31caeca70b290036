#include "harness/case/steering.h"

#include "core/base/mem.h"
#include "core/base/number.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#define CLOCK_FORMAT "%Y-%m-%d %H:%M:%S"
#define OUTCOMES_MAX (UINT64_C(1) << 31) /* as many as rand() has */

/* 2025-01-15 09:00. It is past, so that a wait until some real date never hangs. */
#define USUAL_CLOCK INT64_C(1736931600)

static int read_draw(struct steering *steering, struct span item, struct error *err)
{
    struct span rest = item, first = span_cut_word(&rest), second = span_cut_word(&rest);
    struct pick pick;

    if (span_is_nocase(first, "seed") && !steering->states_seed && !rest.len &&
        number_parse(second, &steering->seed)) {
        steering->states_seed = true;
        return 0;
    }
    if (!number_parse(first, &pick.k) || !span_is_nocase(second, "of") ||
        !number_parse(span_trim(rest), &pick.n))
        return error_input(
            err, "cannot read the draw \"%.*s\"; write \"42 of 100, 3 of 6\" or \"seed 7\"",
            SPAN_ARGS(item));
    if (pick.k < 1 || pick.k > pick.n || pick.n > OUTCOMES_MAX)
        return error_input(err, "there is no draw \"%.*s\"; count from 1, among at most %" PRIu64,
                           SPAN_ARGS(item), OUTCOMES_MAX);
    if (steering->pick_count == STEERING_MAX_PICKS)
        return error_input(err, "there are more than %d draws; leave the later ones to a seed",
                           STEERING_MAX_PICKS);
    steering->picks[steering->pick_count++] = pick;
    return 0;
}

static bool is_not_separator(char c)
{
    return c != ',' && c != ';';
}

int steering_read_draws(struct steering *steering, struct span value, struct error *err)
{
    do {
        if (read_draw(steering, span_trim(span_cut_while(&value, is_not_separator)), err) != 0)
            return -1;
    } while ((value = span_from(value, 1)).len);
    return 0;
}

int steering_read_clock(struct steering *steering, struct span value, struct error *err)
{
    static const char *const formats[] = {CLOCK_FORMAT, "%Y-%m-%d %H:%M", "%Y-%m-%d"};
    struct buf text = {0};

    buf_add_replacing(&text, value, "/", "-");
    if (text.len > strlen("2031-03-01") && text.data[strlen("2031-03-01")] == 'T')
        text.data[strlen("2031-03-01")] = ' ';
    for (size_t i = 0; i < COUNT_OF(formats) && !steering->states_clock; i++) {
        struct tm written = {0};
        const char *rest = strptime(buf_text(&text), formats[i], &written);
        int day = written.tm_mday;

        steering->clock = timegm(&written);
        steering->states_clock =
            rest && (!*rest || strcmp(rest, "Z") == 0 || strcmp(rest, " UTC") == 0) &&
            written.tm_mday == day && written.tm_year >= 70 && written.tm_year < 300;
    }
    buf_release(&text);
    if (steering->states_clock)
        return 0;
    return error_input(err,
                       "cannot read the clock \"%.*s\"; write the year first, from 1970 to 2199, "
                       "as in 2031-03-01 09:00",
                       SPAN_ARGS(value));
}

void steering_write(struct buf *out, const struct steering *steering)
{
    const time_t clock = steering->clock;
    char date[32];

    for (size_t i = 0; i < steering->pick_count; i++)
        buf_printf(out, "%s%" PRIu64 " of %" PRIu64, i ? ", " : "draws: ", steering->picks[i].k,
                   steering->picks[i].n);
    if (steering->states_seed)
        buf_printf(out, "%sseed %" PRIu64, steering->pick_count ? ", " : "draws: ", steering->seed);
    buf_add_text(out, steering_states_draws(steering) ? "\n" : "");
    if (steering->states_clock && strftime(date, sizeof date, CLOCK_FORMAT, gmtime(&clock)))
        buf_printf(out, "clock: %s\n", date);
}

/* Without a seed of its own the draws follow the clock, as those of srand(time(NULL)) do. */
void steering_spell(struct buf *out, const struct steering *steering)
{
    int64_t clock = steering->states_clock ? steering->clock : USUAL_CLOCK;

    if (!steering->is_on)
        return;
    buf_printf(out, "%" PRIu64 " %" PRId64 " %d %d",
               steering->states_seed ? steering->seed : (uint64_t)clock, clock,
               steering_states_draws(steering), steering->is_watched);
    for (size_t i = 0; i < steering->pick_count; i++)
        buf_printf(out, " %" PRIu64 " %" PRIu64, steering->picks[i].k, steering->picks[i].n);
}
