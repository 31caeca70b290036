/* A pseudo-terminal that passes bytes unchanged both ways, and shows each typed line once. */
#ifndef PLAYTEST_RUN_TERMINAL_PTY_H
#define PLAYTEST_RUN_TERMINAL_PTY_H

#include "core/base/error.h"
#include "harness/case/log.h"

#include <sys/types.h>

struct pty {
    int master;
    int slave; /* we hold it too, to see whether input is still unread */
    char name[64];
    dev_t device;
    struct buf keys; /* being typed */
    size_t keys_sent;
    struct buf line;      /* the last one typed */
    struct buf unpressed; /* what is left of it, with Enter, if it goes a key at a time */
    size_t untouched;     /* bytes that wait to be read if the program has read none of it */
    size_t echoed;        /* bytes of output between its first key and Enter */
    bool pauses;          /* the program's last output was NOTICE_PAUSES, which is not logged */
    bool took_keys;       /* NOTICE_TOOK_KEYS has come since */
    bool was_raw;         /* when it was */
    bool expects_echo;    /* of that line, at the start of the output that follows */
    bool echo_is_muted;   /* by us, for a very long line */
};

int pty_open(struct pty *pty, struct error *err);
/* A descriptor for the program, which the caller closes; or -1. */
int pty_open_slave(const struct pty *pty);
void pty_close(struct pty *pty);

/* Each also writes in the log. An end of input that is logged already is only typed again, in as
 * many copies as asked if the program is in line mode; the result says whether it is. */
void pty_type(struct pty *pty, struct log *log, struct span line);
bool pty_end_input(struct pty *pty, struct log *log, size_t copies);

/* A program that reads keys has been sent only the first. Each time that it waits again, this sends
 * another. False if none is left. */
bool pty_press_next(struct pty *pty, struct log *log);

/* Lets a program that pauses go on, with nothing typed. */
void pty_skip_pause(struct pty *pty);

/* Without blocking, sends what keys fit and logs all that the program has written, stopping once
 * the log is over max_bytes. Returns whether any output came, other than an echo. */
bool pty_exchange(struct pty *pty, struct log *log, size_t max_bytes);

/* Whether some of what was typed has yet to be read, and whether all of the last move has. */
bool pty_has_unread_input(const struct pty *pty);
bool pty_is_untouched(const struct pty *pty, const struct log *log);

/* While output is held, a program that writes blocks, so we learn which came first: its reading or
 * its printing. was_read: it took the last line meanwhile. */
void pty_hold_output(struct pty *pty);
bool pty_has_blocked_writer(const struct pty *pty);
void pty_release_output(struct pty *pty, bool was_read);

/* Removes what was typed last from the terminal. False if the program got there first. */
bool pty_take_back(struct pty *pty);

#endif
