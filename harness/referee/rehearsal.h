/* From a deal and the lines to type, to the case that a game's engine gives. */
#ifndef PLAYTEST_REFEREE_REHEARSAL_H
#define PLAYTEST_REFEREE_REHEARSAL_H

#include "core/game/dialogue.h"
#include "core/game/referee.h"
#include "harness/case/case.h"

/* Fills in an empty case, which states no exit status. Lines left over when the game ends
 * are not typed. Fails only if the arguments are no deal. */
int rehearse(struct test_case *out, const struct game *game, const struct script *script,
             struct error *err);

/* The same in steps: a game under way, and its log so far. */
struct rehearsal {
    struct dialogue dialogue;
    struct strlist args;
    struct log log;
};

/* On success the caller ends *out with rehearsal_release(). */
int rehearsal_open(struct rehearsal *out, const struct game *game, const struct strlist *args,
                   struct error *err);

/* For a game that is not over. The first returns the event. */
int rehearsal_type(struct rehearsal *rehearsal, struct span line);
void rehearsal_hasten(struct buf *line, const struct rehearsal *rehearsal);

/* Each ends a game that is not over: by the referee's own moves, or by the end of input. */
void rehearsal_finish(struct rehearsal *rehearsal);
void rehearsal_end_input(struct rehearsal *rehearsal);

/* Moves the game, its arguments and its log into an empty case. */
void rehearsal_take(struct test_case *out, struct rehearsal *rehearsal);

void rehearsal_release(struct rehearsal *rehearsal);

#endif
