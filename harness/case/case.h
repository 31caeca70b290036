/* One run of a program as it should be, as plain data. */
#ifndef PLAYTEST_CASE_CASE_H
#define PLAYTEST_CASE_CASE_H

#include "core/base/strlist.h"
#include "harness/case/limits.h"
#include "harness/case/log.h"
#include "harness/case/rules.h"
#include "harness/case/steering.h"
#include "harness/os/file_set.h"

/* What a program is started with. */
struct case_setting {
    struct strlist args;
    struct limits limits;
    struct steering steering;
    struct file_set files; /* put in its folder, in place of any of its own */
    /* Files to capture when it ends. Its own of those names are removed first. */
    struct strlist wanted;
    bool wants_every_file;
    bool is_batch;      /* its input is a pipe that holds every line */
    bool splits_errors; /* its stderr is captured apart */
    bool is_secret;     /* no trace of it may reach a case that is not */
};

/* What is typed. No line holds '\n'. */
struct case_script {
    struct buf *lines;
    size_t count;
    bool ends_input; /* after the last line */
};

/* Bytes [at, at + len) of some expected text spell a pattern, which stands for other text. */
struct hole {
    size_t at, len;
    enum hole_kind {
        HOLE_TEXT,  /* [[..]] */
        HOLE_LINES, /* [[...]] and its line break */
        HOLE_REGEX, /* [[/REGEX/]] */
        HOLE_PAUSE, /* [[pause 2s]] and its line break, which stand for no text */
    } kind;
};

struct holes {
    struct hole *items; /* in order */
    size_t count;
};

/* What the program should show and leave, and how it should end. */
struct expectation {
    struct log log;
    struct holes holes;    /* in the log */
    struct file_set files; /* in those that are text, patterns are as they are written */
    struct rules rules;
    bool states_status, refuses_status; /* the second: any status but that one */
    int status;
    bool ends_waiting; /* for input */
};

/* {0} is a program that takes no arguments and prints nothing. */
struct test_case {
    struct case_setting setting;
    struct case_script script;
    struct expectation expected;

    /* The rest of a transcript's header, which decides no verdict. */
    bool is_version_2;
    struct strlist comments;
    char *game;  /* the built-in game that it belongs to, or NULL */
    bool locked; /* a reference sample, which --update never rewrites */
};

void case_script_add(struct case_script *script, struct span line);
void case_script_release(struct case_script *script);

/* Takes over a log as what is expected, with no patterns, and makes its typed lines the script. */
void case_expect(struct test_case *test, struct log log);

/* The same for a batch: its script stays, and all the output follows that. */
void case_expect_batch(struct test_case *test, struct span output);

/* Completes its rules from a group's, which may be {0}, and makes the setting follow them and the
 * expected files. */
void case_settle(struct test_case *test, const struct rules *outer);

/* The limit on output is raised to twice what is expected, or no program could pass. */
void case_set_limits(struct test_case *test, const struct limits *limits);

/* Gives a case with no files and no rules yet those of another, with its limits and exit status. */
void case_follow(struct test_case *test, const struct test_case *model);

/* Without the comments and the lock, which are the teacher's. The caller releases it too. */
struct test_case case_copy(const struct test_case *test);
void case_release(struct test_case *test);

bool case_has_pauses(const struct test_case *test);

#endif
