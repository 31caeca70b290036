/* The report of a replay: a list of judged cases. */
#ifndef PLAYTEST_REPORT_CASES_H
#define PLAYTEST_REPORT_CASES_H

#include "harness/case/judge.h"

/* Owns its strings. */
struct replayed {
    char *name;
    struct judgement judgement;
    char *command; /* replays this case alone */
    char *note;    /* what --update did or would not do, or NULL */
    bool was_updated, timed_by_silence;
};

/* Text comes a case at a time, and then one line of totals. */
void cases_write_one(struct buf *out, const struct replayed *replayed, bool colour);
void cases_write_totals(struct buf *out, const struct replayed *cases, size_t count);

void cases_write_json(struct buf *out, const struct replayed *cases, size_t count,
                      const struct strlist *protections);
void cases_write_junit(struct buf *out, const struct replayed *cases, size_t count);
void cases_write_tap(struct buf *out, const struct replayed *cases, size_t count);

void replayed_release(struct replayed *replayed);

#endif
