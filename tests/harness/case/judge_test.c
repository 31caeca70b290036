#include "harness/case/judge.h"
#include "harness/case/transcript.h"
#include "harness/report/cases.h"
#include "tests/support/test.h"

#include <signal.h>

static struct test_case transcript_of(const char *body)
{
    struct buf file = {0};
    struct test_case transcript;
    struct error err;

    buf_printf(&file, "playtest transcript 1\n---\n%s", body);
    assert_ok(transcript_parse(&transcript, buf_span(&file), "t", &err));
    buf_release(&file);
    return transcript;
}

static const struct run {
    const char *expected, *actual;
    enum verdict verdict;
    const char *reason;
    struct ending ending;
    bool wanted_more, states_status;
    int status, leftover;
} runs[] = {
    {"? {{a}}\nb", "? {{a}}\nb", VERDICT_PASS, NULL},
    {"a", "a", VERDICT_PASS, NULL, {.status = 1}},

    {"x\na \\$", "x\na", VERDICT_FORMAT, "output line 2 needs a space at its end"},
    {"a", "a  \\$", VERDICT_FORMAT, "output line 1 has 2 extra spaces at its end"},
    {"a", "a \\$", VERDICT_FORMAT, "output line 1 has an extra space at its end", {.status = 1}},
    {"?  {{a}}", "? {{a}}", VERDICT_FORMAT,
     "the prompt on output line 1 needs one more space at its end"},
    {"? {{a}}", "?\n{{a}}", VERDICT_FORMAT,
     "the prompt on output line 1 should not end with a line break"},
    {"   a", " a", VERDICT_FORMAT, "output line 1 needs 2 more spaces at its start"},
    {"ø b", "øb", VERDICT_FORMAT, "output line 1 needs a space at column 2"},
    {"a\n\n  b", "a\n  b", VERDICT_FORMAT, "a blank line is missing before output line 2"},
    {"a\n  b", "a\n\n  b", VERDICT_FORMAT, "output line 2 is a blank line too many"},
    {"a\n\\$", "a", VERDICT_FORMAT, "a blank line is missing at the very end"},
    {"a", "a\\c", VERDICT_FORMAT, "output line 1 needs a line break at its end"},
    {"a\\c", "a", VERDICT_FORMAT, "output line 1 should not end with a line break"},
    {"a\nb", "ab", VERDICT_FORMAT, "output line 1 needs a line break at column 2"},
    {"a b", "a\nb", VERDICT_FORMAT,
     "output line 1 ends too early: what follows belongs on the same line"},
    {"a", "a\\x0d", VERDICT_FORMAT,
     "output line 1 should not have a carriage return (\\r) at column 2"},
    {"a\tb", "a b", VERDICT_FORMAT, "output line 1 needs a tab at column 2"},

    {"a\nb", "a \\$\n\nc", VERDICT_WRONG, "output line 3 should be \"b\", not \"c\""},
    {"_ \\$\n\n? {{a}}", "_ _ \\$", VERDICT_WRONG, "output line 1 should be \"_ \", not \"_ _ \""},
    {"_ _\nnext", "_\nnext", VERDICT_WRONG, "output line 1 should be \"_ _\", not \"_\""},
    {"a",
     "Traceback:\n  raise KeyError: x\nKeyError: 'x'",
     VERDICT_CRASH,
     "the program stopped with an error (exit status 1): KeyError: 'x'",
     {.status = 1}},
    {"a",
     "Exception in thread \"main\" java.lang.NullPointerException\n\tat A.main",
     VERDICT_CRASH,
     "the program stopped with an error (exit status 1): java.lang.NullPointerException",
     {.status = 1}},
    {"it's", "it’s", VERDICT_WRONG,
     "output line 1 should be \"it's\", not \"it’s\" (the program has a curly apostrophe, U+2019; "
     "type a plain \"'\")"},
    {"_\n| |\n|\n|\n_|_", "_\n|\n|\n_|_", VERDICT_WRONG,
     "1 line is missing above output line 2: \"| |\""},
    {"_\n|\n|\n_|_", "_\n|\n_|_", VERDICT_WRONG,
     "1 line is missing above output line 3: \"|\" (there should be 2 like that in a row)"},
    {"a\nb", "a\nx\ny\nb", VERDICT_WRONG, "2 lines are too many at output line 2, from \"x\""},
    {"Hi", "hi", VERDICT_WRONG, "output line 1 should be \"Hi\", not \"hi\" (capitals count)"},
    {"? {{a}}", "? a", VERDICT_WRONG,
     "the program should have waited for input at output line 1, but printed \"? a\""},
    {"? {{a}}", "{{a}}\n? \\c", VERDICT_WRONG,
     "the program waited for input at output line 1, before it had printed \"? \"; print and flush "
     "that "
     "first, and read one line at a time"},
    {"? {{a}}", "? \\c", VERDICT_WRONG,
     "the program stopped early, at output line 1, when it should have waited for input"},
    {"a", "", VERDICT_WRONG,
     "the program ended without printing anything, when it should have printed \"a\""},
    {"a", "a\nb", VERDICT_WRONG,
     "the program should have ended at output line 2, but printed \"b\""},
    {"a", "a", VERDICT_WRONG,
     "the program asked for more input when it should have ended; its output is right, so look for "
     "a read at its very end",
     .wanted_more = true, .states_status = true},
    {"a", "? \\c", VERDICT_WRONG,
     "the program asked for more input when it should have printed \"a\" and ended; it printed \"? "
     "\"",
     .wanted_more = true},

    {"a", "b", VERDICT_CRASH, "the program stopped with an error (exit status 1)", {.status = 1}},
    {"a",
     "a",
     VERDICT_CRASH,
     "the program ended with exit status 2, not 0",
     {.status = 2},
     .states_status = true},
    {"a", "a", VERDICT_CRASH, "the program was killed by signal 9", {.signal = SIGKILL}},
    {"= 12 3", "= 1 23", VERDICT_WRONG, "output line 1 should be \"= 12 3\", not \"= 1 23\""},
    {"12 3", "123", VERDICT_WRONG},
    {"123", "12\n3", VERDICT_WRONG},
    {"12 3", "12\t 3", VERDICT_FORMAT},
    {"12\n3", "12 3", VERDICT_FORMAT},
    {"1, 2 + x3", "1,2+x 3", VERDICT_FORMAT},
    {"Usage", "Error: use", VERDICT_WRONG, NULL, {.status = 1}, .states_status = true, .status = 1},
    {"Usage",
     "  File \"a.py\", line 1\nKeyError: 1",
     VERDICT_CRASH,
     NULL,
     {.status = 1},
     .states_status = true,
     .status = 1},
    {"a", "a", VERDICT_PASS, .states_status = true, .leftover = 10},
    {"a", "a", VERDICT_PASS, .states_status = true, .status = 10, .leftover = 10},
    {"a", "a", VERDICT_CRASH, .states_status = true, .status = 1, .leftover = 10},
    {"a", "b", VERDICT_WRONG, .leftover = 10},
    {"{{^D}}",
     "{{^D}}",
     VERDICT_TIMEOUT,
     "the program used more than 5 s of CPU time; look for a loop that never ends, such as one "
     "that goes on after the end of input",
     {.limit = LIMIT_CPU}},
    {"a", "a", VERDICT_TIMEOUT, NULL, {.limit = LIMIT_CPU}},
    {"a", "b", VERDICT_TIMEOUT, NULL, {.limit = LIMIT_WALL}},
    {"a", "a", VERDICT_LIMIT, NULL, {.limit = LIMIT_MEMORY}},
};

static struct judgement judge_run(const struct run *run)
{
    struct test_case expected = transcript_of(run->expected), actual = transcript_of(run->actual);
    struct capture capture = {.log = actual.expected.log,
                              .ending = run->ending,
                              run->leftover,
                              limits_for_running,
                              run->wanted_more};

    expected.expected.states_status = run->states_status;
    expected.expected.status = run->status;

    struct judgement judgement = judge(&expected.expected, &capture);

    case_release(&expected);
    case_release(&actual);
    return judgement;
}

TEST_EACH(each_run_gets_its_verdict_and_sentence, runs)
{
    struct judgement judgement = judge_run(&runs[_i]);

    ck_assert_str_eq(verdict_names[judgement.verdict], verdict_names[runs[_i].verdict]);
    ck_assert_int_eq(judgement.reason == NULL, judgement.verdict == VERDICT_PASS);
    if (runs[_i].reason)
        ck_assert_str_eq(judgement.reason, runs[_i].reason);
    judgement_release(&judgement);
}

TEST(a_failure_shows_its_context_and_what_was_typed)
{
    struct judgement judgement =
        judge_run(&(struct run){"? {{a}}\n? {{}}\nx y \\$", "? {{a}}\n? {{}}\nx y"});
    struct buf text = {0};

    judgement_write_text(&text, &judgement);
    ck_assert_str_eq(buf_text(&text), "    output line 3 needs a space at its end\n\n"
                                      "                1 | ?·a\n"
                                      "                2 | ?·\n"
                                      "    expected      | x·y·\n"
                                      "    actual      3 | x·y\n"
                                      "                       ^\n\n"
                                      "    (each · is a space)\n"
                                      "    typed so far: a, (empty line)\n");
    judgement_release(&judgement);
    buf_release(&text);
}

TEST(a_long_line_is_shown_around_its_difference)
{
    struct buf expected = {0}, actual = {0};

    buf_repeat(&expected, "ø", 5000);
    buf_printf(&actual, "%sæ%s", buf_text(&expected), buf_text(&expected));
    buf_repeat(&expected, "ø", 5000);

    struct judgement judgement = judge_run(&(struct run){buf_text(&expected), buf_text(&actual)});

    assert_contains(judgement.difference.actual.items[0], "øæø");
    ck_assert_uint_eq(judgement.difference.column, 33);
    ck_assert_uint_lt(span_of(judgement.reason).len, 200);
    judgement_release(&judgement);
    buf_release(&expected);
    buf_release(&actual);
}
