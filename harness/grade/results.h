/* What grading found, as plain data that every report reads. Any text may be a student's, so
 * escape all of it. Nothing here holds a date, a duration or a path of this machine. */
#ifndef PLAYTEST_GRADE_RESULTS_H
#define PLAYTEST_GRADE_RESULTS_H

#include "core/base/sha256.h"
#include "harness/assignment/mark.h"
#include "harness/case/judge.h"

#include <stdint.h>

enum {
    FAILURES_IN_FULL = 2, /* in one student's feedback, besides */
    RULES_IN_FULL = 16,
};

/* A game to show in place of a case that failed: the smallest found that fails in the same way.
 * {0} is none. */
struct example {
    char *game;      /* "run with the argument do and type o, d" */
    char *rule;      /* "the game should go on until the 7th miss"; NULL if none is sure */
    bool is_smaller; /* than its case */
    char *transcript;
    struct judgement judgement;
};

#define STANDING_PLACES 6
#define STANDING_ONE 1000000

/* How a bot played in a contest. Fractions are whole numbers of millionths. {0} is none. */
struct standing {
    char *metric;
    bool more_is_better;
    uint64_t games, forfeits;
    int64_t mean, standard_error;
    int64_t share; /* of its group's points */
};

struct case_result {
    char *name;
    size_t group;
    struct judgement judgement;
    bool skipped;    /* it was not played, and earns nothing; the judgement's reason says why */
    bool is_excused; /* it was skipped, and its points go to the other groups */
    bool is_seeded;  /* another seed makes another game of it */

    bool timed_by_silence;
    struct example example;
    struct standing standing;

    bool was_updated; /* by `replay --update` */
    char *note;       /* why it was not, or NULL */
};

/* White space and wording are charged for apart, so they do. */
static inline bool case_result_earns_points(const struct case_result *played)
{
    return !played->skipped && played->judgement.verdict < VERDICT_WRONG;
}

static inline bool case_result_failed(const struct case_result *played)
{
    return !played->skipped && played->judgement.verdict != VERDICT_PASS;
}

/* What the games showed of one of their handout's rules. */
struct rule_result {
    char *name;
    unsigned clause; /* the game's own number for it, which is not stored */
    enum rule_state {
        RULE_KEPT,
        RULE_BROKEN,
        RULE_HIDDEN,    /* by other faults */
        RULE_UNREACHED, /* the program had always stopped by then */
        RULE_STATE_COUNT,
    } state;
    const struct case_result *evidence; /* of a breach, if a student may see one; or NULL */
};

extern const char *const rule_state_names[RULE_STATE_COUNT];

struct group_result {
    char *name;
    const struct rule_result *rule; /* for which it gives its points; or NULL */
    bool hidden;
    bool by_hand, is_unmarked; /* the second until the teacher has given its mark */
    int64_t score, max_score;
};

/* Points taken off the groups' total. Those that a teacher adds are negative. */
struct deduction {
    char *reason;
    int64_t points;
};

/* What lets a result be marked again without playing it all again. No report shows it. */
struct memo {
    struct sha256_digest exam; /* the assignment's */
    struct strlist passes;     /* the digests of the cases that passed as they were */
    struct strlist missing_names;
    size_t exam_notes; /* how many of the notes came before the marks */
};

struct student_result {
    char *id, *name;
    bool late;
    size_t days_late;   /* 0 if that is unknown */
    int64_t late_share; /* a percentage of max_score, for student_result_charge_late() */
    struct sha256_digest submission;

    enum verdict verdict;
    char *problem;  /* for `build` and `error`, why; it may have many lines. Otherwise NULL */
    char *language; /* or NULL */
    struct strlist repairs; /* what was changed to make the program run */
    struct strlist notes;   /* anything else that the student should know */

    struct strlist slips; /* of wording, a sentence for each */

    bool has_score;      /* false for `error`, unless the teacher has set a score */
    bool is_provisional; /* marks by hand are still to come */
    int64_t score, max_score;
    char *override; /* NULL, or a sentence saying that the teacher changed the score, and why */

    struct group_result *groups;
    size_t group_count;
    struct deduction *deductions;
    size_t deduction_count;
    struct case_result *cases; /* every case of the assignment, whatever the verdict */
    size_t case_count;
    struct rule_result *rules; /* all of the game's, if the assignment marks by any */
    size_t rule_count;
    struct memo memo;
};

/* How many cases a group has, how many of them earn points, and how many of those pass or have
 * each kind of slip. */
struct group_tally {
    size_t count, right, exact, misspaced, reworded;
};

struct group_tally student_result_tally(const struct student_result *result, size_t group);

/* NULL if there is none of that name. */
const struct rule_result *student_result_rule(const struct student_result *result,
                                              const char *name);

/* The group whose rule a case is the evidence against, or NULL. */
const struct group_result *student_result_lost_rule(const struct student_result *result,
                                                    const struct case_result *played);

/* Whether a group's cases are worth nothing themselves, and serve to show the rules. */
bool student_result_serves_rules(const struct student_result *result, size_t group);

/* The evidence against the first rule that is lost, or else the first case that was played and has
 * the student's verdict; NULL if none failed. */
const struct case_result *student_result_first_failure(const struct student_result *result);

/* The example of that failure, or else of the worst that has one, or NULL. No hidden case has one.
 */
const struct example *student_result_example(const struct student_result *result);

/* One line on why the verdict is not `pass`. Adds nothing if it is. */
void student_result_reason(struct buf *out, const struct student_result *result);

/* Adds points, as far as the score stays from 0 to MARK_MAX, with a deduction that says so. Takes
 * over reason. */
void student_result_adjust(struct student_result *result, int64_t points, char *reason);

/* Takes off the late cost. Call it once, after any marks by hand are in. */
void student_result_charge_late(struct student_result *result);

/* Leaves only the name and verdict of each hidden case. Call it before writing anything that a
 * student may see. */
void student_result_redact(struct student_result *result);

/* Takes off all that the points and costs gave it. */
void student_result_unmark(struct student_result *result);

void case_result_release(struct case_result *played);
void student_result_release(struct student_result *result);

/* A name for a student's files that is safe in a path and a URL, and differs for each id. It is
 * the id itself if that is plain. The caller frees it. */
char *student_file_name(const char *id);

/* The same without letters beyond ASCII, as release 1.0.0 named the files. */
char *student_ascii_name(const char *id);

/* "Student A (12)", or just the name if that is the id. The caller frees it. */
char *student_label(const char *name, const char *id);

/* What all the students of one run have in common. */
struct run_info {
    char *playtest;           /* our version */
    char *assignment, *title; /* its name, and what to call it in a heading */
    struct sha256_digest assignment_hash;
    uint64_t seed; /* for the teacher's eyes only */
    struct strlist protections;

    char *layout;                    /* of the submissions: "plain", "Canvas"... */
    struct strlist unplaced;         /* "entry: reason" for each that is nobody's */
    struct sha256_digest class_hash; /* of every submission, those of other shards too */
    size_t shard, shard_count;       /* 1 of 1 for a whole class */
};

void run_info_release(struct run_info *run);

#endif
