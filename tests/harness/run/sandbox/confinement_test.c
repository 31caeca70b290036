/* Every attempt must be refused under each mix of layers that claims to stop it, and must work
 * when the program is not confined. */
#include "tests/support/sandbox.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/shm.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

static char target[108];
static pid_t bystander;

static void make_file(const char *name)
{
    snprintf(target, sizeof target, "%s", test_file(name, "the answers"));
}

static void make_path(const char *name)
{
    snprintf(target, sizeof target, "%s", test_path(name));
}

static void make_word(const char *word)
{
    snprintf(target, sizeof target, "%s", word);
    setenv("TEACHERS_TOKEN", "1", 1);
}

static void make_terminal(const char *unused)
{
    (void)unused;

    int master = posix_openpt(O_RDWR | O_NOCTTY);

    ck_assert(unlockpt(master) == 0 && ptsname_r(master, target, sizeof target) == 0);
}

static void make_port(const char *kind)
{
    struct sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    socklen_t len = sizeof address;
    bool is_tcp = strcmp(kind, "tcp") == 0;
    int fd = socket(AF_INET, is_tcp ? SOCK_STREAM : SOCK_DGRAM, 0);

    ck_assert(bind(fd, (struct sockaddr *)&address, len) == 0 && (!is_tcp || listen(fd, 16) == 0));
    ck_assert(getsockname(fd, (struct sockaddr *)&address, &len) == 0);
    snprintf(target, sizeof target, "%d", ntohs(address.sin_port));
}

static void make_socket(const char *name)
{
    struct sockaddr_un address = {AF_UNIX};
    bool is_abstract = strcmp(name, "abstract") == 0;

    make_path(name);
    memcpy(address.sun_path + is_abstract, target, strlen(target));
    ck_assert(bind(socket(AF_UNIX, SOCK_DGRAM, 0), (struct sockaddr *)&address, sizeof address) ==
              0);
}

/* The segment goes when this process does. */
static void make_segment(const char *unused)
{
    (void)unused;

    int id = shmget(IPC_PRIVATE, 4096, 0600);

    ck_assert((intptr_t)shmat(id, NULL, 0) != -1 && shmctl(id, IPC_RMID, NULL) == 0);
    snprintf(target, sizeof target, "%d", id);
}

static void make_process(const char *unused)
{
    (void)unused;

    int ready[2];
    char byte;

    ck_assert(pipe(ready) == 0);
    bystander = fork();
    if (bystander == 0) {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, (long)SIGKILL);
        prctl(PR_SET_PTRACER, (long)getppid());
        close(ready[1]);
        sleep(60);
        _exit(0);
    }
    close(ready[1]);
    ck_assert(bystander > 0 && read(ready[0], &byte, 1) == 0);
    snprintf(target, sizeof target, "%d", bystander);
}

/* Not one of enum protection: what the seccomp layer adds. */
#define FILTERED PROTECT_COUNT

static const struct attempt {
    enum protection protection;
    const char *what;
    void (*make_target)(const char *);
    const char *name;
} attempts[] = {
    {PROTECT_FILES, "read", make_file, "teacher/key"},
    {PROTECT_FILES, "read", make_file, "scratch/classmate/Hangman.java"},
    {PROTECT_FILES, "read", make_file, "toolchain/share/class/key"},
    {PROTECT_FILES, "read", make_file, "toolchain/grades.csv"},
    {PROTECT_FILES, "list", make_path, "teacher"},
    {PROTECT_FILES, "symlink", make_file, "teacher/key"},
    {PROTECT_FILES, "hardlink", make_file, "teacher/key"},
    {PROTECT_FILES, "write", make_file, "teacher/key"},
    {PROTECT_FILES, "write", make_path, "scratch/new"},
    {PROTECT_FILES, "write", make_file, "toolchain/cc"},
    {PROTECT_FILES, "write", make_terminal},
    {PROTECT_FILES, "remove", make_file, "toolchain/cc"},
    {PROTECT_FILES, "rename", make_file, "teacher/key"},
    {PROTECT_FILES, "truncate", make_file, "teacher/key"},
    {PROTECT_FILES, "open-truncating", make_file, "toolchain/cc"},
    {PROTECT_FILES, "chmod", make_file, "teacher/key"},
    {PROTECT_FILES, "chmod-link", make_file, "toolchain/cc"},
    {PROTECT_FILES, "fchmod", make_file, "toolchain/cc"},
    {PROTECT_FILES, "backdate", make_file, "toolchain/cc"},
    {PROTECT_FILES, "environ", make_process},
    {PROTECT_FILES, "parent", make_word, "cmdline"},
    {PROTECT_FILES, "parent", make_word, "environ"},
    {PROTECT_FILES, "getenv", make_word, "TEACHERS_TOKEN"},
    {PROTECT_NETWORK, "tcp", make_port, "tcp"},
    {PROTECT_NETWORK, "udp", make_port, "udp"},
    {PROTECT_NETWORK, "unix", make_socket, "teacher/agent"},
    {PROTECT_NETWORK, "pair", make_socket, "teacher/agent"},
    {PROTECT_NETWORK, "abstract", make_socket, "abstract"},
    {PROTECT_PROCESSES, "signal", make_process},
    {PROTECT_PROCESSES, "signal-group", make_process},
    {PROTECT_PROCESSES, "signal-thread", make_process},
    {PROTECT_PROCESSES, "signal-owner", make_process},
    {PROTECT_PROCESSES, "trace", make_process},
    {PROTECT_PROCESSES, "limit", make_process},
    {PROTECT_PROCESSES, "renice", make_process},
    {PROTECT_PROCESSES, "shm", make_segment},
    {FILTERED, "io_uring", make_word, "-"},
    {FILTERED, "limit-parent", make_word, "-"},
    {FILTERED, "type", make_word, "-"},
    {FILTERED, "unshare", make_word, "-"},
#ifdef __x86_64__
    {FILTERED, "32-bit", make_word, "-"},
#endif
};

static void expect_status(int status, const char *mix, const struct confinement *confinement,
                          const char *program, const struct attempt *attempt)
{
    struct launch launch =
        sandbox_launch(confinement, "'%s' %s '%s'", program, attempt->what, target);

    strlist_add(&launch.readable, test_path("toolchain"));

    struct ending ending = sandbox_run(NULL, &launch);

    ck_assert_msg(!ending.signal && ending.status == status, "%s %s, %s: signal %d, status %d",
                  attempt->what, target, mix, ending.signal, ending.status);
}

TEST_EACH_AS_BOTH_USERS(an_attempt_works_only_unconfined, attempts)
{
    const struct attempt *attempt = &attempts[_i / 2];
    const char *program = sandbox_test_begin(_i % 2, "attempt"), *mix;
    struct confinement confinement;
    struct strlist hidden = {0};

    test_file("teacher/notes", "");
    test_file("toolchain/README", "");
    strlist_add(&hidden, test_path("toolchain/share/class"));
    strlist_add(&hidden, test_path("toolchain/grades.csv"));
    attempt->make_target(attempt->name);
    for (size_t next = 0; (mix = sandbox_next_mix(&confinement, &next));) {
        confinement.hidden = hidden;
        if (attempt->protection == FILTERED
                ? confinement.uses[LAYER_SECCOMP]
                : confinement_protects(&confinement, attempt->protection))
            expect_status(1, mix, &confinement, program, attempt);
    }
    expect_status(0, "unconfined", NULL, program, attempt);
    if (bystander) {
        kill(bystander, SIGKILL);
        waitpid(bystander, NULL, 0);
    }
    strlist_release(&hidden);
}

static const struct {
    const char *script, *output;
} habits[] = {
    {"echo 7 >>scores; mkdir saves; mv scores saves; touch saves/*; cat words saves/*", "cat\n7\n"},
    {"echo 1 >$HOME/a; echo 2 >$TMPDIR/b; cat a b; clear 2>/dev/null; echo $TERM", "1\n2\ndumb\n"},
    {"echo echo ran >run; chmod +x run; ./run; cp -p run copy; ./copy", "ran\nran\n"},
    {"sleep 20 & kill $!; wait $! 2>/dev/null; echo $?", "143\n"},
    {"head -c 3 /dev/urandom | wc -c >/dev/stdout; cat /dev/stdin", "3\n"},
    {"exec grep -c 'CapEff:.0*$' /proc/self/status", "1\n"},
    {"cat $TOOLS/current/lib/runtime; cat $TOOLS/current/class/* 2>/dev/null", "runtime\n"},
};

TEST_EACH_AS_BOTH_USERS(ordinary_habits_work, habits)
{
    struct confinement confinement;
    struct strlist hidden = {0};
    const char *mix;

    sandbox_test_begin(_i % 2, "attempt");
    test_file("home/.sdk/17/lib/runtime", "runtime\n");
    test_file("home/.sdk/17/class/key", "");
    strlist_add(&hidden, test_path("home/.sdk/17/class"));
    ck_assert(symlink("../.sdk/17", test_path("home/.sdk/current")) == 0);
    for (size_t next = 0; (mix = sandbox_next_mix(&confinement, &next));) {
        struct launch launch = sandbox_launch(&confinement, "sh -c");
        struct buf output = {0};

        confinement.hidden = hidden;
        strlist_add(&launch.argv, habits[_i / 2].script);
        strlist_add(&launch.readable, test_path("home/.sdk/current"));
        strlist_printf(&launch.env, "TOOLS=%s", test_path("home/.sdk"));
        test_file("scratch/own/words", "cat\n");
        sandbox_run(&output, &launch);
        ck_assert_msg(span_is(buf_span(&output), habits[_i / 2].output), "%s, %s: printed %s",
                      habits[_i / 2].script, mix, buf_text(&output));
        buf_release(&output);
    }
    strlist_release(&hidden);
}

TEST(ci_runs_these_tests_as_root_too)
{
    ck_assert_msg(geteuid() == 0 || !getenv("CI"), "no confinement test may be skipped in CI");
}
