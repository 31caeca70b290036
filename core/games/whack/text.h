/* The text of transcripts/whack/handout.md, as the functions of a struct game_text. */
#ifndef PLAYTEST_WHACK_TEXT_H
#define PLAYTEST_WHACK_TEXT_H

#include "core/game/game.h"

void whack_opening(struct buf *out, const void *seen);
bool whack_read_action(int32_t *action, struct buf *out, const void *seen, struct span line);
void whack_write_action(struct buf *line, const void *seen, int32_t action);
void whack_event(struct buf *out, const void *seen, int event);
void whack_farewell(struct buf *out, const void *seen);

#endif
