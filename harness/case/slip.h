/* One message that a program prints in other words, as two lines show it. */
#ifndef PLAYTEST_CASE_SLIP_H
#define PLAYTEST_CASE_SLIP_H

#include "harness/case/message.h"

/* Text that a string of the source prints as it stands: one line, between any values. */
struct literal {
    char *text, *place; /* "main.c:12" */
};

struct literals {
    struct literal *items;
    size_t count;
};

struct slip {
    char *due, *printed;           /* forms, as message.h has them */
    char *change;                  /* the same for one mistake that is made in several messages */
    const struct literal *literal; /* in which the change starts */
    bool is_respelling;            /* only of capitals, punctuation or a letter or two */
    bool is_label;                 /* it ends in a number that is none of the inputs */
};

/* A line that is due, and the line that stood in its place. */
struct line_pair {
    struct span due, printed;
    bool is_prompt;
};

/* Whether two lines differ only in words and punctuation that stand in the source, with every value
 * right. If so, end *out with slip_release(). */
bool slip_find(struct slip *out, struct line_pair lines, const struct strlist *inputs,
               const struct literals *literals, const struct rules *rules);
void slip_release(struct slip *slip);

void literals_release(struct literals *literals);

#endif
