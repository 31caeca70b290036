#include "harness/run/exchange.h"

#include "core/base/mem.h"
#include "harness/os/clock.h"
#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/os/path.h"
#include "harness/run/notices.def"
#include "harness/run/session.h"

#include <poll.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    ANSWER_MAX_BYTES = 4096,
    QUICK_ANSWER_US = 200,
    FIRST_CLOCK = 1767225600, /* 2026. The seed follows the clock */
    CLOCKS = 1 << 24,
};

struct exchange {
    struct session session;
    struct process process;
    struct stopwatch stopwatch;
    struct pipes pipes;
    struct capture capture;
    char unread[ANSWER_MAX_BYTES];
    size_t unread_len;
};

static void discard(struct exchange *exchange)
{
    pipes_close(&exchange->pipes);
    stopwatch_release(&exchange->stopwatch);
    session_close(&exchange->session);
    free(exchange);
}

static int lend(const char *lender, const char *folder, struct error *err)
{
    struct strlist names = {0};
    int rc = folder_list(&names, lender, err);

    for (size_t i = 0; rc == 0 && i < names.count; i++) {
        const char *file = PATH_IN(lender, names.items[i]);

        if (symlink(file, PATH_IN(folder, names.items[i])) != 0)
            rc = error_errno(err, "cannot link to %s", file);
    }
    strlist_release(&names);
    return rc;
}

int exchange_start(struct exchange **out, const struct program *program,
                   const struct exchange_terms *terms, struct error *err)
{
    struct case_setting setting = {
        .limits = terms->limits,
        .steering = {.is_on = true,
                     .states_clock = true,
                     .clock = FIRST_CLOCK + (int64_t)(terms->luck % CLOCKS)},
        .is_batch = true,
    };
    struct exchange *exchange = mem_alloc(1, sizeof *exchange);

    exchange->pipes = (struct pipes){{-1, -1}, {-1, -1}, {-1, -1}};
    exchange->capture.limits = terms->limits;
    setting.limits.of[LIMIT_CPU] = 0; /* the keeper would count the whole life of the process */
    if (session_open(&exchange->session, program, &program->argv, &setting, err) != 0 ||
        (terms->lender && lend(terms->lender, exchange->session.folder, err) != 0) ||
        pipes_start(&exchange->pipes, &exchange->process, &exchange->session.launch, true, err) !=
            0) {
        discard(exchange);
        return -1;
    }
    stopwatch_start(&exchange->stopwatch, process_root(&exchange->process));
    *out = exchange;
    return 0;
}

/* False if no output was waiting. */
static bool receive(struct exchange *exchange)
{
    ssize_t got = read(exchange->pipes.output[0], exchange->unread + exchange->unread_len,
                       sizeof exchange->unread - exchange->unread_len);

    exchange->unread_len += got > 0 ? (size_t)got : 0;
    return got > 0;
}

static bool take_answer(struct buf *answer, struct exchange *exchange)
{
    struct span rest = {exchange->unread, exchange->unread_len}, line = span_cut(&rest, '\n');

    if (line.len == exchange->unread_len)
        return false;
    buf_truncate(answer, 0);
    buf_add_replacing(answer, line, NOTICE_SLEEPS_ON, "");
    memmove(exchange->unread, exchange->unread + line.len + 1, rest.len);
    exchange->unread_len = rest.len;
    return true;
}

/* A program that has answered is not asleep but waiting for us, so output is looked for last.
 * The stopwatch misses sleeps in the earlier answers of a lap, so a look stands for the whole lap.
 */
static void take_lap(struct spent *spent, struct exchange *exchange, int64_t now_us)
{
    const struct limits *limits = &exchange->capture.limits;
    bool is_asleep = stopwatch_sees_rest(&exchange->stopwatch) && !receive(exchange) &&
                     !memchr(exchange->unread, '\n', exchange->unread_len);
    struct spent lap = stopwatch_lap(&exchange->stopwatch, now_us, is_asleep);

    spent->cpu_us += lap.cpu_us;
    spent->asleep_us +=
        is_asleep && lap.asleep_us < STOPWATCH_LAP_US ? STOPWATCH_LAP_US : lap.asleep_us;
    if (limits_passed(limits, LIMIT_CPU, spent->cpu_us / 1000))
        exchange->capture.ending.limit = LIMIT_CPU;
    else if (limits_passed(limits, LIMIT_WALL, spent->asleep_us / 1000))
        exchange->capture.ending.limit = LIMIT_WALL;
}

/* False once the program has ended, and all of its output is in. */
static bool await_news(struct exchange *exchange)
{
    struct pollfd news[] = {{exchange->pipes.output[0], POLLIN, 0},
                            {exchange->pipes.errors[0], POLLIN, 0},
                            {exchange->process.ended_fd, POLLIN, 0}};
    int64_t now_us = clock_now_us();

    /* Waking a processor that has gone idle can take longer than the answer does. */
    while (poll(news, COUNT_OF(news), 0) == 0 && clock_now_us() - now_us < QUICK_ANSWER_US)
        sched_yield();

    int64_t left_us = exchange->stopwatch.lap_us + STOPWATCH_LAP_US - clock_now_us();

    if (!news[0].revents)
        ppoll(news, COUNT_OF(news), &(struct timespec){0, left_us > 0 ? left_us * 1000 : 0}, NULL);
    if (news[1].revents)
        pipe_drain_errors(&exchange->capture.errors, exchange->pipes.errors[0]);
    return receive(exchange) || !news[2].revents;
}

int exchange_ask(struct buf *answer, struct spent *spent, struct exchange *exchange,
                 struct span line, struct error *err)
{
    enum limit *passed = &exchange->capture.ending.limit;
    int64_t elapsed_ms = 0;

    stopwatch_resume(&exchange->stopwatch);
    /* The pipe fills only if the program answers without reading. */
    if (write(exchange->pipes.input[1], line.data, line.len) != (ssize_t)line.len)
        *passed = LIMIT_OUTPUT;
    while (!*passed && !take_answer(answer, exchange)) {
        if (exchange->unread_len == sizeof exchange->unread)
            *passed = LIMIT_OUTPUT;
        if (!await_news(exchange))
            return 1;

        int64_t now_us = clock_now_us();

        if (now_us - exchange->stopwatch.lap_us >= STOPWATCH_LAP_US) {
            take_lap(spent, exchange, now_us);
            elapsed_ms += STOPWATCH_LAP_US / 1000;
        }
        if (interrupt_check(err) != 0 ||
            process_check_progress(&exchange->capture.limits, elapsed_ms, err) != 0)
            return -1;
    }
    return *passed != LIMIT_NONE;
}

int exchange_finish(struct capture *out, struct exchange *exchange, struct error *err)
{
    struct ending ending;
    int rc = process_finish(&exchange->process, &ending, err);

    pipe_drain_errors(&exchange->capture.errors, exchange->pipes.errors[0]);
    *out = exchange->capture;
    session_hide_folder(&exchange->session, out);
    if (!out->ending.limit)
        out->ending = ending;
    if (rc == 0)
        rc = process_check_resources(&exchange->session.launch, out->ending, err);
    discard(exchange);
    return rc;
}
