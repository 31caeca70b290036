/* The words of the lab's Hangman, whose alphabet is a to z. */
#ifndef PLAYTEST_HANGMAN_WORDS_H
#define PLAYTEST_HANGMAN_WORDS_H

#include "core/games/hangman/secrets.h"

#define HANGMAN_LETTERS 26
#define HANGMAN_WORDS_MAX_BYTES (16 << 20)

/* Capitals count as small letters. Refuses anything else outside a to z. */
int hangman_word_read(struct hangman_secret *secret, struct span word, struct error *err);

/* Makes the list of the lab's 44 words. */
void hangman_words_of_lab(struct secret_list *list);

/* Makes a list from a file of one word a line. Capitals become small letters and accents are
 * dropped; a line that then holds anything but a to z is left out, and *note says so. Each word
 * counts once, and their order does not matter. A failure leaves *list untouched. */
int hangman_words_parse(struct secret_list *list, struct buf *note, struct span file,
                        const char *path, struct error *err);

#endif
