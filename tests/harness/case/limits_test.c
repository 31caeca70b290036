#include "harness/case/limits.h"
#include "tests/support/test.h"

static const struct {
    enum limit limit;
    const char *text;
    int64_t value;
    const char *message;
} good[] = {
    {LIMIT_CPU, "2s", 2000, "used more than 2 s of CPU time"},
    {LIMIT_CPU, " 0.25 S ", 250, "used more than 250 ms of CPU time"},
    {LIMIT_WALL, "90s", 90000, "was idle for more than 1.5 min without asking"},
    {LIMIT_MEMORY, "256MB", 256 << 20, "used more than 256 MB of memory"},
    {LIMIT_MEMORY, "1.5g", 3 << 29, "used more than 1.5 GB of memory"},
    {LIMIT_PROCESSES, "64", 64, "ran more than 64 processes and threads"},
    {LIMIT_OUTPUT, "64 KiB", 65536, "printed more than 64 KB"},
    {LIMIT_DISK, "100B", 100, "wrote more than 100 bytes to files"},
};

TEST_EACH(a_limit_is_read_and_has_its_own_message, good)
{
    struct limits limits = {0};
    struct buf text = {0};
    struct error err;

    assert_ok(
        limits_set(&limits, span_of(limits_name(good[_i].limit)), span_of(good[_i].text), &err));
    ck_assert_int_eq(limits.of[good[_i].limit], good[_i].value);
    limits_describe(&text, &limits, good[_i].limit);
    assert_contains(buf_text(&text), good[_i].message);
    buf_release(&text);
}

static const char *const bad[][3] = {
    {"cpu", "5", "such as 2s or 500ms"}, {"cpu", "0s", "above 0"},
    {"cpu", "-1s", "above 0"},           {"wall", "", "such as 10s"},
    {"memory", "256", "such as 256MB"},  {"memory", "9999999999999GB", "at most 1024 GB"},
    {"processes", "2.5", "such as 64"},  {"processes", "5000", "at most 4096"},
    {"memroy", "1GB", "memory"},
};

TEST_EACH(a_bad_limit_is_refused_with_a_remedy, bad)
{
    struct error err;

    assert_fails(limits_set(&(struct limits){0}, span_of(bad[_i][0]), span_of(bad[_i][1]), &err),
                 bad[_i][2]);
}

TEST(every_value_reads_back_as_it_is_written)
{
    for (int round = 0; round < 2000; round++) {
        enum limit limit = (enum limit)(LIMIT_CPU + test_random(LIMIT_COUNT - LIMIT_CPU));
        struct limits written = {0}, read = {0};
        struct buf text = {0};
        struct error err;

        written.of[limit] = (int64_t)(1 + test_random(4096))
                            << (limit == LIMIT_PROCESSES ? 0 : test_random(14));
        limits_add_value(&text, &written, limit);
        assert_ok(limits_set(&read, span_of(limits_name(limit)), buf_span(&text), &err));
        ck_assert_int_eq(read.of[limit], written.of[limit]);
        buf_release(&text);
    }
}
