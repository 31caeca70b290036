#include "harness/format/suite.h"

#include "core/base/mem.h"
#include "harness/format/escape.h"

#include <stdlib.h>
#include <string.h>

static bool is_taken(const struct suite *suite, const char *name)
{
    for (size_t i = 0; i < suite->count; i++)
        if (strcmp(suite->checks[i].name, name) == 0)
            return true;
    return false;
}

void suite_add(struct suite *suite, const char *name, enum outcome outcome, const char *summary,
               const char *details)
{
    struct suite_check check = {
        .name = string_copy(name),
        .summary = string_copy(summary ? summary : ""),
        .details = string_copy(details   ? details
                               : summary ? summary
                                         : ""),
        .outcome = outcome,
    };

    for (size_t number = 2; is_taken(suite, check.name); number++) {
        free(check.name);
        check.name = string_printf("%s (%zu)", name, number);
    }
    ARRAY_PUSH(suite->checks, suite->count, check);
}

static void add_attribute(struct buf *out, const char *name, const char *value)
{
    buf_printf(out, " %s=\"", name);
    escape_markup(out, span_of(value));
    buf_add_byte(out, '"');
}

static void add_totals(struct buf *out, const struct suite *suite)
{
    size_t counts[OUTCOME_SKIPPED + 1] = {0};

    for (size_t i = 0; i < suite->count; i++)
        counts[suite->checks[i].outcome]++;
    add_attribute(out, "name", suite->name);
    buf_printf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\">\n",
               suite->count, counts[OUTCOME_FAILED], counts[OUTCOME_ERROR],
               counts[OUTCOME_SKIPPED]);
}

static void add_testcase(struct buf *out, const char *classname, const struct suite_check *check)
{
    static const char *const elements[] = {
        [OUTCOME_FAILED] = "failure", [OUTCOME_ERROR] = "error", [OUTCOME_SKIPPED] = "skipped"};

    buf_add_text(out, "    <testcase");
    add_attribute(out, "classname", classname);
    add_attribute(out, "name", check->name);
    if (check->outcome == OUTCOME_PASSED) {
        buf_add_text(out, "/>\n");
        return;
    }
    buf_printf(out, ">\n      <%s", elements[check->outcome]);
    add_attribute(out, "message", check->summary);
    buf_add_byte(out, '>');
    escape_markup(out, span_of(check->details));
    buf_printf(out, "</%s>\n    </testcase>\n", elements[check->outcome]);
}

void suite_write_junit(struct buf *out, const struct suite *suite)
{
    buf_add_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");
    add_totals(out, suite);
    buf_add_text(out, "  <testsuite");
    add_totals(out, suite);
    for (size_t i = 0; i < suite->count; i++)
        add_testcase(out, suite->name, &suite->checks[i]);
    buf_add_text(out, "  </testsuite>\n</testsuites>\n");
}

static void add_tap_test(struct buf *out, size_t number, const struct suite_check *check)
{
    bool failed = check->outcome == OUTCOME_FAILED || check->outcome == OUTCOME_ERROR;

    buf_printf(out, "%s %zu - ", failed ? "not ok" : "ok", number);
    escape_tap(out, span_of(check->name));
    if (check->outcome == OUTCOME_SKIPPED) {
        buf_add_text(out, " # SKIP ");
        escape_tap(out, span_of(check->summary));
    }
    buf_add_byte(out, '\n');
    escape_each_after(out, "# ", span_of(failed ? check->details : ""));
}

void suite_write_tap(struct buf *out, const struct suite *suite)
{
    /* prove 3.44 rejects version 14. */
    buf_printf(out, "TAP version 13\n1..%zu\n", suite->count);
    for (size_t i = 0; i < suite->count; i++)
        add_tap_test(out, i + 1, &suite->checks[i]);
}

void suite_release(struct suite *suite)
{
    for (size_t i = 0; i < suite->count; i++) {
        free(suite->checks[i].name);
        free(suite->checks[i].summary);
        free(suite->checks[i].details);
    }
    free(suite->checks);
    *suite = (struct suite){0};
}
