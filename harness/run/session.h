/* A process in its own copy of the program's folder. */
#ifndef PLAYTEST_RUN_SESSION_H
#define PLAYTEST_RUN_SESSION_H

#include "harness/run/run.h"
#include "harness/run/terminal/terminal.h"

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

#endif
