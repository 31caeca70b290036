#include "harness/case/transcript.h"
#include "tests/support/test.h"

static const struct {
    const char *sample, *prompt, *body;
} samples[] = {
    {"Go:  e\nok\n", "Go:", "Go:  {{e}}\nok\n"},
    {"Go:  e\r\nok\r\n\r\n", "Go:  ", "Go:  {{e}}\nok\n"},
    {"Go:\nok", "Go: ", "Go: {{}}\nok\n"},
    {"Go:\xc2\xa0z\n", "Go: ", "Go: {{z}}\n"},
    {"> a\n2 > 1\n", "> ", "> {{a}}\n2 > 1\n"},
    {"Card 1? a\nCard 2? b\n", "? ", "Card 1? {{a}}\nCard 2? {{b}}\n"},
};

static int parse(struct log *log, struct span sample, const char *prompt, struct error *err)
{
    struct strlist prompts = {0};

    strlist_add(&prompts, prompt);

    int rc = sample_parse(log, sample, "s", &prompts, err);

    strlist_release(&prompts);
    return rc;
}

TEST_EACH(what_follows_a_prompt_was_typed, samples)
{
    struct log log;
    struct buf body = {0};
    struct error err;

    assert_ok(parse(&log, span_of(samples[_i].sample), samples[_i].prompt, &err));
    body_write(&body, &(struct test_case){.expected.log = log});
    ck_assert_str_eq(buf_text(&body), samples[_i].body);
    log_release(&log);
    buf_release(&body);
}

TEST(a_prompt_that_finds_nothing_is_refused)
{
    struct log log;
    struct error err;

    assert_fails(parse(&log, span_of("Go: e\n"), "go:", &err), "s: no line holds the prompt");
    assert_fails(parse(&log, span_of("Go: e\n"), " ", &err), "--prompt is blank");
}

TEST(a_shown_screen_imports_as_itself)
{
    static const char *const outputs[] = {"\n", "a \n", "  b\n", "ø\n"};

    for (int round = 0; round < 500; round++) {
        struct log made = {0}, read;
        struct error err;

        for (size_t turns = 1 + test_random(5); turns; turns--) {
            log_print(&made, span_of(outputs[test_random(COUNT_OF(outputs))]));
            log_print(&made, span_of("Go: "));
            log_type(&made, span_of(test_random(3) ? "x y" : ""));
        }
        assert_ok(parse(&read, buf_span(&made.bytes), "Go: ", &err));
        ck_assert(log_equal(&made, &read));
        log_release(&made);
        log_release(&read);
    }
}
