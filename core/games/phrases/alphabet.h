/* The characters that a player may guess. */
#ifndef PLAYTEST_PHRASES_ALPHABET_H
#define PLAYTEST_PHRASES_ALPHABET_H

#include "core/games/hangman/rules.h"

#define ALPHABET_ENGLISH "abcdefghijklmnopqrstuvwxyz"

struct alphabet {
    unsigned count;
    uint32_t characters[HANGMAN_MAX_LETTERS]; /* no capitals, and none twice */
};

/* Reads the characters, in order, from UTF-8. Capitals count as small letters. */
int alphabet_read(struct alphabet *alphabet, struct span text, struct error *err);

/* The letter that a character or its capital is, or -1. */
int alphabet_find(const struct alphabet *alphabet, uint32_t character);

/* Adds the characters of a set of letters, in order. */
void alphabet_add(struct buf *out, const struct alphabet *alphabet, uint64_t letters);

#endif
