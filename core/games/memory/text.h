/* The text of transcripts/memory/handout.md, as the functions of a struct game_text. */
#ifndef PLAYTEST_MEMORY_TEXT_H
#define PLAYTEST_MEMORY_TEXT_H

#include "core/game/game.h"

void memory_opening(struct buf *out, const void *seen);
bool memory_read_action(int32_t *action, struct buf *out, const void *seen, struct span line);
void memory_write_action(struct buf *line, const void *seen, int32_t action);
void memory_event(struct buf *out, const void *seen, int event);
void memory_farewell(struct buf *out, const void *seen);
void memory_describe(struct buf *out, const void *seen, json_quoter *quote);

/* The cards, in rows. */
void memory_add_table(struct buf *out, const void *seen);

#endif
