#include "harness/lms/gradescope.h"

#include "harness/format/escape.h"
#include "harness/format/json.h"
#include "harness/report/cases.h"
#include "harness/report/feedback.h"
#include "harness/report/marks_table.h"

enum {
    MAX_FAILURES_SHOWN = 3
};

/* Gradescope renders output as HTML unless it is told otherwise. */
static void write_output(struct json *json, struct buf *text)
{
    json_span(json, "output", buf_span(text));
    json_text(json, "output_format", "text");
    buf_release(text);
}

static void add_line(struct buf *text, const char *label, const char *line)
{
    buf_add_text(text, label);
    escape_text(text, span_trim_end(span_of(line)));
    buf_add_byte(text, '\n');
}

static void describe_submission(struct buf *text, const struct student_result *result)
{
    struct strlist slips = {0};

    if (!result->has_score)
        buf_add_text(text, "NOT GRADED. This is not a mark. If you cannot mend the cause below, "
                           "please tell your teacher.\n");
    if (result->problem)
        add_line(text, result->has_score ? "No case could be played:\n" : "", result->problem);
    for (size_t i = 0; i < result->deduction_count; i++) {
        buf_printf(text, "Points taken off (%s): ", mark_text(result->deductions[i].points).text);
        add_line(text, "", result->deductions[i].reason);
    }
    feedback_list_slips(&slips, result);
    for (size_t i = 0; i < slips.count; i++)
        add_line(text, "Slip: ", slips.items[i]);
    strlist_release(&slips);
    for (size_t i = 0; i < result->repairs.count; i++)
        add_line(text, "Repaired: ", result->repairs.items[i]);
    for (size_t i = 0; i < result->notes.count; i++)
        add_line(text, "Note: ", result->notes.items[i]);
}

/* Returns whether every case earned its points. */
static bool describe_group(struct buf *text, const struct student_result *result, size_t group)
{
    struct group_tally tally = student_result_tally(result, group);
    size_t failures = 0;
    struct buf details = {0};

    for (size_t i = 0; i < result->case_count; i++) {
        const struct case_result *played = &result->cases[i];

        if (played->group != group || played->judgement.verdict == VERDICT_PASS)
            continue;
        if (failures++ < MAX_FAILURES_SHOWN && !result->problem) {
            buf_printf(&details, "\n%s: ", verdict_names[played->judgement.verdict]);
            add_line(&details, "", played->name);
            case_write_details(&details, played, NULL);
        }
    }
    buf_printf(text, "%zu of %zu cases right", tally.right, tally.count);
    if (tally.exact < tally.right)
        buf_printf(text, ", %zu of them with a slip that is charged for apart",
                   tally.right - tally.exact);
    buf_printf(text, ".\n%s", buf_text(&details));
    if (details.len && failures > MAX_FAILURES_SHOWN)
        buf_printf(text, "\n%zu more differed.\n", failures - MAX_FAILURES_SHOWN);
    buf_release(&details);
    return tally.right == tally.count;
}

static bool describe_rule(struct buf *text, const struct group_result *group)
{
    buf_printf(text, "This rule: %s.\n", marks_table_state(group));
    if (group->rule->evidence)
        case_write_details(text, group->rule->evidence, NULL);
    return group->score == group->max_score;
}

static void write_group(struct json *json, const struct student_result *result, size_t index)
{
    const struct group_result *group = &result->groups[index];
    struct buf text = {0};
    bool passed = group->rule ? describe_rule(&text, group) : describe_group(&text, result, index);

    json_open_object(json, NULL);
    json_text(json, "name", group->name);
    json_fixed(json, "score", group->score, MARK_PLACES);
    json_fixed(json, "max_score", group->max_score, MARK_PLACES);
    json_text(json, "status", passed ? "passed" : "failed");
    json_text(json, "visibility", group->hidden ? "after_published" : "visible");
    write_output(json, &text);
    json_close_object(json);
}

void gradescope_write(struct buf *out, const struct student_result *result)
{
    struct json json = {.out = out};
    struct buf text = {0};

    json_open_document(&json, 1);
    describe_submission(&text, result);
    write_output(&json, &text);
    if (result->has_score)
        json_fixed(&json, "score", result->score, MARK_PLACES);
    json_open_array(&json, "tests");
    for (size_t i = 0; result->has_score && i < result->group_count; i++)
        if (result->groups[i].rule ||
            (student_result_tally(result, i).count && !student_result_serves_rules(result, i)))
            write_group(&json, result, i);
    if (!result->has_score) {
        json_open_object(&json, NULL);
        json_text(&json, "name", "NOT GRADED");
        json_text(&json, "status", "failed");
        json_close_object(&json);
    }
    json_close_array(&json);
    json_close_object(&json);
}
