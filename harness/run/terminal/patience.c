#include "harness/run/terminal/patience.h"

#include "core/base/number.h"

enum {
    SHORT_WAIT_US = 50000,
    FIRST_OFFER_US = 500000,
    SOON_US = 300000,
    TICK_US = 10000, /* the step in which the kernel counts CPU time */
};

static bool wait_out(struct patience *patience, enum progress progress, int64_t silent_us)
{
    if (silent_us < (patience->ran_out[progress] ? SHORT_WAIT_US : PATIENCE_LONGEST_US))
        return false;
    patience->ran_out[progress] = true;
    return true;
}

/* A program may discard input that comes before its prompt, so with output missing, an offer is
 * the last thing tried before a timeout. */
static int64_t offer_after_us(const struct patience *patience, enum progress progress,
                              int64_t limit_us)
{
    if (patience->took_offer[progress])
        return progress == PROGRESS_COMPLETE ? 0 : SHORT_WAIT_US;
    return progress == PROGRESS_COMPLETE ? number_least(FIRST_OFFER_US, limit_us / 4)
                                         : limit_us * 3 / 4;
}

enum decision patience_decide(struct patience *patience, enum activity activity,
                              enum progress progress, struct spent silent)
{
    bool is_complete = progress == PROGRESS_COMPLETE;
    int64_t cpu_us = patience->limits->of[LIMIT_CPU] * 1000;
    int64_t wall_us = patience->limits->of[LIMIT_WALL] * 1000;

    switch (activity) {
    case ACTIVITY_READING:
        return DECIDE_TYPE;
    case ACTIVITY_READING_TIMED:
        return is_complete || wait_out(patience, progress, silent.asleep_us) ? DECIDE_TYPE
                                                                             : DECIDE_WAIT;
    case ACTIVITY_UNKNOWN:
        return (is_complete ? silent.asleep_us >= SHORT_WAIT_US
                            : wait_out(patience, progress, silent.asleep_us))
                   ? DECIDE_OFFER
                   : DECIDE_WAIT;
    case ACTIVITY_STOPPED:
        return DECIDE_WAIT;
    default: /* It may be checking for input without ever blocking. */
        return silent.cpu_us >= offer_after_us(patience, progress, cpu_us) ||
                       silent.asleep_us >= offer_after_us(patience, progress, wall_us)
                   ? DECIDE_OFFER
                   : DECIDE_WAIT;
    }
}

struct spent patience_note_taken(struct patience *patience, enum progress progress,
                                 struct spent before, struct spent after)
{
    patience->took_offer[progress] = true;
    if (after.cpu_us + after.asleep_us >
        number_least(before.cpu_us + before.asleep_us, SOON_US) + TICK_US)
        return (struct spent){0};
    return (struct spent){before.cpu_us + TICK_US, before.asleep_us};
}
