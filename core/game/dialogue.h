/* A game as text, in memory: typed lines go in, and what the reference program prints comes out.
 * The echo of a typed line belongs to the terminal, and is not part of that. */
#ifndef PLAYTEST_GAME_DIALOGUE_H
#define PLAYTEST_GAME_DIALOGUE_H

#include "core/game/game.h"

struct dialogue {
    const struct game *game;
    void *deal, *state; /* owned */
    bool input_ended;
};

/* Starts on a copy of the deal, and adds the opening. End it with dialogue_release(). */
void dialogue_start(struct dialogue *dialogue, struct buf *out, const struct game *game,
                    const void *deal);

/* The same from a deal's arguments alone, as a transcript holds them. What they leave open is
 * settled by the default settings and seed 0. */
int dialogue_open(struct dialogue *dialogue, struct buf *out, const struct game *game,
                  const struct strlist *args, struct error *err);

/* Adds the answer to one line, given without its line end. Returns the event, which is
 * GAME_EVENT_NONE if the line was no action or the dialogue is over. */
int dialogue_type(struct dialogue *dialogue, struct buf *out, struct span line);

/* Adds the farewell, unless the dialogue is over already. */
void dialogue_end_input(struct dialogue *dialogue, struct buf *out);

/* Whether the program has ended. Otherwise it is waiting for a line. */
bool dialogue_is_over(const struct dialogue *dialogue);

const void *dialogue_view(const struct dialogue *dialogue);

void dialogue_release(struct dialogue *dialogue);

#endif
