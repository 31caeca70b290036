/* The keys of an assignment file, and how each one's value is read. */
#ifndef PLAYTEST_ASSIGNMENT_KEYS_H
#define PLAYTEST_ASSIGNMENT_KEYS_H

#include "harness/assignment/assignment.h"

#define ASSIGNMENT_KEY_COUNT 30

struct key_line;

struct key {
    const char *name;
    int version;                                                 /* the first that has it */
    int (*read)(const struct key_line *line, struct error *err); /* private */
    enum {
        AT_TOP,
        IN_GROUP,
        ANYWHERE
    } place;
    size_t offset;         /* private */
    bool is_outside_setup; /* it chooses the cases or says what they are worth, and changes none */
};

extern const struct key assignment_keys[ASSIGNMENT_KEY_COUNT];

/* Gives a value, which stands on that line, to the last group, or to the assignment if there is no
 * group yet. That must be the key's place. */
int key_apply(struct assignment *assignment, const struct key *key, struct span value, size_t line,
              struct error *err);

static inline struct group *last_group(struct assignment *assignment)
{
    return &assignment->groups[assignment->group_count - 1];
}

#endif
