/* A pseudo-terminal that passes bytes unchanged both ways, and shows each typed line once. */
#ifndef PLAYTEST_RUN_TERMINAL_PTY_H
#define PLAYTEST_RUN_TERMINAL_PTY_H

#include "core/base/error.h"

#include <sys/types.h>

struct pty {
    int master, slave; /* we hold the slave too, to see whether input is still unread */
    dev_t device;
    struct buf keys; /* being typed */
    size_t keys_sent;
    struct buf echo;    /* the last typed line and '\n', if it should come back */
    bool echo_is_muted; /* by us, for a long line */
    struct buf output;  /* since pty_take_output(), echo included */
};

int pty_open(struct pty *pty, struct error *err);
void pty_close(struct pty *pty);

void pty_type(struct pty *pty, struct span line);
void pty_end_input(struct pty *pty);

/* Without blocking, sends what keys fit and collects all that the program has written, stopping
 * once the output is over max_bytes. Returns whether any output came. */
bool pty_exchange(struct pty *pty, size_t max_bytes);

/* Whether something typed has yet to be read by the program. */
bool pty_has_unread_input(const struct pty *pty);

/* What the program has written, without the echo. Taking it starts afresh. */
struct span pty_output(const struct pty *pty);
void pty_take_output(struct pty *pty, struct buf *out);

#endif
