#include "harness/run/terminal/patience.h"

enum {
    TYPE_AHEAD_US = 1000000,
    SHORT_WAIT_US = 50000,
};

static size_t count_text(struct span bytes)
{
    size_t count = 0;

    for (size_t i = 0; i < bytes.len; i++)
        count += !ascii_is_space(bytes.data[i]);
    return count;
}

enum progress progress_of(struct span output, const struct span *due)
{
    if (!due)
        return PROGRESS_UNKNOWN;
    if (count_text(output) < count_text(*due))
        return PROGRESS_LACKS_TEXT;
    return output.len < due->len ? PROGRESS_LACKS_SPACE : PROGRESS_COMPLETE;
}

static bool wait_out(struct patience *patience, enum progress progress, int64_t silent_us,
                     int64_t first_wait_us)
{
    if (silent_us < (patience->ran_out[progress] ? SHORT_WAIT_US : first_wait_us))
        return false;
    patience->ran_out[progress] = true;
    return true;
}

bool patience_is_over(struct patience *patience, enum activity activity, enum progress progress,
                      int64_t silent_us)
{
    switch (activity) {
    case ACTIVITY_READING:
        return true;
    case ACTIVITY_READING_TIMED:
        return progress == PROGRESS_COMPLETE ||
               wait_out(patience, progress, silent_us, PATIENCE_LONGEST_US);
    case ACTIVITY_UNKNOWN:
        return progress == PROGRESS_COMPLETE
                   ? silent_us >= SHORT_WAIT_US
                   : wait_out(patience, progress, silent_us, PATIENCE_LONGEST_US);
    default:
        /* It may be checking for input without ever blocking. Once its prompt is all there,
         * typing ahead does no harm. */
        return (progress == PROGRESS_COMPLETE || progress == PROGRESS_LACKS_SPACE) &&
               wait_out(patience, progress, silent_us,
                        progress == PROGRESS_COMPLETE ? TYPE_AHEAD_US : PATIENCE_LONGEST_US);
    }
}
