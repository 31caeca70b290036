/* Running the COMMAND of "replay". */
#ifndef PLAYTEST_CLI_REPLAY_PROGRAM_H
#define PLAYTEST_CLI_REPLAY_PROGRAM_H

#include "harness/case/capture.h"
#include "harness/case/transcript.h"

struct replay_program {
    const struct strlist *command; /* empty for the game that the transcript names */
    struct limits limits;
    const struct confinement *confinement; /* or NULL */
    struct toolchains *toolchains;         /* with a confinement, to see through shims */
};

/* Unconfined, the program runs in the current folder. Confined, it runs in an empty scratch
 * folder, and may read the files and folders that the command names. */
int replay_program_run(struct capture *out, const struct replay_program *program,
                       const struct transcript *transcript, struct error *err);

#endif
