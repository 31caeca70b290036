/* Running a program between pipes, where nothing needs to be typed. */
#include "core/base/mem.h"
#include "harness/os/clock.h"
#include "harness/os/interrupt.h"
#include "harness/run/sandbox/process.h"
#include "harness/run/sandbox/stopwatch.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    BLOCK_BYTES = 65536
};

struct run {
    struct process process;
    struct stopwatch stopwatch;
    struct capture *out;
    struct span unsent;
    struct pipes pipes;
    int64_t asleep_us, elapsed_ms;
};

bool pipe_open(int ends[2])
{
    return pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

int pipes_start(struct pipes *pipes, struct process *process, const struct launch *launch,
                bool splits_errors, struct error *err)
{
    *pipes = (struct pipes){{-1, -1}, {-1, -1}, {-1, -1}};
    if (pipe2(pipes->input, O_CLOEXEC) != 0 || fcntl(pipes->input[1], F_SETFL, O_NONBLOCK) != 0 ||
        !pipe_open(pipes->output) || (splits_errors && !pipe_open(pipes->errors)))
        return error_errno(err, "cannot start a process");

    struct streams streams = {pipes->input[0], pipes->output[1],
                              splits_errors ? pipes->errors[1] : pipes->output[1]};

    return process_start(process, launch, streams, err);
}

void pipes_close(const struct pipes *pipes)
{
    for (size_t i = 0; i < 2; i++) {
        close(pipes->input[i]);
        close(pipes->output[i]);
        close(pipes->errors[i]);
    }
}

void pipe_drain_errors(struct buf *errors, int fd)
{
    char block[BLOCK_BYTES];
    ssize_t got = read(fd, block, sizeof block);

    if (got > 0)
        capture_add_errors(errors, (struct span){block, (size_t)got});
}

static void send_input(struct run *run)
{
    ssize_t sent =
        run->unsent.len ? write(run->pipes.input[1], run->unsent.data, run->unsent.len) : 0;

    run->unsent = span_from(run->unsent, sent > 0 ? (size_t)sent : 0);
    if (!run->unsent.len && run->pipes.input[1] >= 0) {
        close(run->pipes.input[1]);
        run->pipes.input[1] = -1;
    }
}

/* False if no output was waiting. */
static bool receive(struct run *run)
{
    struct buf *printed = &run->out->log.bytes;
    char block[BLOCK_BYTES];
    ssize_t got = read(run->pipes.output[0], block, sizeof block);

    pipe_drain_errors(&run->out->errors, run->pipes.errors[0]);
    if (got > 0) {
        buf_add(printed, (struct span){block, (size_t)got});
        stopwatch_note_sleeper(&run->asleep_us, &run->out->limits, buf_span(printed),
                               printed->len - (size_t)got);
    }
    if (limits_passed(&run->out->limits, LIMIT_OUTPUT, (int64_t)printed->len)) {
        buf_truncate(printed, (size_t)run->out->limits.of[LIMIT_OUTPUT]);
        run->out->ending.limit = LIMIT_OUTPUT;
    }
    return got > 0;
}

static bool is_half_full(int pipe)
{
    int waiting;

    return pipe >= 0 && ioctl(pipe, FIONREAD, &waiting) == 0 && waiting >= BLOCK_BYTES / 2;
}

static void count_time(struct run *run)
{
    int64_t now_us = clock_now_us();

    if (now_us - run->stopwatch.lap_us < STOPWATCH_LAP_US)
        return;
    run->elapsed_ms += STOPWATCH_LAP_US / 1000;
    run->asleep_us +=
        stopwatch_lap(&run->stopwatch, now_us, stopwatch_sees_rest(&run->stopwatch)).asleep_us;
    if (!run->out->ending.limit &&
        limits_passed(&run->out->limits, LIMIT_WALL, run->asleep_us / 1000))
        run->out->ending.limit = LIMIT_WALL;
}

static int await_end(struct run *run, struct error *err)
{
    while (!run->out->ending.limit) {
        send_input(run);

        struct pollfd events[] = {{run->process.ended_fd, POLLIN, 0},
                                  {run->pipes.output[0], POLLIN, 0},
                                  {run->pipes.errors[0], POLLIN, 0},
                                  {run->pipes.input[1], POLLOUT, 0}};

        poll(events, COUNT_OF(events), STOPWATCH_LAP_US / 1000);
        if (interrupt_check(err) != 0 ||
            process_check_progress(&run->out->limits, run->elapsed_ms, err) != 0)
            return -1;
        /* It may have stood still until now, for lack of input or of room for its output. */
        if (events[3].revents || is_half_full(run->pipes.output[0]) ||
            is_half_full(run->pipes.errors[0]))
            stopwatch_resume(&run->stopwatch);

        bool has_ended = events[0].revents;

        if (!has_ended)
            count_time(run);
        if (!receive(run) && has_ended)
            break;
    }
    return 0;
}

static int run_to_end(struct run *run, struct error *err)
{
    struct ending ending;

    stopwatch_start(&run->stopwatch, process_root(&run->process));

    int rc = await_end(run, err);

    if (process_finish(&run->process, &ending, err) != 0)
        rc = -1;
    ending.limit = run->out->ending.limit ? run->out->ending.limit : ending.limit;
    run->out->ending = ending;
    stopwatch_release(&run->stopwatch);
    return rc;
}

int process_pipe(struct capture *out, struct piping *piping, const struct launch *launch,
                 struct error *err)
{
    struct run run = {.out = out, .unsent = piping->input};
    int rc = pipes_start(&run.pipes, &run.process, launch, piping->splits_errors, err);

    *out = (struct capture){.limits = launch->limits};
    if (rc == 0)
        piping->was_disturbed = (rc = run_to_end(&run, err)) != 0 || run.stopwatch.was_stopped ||
                                run.stopwatch.was_held;
    pipes_close(&run.pipes);
    return rc;
}

int process_run(struct ending *ending, struct buf *output, const struct launch *launch,
                struct error *err)
{
    struct capture capture;
    int rc = process_pipe(&capture, &(struct piping){0}, launch, err);

    *ending = capture.ending;
    buf_add(output, buf_span(&capture.log.bytes));
    capture_release(&capture);
    return rc;
}
