/* One program's cases: captures to verdicts. */
#ifndef PLAYTEST_GRADE_EXAM_H
#define PLAYTEST_GRADE_EXAM_H

#include "harness/case/wording.h"
#include "harness/grade/results.h"
#include "harness/grade/stand.h"

/* By the stand's checker, if it has one. Fails only as program_run() does. */
int exam_judge(struct case_result *out, const struct capture *capture, const struct stand *stand,
               const struct test_case *test, struct error *err);

/* If the line that made a case wrong came from stderr, adds that to the reason. A terminal mixes
 * the two streams, so it takes another run to tell. */
void exam_trace_line(struct judgement *judgement, struct program *program,
                     const struct test_case *test);

/* result lists the assignment's cases, in order, as skipped. Plays them, finds the slips of wording
 * and the rules that are broken, and gives examples to the failures that feedback shows in full.
 * A case that passed in the earlier memo, unless that is NULL, is not played again. Fails only as
 * program_run() does. */
int exam_sit(struct student_result *result, const struct assignment *assignment,
             const struct stands *stands, const struct memo *earlier, struct error *err);

/* The steps of that, in order, each in a file of its own. */

struct exam {
    const struct assignment *assignment;
    const struct stands *stands;
    struct student_result *result;
    struct capture *captures; /* of each case that was played and has not passed */
    unsigned kept_live;       /* the clauses that games of the program's own deals kept */
    struct literals literals;
    struct wording wording;
    uint64_t slips; /* the set of those that some case had */
};

static inline const struct stand *exam_stand(const struct exam *exam, size_t index)
{
    return &exam->stands->of_group[exam->assignment->cases[index].group];
}

/* Whether a case with a script has yet to be judged. */
static inline bool exam_is_due(const struct exam *exam, size_t index)
{
    enum case_kind kind = exam->assignment->cases[index].kind;

    return exam->result->cases[index].skipped && kind != CASE_LIVE && kind != CASE_CONTEST &&
           exam_stand(exam, index)->program;
}

static inline bool exam_is_wrong(const struct exam *exam, size_t index)
{
    const struct case_result *played = &exam->result->cases[index];

    return !played->skipped && played->judgement.verdict >= VERDICT_WRONG &&
           played->judgement.verdict != VERDICT_ERROR && exam_stand(exam, index)->program &&
           (exam->assignment->cases[index].kind < CASE_LIVE ||
            exam->assignment->cases[index].kind == CASE_REPLAYED);
}

/* Plays the cases that are due, at a bounded cost if the program hangs. */
int exam_play_rounds(struct exam *exam, struct error *err);

/* Whether that stopped a case early and took it to hang. */
bool exam_was_cut_short(const struct exam *exam, size_t index);

/* Learns the program's wording, and judges the cases that were wrong again. */
int exam_reword(struct exam *exam, struct error *err);

/* The case in which a program chooses its own deal, under several draws. */
int exam_play_live(struct exam *exam, size_t index, struct error *err);

/* Has the program play a contest's games as a bot. It passes only with all of the points. */
int exam_play_contest(struct case_result *out, const struct program *program,
                      const struct assignment *assignment, struct error *err);

/* Fills in the result's rules. */
void exam_mark_rules(struct exam *exam);

/* Neither of these changes a verdict or a mark. The second adds notes on likely causes. */
void exam_give_examples(const struct exam *exam);
void exam_give_hints(const struct exam *exam);

/* Reports as skipped each case that never got its full time. */
void exam_mark_forfeits(const struct exam *exam);

#endif
