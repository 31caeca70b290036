/* One game, read against its handout's rules: which a program broke there, and which it kept. */
#ifndef PLAYTEST_REFEREE_INSPECTION_H
#define PLAYTEST_REFEREE_INSPECTION_H

#include "core/game/referee.h"
#include "harness/case/compare.h"
#include "harness/case/judge.h"
#include "harness/case/resolve.h"

/* A difference that nothing earlier in its game accounts for. */
struct finding {
    const struct charge *charge; /* its rule is NULL if none of the game's fits */
    size_t turn;                 /* the number of lines typed by then */
    size_t expected_at, actual_at;
    unsigned symptom;
};

struct inspection {
    const struct game *game;
    bool is_at_limits;   /* its deal is large, or has more than ASCII */
    bool has_open_input; /* on which correct programs may differ */
    unsigned *turns;     /* the kinds of each */
    size_t turn_count;

    /* Sets of clauses: that came up at all, while the program ran, and that it kept throughout. */
    unsigned due, reached, kept;
    struct finding *findings; /* the first for each charge, in order */
    size_t count;
    struct resolved both;
};

/* False, with *out {0}, unless a built-in engine plays the case byte for byte. End it with
 * inspection_release(). */
bool inspection_open(struct inspection *out, const struct test_case *test);

/* verdict is the capture's. One that is `wrong` or worse gives a finding at least. capture may be
 * NULL for a better one. */
void inspection_read(struct inspection *inspection, const struct test_case *test,
                     const struct capture *capture, enum verdict verdict);

/* The first against any of a set of clauses, or NULL. */
const struct finding *inspection_find(const struct inspection *inspection, unsigned clauses);

/* Makes the game's judgement show a finding, in place of an earlier difference. */
void inspection_point_at(struct judgement *judgement, const struct inspection *inspection,
                         const struct finding *finding, const struct rules *rules);

void inspection_release(struct inspection *inspection);

/* The name of a game's clause 1 << index, or NULL if it has none. */
const char *clause_name(const struct game *game, size_t index);

#endif
