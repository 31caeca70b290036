#include "harness/report/marks_table.h"

const char *marks_table_state(const struct group_result *group)
{
    static const char *const states[RULE_STATE_COUNT] = {
        [RULE_KEPT] = "kept",
        [RULE_BROKEN] = "broken",
        [RULE_HIDDEN] = "hidden by a fault",
        [RULE_UNREACHED] = "never reached",
    };

    if (group->rule->state == RULE_HIDDEN && group->score < group->max_score)
        return "too little works to tell";
    return states[group->rule->state];
}

static void add_group(struct strlist *cells, const struct student_result *result, size_t index)
{
    const struct group_result *group = &result->groups[index];
    struct group_tally tally = student_result_tally(result, index);

    if (!(tally.count || group->by_hand || group->rule) ||
        student_result_serves_rules(result, index))
        return;
    strlist_printf(cells, "%s%s", group->name, group->hidden ? " (hidden)" : "");
    if (group->by_hand)
        strlist_add(cells, group->is_unmarked ? "not marked yet" : "marked by hand");
    else if (group->rule)
        strlist_add(cells, marks_table_state(group));
    else
        strlist_printf(cells, "%zu of %zu", tally.right, tally.count);
    strlist_printf(cells, "%s of %s", group->is_unmarked ? "?" : mark_text(group->score).text,
                   mark_text(group->max_score).text);
}

void marks_table_cells(struct strlist *cells, const struct student_result *result)
{
    if (result->problem && (!result->has_score ||
                            !(result->score || result->deduction_count || result->is_provisional)))
        return;
    for (size_t i = 0; i < result->group_count; i++)
        add_group(cells, result, i);
    for (size_t i = 0; i < result->deduction_count; i++) {
        int64_t added = -result->deductions[i].points;

        strlist_add(cells, result->deductions[i].reason);
        strlist_add(cells, "");
        strlist_printf(cells, "%s%s", added > 0 ? "+" : "", mark_text(added).text);
    }
}
