#ifndef PLAYTEST_CASE_VERDICT_H
#define PLAYTEST_CASE_VERDICT_H

/* From best to worst. harness/docs/reference/replay.md defines each. */
enum verdict {
    VERDICT_PASS,
    VERDICT_FORMAT,
    VERDICT_WORDING, /* only wording_judge() gives it */
    VERDICT_WRONG,
    VERDICT_CRASH,
    VERDICT_TIMEOUT,
    VERDICT_LIMIT,
    VERDICT_BUILD,
    VERDICT_ERROR,
    VERDICT_COUNT,
};

extern const char *const verdict_names[VERDICT_COUNT];

/* What each means, for a student: a sentence without its stop. */
extern const char *const verdict_meanings[VERDICT_COUNT];

static inline enum verdict verdict_worse(enum verdict a, enum verdict b)
{
    return a > b ? a : b;
}

#endif
