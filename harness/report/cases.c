#include "harness/report/cases.h"

#include "harness/format/escape.h"

#include <stdlib.h>
#include <string.h>

#define INDENT "    "

static void add_row(struct buf *out, const char *label, size_t number, const char *line)
{
    buf_printf(out, INDENT "%-8s ", label);
    if (number)
        buf_printf(out, "%4zu |", number);
    else
        buf_add_text(out, "     |");
    buf_add_text(out, *line ? " " : "");
    escape_spaces(out, span_of(line));
    buf_add_byte(out, '\n');
}

static void add_expected(struct buf *out, const struct strlist *lines)
{
    if (lines->count == 0)
        buf_add_text(out, INDENT "expected        (no more output)\n");
    for (size_t i = 0; i < lines->count; i++)
        add_row(out, i ? "" : "expected", 0, lines->items[i]);
}

static void add_actual(struct buf *out, const struct difference *difference)
{
    if (difference->actual.count == 0)
        buf_add_text(out, INDENT "actual          (no more output)\n");
    for (size_t i = 0; i < difference->actual.count; i++) {
        add_row(out, i ? "" : "actual", difference->line + i, difference->actual.items[i]);
        if (i == 0)
            buf_printf(out, INDENT "%*s^\n", (int)(difference->column + strlen("expected 1234 | ")),
                       "");
    }
}

void difference_write_typed(struct buf *out, const struct difference *difference)
{
    if (difference->turn == 0)
        buf_add_text(out, "nothing");
    if (difference->turn > difference->typed.count)
        buf_printf(out, "%zu lines, then ", difference->turn - difference->typed.count);
    for (size_t i = 0; i < difference->typed.count; i++) {
        const char *line = difference->typed.items[i];

        buf_add_text(out, i ? ", " : "");
        escape_spaces(out, span_of(line));
        buf_add_text(out, *line ? "" : "(empty line)");
    }
}

void judgement_write_text(struct buf *out, const struct judgement *judgement)
{
    const struct difference *difference = &judgement->difference;

    if (judgement->reason)
        escape_after(out, INDENT, span_of(judgement->reason));
    for (size_t i = 0; i < judgement->details.count; i++) {
        buf_add_text(out, INDENT "  > ");
        escape_text(out, span_of(judgement->details.items[i]));
        buf_add_byte(out, '\n');
    }
    if (difference->line == 0)
        return;
    buf_add_byte(out, '\n');
    for (size_t i = 0; i < difference->context.count; i++)
        add_row(out, "", difference->line - difference->context.count + i,
                difference->context.items[i]);
    add_expected(out, &difference->expected);
    add_actual(out, difference);
    buf_add_text(out, "\n" INDENT "(each · is a space)\n" INDENT "typed so far: ");
    difference_write_typed(out, difference);
    buf_add_byte(out, '\n');
}

void judgement_add_to_suite(struct suite *suite, const char *name,
                            const struct judgement *judgement, const char *details)
{
    enum verdict verdict = judgement->verdict;
    enum outcome outcome = verdict == VERDICT_PASS    ? OUTCOME_PASSED
                           : verdict == VERDICT_ERROR ? OUTCOME_ERROR
                                                      : OUTCOME_FAILED;
    char *summary =
        string_printf("%s: %s", verdict_names[verdict], judgement->reason ? judgement->reason : "");

    suite_add(suite, name, outcome, summary, details);
    free(summary);
}

void verdict_write(struct buf *out, enum verdict verdict, bool colour)
{
    const char *start = verdict == VERDICT_PASS   ? "\033[32m"
                        : verdict < VERDICT_WRONG ? "\033[33m"
                                                  : "\033[31m";

    buf_printf(out, "%s%-7s%s", colour ? start : "", verdict_names[verdict],
               colour ? "\033[0m" : "");
}

char *case_title(const struct case_result *played, const struct group_result *lost)
{
    if (!lost)
        return string_printf("%s%s", played->name,
                             played->example.is_smaller ? ", made smaller" : "");
    return string_printf("%s (%s points)%s%s", lost->name, mark_text(lost->max_score).text,
                         played->example.is_smaller ? "" : ", in ",
                         played->example.is_smaller ? "" : played->name);
}

void case_write_heading(struct buf *out, const struct case_result *played,
                        const struct group_result *lost, bool colour)
{
    char *title = case_title(played, lost);

    verdict_write(out, played->judgement.verdict, colour);
    buf_add_byte(out, ' ');
    escape_line(out, span_of(title));
    free(title);
    buf_add_text(out, played->was_updated ? " (updated)\n" : "\n");
}

static void add_line(struct buf *out, const char *label, const char *text)
{
    if (text)
        escape_after(out, label, span_of(text));
}

void case_write_details(struct buf *out, const struct case_result *played, const char *again)
{
    const struct example *example = &played->example;

    if (played->judgement.verdict == VERDICT_PASS)
        return;
    add_line(out, "    the rule: ", example->rule);
    add_line(out, "    a game that shows it: ", example->game);
    judgement_write_text(out, example->game ? &example->judgement : &played->judgement);
    add_line(out, "    ", played->note);
    if (again)
        buf_printf(out, "    %s\n", again);
}

void case_add_to_suite(struct suite *suite, const struct case_result *played, const char *again)
{
    struct buf details = {0};

    case_write_details(&details, played, again);
    if (played->skipped)
        suite_add(suite, played->name, OUTCOME_SKIPPED, played->judgement.reason, NULL);
    else
        judgement_add_to_suite(suite, played->name, &played->judgement, buf_text(&details));
    buf_release(&details);
}
