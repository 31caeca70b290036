/* The lab's text, to the byte, as the functions of a struct game_text. */
#ifndef PLAYTEST_HANGMAN_TEXT_H
#define PLAYTEST_HANGMAN_TEXT_H

#include "core/games/hangman/rules.h"

/* The action that guesses a character outside a to z is this plus the character. */
#define HANGMAN_OTHER_GUESS HANGMAN_MAX_LETTERS

void hangman_opening(struct buf *out, const void *view);
bool hangman_read_action(int32_t *action, struct buf *out, const void *view, struct span line);
void hangman_write_action(struct buf *line, const void *view, int32_t action);
void hangman_event(struct buf *out, const void *view, int event);
void hangman_farewell(struct buf *out, const void *view);

/* Adds letters as the characters a to z. */
void hangman_add_word(struct buf *out, const uint8_t *letters, unsigned length);

#endif
