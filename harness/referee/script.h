/* From a deal and the lines to type, to the transcript that a game's engine gives. */
#ifndef PLAYTEST_REFEREE_SCRIPT_H
#define PLAYTEST_REFEREE_SCRIPT_H

#include "core/game/game.h"
#include "harness/transcript/transcript.h"

/* Fills in an empty transcript, which states no exit status. Lines left over when the game ends
 * are not typed; if they run out first, input ends. Fails only if args are no deal. */
int script_transcript(struct transcript *out, const struct game *game, const struct strlist *args,
                      const struct strlist *lines, struct error *err);

#endif
