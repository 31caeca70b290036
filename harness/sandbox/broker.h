/* The keeper's answers to the calls that the seccomp filter cannot judge alone. A program may act
 * on its own processes, and change permissions inside its folder. */
#ifndef PLAYTEST_SANDBOX_BROKER_H
#define PLAYTEST_SANDBOX_BROKER_H

/* Answers one call that is waiting on the descriptor. folder may be NULL. */
void broker_answer(int questions, const char *folder);

#endif
