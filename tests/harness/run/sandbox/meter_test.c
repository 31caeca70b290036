#include "tests/support/sandbox.h"

#include <stdlib.h>

static const struct excess {
    const char *what;
    const char *value;
    enum limit limit;
    bool lingers; /* otherwise it exits at once, perhaps between two samples */
} excesses[] = {
    {"cpu", "10ms", LIMIT_CPU},
    {"cpu-in-children", "35ms", LIMIT_CPU, true},
    {"sleep", "1ms", LIMIT_WALL, true},
    {"memory-in-children", "16MB", LIMIT_MEMORY, true},
    {"processes", "8", LIMIT_PROCESSES, true},
    {"threads", "8", LIMIT_PROCESSES, true},
    {"output", "100KB", LIMIT_OUTPUT},
    {"big-file", "100KB", LIMIT_DISK},
    {"empty-files", "100KB", LIMIT_DISK},
    {"unlisted-files", "100KB", LIMIT_DISK},
    {"deleted-files", "100KB", LIMIT_DISK, true},
};

static void expect_stopped(const struct excess *excess, const char *program, const char *mix,
                           const struct confinement *confinement)
{
    struct launch launch = sandbox_launch(confinement, "'%s' %s %s", program, excess->what,
                                          excess->lingers ? "linger" : "");
    struct error err;

    assert_ok(limits_set(&launch.limits, span_of(limits_name(excess->limit)),
                         span_of(excess->value), &err));

    enum limit passed = sandbox_run(NULL, &launch).limit;

    ck_assert_msg(passed == excess->limit, "%s, %s: limit %d", excess->what, mix, passed);
}

TEST_EACH_AS_BOTH_USERS(a_program_is_stopped_at_each_limit, excesses)
{
    const struct excess *excess = &excesses[_i / 2];
    const char *program = sandbox_test_begin(_i % 2, "consume"), *mix;
    struct confinement confinement;

    /* The first four mixes are all layers, and each one off in turn. */
    for (size_t next = 0; next < 4 && (mix = sandbox_next_mix(&confinement, &next));)
        expect_stopped(excess, program, mix, &confinement);

    struct launch within = sandbox_launch(NULL, "'%s' %s", program, excess->what);
    struct ending ending = sandbox_run(NULL, &within);

    ck_assert(!ending.limit && !ending.signal && !ending.status);
}

TEST(a_peak_of_memory_counts_after_the_program_has_ended)
{
    expect_stopped(&(struct excess){"memory", "155MB", LIMIT_MEMORY},
                   sandbox_test_begin(false, "consume"), "unconfined", NULL);
}

TEST(neither_playtests_memory_nor_the_students_files_are_charged)
{
    enum {
        BALLAST = 32 << 20
    };
    volatile char *ballast = malloc(BALLAST);
    struct launch launch = sandbox_launch(NULL, "sh -c 'echo more >>words'");
    struct buf words = {0};

    for (size_t i = 0; i < BALLAST; i += 4096)
        ballast[i] = 1;
    buf_repeat(&words, "word\n", 20000);
    test_file("scratch/own/words", buf_text(&words));
    launch.limits.of[LIMIT_MEMORY] = BALLAST / 2;
    launch.limits.of[LIMIT_DISK] = 16384;

    struct ending ending = sandbox_run(NULL, &launch);

    ck_assert(!ending.limit && !ending.signal && !ending.status);
    buf_release(&words);
    free((char *)ballast);
}
