/* What the referees of both Hangmans share. Secrets and alphabets are UTF-8 text here. */
#ifndef PLAYTEST_HANGMAN_PLOT_H
#define PLAYTEST_HANGMAN_PLOT_H

#include "core/game/referee.h"
#include "core/games/hangman/rules.h"

/* Which of the secret's letters are guessed. The first three win, and the others lose. */
enum plot_hits {
    HITS_ALL,
    HITS_FIRST_LETTER_LAST,
    HITS_LAST_LETTER_LAST,
    HITS_NONE,
    HITS_SOME,
    HITS_ALL_BUT_ONE,
};

/* Something other than a new small letter, just before the last guess. */
enum plot_twist {
    TWIST_NONE,
    TWIST_REPEATED_HIT,
    TWIST_REPEATED_MISS,
    TWIST_CAPITAL,
    TWIST_STRAY_LINE,
    TWIST_END_OF_INPUT,
    TWIST_LAST_MISS_REPEATED, /* in place of the last guess of a loss */
};

/* How one game goes. What it does not fix is left to chance. */
struct plot {
    const char *name;
    const char *secrets; /* for referee_pick(); NULL for any of the game's */
    enum plot_hits hits;
    unsigned misses;     /* of a win */
    const char *missed;  /* the letters to miss with; NULL for any */
    const char *letters; /* the alphabet; NULL for a to z */
    enum plot_twist twist;
    const char *stray; /* for referee_pick() */
    const char *typed; /* the whole game, with '|' after each line, in place of all that */
};

const char *plot_alphabet(const struct plot *plot);

/* A win or a loss, with any number of misses. */
struct plot plot_at_random(struct rng *rng);

/* Adds the lines. The alphabet must have enough letters that the secret lacks. */
void plot_guesses(struct strlist *lines, const struct plot *plot, const char *secret,
                  struct rng *rng);

/* For a struct game_referee. The secret is the script's argument number `at`. */
void plot_simplify(struct script_list *out, const struct script *script, size_t at);

/* The first letter of the secret that has not been guessed. */
int32_t plot_next_hit(const struct hangman *game, const struct hangman_secret *secret);

/* A TURN_DETAIL: which miss it was, or whether the hit shows in more than one place. */
unsigned plot_detail(const struct hangman *game, int event);

#endif
