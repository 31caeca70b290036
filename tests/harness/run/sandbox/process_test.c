#include "harness/os/proc.h"
#include "tests/support/sandbox.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct {
    const char *script, *output;
    struct ending ending;
} runs[] = {
    {"echo out; echo err >/dev/stderr; cat; exit 3", "out\nerr\n", {.status = 3}},
    {"echo $TERM $LC_ALL $OURS $CHOSEN", "dumb C.UTF-8 ours theirs\n"},
    {"kill -USR1 $$", "", {.signal = SIGUSR1}},
    {"exec ls /proc/self/fd", "0\n1\n2\n3\n"},
};

TEST_EACH(a_run_starts_clean_and_gives_its_output_and_ending, runs)
{
    struct launch launch = sandbox_launch(NULL, "sh -c '%s'", runs[_i].script);
    struct buf output = {0};

    signal(SIGUSR1, SIG_IGN);
    ck_assert(dup2(STDERR_FILENO, 77) == 77);
    setenv("OURS", "ours", 1);
    setenv("CHOSEN", "ours", 1);
    strlist_add(&launch.env, "CHOSEN=theirs");

    struct ending ending = sandbox_run(&output, &launch);

    ck_assert_str_eq(buf_text(&output), runs[_i].output);
    ck_assert_int_eq(ending.limit, LIMIT_NONE);
    ck_assert_int_eq(ending.signal, runs[_i].ending.signal);
    ck_assert_int_eq(ending.status, runs[_i].ending.status);
    buf_release(&output);
}

TEST(no_keeper_is_left_unreaped_by_the_next_fork)
{
    for (int i = 0; i < 3; i++) {
        struct launch launch = sandbox_launch(NULL, "true");
        struct buf output = {0};

        sandbox_run(&output, &launch);
        buf_release(&output);
    }

    pid_t child = fork();

    if (child == 0)
        _exit(0);
    ck_assert_int_eq(wait(NULL), child);
    ck_assert_int_eq(wait(NULL), -1);
}

static const struct {
    const char *command, *folder, *message;
    enum error_kind kind;
} failures[] = {
    {"no-such-program", NULL, "no-such-program: it is not in PATH", ERROR_INPUT},
    {"./absent", NULL, "cannot run ./absent: No such file", ERROR_INPUT},
    {"sh -c 'kill -KILL $PPID; exec sleep 20'", NULL, "supervises the program was killed",
     ERROR_SYSTEM},
    {"true", "/dev/null/absent", "cannot enter /dev/null/absent", ERROR_SYSTEM},
};

TEST_EACH(a_failure_says_whose_fault_it_is, failures)
{
    struct launch launch = sandbox_launch(NULL, "%s", failures[_i].command);
    struct error err;

    if (failures[_i].folder)
        launch.folder = failures[_i].folder;
    assert_fails(process_run(&(struct ending){0}, &(struct buf){0}, &launch, &err),
                 failures[_i].message);
    ck_assert_int_eq(err.kind, failures[_i].kind);
    strlist_release(&launch.argv);
}

TEST(a_run_that_passes_no_limit_for_minutes_is_our_failure)
{
    struct error err;

    assert_ok(process_check_progress(&limits_for_running, 60000, &err));
    assert_fails(process_check_progress(&limits_for_running, 600000, &err), "overloaded");
    ck_assert_int_eq(err.kind, ERROR_SYSTEM);
}

static void expect_visible(const struct process *process, const char *mix)
{
    struct threads threads = {0};
    char room[256];

    proc_threads_below(&threads, process->keeper);
    ck_assert_msg(threads.count == 1, "%s: %zu threads", mix, threads.count);
    ck_assert_msg(proc_read(threads.items[0], "syscall", room, sizeof room).len, "%s", mix);

    char *input = string_printf("/proc/%d/fd/0", (int)threads.items[0].pid), target[64] = "";

    ck_assert_int_gt(readlink(input, target, sizeof target - 1), 0);
    assert_contains(target, "/dev/pts/");
    free(input);
    proc_threads_release(&threads);
}

TEST_LOOP(a_confined_program_has_its_terminal_and_can_be_watched, 2)
{
    struct confinement confinement;
    struct error err;
    const char *mix;

    sandbox_test_begin(_i, "consume");
    for (size_t next = 0; (mix = sandbox_next_mix(&confinement, &next));) {
        struct launch launch =
            sandbox_launch(&confinement, "sh -c ': </dev/tty && printf y >$(tty); read line'");
        int master = posix_openpt(O_RDWR | O_NOCTTY);
        int slave = unlockpt(master) == 0 ? open(ptsname(master), O_RDWR | O_NOCTTY) : -1;
        struct process process;
        char byte;

        assert_ok(process_start(&process, &launch, (struct streams){slave, slave, slave}, &err));
        close(slave);
        ck_assert_msg(read(master, &byte, 1) == 1 && byte == 'y', "%s", mix);
        expect_visible(&process, mix);
        assert_ok(process_finish(&process, &(struct ending){0}, &err));
        close(master);
        strlist_release(&launch.argv);
    }
}
