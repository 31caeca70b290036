#include "core/base/mem.h"
#include "core/base/number.h"
#include "harness/grade/grader.h"

#include <stdlib.h>

enum {
    MOST_SLIPS_CHARGED = 5
};

/* Rounded down, so that full marks always mean every case. */
static int64_t share_of(int64_t points, size_t cases, struct group_tally tally)
{
    return tally.count ? points * (int64_t)cases / (int64_t)tally.count : 0;
}

static bool is_excused(const struct student_result *result, size_t group)
{
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].group == group && result->cases[i].is_excused)
            return true;
    return false;
}

/* The points of those that are excused go to the rest that have cases, in proportion. */
static void list_groups(struct student_result *result, const struct assignment *assignment)
{
    int64_t played = 0, kept = 0, seen = 0, given = 0;

    for (size_t i = 0; i < assignment->group_count; i++) {
        result->max_score += assignment->groups[i].points;
        if (assignment->groups[i].by_hand)
            continue;
        played += assignment->groups[i].points;
        kept += is_excused(result, i) ? 0 : assignment->groups[i].points;
    }
    for (size_t i = 0; i < assignment->group_count; i++) {
        const struct group *group = &assignment->groups[i];
        bool by_hand = group->by_hand && group->points;

        seen += by_hand || is_excused(result, i) ? 0 : group->points;

        int64_t due = kept ? played * seen / kept : 0;

        ARRAY_PUSH(result->groups, result->group_count,
                   (struct group_result){.name = string_copy(group->name),
                                         .rule = student_result_rule(result, group->rule),
                                         .hidden = group->hidden,
                                         .by_hand = by_hand,
                                         .is_unmarked = by_hand,
                                         .max_score = by_hand ? group->points : due - given});
        result->is_provisional |= by_hand;
        given = due;
        if (is_excused(result, i) && group->points)
            strlist_printf(&result->notes,
                           "the group \"%s\" has no driver in this language, so its points are "
                           "spread over the others",
                           group->name);
    }
}

/* Takes over reason. No score goes below zero. */
static void deduct(struct student_result *result, int64_t points, char *reason)
{
    points = number_least(points, result->score);
    if (points)
        student_result_adjust(result, -points, reason);
    else
        free(reason);
}

/* The share is lost once. A slip in a few cases costs at most half of their points, or a program
 * could gain by getting those cases wrong. A share above a half asks for more, and gets it. */
static int64_t format_cost(int64_t share, int64_t max_score, int64_t points_with_slips)
{
    int64_t most = number_most(share, WHOLE_SHARE / 2);

    return number_least(max_score * share, points_with_slips * most) / WHOLE_SHARE;
}

static void charge_for_names(struct student_result *result, const struct assignment *assignment)
{
    for (size_t i = 0; i < result->memo.missing_names.count; i++) {
        const char *name = result->memo.missing_names.items[i];

        strlist_printf(&result->notes,
                       "the assignment asks for the name %s, which the source does not define%s",
                       name, assignment->missing_name_cost ? "" : "; this costs no points");
        deduct(result, assignment->missing_name_cost, string_printf("%s is not defined", name));
    }
}

/* A program that mostly fails gets no benefit of the doubt: the rules that its faults hide earn, in
 * all, no more than the points of those that are kept less those that are broken. */
static void score_rules(struct student_result *result)
{
    struct group_result *end = result->groups + result->group_count;
    int64_t margin = 0;

    for (struct group_result *group = result->groups; group < end; group++)
        if (group->rule && group->rule->state == RULE_KEPT)
            margin += group->score = group->max_score;
        else if (group->rule && group->rule->state == RULE_BROKEN)
            margin -= group->max_score;
    for (struct group_result *group = result->groups; group < end && margin > 0; group++)
        if (group->rule && group->rule->state == RULE_HIDDEN)
            margin -= group->score = number_least(group->max_score, margin);
}

static void score_cases(struct student_result *result, size_t index)
{
    struct group_tally tally = student_result_tally(result, index);
    struct group_result *group = &result->groups[index];

    if (tally.count)
        group->score = share_of(group->max_score, tally.right, tally);
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].group == index && result->cases[i].standing.metric && !tally.right)
            group->score = group->max_score * result->cases[i].standing.share / STANDING_ONE;
}

/* What a group's cases with a slip have earned. */
static int64_t at_stake(const struct group_result *group, struct group_tally tally, size_t slips)
{
    return slips ? group->score - share_of(group->max_score, tally.right - slips, tally) : 0;
}

/* Whether the group has the live case, which is the last, and that only repeats a slip of white
 * space from another case. */
static bool repeats_slip(const struct student_result *result, const struct assignment *assignment,
                         size_t group)
{
    size_t slips = 0, count = result->case_count;

    for (size_t i = 0; i < count; i++)
        slips += result->cases[i].judgement.verdict == VERDICT_FORMAT;
    return slips > 1 && count == assignment->case_count &&
           assignment->cases[count - 1].kind == CASE_LIVE &&
           result->cases[count - 1].group == group &&
           result->cases[count - 1].judgement.verdict == VERDICT_FORMAT;
}

/* Slips of wording cost no more than getting their cases wrong would. */
static void charge_for_slips(struct student_result *result, const struct assignment *assignment)
{
    int64_t misspaced = 0, reworded = result->rule_count ? result->score : 0;
    size_t count = result->slips.count;

    for (size_t i = 0; i < result->group_count; i++) {
        struct group_tally tally = student_result_tally(result, i);

        tally.misspaced -= repeats_slip(result, assignment, i);
        misspaced += tally.misspaced && student_result_serves_rules(result, i)
                         ? result->score
                         : at_stake(&result->groups[i], tally, tally.misspaced);
        reworded += at_stake(&result->groups[i], tally, tally.reworded);
    }
    deduct(result, format_cost(assignment->format_share, result->max_score, misspaced),
           string_copy("white space differs"));
    deduct(result,
           number_least(reworded, mark_share(result->max_score,
                                             assignment->wording_cost *
                                                 number_least((int64_t)count, MOST_SLIPS_CHARGED))),
           string_printf("%zu slip%s of wording", count, count == 1 ? "" : "s"));
}

void rubric_apply(struct student_result *result, const struct assignment *assignment)
{
    result->memo.exam_notes = result->notes.count;
    for (size_t i = 0; i < result->case_count; i++)
        result->verdict = verdict_worse(result->verdict, result->cases[i].judgement.verdict);
    result->has_score = result->verdict != VERDICT_ERROR;
    list_groups(result, assignment);
    score_rules(result);
    for (size_t i = 0; i < assignment->group_count; i++) {
        score_cases(result, i);
        result->score += result->groups[i].score;
    }
    charge_for_slips(result, assignment);
    charge_for_names(result, assignment);
}
