#include "harness/sandbox/process.h"

#include "tests/support/test.h"

#include <signal.h>

static struct ending run_script(struct buf *output, const char *script)
{
    struct launch launch = {.limits = limits_for_running, .folder = test_path("")};
    struct ending ending;
    struct error err;

    launch.limits.of[LIMIT_CPU] = launch.limits.of[LIMIT_WALL] = 200;
    strlist_add(&launch.argv, "sh");
    strlist_add(&launch.argv, "-c");
    strlist_add(&launch.argv, script);
    assert_ok(process_run(&ending, output, &launch, &err));
    strlist_release(&launch.argv);
    return ending;
}

static const struct {
    const char *script, *output;
    struct ending ending;
} runs[] = {
    {"echo out; echo err >&2; cat; exit 3", "out\nerr\n", {.status = 3}},
    {"echo $TERM $LC_ALL", "dumb C.UTF-8\n"},
    {"kill -USR1 $$", "", {.signal = SIGUSR1}},
    {"setsid sleep 20 & echo left", "left\n"},
    {"sleep 20", "", {LIMIT_WALL, SIGKILL}},
};

TEST_EACH(a_run_gives_its_output_and_ending, runs)
{
    struct buf output = {0};
    struct ending ending = run_script(&output, runs[_i].script);

    ck_assert_str_eq(buf_text(&output), runs[_i].output);
    ck_assert_int_eq(ending.limit, runs[_i].ending.limit);
    ck_assert_int_eq(ending.signal, runs[_i].ending.signal);
    ck_assert_int_eq(ending.status, runs[_i].ending.status);
    buf_release(&output);
}
