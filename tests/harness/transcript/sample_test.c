#include "harness/transcript/body.h"
#include "harness/transcript/sample.h"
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

static int parse(struct screen *screen, struct span sample, const char *prompt, struct error *err)
{
    struct strlist prompts = {0};

    strlist_add(&prompts, prompt);

    int rc = sample_parse(screen, sample, "s", &prompts, err);

    strlist_release(&prompts);
    return rc;
}

TEST_EACH(what_follows_a_prompt_was_typed, samples)
{
    struct screen screen;
    struct buf body = {0};
    struct error err;

    assert_ok(parse(&screen, span_of(samples[_i].sample), samples[_i].prompt, &err));
    body_write(&body, &screen);
    ck_assert_str_eq(buf_text(&body), samples[_i].body);
    screen_release(&screen);
    buf_release(&body);
}

TEST(a_prompt_that_finds_nothing_is_refused)
{
    struct screen screen;
    struct error err;

    assert_fails(parse(&screen, span_of("Go: e\n"), "go:", &err), "s: no line holds the prompt");
    assert_fails(parse(&screen, span_of("Go: e\n"), " ", &err), "--prompt is blank");
}

TEST(a_shown_screen_imports_as_itself)
{
    static const char *const outputs[] = {"\n", "a \n", "  b\n", "ø\n"};

    for (int round = 0; round < 500; round++) {
        struct screen made = {0}, read;
        struct error err;

        for (size_t turns = 1 + test_random(5); turns; turns--) {
            screen_print(&made, span_of(outputs[test_random(COUNT_OF(outputs))]));
            screen_print(&made, span_of("Go: "));
            screen_type(&made, span_of(test_random(3) ? "x y" : ""));
        }
        assert_ok(parse(&read, buf_span(&made.bytes), "Go: ", &err));
        ck_assert(screen_equal(&made, &read));
        screen_release(&made);
        screen_release(&read);
    }
}
