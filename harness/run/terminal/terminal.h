/* Runs a program on a pseudo-terminal, and types when it waits for input. */
#ifndef PLAYTEST_RUN_TERMINAL_TERMINAL_H
#define PLAYTEST_RUN_TERMINAL_TERMINAL_H

#include "harness/case/capture.h"

/* Runs a program from start to end, typing what was typed on script. Whatever the program does is
 * a capture; this fails only as process_start() does, or if the harness itself cannot go on. */
int terminal_replay(struct capture *out, const struct launch *launch, const struct log *script,
                    struct error *err);

/* The same in steps, for a caller that chooses each line from what it has seen. */
struct terminal;

enum terminal_event {
    TERMINAL_WAITING, /* for input */
    TERMINAL_ENDED,   /* by itself, or at a limit */
};

/* On success the caller must call terminal_finish(), and *launch must last until then. */
int terminal_start(struct terminal **out, const struct launch *launch, struct error *err);

/* Collects output until the next event, and returns it, or -1.
 *
 * due is the output that should come before the next line is typed, or NULL if that is unknown or
 * no more input is due. Only its size is used, and only when the kernel's answer leaves doubt: a
 * program that waits for input with a timer running may have more to print. */
int terminal_await(struct terminal *terminal, const struct span *due, struct error *err);

/* For a program known to have one thread of its own and no timer: when that thread reads, the
 * program waits, and the threads of its runtime need not be looked at. */
void terminal_trust_reader(struct terminal *terminal);

/* After TERMINAL_WAITING. line holds no '\n'. */
void terminal_type(struct terminal *terminal, struct span line);
void terminal_end_input(struct terminal *terminal);

/* The screen up to the last event or typed line. */
const struct log *terminal_screen(const struct terminal *terminal);

/* Whether any line so far was timed by silence. */
bool terminal_has_guessed(const struct terminal *terminal);

/* Ends the program and all that it started, and frees the terminal. The caller owns *out, and
 * gives its ending to process_check_ending() before judging it. */
void terminal_finish(struct terminal *terminal, struct capture *out);

#endif
