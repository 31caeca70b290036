/* What Java's files share. */
#ifndef PLAYTEST_LANGUAGES_JAVA_JAVA_H
#define PLAYTEST_LANGUAGES_JAVA_JAVA_H

#include "harness/languages/build.h"

/* A confined compiler that stays running, since starting javac is most of its cost. Start as {0},
 * and fill in launch but for its folder. It runs in the folder of Compiler.java. */
struct warm_compiler {
    struct launch launch; /* owns its argv and readable */
    char *folder;         /* set while it runs */
    struct process process;
    int socket;
    bool has_answered; /* since it last started */
    bool is_unusable;
};

/* Adds the class files of some sources, none if they do not compile, and what javac said. False if
 * it gave no answer. */
bool warm_compile(struct file_set *classes, struct buf *words, struct warm_compiler *compiler,
                  const struct file_set *sources);

void warm_compiler_release(struct warm_compiler *compiler);

/* Whether a program can be run twice in one JVM and not tell. True only if every field and method
 * that the class files refer to is their own, or on a list of those that start no thread, write no
 * file and keep nothing outside the program's own objects. False for anything that is not a class
 * file. driver, unless it is NULL, names a class of the teacher's, which may also use reflection.
 */
bool classes_leave_no_trace(const struct file_set *classes, const char *driver);

/* Members of language_java. */
int java_build(struct build *build, struct error *err);
void java_add_runner_options(struct strlist *argv, const struct strlist *command);
void java_free_kept(void *compiler);

#endif
