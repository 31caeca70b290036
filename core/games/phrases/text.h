/* The text that transcripts/phrases/handout.md describes, as the functions of a struct game_text.
 */
#ifndef PLAYTEST_PHRASES_TEXT_H
#define PLAYTEST_PHRASES_TEXT_H

#include "core/games/phrases/rules.h"

void phrases_opening(struct buf *out, const void *view);
bool phrases_read_action(int32_t *action, struct buf *out, const void *view, struct span line);
void phrases_write_action(struct buf *line, const void *view, int32_t action);
void phrases_event(struct buf *out, const void *view, int event);

#endif
