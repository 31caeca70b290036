/* Runs a program on a pseudo-terminal, and asks a player for a line whenever it waits for one. */
#ifndef PLAYTEST_RUN_TERMINAL_TERMINAL_H
#define PLAYTEST_RUN_TERMINAL_TERMINAL_H

#include "harness/run/player.h"
#include "harness/run/sandbox/process.h"

struct terminal;

/* On success the caller must call terminal_finish(), and *launch must last until then. */
int terminal_start(struct terminal **out, const struct launch *launch, bool splits_errors,
                   struct error *err);

/* Goes on until the program ends or passes a limit, or the player stops while it waits; then it may
 * be called again. Fails only if the harness cannot go on. */
int terminal_converse(struct terminal *terminal, const struct run_player *player,
                      struct error *err);

/* For a program known to have one thread of its own and no timer: when that thread reads, the
 * program waits, and the threads of its runtime need not be looked at. */
void terminal_trust_reader(struct terminal *terminal);

/* For a launcher that waits: forgets all that has happened, and types a line that is not logged.
 * From now on the player is still asked after it has ended the input, and the program may
 * compute for at most cpu_ms more. */
void terminal_start_over(struct terminal *terminal, struct span line, int64_t cpu_ms);

/* Sends SIGTSTP as the keyboard would, and lets terminal_converse() go on to the next wait. */
bool terminal_interrupt(struct terminal *terminal);

/* Of all the program's processes, when they were last looked at. */
size_t terminal_count_threads(const struct terminal *terminal);

/* So far, without the ending. */
const struct capture *terminal_capture(const struct terminal *terminal);

/* Whether the program or playtest was stopped for a while, which may have changed the run. */
bool terminal_was_disturbed(const struct terminal *terminal);

/* Ends the program and all that it started, and frees the terminal. The caller owns *out, even if
 * this fails as process_finish() does. */
int terminal_finish(struct terminal *terminal, struct capture *out, struct error *err);

#endif
