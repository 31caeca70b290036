#include "harness/report/feedback.h"

#include "core/base/words.h"
#include "harness/format/escape.h"
#include "harness/format/table.h"
#include "harness/report/cases.h"
#include "harness/report/marks_table.h"

#include <stdlib.h>

enum {
    FAILURES_IN_A_LINE = 10
};

void feedback_write_list(struct buf *out, const char *heading, const struct strlist *items)
{
    if (items->count)
        buf_printf(out, "\n%s\n", heading);
    for (size_t i = 0; i < items->count; i++)
        escape_after(out, "  - ", span_of(items->items[i]));
}

char *feedback_command(const struct student_result *result, const struct case_result *played,
                       const struct feedback_style *style)
{
    bool is_saved =
        style->saved && (style->saves_each ? played->example.transcript != NULL
                                           : &played->example == student_result_example(result));
    struct buf command = {0};

    if (!style->command || result->groups[played->group].hidden ||
        !(case_result_failed(played) || played->example.game) ||
        (played->is_seeded && !style->has_seed && !is_saved))
        return NULL;
    buf_printf(&command, "%s %s ", style->command, is_saved ? "--transcript" : "--case");
    words_quote(&command, is_saved ? style->saved : played->name);
    return buf_take(&command);
}

/* The caller frees it. */
static char *say_again(const struct student_result *result, const struct case_result *played,
                       const struct feedback_style *style)
{
    char *command = feedback_command(result, played, style);
    char *again = command ? string_printf("to see it again: %s", command) : NULL;

    free(command);
    return again;
}

static bool is_shown(const struct shown_failures *shown, const struct case_result *played)
{
    for (size_t i = 0; i < shown->count; i++)
        if (shown->cases[i] == played)
            return true;
    return false;
}

/* How much there is to show. A hidden case has neither. */
static int detail_of(const struct case_result *played)
{
    return played->example.transcript ? 2 : played->judgement.difference.line > 0;
}

/* The list of slips speaks for wording, and the rules for the games that serve them. */
static bool stands_alone(const struct student_result *result, const struct case_result *played)
{
    enum verdict verdict = played->judgement.verdict;

    return case_result_failed(played) && verdict != VERDICT_WORDING &&
           (!student_result_serves_rules(result, played->group) || verdict == VERDICT_ERROR ||
            (verdict == VERDICT_FORMAT && played->example.game));
}

struct shown_failures feedback_choose_shown(const struct student_result *result)
{
    struct shown_failures shown = {0};

    for (size_t i = 0; i < result->group_count && shown.count < RULES_IN_FULL; i++)
        if (result->groups[i].rule && result->groups[i].rule->evidence)
            shown.cases[shown.count++] = result->groups[i].rule->evidence;

    size_t most = shown.count + FAILURES_IN_FULL;

    for (int verdict = VERDICT_ERROR; verdict > 0 && shown.count < most; verdict--) {
        const struct case_result *best = NULL;

        for (size_t i = 0; i < result->case_count; i++) {
            const struct case_result *played = &result->cases[i];

            if (stands_alone(result, played) && (int)played->judgement.verdict == verdict &&
                !is_shown(&shown, played) && (!best || detail_of(played) > detail_of(best)))
                best = played;
        }
        if (best)
            shown.cases[shown.count++] = best;
    }
    return shown;
}

void feedback_list_slips(struct strlist *out, const struct student_result *result)
{
    strlist_add_all(out, &result->slips);
    for (size_t i = 0; i < result->case_count && out->count == result->slips.count; i++)
        if (result->cases[i].judgement.spacing)
            strlist_printf(out, "in %s, %s", result->cases[i].name,
                           result->cases[i].judgement.spacing);
}

static void write_other_failures(struct buf *out, const struct student_result *result,
                                 const struct shown_failures *shown)
{
    struct table table = {.align = "lll", .indent = 2};
    size_t others = 0;

    for (size_t i = 0; i < result->case_count; i++) {
        const struct case_result *played = &result->cases[i];

        if (!stands_alone(result, played) || is_shown(shown, played) ||
            ++others > FAILURES_IN_A_LINE)
            continue;
        TABLE_CELLS(&table, verdict_names[played->judgement.verdict], played->name,
                    played->judgement.reason ? played->judgement.reason : "");
    }
    if (table.cells.count)
        buf_add_text(out, "\nOther failures:\n");
    table_finish(out, &table);
    if (others > FAILURES_IN_A_LINE)
        buf_printf(out, "  and %zu more\n", others - FAILURES_IN_A_LINE);
}

static void write_failures(struct buf *out, const struct student_result *result,
                           const struct feedback_style *style)
{
    struct shown_failures shown = feedback_choose_shown(result);

    for (size_t i = 0; i < shown.count; i++) {
        char *again = say_again(result, shown.cases[i], style);

        buf_add_byte(out, '\n');
        case_write_heading(out, shown.cases[i], student_result_lost_rule(result, shown.cases[i]),
                           style->colour);
        case_write_details(out, shown.cases[i], again);
        free(again);
    }
    write_other_failures(out, result, &shown);
}

static void write_problem(struct buf *out, const struct student_result *result)
{
    buf_add_text(out, result->verdict == VERDICT_ERROR ? "\nplaytest could not grade this:\n"
                                                       : "\nThere is no program to run:\n");
    escape_each_after(out, "    ", span_of(result->problem));
}

static void write_marks(struct buf *out, const struct student_result *result)
{
    struct table table = {.align = "lrr", .indent = 2};
    struct strlist cells = {0};

    marks_table_cells(&cells, result);
    if (cells.count == 0)
        return;
    TABLE_CELLS(&table, result->rule_count ? "rule" : "group",
                result->rule_count ? "result" : "cases right", "points");
    for (size_t i = 0; i < cells.count; i++)
        table_cell(&table, "%s", cells.items[i]);
    buf_add_byte(out, '\n');
    table_finish(out, &table);
    strlist_release(&cells);
}

static void write_total(struct buf *out, const struct student_result *result, bool colour)
{
    buf_add_byte(out, '\n');
    verdict_write(out, result->verdict, colour);
    if (result->has_score)
        buf_printf(out, " %s of %s points%s", mark_text(result->score).text,
                   mark_text(result->max_score).text, result->is_provisional ? " so far" : "");
    else
        buf_add_text(out, " not graded; this is not a zero");
    if (result->override) {
        buf_add_text(out, "; ");
        escape_line(out, span_of(result->override));
    }
    buf_add_byte(out, '\n');
}

void feedback_write_text(struct buf *out, const struct student_result *result,
                         const struct feedback_style *style)
{
    char *label = student_label(result->name, result->id);
    struct strlist slips = {0};

    escape_line(out, span_of(label));
    free(label);
    if (result->language) {
        buf_add_text(out, ", in ");
        escape_line(out, span_of(result->language));
    }
    buf_add_text(out, result->late ? ", late\n" : "\n");
    feedback_write_list(out, "Repairs made:", &result->repairs);
    feedback_write_list(out, "Notes:", &result->notes);
    if (result->problem)
        write_problem(out, result);
    write_failures(out, result, style);
    feedback_list_slips(&slips, result);
    feedback_write_list(out, "Slips, each charged once:", &slips);
    strlist_release(&slips);
    write_marks(out, result);
    write_total(out, result, style->colour);
}

void feedback_fill_suite(struct suite *suite, const struct student_result *result,
                         const struct feedback_style *style)
{
    if (result->problem) {
        struct buf reason = {0};

        student_result_reason(&reason, result);
        judgement_add_to_suite(
            suite, verdict_names[result->verdict],
            &(struct judgement){.verdict = result->verdict, .reason = reason.data},
            result->problem);
        buf_release(&reason);
    }
    for (size_t i = 0; i < result->case_count; i++) {
        char *again = say_again(result, &result->cases[i], style);

        case_add_to_suite(suite, &result->cases[i], again);
        free(again);
    }
}
