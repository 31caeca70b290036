/* A confined Java compiler that stays running, since starting javac is most of its cost. */
#ifndef PLAYTEST_LANGUAGES_JAVA_WARM_COMPILER_H
#define PLAYTEST_LANGUAGES_JAVA_WARM_COMPILER_H

#include "harness/os/file_set.h"
#include "harness/run/sandbox/process.h"

/* Start as {0}, and fill in launch but for its folder. It runs in the folder of Compiler.java. */
struct warm_compiler {
    struct launch launch; /* owns its argv */
    char *folder;         /* set while it runs */
    struct process process;
    int socket;
    bool has_answered; /* since it last started */
    bool is_unusable;
};

/* Adds the class files of some sources. False if they do not compile or anything else goes wrong:
 * the caller then asks a new javac, which has the last word. */
bool warm_compile(struct file_set *classes, struct warm_compiler *compiler,
                  const struct file_set *sources);

void warm_compiler_release(struct warm_compiler *compiler);

#endif
