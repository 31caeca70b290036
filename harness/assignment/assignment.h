/* What a class is graded on. harness/docs/reference/assignments.md describes the file. */
#ifndef PLAYTEST_ASSIGNMENT_ASSIGNMENT_H
#define PLAYTEST_ASSIGNMENT_ASSIGNMENT_H

#include "core/base/sha256.h"
#include "harness/assignment/late.h"
#include "harness/case/transcript.h"
#include "harness/languages/sources.h"

#define ASSIGNMENT_FILE "assignment.txt"

#define ASSIGNMENT_MAX_BYTES ((size_t)64 << 10)

#define WORDING_IS_WRONG (-1)

/* The teacher's files, as a setting names them. */
struct named_files {
    struct strlist words;
    size_t line;
    struct file_set files; /* once the assignment is loaded */
};

/* Cases that share some points equally. */
struct group {
    char *name;
    size_t line;             /* where the file starts it */
    struct strlist patterns; /* of its transcripts' names */
    struct strlist requests; /* for generated games: "edges", "random 5" */
    int64_t points;          /* in hundredths, as every mark is */
    bool hidden, checks_memory, by_hand;
    struct rules rules;
    struct named_files drivers, checker; /* the second's words are a command */
    char *rule;          /* of the game, for which it gives its points in place of cases; or NULL */
    struct sha256 setup; /* of those of its settings that can change what a case shows */
    struct strlist contest_words;
    struct contest *contest; /* made of those when the assignment is loaded, and its only case */
};

enum case_kind {
    CASE_FIXED,
    CASE_GENERATED, /* from the seed */
    CASE_LIVE,      /* the program chooses the deal, so nothing is expected yet */
    CASE_REPLAYED,  /* a file from outside the assignment */
    CASE_CONTEST,   /* the program is a bot */
};

struct assignment_case {
    char *name;        /* unique: the file's path in the assignment, without its suffix */
    bool is_pair;      /* that file is an input, with its answer beside it */
    bool is_at_limits; /* it is a generated game that is larger or odder than an ordinary one */
    size_t group;
    enum case_kind kind;
    struct test_case test;
    struct sha256_digest digest; /* of all that can change what it shows */
};

struct assignment {
    char *name;                   /* the built-in's, or the folder's own without its path */
    char *title, *game, *program; /* each may be NULL */
    struct file_set files;        /* all that it was made of, as they were read */
    bool is_version_2;
    uint64_t seed; /* students are never shown it */

    struct strlist build, run;
    struct named_files provided;
    struct rules rules;
    struct limits limits, build_limits;

    int64_t format_share;        /* a percentage, in hundredths */
    int64_t wording_cost;        /* likewise, for each message; or WORDING_IS_WRONG */
    struct strlist free_wording; /* how those messages start */
    struct strlist required_names;
    int64_t missing_name_cost;
    struct late_rule late;

    struct group *groups; /* at least one */
    size_t group_count;
    struct assignment_case *cases; /* in the order of play: by group, transcripts first */
    size_t case_count;
    /* Those that were cut away, and are played as the one that is left is. What is only wording
     * depends on them too. */
    struct assignment_case *witnesses;
    size_t witness_count;

    /* Of every setting and case. Comments, and the way that a file was saved, do not count. */
    struct sha256 hash;
    struct sha256 setup; /* as a group's is, for the settings at the top */
};

/* Reads the file alone, so there is no name and no case yet. On success the caller ends *out with
 * assignment_release(). */
int assignment_parse(struct assignment *out, struct span file, const char *path, struct error *err);

/* A line of that file without the comment at its end. */
struct span assignment_without_comment(struct span line);

/* Adds the files of a copy for students, which has no hidden group, no seed and no comment. */
int assignment_copy_for_students(struct file_set *out, const struct assignment *assignment,
                                 struct error *err);

/* source is a built-in's name, a folder, or the assignment file in a folder. seed, unless it is
 * NULL, replaces the file's. On success the caller ends *out with assignment_release(). */
int assignment_load(struct assignment *out, const char *source, const uint64_t *seed,
                    struct error *err);

/* The case in one file, under the assignment of version 2 in its folder or the one above, if that
 * names it, and otherwise under the defaults. Its name is that folder's whole path, or else empty.
 * With may_skip, an input that no assignment names gives no case, and is not read as a transcript.
 */
int assignment_load_one(struct assignment *out, const char *path, bool may_skip, struct error *err);

/* The built-in assignments are the folders directly below this one, among the assets. */
#define ASSIGNMENT_BUILT_INS "transcripts"

void assignment_list_built_in(struct strlist *names);
bool assignment_is_built_in(const char *source);
bool path_is_assignment_file(const char *path);

size_t assignment_group_size(const struct assignment *assignment, size_t group);

bool assignment_has_rules(const struct assignment *assignment);

/* Fills in the hash and the digest of each case, once all is loaded. */
void assignment_hash_cases(struct assignment *assignment);

/* Of all that an exam's findings depend on, and nothing of what they are worth. */
struct sha256_digest assignment_exam_digest(const struct assignment *assignment);

/* Cuts the assignment down to one case, and that case's share of the points: one, if it serves
 * only to show the rules. */
int assignment_keep_case(struct assignment *assignment, const char *name, struct error *err);

/* Puts one transcript file, worth one point, in place of all of its cases. */
int assignment_replace_cases(struct assignment *assignment, const char *path, struct error *err);

/* How a group's program is built. Borrows from the assignment. */
struct recipe assignment_recipe(const struct assignment *assignment, size_t group);

void assignment_release(struct assignment *assignment);

/* Gives a case its group's rules and the assignment's limits. */
int assignment_settle(const struct assignment *assignment, struct assignment_case *settled,
                      struct error *err);

/* Adds the cases that "generate:" and "contest:" lines ask for, each group's after its transcripts.
 * path is for messages. */
int generated_add_cases(struct assignment *assignment, const char *path, struct error *err);

#endif
