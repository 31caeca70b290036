/* The words of the lab's Hangman, whose alphabet is a to z. */
#ifndef PLAYTEST_HANGMAN_WORDS_H
#define PLAYTEST_HANGMAN_WORDS_H

#include "core/games/hangman/secrets.h"

#define HANGMAN_LETTERS 26

/* Capitals count as small letters. Refuses anything else outside a to z. */
int hangman_word_read(struct hangman_secret *secret, struct span word, struct error *err);

/* Makes the list of the lab's 44 words. */
void hangman_words_of_lab(struct secret_list *list);

#endif
