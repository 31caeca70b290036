#include "harness/run/terminal/deadline.h"

#include "core/base/number.h"
#include "harness/os/clock.h"
#include "harness/run/sandbox/meter.h"

struct deadline deadline_from_now(pid_t root, const struct limits *limits)
{
    if (!limits->answer_cpu_ms)
        return (struct deadline){0};
    return (struct deadline){root, limits->answer_cpu_ms * 1000 * meter_cpu_allowance(),
                             .start_us = proc_cpu_below(root)};
}

bool deadline_watch(struct deadline *deadline)
{
    int64_t now_us = clock_now_us(), most_us = deadline->most_us;

    if (!most_us || now_us < deadline->look_us)
        return false;

    int64_t used_us = proc_cpu_below(deadline->root) - deadline->start_us;

    if (!deadline->was_called) {
        deadline->look_us = now_us + most_us * 3 / 4 - used_us;
        return deadline->was_called = deadline->look_us <= now_us;
    }
    /* Its little time starts only now, when the line is there. */
    if (!deadline->stop_us)
        deadline->stop_us = number_most(most_us, used_us + most_us / 8);
    deadline->look_us = now_us + deadline->stop_us - used_us;
    deadline->is_missed = used_us > deadline->stop_us;
    return false;
}

bool deadline_settle(struct deadline *deadline)
{
    deadline->is_missed = deadline->most_us &&
                          proc_cpu_below(deadline->root) - deadline->start_us > deadline->most_us;
    return deadline->is_missed;
}
