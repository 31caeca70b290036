/* The messages that one program has in its own words, and judging it as if they were right.
 * harness/docs/reference/marks.md says what is only wording. */
#ifndef PLAYTEST_CASE_WORDING_H
#define PLAYTEST_CASE_WORDING_H

#include "harness/case/judge.h"
#include "harness/case/slip.h"

enum {
    WORDING_MAX_SLIPS = 63,
    WORDING_PAUSE = WORDING_MAX_SLIPS, /* its number in a set of slips */
};

/* A slip, with the lines that first showed it. */
struct rewording {
    struct slip slip;
    char *due, *printed;
    bool is_hidden; /* only hidden cases show it */
    /* Its words are no answer: it is a prompt, comes before any input, or is a built-in game's,
     * whose other lines show what happened. */
    bool is_free_of_answer;
    size_t cases, endings, last_case; /* the second: cases in whose last turn it is */
};

/* What a program prints in place of the free lines that end a case. */
struct own_ending {
    uint64_t messages;   /* a set of the free ones that are due */
    struct strlist keys; /* of its lines, or the text of one without words */
    size_t likeness, cases;
};

/* {0} forgives nothing. */
struct wording {
    const struct strlist *free; /* how the messages start whose words are free; or NULL */
    struct strlist keys;        /* of every line that is expected */
    struct rewording *slips;
    size_t count;
    struct own_ending *endings;
    size_t ending_count;
    char *pause; /* NULL, or the prompt, if any, of a wait for Enter after the end */
};

/* One case, and what the program printed in it; NULL if that was right. */
struct testimony {
    const struct test_case *test;
    const struct capture *capture;
    bool is_hidden;
};

/* Fills in the keys, the endings and the slips. Slips borrow from literals, so with no literals
 * there are none. */
void wording_learn(struct wording *wording, const struct testimony *all, size_t count,
                   const struct literals *literals);

/* If a capture ends as a wait for Enter after the end would, the prompt for wording->pause, which
 * the caller frees. Otherwise NULL. */
char *wording_guess_pause(const struct test_case *test, const struct capture *capture);

/* The capture as it would be without the slips. It borrows all but its log, which the caller
 * releases. Adds the numbers of the slips that it had to the set *used. */
struct capture wording_mend(uint64_t *used, const struct wording *wording,
                            const struct test_case *test, const struct capture *capture);

/* Makes a judgement of a mended log quote what the program really printed. */
void wording_restore(struct judgement *judgement, const struct log *mended, const struct log *real);

/* As judge(). If it is right once it is mended, the verdict is `wording`, or what it would be
 * without wording that is free. */
struct judgement wording_judge(uint64_t *used, const struct wording *wording,
                               const struct test_case *test, const struct capture *capture);

/* Adds a sentence for each of a set of slips. Those in one string, or with one change, are one. */
void wording_describe(struct strlist *out, const struct wording *wording, uint64_t slips);

void wording_release(struct wording *wording);

#endif
