/* A script that is written as it is played, so that each line can depend on the state. */
#ifndef PLAYTEST_GAME_DRAFT_H
#define PLAYTEST_GAME_DRAFT_H

#include "core/game/dialogue.h"
#include "core/game/referee.h"

struct draft {
    struct script *script;
    struct dialogue dialogue;
    struct buf output; /* of the last line; nobody reads it */
};

/* Starts on the script's arguments, and returns false if they are no deal. Otherwise the caller
 * must call draft_close(). */
bool draft_open(struct draft *draft, const struct game *game, struct script *script);

/* Each adds a line to the script and plays it, unless the game is over. */
void draft_type(struct draft *draft, struct span line);
void draft_act(struct draft *draft, int32_t action);

void draft_close(struct draft *draft);

#endif
