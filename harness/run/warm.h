/* For the runner alone: the two ways of running, in a new process and in one that is kept warm. */
#ifndef PLAYTEST_RUN_WARM_H
#define PLAYTEST_RUN_WARM_H

#include "harness/run/run.h"
#include "harness/run/terminal/terminal.h"

/* A process in its own copy of the program's folder. */
struct session {
    struct launch launch;
    struct terminal *terminal; /* NULL for a batch, which has yet to be started */
    char *folder;
};

/* Runs the command followed by the setting's arguments. *session must not move until it is closed,
 * which it must be even if this fails. */
int session_open(struct session *session, const struct program *program,
                 const struct strlist *command, const struct case_setting *setting,
                 struct error *err);
void session_close(struct session *session);

/* Spells the folder as ".", since its name differs from run to run. */
void session_hide_folder(const struct session *session, struct capture *capture);

/* True if the launcher gave what a new process would have; the caller then owns *out. An exception,
 * a limit or anything else unusual is left to a new process, and after two of those, all is. */
bool warm_run(struct capture *out, struct program *program, const struct case_setting *setting,
              const struct run_player *player);

/* Whether a new process has yet to agree with the launcher about a failure; and what one said. */
bool warm_is_unconfirmed(const struct warm *warm);
void warm_note_second_opinion(struct warm *warm, bool agrees);

/* NULL is allowed. */
void warm_free(struct warm *warm);

#endif
