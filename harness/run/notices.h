/* Taking a steered program's notices out of its output. */
#ifndef PLAYTEST_RUN_NOTICES_H
#define PLAYTEST_RUN_NOTICES_H

#include "harness/run/notices.def"
#include "harness/run/player.h"

/* Moves them from the log to the capture's draws and naps. */
void notices_take(struct capture *capture);

/* A player that passes on to another, which it borrows, the log without them. */
struct run_player notices_hidden_from(const struct run_player *player);

#endif
