/* Compares what a program did with what it should have done. Runs nothing. */
#ifndef PLAYTEST_CASE_JUDGE_H
#define PLAYTEST_CASE_JUDGE_H

#include "harness/case/capture.h"
#include "harness/case/case.h"
#include "harness/case/verdict.h"

/* The difference that decided a verdict. Each string is one line of limited length, with control
 * codes and invalid bytes spelled out. A side with no lines had ended. */
struct difference {
    size_t line;             /* of the program's screen, from 1; 0 if the screens are equal */
    size_t column;           /* characters of actual's first line that come before it */
    size_t turn;             /* how many lines had been typed */
    struct strlist typed;    /* the last of those lines */
    struct strlist context;  /* the program's lines just before */
    struct strlist expected; /* from that line on */
    struct strlist actual;
    char *file; /* that the lines are from, in place of the screen; or NULL */
};

/* {0} is a pass. */
struct judgement {
    enum verdict verdict;
    char *reason;  /* one plain sentence, which may quote the expected output; NULL for a pass */
    char *spacing; /* for `wording`, how white space differs too; or NULL */
    struct strlist details; /* lines from elsewhere, such as stderr or a checker */
    struct difference difference;
};

/* The verdict is `error` if the patterns take too long on this output. The caller ends the result
 * with judgement_release(). */
struct judgement judge(const struct expectation *expected, const struct capture *actual);

/* The same, with the output taken as right, for a checker to judge. */
struct judgement judge_all_but_output(const struct expectation *expected,
                                      const struct capture *actual);

/* Replaces all of a judgement, and takes over reason. */
void judgement_set(struct judgement *judgement, enum verdict verdict, char *reason);

/* Adds the first few lines of some text as details. */
void judgement_add_details(struct judgement *judgement, struct span text);

/* Makes a capture's log, exit status and draws what a case expects. Refuses a run that
 * did not end by itself, which no later run could pass. */
int judge_adopt(struct test_case *test, const struct capture *capture, struct error *err);

void judgement_release(struct judgement *judgement);

#endif
