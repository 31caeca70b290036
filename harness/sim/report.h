/* A run's results in each format. None holds a time, so one run always gives the same bytes. */
#ifndef PLAYTEST_SIM_REPORT_H
#define PLAYTEST_SIM_REPORT_H

#include "harness/format/suite.h"
#include "harness/sim/results.h"

struct sim_report {
    const struct results *results;
    const struct suite *checks; /* from gate_judge() */
    struct buf *out;

    /* May be called along the way, and last by the caller: takes what is in out and empties it. */
    void (*drain)(struct buf *out);

    struct strlist on_target; /* from gate_find_on_target() */
};

void sim_report_text(const struct sim_report *report);
void sim_report_json(const struct sim_report *report);
void sim_report_csv(const struct sim_report *report);
void sim_report_html(const struct sim_report *report);
void sim_report_junit(const struct sim_report *report);

#endif
