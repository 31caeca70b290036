/* Forgiving a program's wording. */
#include "harness/grade/exam.h"

#include <stdlib.h>

struct hearing {
    struct testimony *all;
    size_t count;
    struct capture *of_witnesses;
};

static bool may_reword(const struct exam *exam, size_t index)
{
    return exam_is_wrong(exam, index) && !exam_stand(exam, index)->checker;
}

/* A program that should have ended may also be waiting because it missed its cue. One that ends in
 * silence when it gets Enter was only pausing. */
static int confirm_pause(struct exam *exam, size_t index, char *prompt, struct error *err)
{
    const struct test_case *test = &exam->assignment->cases[index].test;
    struct case_script script = {0};
    struct run_player player = player_of_script(&script);
    struct capture capture;

    for (size_t i = 0; i <= test->script.count; i++)
        case_script_add(&script,
                        i < test->script.count ? buf_span(&test->script.lines[i]) : span_of(""));

    int rc = program_run(&capture, exam_stand(exam, index)->program, &test->setting, &player, err);

    if (rc == 0) {
        if (!capture.wanted_more && ending_is_clean(capture.ending) &&
            !span_trim(log_last_output(&capture.log)).len)
            exam->wording.pause = string_copy(prompt);
        capture_release(&capture);
    }
    case_script_release(&script);
    free(prompt);
    return rc;
}

static int find_pause(struct exam *exam, struct error *err)
{
    for (size_t i = 0; i < exam->assignment->case_count; i++) {
        char *prompt = may_reword(exam, i) ? wording_guess_pause(&exam->assignment->cases[i].test,
                                                                 &exam->captures[i])
                                           : NULL;

        if (prompt)
            return confirm_pause(exam, i, prompt, err);
    }
    return 0;
}

static void hear(struct hearing *hearing, const struct exam *exam,
                 const struct assignment_case *asked, const struct capture *capture)
{
    ARRAY_PUSH(
        hearing->all, hearing->count,
        (struct testimony){&asked->test, capture, exam->assignment->groups[asked->group].hidden});
}

/* Once the program has passed a limit, the rest are heard as if it had printed nothing. */
static int hear_witnesses(struct hearing *hearing, const struct exam *exam, struct error *err)
{
    const struct assignment *assignment = exam->assignment;
    bool plays = !exam->captures[0].ending.limit && exam->literals.count;

    for (size_t i = 0; i < assignment->witness_count; i++) {
        struct capture *capture = &hearing->of_witnesses[i];

        if (plays && program_play(capture, exam_stand(exam, 0)->program,
                                  &assignment->witnesses[i].test, err) != 0)
            return -1;
        plays &= !capture->ending.limit;
        hear(hearing, exam, &assignment->witnesses[i], capture);
    }
    return 0;
}

static int learn(struct exam *exam, struct error *err)
{
    const struct assignment *assignment = exam->assignment;
    struct hearing hearing = {.of_witnesses =
                                  mem_alloc(assignment->witness_count, sizeof(struct capture))};

    for (size_t i = 0; i < assignment->case_count; i++)
        if (!exam_stand(exam, i)->checker)
            hear(&hearing, exam, &assignment->cases[i],
                 case_result_earns_points(&exam->result->cases[i]) ? NULL : &exam->captures[i]);

    int rc = hear_witnesses(&hearing, exam, err);

    if (rc == 0)
        wording_learn(&exam->wording, hearing.all, hearing.count, &exam->literals);
    for (size_t i = 0; i < assignment->witness_count; i++)
        capture_release(&hearing.of_witnesses[i]);
    free(hearing.of_witnesses);
    free(hearing.all);
    return rc;
}

int exam_reword(struct exam *exam, struct error *err)
{
    const struct assignment *assignment = exam->assignment;
    bool forgives = assignment->wording_cost != WORDING_IS_WRONG, is_needed = false;

    exam->wording.free = assignment->free_wording.count ? &assignment->free_wording : NULL;
    for (size_t i = 0; i < assignment->case_count; i++)
        is_needed |= may_reword(exam, i);
    if (!is_needed || !(forgives || exam->wording.free))
        return 0;
    if (forgives)
        sources_list_literals(&exam->literals, &exam->stands->shown->sources);
    if ((forgives && find_pause(exam, err) != 0) || learn(exam, err) != 0)
        return -1;
    for (size_t i = 0; i < assignment->case_count; i++) {
        struct judgement *judgement = &exam->result->cases[i].judgement;

        if (!may_reword(exam, i))
            continue;
        judgement_release(judgement);
        *judgement = wording_judge(&exam->slips, &exam->wording, &assignment->cases[i].test,
                                   &exam->captures[i]);
    }
    return 0;
}
