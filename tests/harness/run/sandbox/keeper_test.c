/* The daemon holds a pipe open, so the pipe's end shows that it is gone. */
#include "tests/support/sandbox.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum end {
    PROGRAM_EXITS,
    PLAYTEST_FINISHES,
    PLAYTEST_IS_KILLED,
};

static const enum end ends[] = {PROGRAM_EXITS, PLAYTEST_FINISHES, PLAYTEST_IS_KILLED};

static pid_t await_daemon(int from)
{
    char id[32] = "";

    ck_assert(read(from, id, sizeof id - 1) > 0);
    return (pid_t)strtol(id, NULL, 10);
}

static bool is_closed(int from, int patience_ms)
{
    return poll(&(struct pollfd){from, 0, 0}, 1, patience_ms) == 1;
}

static void start_and_be_killed(const struct launch *launch, const int output[2])
{
    pid_t playtest = fork();

    if (playtest == 0) {
        if (process_start(&(struct process){0}, launch, (struct streams){-1, output[1], output[1]},
                          &(struct error){0}) == 0)
            sleep(30);
        _exit(0);
    }
    close(output[1]);
    await_daemon(output[0]);
    ck_assert(playtest > 0 && kill(playtest, SIGKILL) == 0);
    waitpid(playtest, NULL, 0);
}

static void start_and_finish(const struct launch *launch, const int output[2], enum end end)
{
    struct process process;
    struct error err;

    assert_ok(process_start(&process, launch, (struct streams){-1, output[1], output[1]}, &err));
    close(output[1]);
    await_daemon(output[0]);
    ck_assert(end == PLAYTEST_FINISHES || is_closed(process.ended_fd, 20000));

    struct ending ending;

    assert_ok(process_finish(&process, &ending, &err));
    ck_assert_int_eq(ending.signal, end == PLAYTEST_FINISHES ? SIGKILL : 0);
}

static void expect_nothing_left(const char *program, enum end end, const char *mix,
                                const struct confinement *confinement)
{
    struct launch launch = sandbox_launch(confinement, "'%s' daemon %s", program,
                                          end == PROGRAM_EXITS ? "" : "linger");
    int output[2];

    ck_assert(pipe(output) == 0);
    if (end == PLAYTEST_IS_KILLED)
        start_and_be_killed(&launch, output);
    else
        start_and_finish(&launch, output, end);
    ck_assert_msg(is_closed(output[0], end == PLAYTEST_IS_KILLED ? 20000 : 0),
                  "%s: the daemon still runs", mix);
    close(output[0]);
    strlist_release(&launch.argv);
}

TEST_EACH_AS_BOTH_USERS(nothing_is_left_running, ends)
{
    const char *program = sandbox_test_begin(_i % 2, "consume"), *mix;
    struct confinement confinement;

    for (size_t next = 0; (mix = sandbox_next_mix(&confinement, &next));)
        expect_nothing_left(program, ends[_i / 2], mix, &confinement);
    expect_nothing_left(program, ends[_i / 2], "unconfined", NULL);
}

TEST(without_a_keeper_the_daemon_would_stay)
{
    const char *program = sandbox_test_begin(false, "consume");
    int output[2];

    ck_assert(pipe(output) == 0);
    if (fork() == 0) {
        dup2(output[1], STDOUT_FILENO);
        execl(program, program, "daemon", NULL);
        _exit(1);
    }
    close(output[1]);

    pid_t daemon = await_daemon(output[0]);

    wait(NULL);
    ck_assert(!is_closed(output[0], 50));
    ck_assert(daemon > 1 && kill(daemon, SIGKILL) == 0);
}
