/* A game copied from a screen, as a student hands it in. */
#ifndef PLAYTEST_REFEREE_PRINTOUT_H
#define PLAYTEST_REFEREE_PRINTOUT_H

#include "core/game/game.h"

#define PRINTOUT_MAX_BYTES ((size_t)1 << 20)

/* What one game of a printout proved to be. */
struct printed_game {
    const char *outcome; /* "won" or "lost"; NULL if it is no real, finished game */
    char *detail;        /* how it went, or else what cannot be right */
    size_t line;         /* where it starts, or else the first line that cannot be right */
};

/* At least one game. Only the last can be without an outcome. */
struct printout {
    struct printed_game *games;
    size_t count;
};

/* Refuses a game that lists no deals. */
int printout_check_game(const struct game *game, struct error *err);

/* Holds a file against each deal that the game lists. Text before and after a game is passed over,
 * unless what follows is the game's own. Fails only for a file that is too large or is not text.
 * On success the caller ends *out with printout_release(). */
int printout_verify(struct printout *out, const struct game *game, struct span file,
                    const char *path, struct error *err);

void printout_release(struct printout *printout);

#endif
