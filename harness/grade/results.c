#include "harness/grade/results.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_PLAIN_NAME = 64,
    NAME_HASH_DIGITS = 12,
};

struct group_tally student_result_tally(const struct student_result *result, size_t group)
{
    struct group_tally tally = {0};

    for (size_t i = 0; i < result->case_count; i++) {
        const struct case_result *played = &result->cases[i];

        if (played->group != group || played->is_excused)
            continue;
        tally.count++;
        tally.right += case_result_earns_points(played);
        tally.exact += !played->skipped && played->judgement.verdict == VERDICT_PASS;
    }
    return tally;
}

const struct case_result *student_result_first_failure(const struct student_result *result)
{
    for (size_t i = 0; result->verdict != VERDICT_PASS && i < result->case_count; i++)
        if (!result->cases[i].skipped && result->cases[i].judgement.verdict == result->verdict)
            return &result->cases[i];
    return NULL;
}

const struct example *student_result_example(const struct student_result *result)
{
    const struct example *worst = NULL;

    for (size_t i = 0; i < result->case_count; i++) {
        const struct example *example = &result->cases[i].example;

        if (example->transcript &&
            (!worst || example->judgement.verdict > worst->judgement.verdict))
            worst = example;
    }
    return worst;
}

/* A compiler's first line is often only a place; the one that says "error" has the news. */
struct span build_failure_line(const char *problem)
{
    struct span rest = span_of(problem), first = span_cut(&rest, '\n');

    for (rest = span_of(problem); rest.len;) {
        struct span line = span_cut(&rest, '\n');

        if (span_find(line, span_of("error")) != SPAN_NOT_FOUND ||
            span_find(line, span_of("Error")) != SPAN_NOT_FOUND)
            return line;
    }
    return first;
}

void student_result_reason(struct buf *out, const struct student_result *result)
{
    const struct case_result *failure = student_result_first_failure(result);

    if (result->problem)
        buf_add(out, span_trim(build_failure_line(result->problem)));
    else if (failure && failure->judgement.reason)
        buf_printf(out, "%s: %s", failure->name, failure->judgement.reason);
}

void student_result_redact(struct student_result *result)
{
    for (size_t i = 0; i < result->case_count; i++) {
        struct case_result *played = &result->cases[i];
        enum verdict verdict = played->judgement.verdict;

        if (!result->groups[played->group].hidden || played->skipped || verdict == VERDICT_PASS)
            continue;
        judgement_release(&played->judgement);
        played->judgement = (struct judgement){
            .verdict = verdict,
            .reason = string_copy("this case is hidden, so its details are not shown"),
        };
    }
}

void case_result_release(struct case_result *played)
{
    free(played->note);
    free(played->name);
    judgement_release(&played->judgement);
    free(played->example.game);
    free(played->example.rule);
    free(played->example.transcript);
    judgement_release(&played->example.judgement);
}

void student_result_release(struct student_result *result)
{
    for (size_t i = 0; i < result->group_count; i++)
        free(result->groups[i].name);
    for (size_t i = 0; i < result->deduction_count; i++)
        free(result->deductions[i].reason);
    for (size_t i = 0; i < result->case_count; i++)
        case_result_release(&result->cases[i]);
    free(result->cases);
    free(result->groups);
    free(result->deductions);
    free(result->id);
    free(result->name);
    free(result->problem);
    free(result->language);
    free(result->override);
    strlist_release(&result->repairs);
    strlist_release(&result->notes);
    *result = (struct student_result){0};
}

char *student_file_name(const char *id)
{
    struct buf name = {0};

    for (size_t i = 0; id[i] && i < LONGEST_PLAIN_NAME; i++) {
        bool is_plain =
            ascii_is_letter(id[i]) || ascii_is_digit(id[i]) || (i > 0 && strchr("-.", id[i]));

        buf_add_byte(&name, (char)(is_plain ? id[i] : '_'));
    }
    if (name.len && span_is(buf_span(&name), id))
        return buf_take(&name);

    /* No plain name has a '~'. */
    buf_printf(&name, "~%.*s", NAME_HASH_DIGITS, sha256_of(span_of(id)).hex);
    return buf_take(&name);
}

void run_info_release(struct run_info *run)
{
    free(run->playtest);
    free(run->assignment);
    free(run->title);
    free(run->layout);
    strlist_release(&run->protections);
    strlist_release(&run->unplaced);
    *run = (struct run_info){0};
}
