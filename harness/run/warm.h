/* For the runner alone: playing many cases in one process, which is kept warm. */
#ifndef PLAYTEST_RUN_WARM_H
#define PLAYTEST_RUN_WARM_H

#include "harness/run/run.h"

/* True if the launcher gave what a new process would have; the caller then owns *out. An exception,
 * a limit or anything else unusual is left to a new process, and after two of those, all is. */
bool warm_run(struct capture *out, struct program *program, const struct case_setting *setting,
              const struct run_player *player);

/* False if there is no launcher, or it has been given up. None is running then. */
bool warm_is_usable(const struct program *program);

/* Whether a time limit made the last warm_run() fail. If so, the next fails at once, since it is
 * for the same case. */
bool warm_defer(struct warm *warm);

/* For a program that is better off without. NULL is allowed. */
void warm_give_up(struct warm *warm);

/* Whether a new process has yet to agree with the launcher about a failure; and what one said. */
bool warm_is_unconfirmed(const struct warm *warm);
void warm_note_second_opinion(struct warm *warm, bool agrees);

/* NULL is allowed. */
void warm_free(struct warm *warm);

#endif
