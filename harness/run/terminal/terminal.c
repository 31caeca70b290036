#include "harness/run/terminal/terminal.h"

#include "core/base/mem.h"
#include "harness/os/clock.h"
#include "harness/os/interrupt.h"
#include "harness/run/terminal/patience.h"
#include "harness/run/terminal/pty.h"

#include <poll.h>
#include <stdlib.h>

enum {
    /* The kernel sends no signal when a thread blocks, so we look again: once output pauses,
     * then less and less often. While text is still due, a pause is unlikely to be the wait. */
    FIRST_LOOK_US = 20,
    FIRST_LOOK_IN_MID_TEXT_US = 1000,
    SLOWEST_LOOK_US = 4000,
    /* A pipe's end lasts, but a terminal's is read only once, so it is typed again when asked. */
    REPEATED_ENDS = 16,
    NO_EVENT = -2,
};

struct terminal {
    const struct limits *limits;
    struct pty pty;
    struct process process;
    struct watch watch;
    struct patience patience;
    struct capture capture;
    size_t printed;
    int64_t asleep_us, elapsed_us;
    bool is_sequential;
    int ends_left; /* how many more times the end of input will be typed */
};

/* One call of terminal_await(). */
struct turn {
    const struct span *due;
    enum activity activity;
    enum progress progress;
    int64_t silent_us, look_in_us;
    int64_t doubted_us; /* counted as sleep, unless it proves to be a wait for input */
    bool was_quiet;     /* the last pause brought no output */
    bool has_ended;
};

int terminal_start(struct terminal **out, const struct launch *launch, struct error *err)
{
    struct terminal *terminal = mem_alloc(1, sizeof *terminal);
    int rc = pty_open(&terminal->pty, err);

    if (rc == 0 && (rc = process_start(&terminal->process, launch, terminal->pty.slave, err)) != 0)
        pty_close(&terminal->pty);
    if (rc != 0) {
        free(terminal);
        return -1;
    }
    terminal->limits = &launch->limits;
    terminal->capture.limits = launch->limits;
    terminal->watch =
        (struct watch){.keeper = terminal->process.keeper, .terminal = terminal->pty.device};
    *out = terminal;
    return 0;
}

static size_t output_left(const struct terminal *terminal)
{
    size_t limit = (size_t)terminal->limits->of[LIMIT_OUTPUT];

    return terminal->printed < limit ? limit - terminal->printed : 0;
}

static void note_progress(struct terminal *terminal, struct turn *turn)
{
    turn->progress = progress_of(pty_output(&terminal->pty), turn->due);
    turn->look_in_us = turn->progress == PROGRESS_LACKS_TEXT || terminal->is_sequential
                           ? FIRST_LOOK_IN_MID_TEXT_US
                           : FIRST_LOOK_US;
    turn->activity = ACTIVITY_BUSY;
    turn->silent_us = 0;
    turn->was_quiet = false;
}

static bool collect(struct terminal *terminal, struct turn *turn)
{
    bool has_come = pty_exchange(&terminal->pty, output_left(terminal));

    if (has_come)
        note_progress(terminal, turn);
    return has_come;
}

/* Waits for output, the program's end or the next look, and charges the time to what the program
 * was last seen doing. */
static void pause_until_news(struct terminal *terminal, struct turn *turn)
{
    struct pollfd news[] = {{.fd = terminal->pty.master, .events = POLLIN},
                            {.fd = terminal->process.ended_fd, .events = POLLIN}};
    const struct timespec timeout = {.tv_nsec = turn->look_in_us * 1000};
    int64_t start = clock_now_us();

    turn->was_quiet = ppoll(news, COUNT_OF(news), &timeout, NULL) == 0;
    turn->has_ended = news[1].revents != 0;

    /* Time for which we ourselves were kept waiting is not the program's. */
    int64_t passed = clock_now_us() - start, most = 2 * (int64_t)SLOWEST_LOOK_US;
    int64_t charged = passed < most ? passed : most;

    terminal->elapsed_us += charged;
    if (turn->activity != ACTIVITY_BUSY || turn->progress == PROGRESS_COMPLETE)
        turn->silent_us += charged;
    if (turn->activity == ACTIVITY_ASLEEP)
        terminal->asleep_us += charged;
    else if (turn->activity != ACTIVITY_BUSY)
        turn->doubted_us += charged;
    turn->look_in_us =
        turn->look_in_us * 2 < SLOWEST_LOOK_US ? turn->look_in_us * 2 : SLOWEST_LOOK_US;
}

static enum limit limit_passed(struct terminal *terminal, const struct turn *turn)
{
    int64_t doubted_us = turn->doubted_us - PATIENCE_LONGEST_US;

    if (pty_output(&terminal->pty).len > output_left(terminal))
        return LIMIT_OUTPUT;
    if (turn->has_ended)
        return LIMIT_NONE;
    if ((terminal->asleep_us + (doubted_us > 0 ? doubted_us : 0)) / 1000 >
        terminal->limits->of[LIMIT_WALL])
        return LIMIT_WALL;
    return process_check_limits(&terminal->process);
}

/* The order matters: input is all read, then the program is seen blocked, then its output is all
 * collected. Each step could otherwise describe the previous turn. */
static bool wants_input(struct terminal *terminal, struct turn *turn)
{
    bool reader_decides = turn->progress == PROGRESS_COMPLETE || terminal->is_sequential;

    if (!turn->was_quiet && !reader_decides)
        return false;

    bool has_unread = pty_has_unread_input(&terminal->pty);

    if (!has_unread && reader_decides && watch_reader_is_back(&terminal->watch))
        return !collect(terminal, turn);
    if (!turn->was_quiet || (terminal->is_sequential && turn->look_in_us < SLOWEST_LOOK_US))
        return false;
    turn->activity = watch_look(&terminal->watch);
    if (has_unread && turn->activity != ACTIVITY_BUSY)
        turn->activity = ACTIVITY_ASLEEP;
    if (collect(terminal, turn) || has_unread)
        return false;
    if (!patience_is_over(&terminal->patience, turn->activity, turn->progress, turn->silent_us))
        return false;
    terminal->capture.timed_by_silence |= turn->activity == ACTIVITY_UNKNOWN;
    return true;
}

static int step(struct terminal *terminal, struct turn *turn, struct error *err)
{
    collect(terminal, turn);
    terminal->capture.ending.limit = limit_passed(terminal, turn);
    if (turn->has_ended || terminal->capture.ending.limit != LIMIT_NONE)
        return TERMINAL_ENDED;
    if (wants_input(terminal, turn)) {
        if (terminal->ends_left == 0)
            return TERMINAL_WAITING;
        terminal->ends_left--;
        pty_end_input(&terminal->pty);
    }
    if (process_check_progress(terminal->limits, terminal->elapsed_us / 1000, err) != 0)
        return -1;
    pause_until_news(terminal, turn);
    return interrupt_check(err) == 0 ? NO_EVENT : -1;
}

/* Moves the turn's output to the screen, cut at the limit so that a flood always looks the same. */
static void show_output(struct terminal *terminal)
{
    struct buf *bytes = &terminal->capture.log.bytes;
    size_t before = bytes->len;

    pty_take_output(&terminal->pty, bytes);
    buf_truncate(bytes, before + output_left(terminal));
    terminal->printed += bytes->len - before;
}

int terminal_await(struct terminal *terminal, const struct span *due, struct error *err)
{
    struct turn turn = {.due = due};
    int event;

    note_progress(terminal, &turn);
    do
        event = step(terminal, &turn, err);
    while (event == NO_EVENT);
    show_output(terminal);
    terminal->capture.wanted_more = event == TERMINAL_WAITING;
    return event;
}

void terminal_trust_reader(struct terminal *terminal)
{
    terminal->is_sequential = true;
}

void terminal_type(struct terminal *terminal, struct span line)
{
    log_type(&terminal->capture.log, line);
    pty_type(&terminal->pty, line);
}

void terminal_end_input(struct terminal *terminal)
{
    log_end_input(&terminal->capture.log);
    pty_end_input(&terminal->pty);
    terminal->ends_left = REPEATED_ENDS;
}

const struct log *terminal_screen(const struct terminal *terminal)
{
    return &terminal->capture.log;
}

bool terminal_has_guessed(const struct terminal *terminal)
{
    return terminal->capture.timed_by_silence;
}

void terminal_finish(struct terminal *terminal, struct capture *out)
{
    struct ending ending = process_finish(&terminal->process);

    *out = terminal->capture;
    if (out->ending.limit == LIMIT_NONE && !out->wanted_more)
        out->ending = ending;
    pty_close(&terminal->pty);
    watch_release(&terminal->watch);
    free(terminal);
}
