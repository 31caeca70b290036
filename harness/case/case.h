/* One run of a program as it should be, as plain data. */
#ifndef PLAYTEST_CASE_CASE_H
#define PLAYTEST_CASE_CASE_H

#include "core/base/strlist.h"
#include "harness/case/limits.h"
#include "harness/case/log.h"

/* What a program is started with. */
struct case_setting {
    struct strlist args;
    struct limits limits;
};

/* What is typed. No line holds '\n'. */
struct case_script {
    struct buf *lines;
    size_t count;
    bool ends_input; /* after the last line */
};

/* What the program should show, and how it should end. */
struct expectation {
    struct log log;
    bool states_status;
    int status;
};

/* {0} is a program that takes no arguments and prints nothing. */
struct test_case {
    struct case_setting setting;
    struct case_script script;
    struct expectation expected;

    /* The rest of a transcript's header, which decides no verdict. */
    struct strlist comments;
    char *game;  /* the built-in game that it belongs to, or NULL */
    bool locked; /* a reference sample, which --update never rewrites */
};

void case_script_add(struct case_script *script, struct span line);
void case_script_release(struct case_script *script);

/* Takes over a log as what is expected, and makes its typed lines the script. */
void case_expect(struct test_case *test, struct log log);

/* The limit on output is raised to twice what is expected, or no program could pass. */
void case_set_limits(struct test_case *test, const struct limits *limits);

/* Without the comments and the lock, which are the teacher's. The caller releases it too. */
struct test_case case_copy(const struct test_case *test);
void case_release(struct test_case *test);

#endif
