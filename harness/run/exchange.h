/* A program that stays running, and answers each line that it is sent with one line. It runs
 * between pipes, which pass lines several times as fast as a terminal does. */
#ifndef PLAYTEST_RUN_EXCHANGE_H
#define PLAYTEST_RUN_EXCHANGE_H

#include "harness/run/run.h"
#include "harness/run/sandbox/stopwatch.h"

struct exchange;

struct exchange_terms {
    struct limits limits;
    uint64_t luck;      /* its chance and time are steered, and another number gives other draws */
    const char *lender; /* NULL, or a folder whose files it may read as if they were in its own */
};

/* The program has a folder, and is borrowed. On success the caller must call exchange_finish(). */
int exchange_start(struct exchange **out, const struct program *program,
                   const struct exchange_terms *terms, struct error *err);

/* Sends a line, with its '\n', and gives the answer without one. Adds the program's time to
 * *spent, which is what the limits on time are held against. Returns 0 for an answer, 1 if the
 * program ended or passed a limit, and -1 if the trouble is ours. */
int exchange_ask(struct buf *answer, struct spent *spent, struct exchange *exchange,
                 struct span line, struct error *err);

/* Ends the program. *out has its ending and its stderr, and is released even if this fails, which
 * means that the ending says nothing about the program. */
int exchange_finish(struct capture *out, struct exchange *exchange, struct error *err);

#endif
