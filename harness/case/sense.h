/* The little that can be told of what a message means. It knows only English; in another language,
 * a word means the same only as itself. */
#ifndef PLAYTEST_CASE_SENSE_H
#define PLAYTEST_CASE_SENSE_H

#include "core/base/strlist.h"

struct sense {
    struct strlist words; /* that carry it, in small letters */
    bool denies;
};

/* End it with strlist_release() on its words. */
struct sense sense_of(const char *line);

/* Whether it has the word, a misspelling or another form of it, or one that means the same. */
bool sense_has(const struct sense *sense, const char *word);

/* How many of one's words the other has. */
size_t sense_shared(const struct sense *one, const struct sense *other);

/* Whether printed has the opposite of a word of due, or another of its kind, that due does not. */
bool sense_contradicts(const struct sense *printed, const struct sense *due);

/* Whether they differ by a slip of the hand. Opposites differ at their start, or are short. */
bool words_are_near(struct span a, struct span b);

#endif
