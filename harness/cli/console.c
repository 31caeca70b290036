#include "harness/cli/console.h"

#include "harness/format/escape.h"
#include "harness/os/clock.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 30,
    REDRAW_US = 100000
};

static int64_t bar_drawn_at; /* 0 while no bar is showing */

static bool takes_control_codes(int fd)
{
    const char *term = getenv("TERM");

    return isatty(fd) && !(term && strcmp(term, "dumb") == 0);
}

void console_print(struct buf *result)
{
    console_progress_end();
    fwrite(buf_text(result), 1, result->len, stdout);
    fflush(stdout);
    buf_release(result);
}

void console_message(const char *format, ...)
{
    struct buf raw = {0}, safe = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&raw, format, args);
    va_end(args);
    escape_text(&safe, buf_span(&raw));
    console_progress_end();
    fprintf(stderr, "playtest: %s\n", buf_text(&safe));
    buf_release(&raw);
    buf_release(&safe);
}

bool console_has_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");

    return takes_control_codes(STDOUT_FILENO) && !(no_colour && *no_colour);
}

void console_progress(uint64_t done, uint64_t total, const char *unit)
{
    int64_t now = clock_now_us();

    if ((bar_drawn_at && now - bar_drawn_at < REDRAW_US) || !takes_control_codes(STDERR_FILENO))
        return;

    size_t filled = done < total ? (size_t)((double)done / (double)total * BAR_WIDTH) : BAR_WIDTH;
    struct buf bar = {0};

    buf_repeat(&bar, "#", filled);
    buf_repeat(&bar, "-", BAR_WIDTH - filled);
    fprintf(stderr, "\r[%s] %" PRIu64 " of %" PRIu64 " %s\033[K", buf_text(&bar), done, total,
            unit);
    buf_release(&bar);
    bar_drawn_at = now;
}

void console_progress_end(void)
{
    if (bar_drawn_at)
        fputs("\r\033[K", stderr);
    bar_drawn_at = 0;
}
