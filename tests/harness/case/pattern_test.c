#include "harness/case/judge.h"
#include "harness/case/transcript.h"
#include "tests/support/test.h"

#include <stdlib.h>

/* Each side is a transcript's body. A program's that ends in {{^C}} was left waiting. */
static const struct {
    const char *header, *expected, *actual;
    enum verdict verdict;
    const char *says;
} rows[] = {
    {"", "a [[..]] z", "a b c z", VERDICT_PASS},
    {"", "a [[..]] z", "a b\nc z", VERDICT_WRONG},
    {"", "a\n[[...]]\nz", "a\nz", VERDICT_PASS},
    {"", "a\n[[...]]\nz", "a\nb\nc", VERDICT_WRONG, "there should be a line like \"z\""},
    {"", "[[...]]\n{{1}}\nz", "z\n{{1}}", VERDICT_WRONG},
    {"", "[[/[0-9]+/]] ms", "12 ms", VERDICT_PASS},
    {"", "[[/[0-9]+/]] ms", "x ms", VERDICT_WRONG, "text that matches /[0-9]+/"},
    {"", "id [[..]]: 4 left", "id 77: 5 left", VERDICT_WRONG, "should be \"id 77: 4 left\""},
    {"", "id [[/[0-9]/]] ok", "id 7  ok", VERDICT_FORMAT},
    {"", "[[1, 2], [3, 4]]", "[[1, 2], [3, 5]]", VERDICT_WRONG},
    {"", "N: {{^C}}", "N: {{^C}}", VERDICT_PASS},
    {"", "N: {{^C}}", "N:\\x20\\c", VERDICT_WRONG, "should have waited for input"},
    {"ignore: case", "\xc3\x89tat OK", "\xc3\xa9TAT ok", VERDICT_PASS},
    {"ignore: spacing", "1 2\n\n3", "1   2\n3", VERDICT_PASS},
    {"ignore: spacing", "1 2", "12", VERDICT_WRONG},
    {"ignore: color", "red", "\\x1b[2J\\x1b[31mred\\x1b[0m", VERDICT_PASS},
    {"ignore: prompts", "N: {{1}}\n2", "Please give a number\n{{1}}\n2", VERDICT_PASS},
    {"ignore: prompts", "N: {{1}}\n2", "{{1}}\n2", VERDICT_PASS},
    {"ignore: prompts", "N: {{1}}\n2\nN: {{2}}", "{{1}}\n3\n> {{2}}", VERDICT_WRONG},
    {"layout: exact", " #\n##", "#\n##", VERDICT_WRONG},
    {"layout: exact", "{{^D}}\n #", "{{^D}}\n#", VERDICT_WRONG, "output line 1 "},
    {"layout: exact", " #\n##", " # \\$\n##", VERDICT_FORMAT},
    {"numbers: within 0.001", "-40 and 0.1", "-40.0 and 0.101", VERDICT_PASS},
    {"numbers: within 0.001", "0.1", "0.102", VERDICT_WRONG, "may be off by 0.001"},
    {"numbers: within 1%", "200", "2.019e2", VERDICT_PASS},
    {"numbers: within 1%", "[[..]]4", "14", VERDICT_WRONG},
    {"input: all at once", "{{1}}\na\n{{2}}\nb", "a\nb", VERDICT_PASS},
};

static struct test_case parse(const char *header, const char *body)
{
    char *text = string_printf("playtest transcript 2\n%s\n---\n%s\n", header, body);
    struct test_case test;
    struct error err;

    ck_assert_msg(transcript_parse(&test, span_of(text), "t", &err) == 0, "%s", err.text);
    free(text);
    return test;
}

TEST_EACH(patterns_and_rules_forgive_only_what_they_name, rows)
{
    struct test_case wanted = parse(rows[_i].header, rows[_i].expected),
                     got = parse("", rows[_i].actual);
    struct capture capture = {.log = got.expected.log, .wanted_more = got.expected.ends_waiting};
    struct judgement result = judge(&wanted.expected, &capture);

    ck_assert_msg(result.verdict == rows[_i].verdict &&
                      (!rows[_i].says || strstr(result.reason, rows[_i].says)),
                  "%s: %s", verdict_names[result.verdict], result.reason);
    judgement_release(&result);
    case_release(&wanted);
    case_release(&got);
}

TEST(a_pattern_that_is_too_slow_on_a_megabyte_is_no_mark)
{
    struct test_case wanted = parse("", "[[/(a|aa)*b/]]a[[/(a*)*c/]]a[[/a*d/]]");
    struct capture capture = {0};

    buf_repeat(&capture.log.bytes, "a", 1 << 20);

    struct judgement result = judge(&wanted.expected, &capture);

    ck_assert_int_eq(result.verdict, VERDICT_ERROR);
    judgement_release(&result);
    capture_release(&capture);
    case_release(&wanted);
}
