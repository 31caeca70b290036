#include "harness/run/terminal/terminal.h"

#include "core/base/mem.h"
#include "core/base/number.h"
#include "harness/os/clock.h"
#include "harness/os/interrupt.h"
#include "harness/run/terminal/deadline.h"
#include "harness/run/terminal/patience.h"
#include "harness/run/terminal/pty.h"

#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    /* The kernel sends no signal when a thread blocks, so we look again: once output pauses,
     * then less and less often. While text is still due, a pause is unlikely to be the wait. */
    FIRST_LOOK_US = 20,
    FIRST_LOOK_IN_MID_TEXT_US = 1000,
    FIRST_LOOK_AT_READER_US = 250, /* a trusted reader is cheap to look at */
    SLOWEST_LOOK_US = 4000,
    SLOWEST_LOOK_AT_WORK_US = STOPWATCH_LAP_US / 2, /* it computes, and text is due */
    LINGER_US = 150,
    CROWDED_US = 1500,
    /* A pipe's end lasts, but a terminal's is read only once, so it is typed again when asked, in
     * growing batches. To a program that reads single keys it is only a key, and that does end. */
    MOST_ENDS_AT_ONCE = 2048,
    MOST_END_KEYS = 200,
};

/* The time since the program last printed or was typed to. */
struct silence {
    enum activity activity;
    enum progress progress;
    struct spent spent;
    int64_t look_in_us;
    bool was_quiet; /* the last pause brought no output */
};

/* A move that was made without knowing that the program waits. */
struct offer {
    bool is_open;
    struct silence before;
    size_t logged; /* how many moves the log held before it */
};

struct terminal {
    const struct limits *limits;
    const struct run_player *player;
    struct pty pty;
    int errors[2]; /* a pipe, if stderr is captured apart */
    struct process process;
    struct watch watch;
    struct stopwatch stopwatch;
    struct patience patience;
    struct deadline deadline;
    struct capture capture;
    struct silence silence;
    struct offer offer;
    size_t typed_bytes, ends_typed, end_keys;
    int64_t asleep_us, elapsed_us;
    int64_t
        doubted_us; /* in this turn; counted as sleep, unless it proves to be a wait for input */
    bool is_sequential, is_shared, has_ended, was_stopped, sleeps_on;
};

/* Each direction is opened apart, so that a program that makes its input non-blocking, in order to
 * poll, can never lose output by it. */
static int start_process(struct terminal *terminal, const struct launch *launch, struct error *err)
{
    struct streams streams = {pty_open_slave(&terminal->pty), pty_open_slave(&terminal->pty),
                              terminal->errors[1]};

    streams.errors = streams.errors < 0 ? streams.output : streams.errors;

    int rc = streams.input < 0 || streams.output < 0
                 ? error_errno(err, "cannot open a pseudo-terminal")
                 : process_start(&terminal->process, launch, streams, err);

    close(streams.input);
    close(streams.output);
    return rc;
}

static void close_streams(struct terminal *terminal)
{
    pty_close(&terminal->pty);
    for (size_t i = 0; i < 2 && terminal->errors[i] >= 0; i++)
        close(terminal->errors[i]);
}

int terminal_start(struct terminal **out, const struct launch *launch, bool splits_errors,
                   struct error *err)
{
    struct terminal *terminal = mem_alloc(1, sizeof *terminal);
    int rc = pty_open(&terminal->pty, err);

    terminal->errors[0] = terminal->errors[1] = -1;
    if (rc == 0 && (rc = splits_errors && !pipe_open(terminal->errors)
                             ? error_errno(err, "cannot start a process")
                             : start_process(terminal, launch, err)) != 0)
        close_streams(terminal);
    if (rc != 0) {
        free(terminal);
        return -1;
    }
    terminal->limits = terminal->patience.limits = &launch->limits;
    terminal->capture.limits = launch->limits;
    watch_start(&terminal->watch, process_root(&terminal->process), terminal->pty.device);
    stopwatch_start(&terminal->stopwatch, terminal->watch.keeper);
    *out = terminal;
    return 0;
}

static size_t log_limit(const struct terminal *terminal)
{
    return (size_t)terminal->limits->of[LIMIT_OUTPUT] + terminal->typed_bytes;
}

static bool may_go_on(enum progress progress)
{
    return progress == PROGRESS_LACKS_TEXT || progress == PROGRESS_ALL_TYPED;
}

static void begin_silence(struct terminal *terminal)
{
    const struct run_player *player = terminal->player;
    const struct log *log = &terminal->capture.log;
    enum progress progress = log_has_ended_input(log) || terminal->pty.unpressed.len
                                 ? PROGRESS_COMPLETE
                             : player->progress ? player->progress(player->context, log)
                                                : PROGRESS_UNKNOWN;
    int64_t look_in_us = may_go_on(progress) ? FIRST_LOOK_IN_MID_TEXT_US : FIRST_LOOK_US;

    terminal->silence = (struct silence){
        .progress = progress,
        .look_in_us = terminal->is_sequential ? FIRST_LOOK_AT_READER_US : look_in_us};
}

static bool collect(struct terminal *terminal)
{
    struct log *log = &terminal->capture.log;
    size_t seen = log->bytes.len;
    bool has_come = pty_exchange(&terminal->pty, log, log_limit(terminal));

    /* It may only be polling for a line, so one is offered at once. */
    if (has_come && stopwatch_note_sleeper(&terminal->asleep_us, terminal->limits,
                                           buf_span(&log->bytes), seen)) {
        terminal->sleeps_on = true;
        memset(terminal->patience.took_offer, true, sizeof terminal->patience.took_offer);
    }

    if (has_come)
        begin_silence(terminal);
    return has_come;
}

/* Text that is due mostly comes sooner than a sleeping processor wakes. Once we have had to wait
 * for ours, the machine has better uses for it. */
static void linger(struct pollfd *news, size_t count)
{
    static bool is_crowded;
    int64_t start_us = clock_now_us();

    while (!is_crowded && clock_now_us() - start_us < LINGER_US && poll(news, count, 0) == 0)
        sched_yield();
    is_crowded |= clock_now_us() - start_us > CROWDED_US;
}

/* Waits for output, the program's end or the next look. */
static void pause_until_news(struct terminal *terminal)
{
    struct silence *silence = &terminal->silence;
    struct pollfd news[] = {{.fd = terminal->pty.master, .events = POLLIN},
                            {.fd = terminal->process.ended_fd, .events = POLLIN},
                            {.fd = terminal->errors[0], .events = POLLIN}};
    const struct timespec timeout = {.tv_nsec = silence->look_in_us * 1000};
    bool is_at_work = may_go_on(silence->progress) && silence->activity == ACTIVITY_BUSY;

    if (may_go_on(silence->progress) && !silence->was_quiet)
        linger(news, COUNT_OF(news));
    silence->was_quiet = ppoll(news, COUNT_OF(news), &timeout, NULL) == 0;
    terminal->has_ended = news[1].revents != 0;
    if (news[2].revents)
        pipe_drain_errors(&terminal->capture.errors, news[2].fd);
    terminal->elapsed_us += silence->was_quiet ? silence->look_in_us : 0;
    silence->look_in_us = number_least(silence->look_in_us * 2,
                                       is_at_work ? SLOWEST_LOOK_AT_WORK_US : SLOWEST_LOOK_US);
}

static void charge_time(struct terminal *terminal, int64_t now_us, enum activity activity)
{
    bool may_wait = activity == ACTIVITY_READING_TIMED || activity == ACTIVITY_UNKNOWN;
    struct spent spent = stopwatch_lap(&terminal->stopwatch, now_us,
                                       activity != ACTIVITY_BUSY && activity != ACTIVITY_READING);

    terminal->silence.spent.cpu_us += spent.cpu_us;
    terminal->silence.spent.asleep_us += spent.asleep_us;
    *(may_wait ? &terminal->doubted_us : &terminal->asleep_us) += spent.asleep_us;
}

static enum limit limit_passed(struct terminal *terminal)
{
    int64_t doubted_us = terminal->doubted_us - PATIENCE_LONGEST_US;

    if (terminal->capture.log.bytes.len > log_limit(terminal))
        return LIMIT_OUTPUT;
    if ((terminal->asleep_us + number_most(doubted_us, 0)) / 1000 >
        terminal->limits->of[LIMIT_WALL])
        return LIMIT_WALL;
    if (terminal->has_ended)
        deadline_settle(&terminal->deadline);
    return terminal->deadline.is_missed ? LIMIT_CPU : process_check_limits(&terminal->process);
}

/* A look costs more for each thread, so while the reader alone may settle it, it gets longer to. */
static bool is_worth_a_look(const struct terminal *terminal, bool reader_decides)
{
    int64_t threads = reader_decides ? (int64_t)terminal->watch.threads.count : 0;
    int64_t cost_us = terminal->is_sequential ? SLOWEST_LOOK_US : threads * FIRST_LOOK_US;

    return terminal->silence.look_in_us >= number_least(cost_us, SLOWEST_LOOK_US);
}

/* The order matters: input is all read, then the program is seen blocked, then its output is all
 * collected. Each step could otherwise describe the previous turn. */
static enum decision decide(struct terminal *terminal)
{
    struct silence *silence = &terminal->silence;
    int64_t now_us = clock_now_us();
    bool is_lap_due = now_us - terminal->stopwatch.lap_us >= STOPWATCH_LAP_US;
    bool reader_decides = silence->progress == PROGRESS_COMPLETE || terminal->is_sequential;
    bool looks = is_lap_due || (silence->was_quiet && is_worth_a_look(terminal, reader_decides));

    if (!looks && !reader_decides)
        return DECIDE_WAIT;

    bool is_blocked = terminal->offer.is_open || pty_has_unread_input(&terminal->pty);

    if (!is_blocked && reader_decides && watch_reader_is_back(&terminal->watch))
        return collect(terminal) ? DECIDE_WAIT : DECIDE_TYPE;
    if (!looks)
        return DECIDE_WAIT;

    enum activity activity = watch_look(&terminal->watch);

    terminal->was_stopped |= activity == ACTIVITY_STOPPED;
    if (is_blocked && activity != ACTIVITY_BUSY)
        activity = ACTIVITY_ASLEEP;
    if (is_lap_due || (activity != ACTIVITY_BUSY && activity != ACTIVITY_READING))
        charge_time(terminal, now_us, activity);
    if (collect(terminal))
        return DECIDE_WAIT;

    bool is_last_call = activity == ACTIVITY_BUSY && deadline_watch(&terminal->deadline);

    if (is_blocked)
        return DECIDE_WAIT;
    silence->activity = activity;
    return is_last_call
               ? DECIDE_OFFER
               : patience_decide(&terminal->patience, activity, silence->progress, silence->spent);
}

static enum move end_input(struct terminal *terminal)
{
    size_t copies = terminal->ends_typed / 2 + 1;

    if (terminal->end_keys == MOST_END_KEYS)
        return MOVE_STOP;
    terminal->end_keys += !pty_end_input(&terminal->pty, &terminal->capture.log, copies);
    if (copies < MOST_ENDS_AT_ONCE)
        terminal->ends_typed += copies;
    return MOVE_END_INPUT;
}

/* A stand-in for "press any key" gets a line only where the case has one. */
static bool is_due_at_pause(const struct terminal *terminal, struct span line)
{
    const struct run_player *player = terminal->player;
    enum progress progress = player->progress
                                 ? player->progress(player->context, &terminal->capture.log)
                                 : PROGRESS_UNKNOWN;

    return progress == PROGRESS_UNKNOWN ? !line.len : progress != PROGRESS_LACKS_TEXT;
}

/* Returns whether anything was typed. */
static bool make_move(struct terminal *terminal)
{
    struct log *log = &terminal->capture.log;
    struct buf line = {0};
    enum move move = log_has_ended_input(log) && !terminal->is_shared
                         ? MOVE_END_INPUT
                         : terminal->player->move(&line, terminal->player->context, log);

    if (terminal->pty.pauses &&
        (move != MOVE_LINE || !is_due_at_pause(terminal, buf_span(&line)))) {
        pty_skip_pause(&terminal->pty);
        move = MOVE_LINE;
    } else if (move == MOVE_END_INPUT) {
        move = end_input(terminal);
    } else if (move == MOVE_LINE) {
        pty_type(&terminal->pty, log, buf_span(&line));
        terminal->typed_bytes += line.len + 1;
    }
    buf_release(&line);
    return move != MOVE_STOP;
}

static void act(struct terminal *terminal, enum decision decision)
{
    struct offer offer = {decision == DECIDE_OFFER, terminal->silence,
                          terminal->capture.log.typed_count};
    bool is_blind = offer.before.activity == ACTIVITY_UNKNOWN;
    struct deadline next = deadline_from_now(terminal->watch.keeper, terminal->limits);

    terminal->capture.timed_by_silence |= is_blind;
    offer.is_open &= !terminal->pty.pauses;
    if (pty_press_next(&terminal->pty, &terminal->capture.log)) {
        offer.is_open = false;
    } else if (!make_move(terminal)) {
        terminal->capture.wanted_more = !offer.is_open || is_blind;
        return;
    }
    if (offer.is_open)
        pty_hold_output(&terminal->pty);
    else
        terminal->deadline = next;
    terminal->offer = offer;
    terminal->doubted_us = 0;
    stopwatch_resume(&terminal->stopwatch);
    begin_silence(terminal);
}

/* A move that the program never read is no part of what it did. */
static void unlog_move(struct terminal *terminal)
{
    struct log *log = &terminal->capture.log;
    size_t before = log->bytes.len;

    if (log->typed_count > terminal->offer.logged)
        log_untype(log);
    terminal->typed_bytes -= before - log->bytes.len;
}

static void settle_offer(struct terminal *terminal)
{
    struct pty *pty = &terminal->pty;
    const struct log *log = &terminal->capture.log;
    const struct silence *before = &terminal->offer.before;
    bool has_printed = log->typed_count > terminal->offer.logged && log_last_output(log).len;
    bool prints = has_printed || pty_has_blocked_writer(pty);
    bool is_untouched = pty_is_untouched(pty, log);

    if (is_untouched && !prints)
        return;
    if (is_untouched && (is_untouched = pty_take_back(pty))) {
        unlog_move(terminal);
    } else {
        struct spent waited = patience_note_taken(&terminal->patience, before->progress,
                                                  before->spent, terminal->silence.spent);

        terminal->patience.took_offer[PROGRESS_COMPLETE] |= pty->unpressed.len > 0;
        process_forgive(&terminal->process, waited.cpu_us / 1000);
        terminal->asleep_us -= before->activity == ACTIVITY_UNKNOWN ? 0 : waited.asleep_us;
        terminal->asleep_us *= !terminal->sleeps_on;
        terminal->sleeps_on = false;
        terminal->capture.took_offer = true;
        terminal->deadline = deadline_from_now(terminal->watch.keeper, terminal->limits);
    }
    terminal->offer.is_open = false;
    pty_release_output(pty, !is_untouched);
    begin_silence(terminal);
}

int terminal_converse(struct terminal *terminal, const struct run_player *player, struct error *err)
{
    struct capture *capture = &terminal->capture;
    enum decision decision = capture->wanted_more ? DECIDE_TYPE : DECIDE_WAIT;

    terminal->player = player;
    capture->wanted_more = false;
    for (begin_silence(terminal);; decision = decide(terminal)) {
        if (decision == DECIDE_TYPE ? !deadline_settle(&terminal->deadline)
                                    : decision == DECIDE_OFFER && !terminal->is_sequential)
            act(terminal, decision);
        if (capture->wanted_more)
            return 0;
        pause_until_news(terminal);
        collect(terminal);
        if (terminal->offer.is_open)
            settle_offer(terminal);
        if ((capture->ending.limit = limit_passed(terminal)) || terminal->has_ended)
            return 0;
        if (interrupt_check(err) != 0 ||
            process_check_progress(terminal->limits, terminal->elapsed_us / 1000, err) != 0)
            return -1;
    }
}

void terminal_trust_reader(struct terminal *terminal)
{
    terminal->is_sequential = true;
}

void terminal_start_over(struct terminal *terminal, struct span line, int64_t cpu_ms)
{
    struct terminal old = *terminal;

    *terminal = (struct terminal){
        .limits = old.limits,
        .pty = old.pty,
        .errors = {old.errors[0], old.errors[1]},
        .process = old.process,
        .watch = old.watch,
        .stopwatch = old.stopwatch,
        .patience.limits = old.limits,
        .is_sequential = old.is_sequential,
        .is_shared = true,
    };
    stopwatch_resume(&terminal->stopwatch);
    process_limit_cpu(&terminal->process, number_least(old.limits->of[LIMIT_CPU],
                                                       terminal->stopwatch.cpu_us / 1000 + cpu_ms));
    pty_type(&terminal->pty, &old.capture.log, line);
    capture_release(&old.capture);
}

bool terminal_interrupt(struct terminal *terminal)
{
    terminal->capture.wanted_more = false;
    return ioctl(terminal->pty.master, TIOCSIG, SIGTSTP) == 0;
}

size_t terminal_count_threads(const struct terminal *terminal)
{
    return terminal->watch.threads.count;
}

const struct capture *terminal_capture(const struct terminal *terminal)
{
    return &terminal->capture;
}

bool terminal_was_disturbed(const struct terminal *terminal)
{
    return terminal->was_stopped || terminal->stopwatch.was_held;
}

int terminal_finish(struct terminal *terminal, struct capture *out, struct error *err)
{
    struct capture *capture = &terminal->capture;
    struct ending ending;
    int rc = process_finish(&terminal->process, &ending, err);

    if (pty_is_untouched(&terminal->pty, &capture->log))
        unlog_move(terminal);
    /* Cut at the limit, so that a flood always looks the same. */
    buf_truncate(&capture->log.bytes, log_limit(terminal));
    if (capture->ending.limit == LIMIT_NONE && !capture->wanted_more)
        capture->ending = ending;
    *out = *capture;
    close_streams(terminal);
    watch_release(&terminal->watch);
    stopwatch_release(&terminal->stopwatch);
    free(terminal);
    return rc;
}
