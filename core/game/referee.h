/* What a referee needs to know about a game: which games are worth playing against a student's
 * program, how to make one smaller, and how to say what its rules ask for. */
#ifndef PLAYTEST_GAME_REFEREE_H
#define PLAYTEST_GAME_REFEREE_H

#include "core/game/game.h"
#include "core/game/rubric.h"

/* One game, as a program meets it. If the lines run out before it is over, input ends. */
struct script {
    struct strlist args, lines;
    bool is_cut; /* or else the program is stopped there, since the whole game would be too long */
};

struct script_list {
    struct script *items;
    size_t count;
};

/* Games made on purpose: one for each row, in a table of the game's own type. */
struct edge_set {
    const char *name;
    struct choices rows;
};

#define EDGE_SET(name, rows)                       \
    {                                              \
        (name),                                    \
        {                                          \
            (rows), COUNT_OF(rows), sizeof *(rows) \
        }                                          \
    }

enum {
    REFEREE_LIMITS = 2 /* the number of that set */
};

#define REFEREE_LONG_LINE "averylonglinethatgoesonandonuntilitissixtycharactersinlength"

struct game_referee {
    /* The first three are "edges", "freedoms" and "limits". They and make_random() keep to what the
     * handout settles; the others use input that it leaves open. Ends in {0}. */
    const struct edge_set *sets;
    void (*make_edge)(struct script *out, const void *row, struct rng *rng);

    /* A wide game may be of any size that the handout allows, and any other is small. */
    void (*make_random)(struct script *out, bool is_wide, struct rng *rng);

    /* Whether correct programs may differ on this line. */
    bool (*is_open)(const void *view, struct span line);

    /* Adds a line that is not open and brings the end nearer, for a game that is not over. */
    void (*hasten)(struct buf *line, const void *state, const void *deal);

    /* Adds games with a smaller deal, in which the last line may still do what it did. They may be
     * unfinished, and those that are no deal at all are passed over. */
    void (*simplify)(struct script_list *out, const struct script *script);

    const struct game_rubric *rubric;

    /* The rest is for a game whose handout lists the deals of a program run with no arguments. */
    const char *listed; /* "one of the lab's 44 words" */
    void (*list_deals)(struct script_list *out);

    /* Adds how a finished game went, "the word "do", with 2 misses", and returns "won" or "lost".
     */
    const char *(*outcome)(struct buf *out, const void *view);

    /* Optional. If a line of output gives the whole deal away, adds its arguments. */
    void (*spot_deal)(struct strlist *args, struct span line);
};

/* Adds an empty script, which stays where it is until the next is added. */
struct script *script_list_add(struct script_list *list);
void script_list_release(struct script_list *list);
void script_release(struct script *script);

/* For the games' tables: one of the texts between '|' characters, and a list in a random order. */
struct span referee_pick(const char *texts, struct rng *rng);
void referee_shuffle(struct strlist *list, struct rng *rng);

/* Whether a line is only small letters and up to 9 digits, with no 0 before another. */
bool referee_is_plain(struct span line);

#endif
