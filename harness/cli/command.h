/* A command is a file, cmd_NAME.c, that defines `const struct command command_NAME`. Parsing and
 * help both come from that one description. */
#ifndef PLAYTEST_CLI_COMMAND_H
#define PLAYTEST_CLI_COMMAND_H

#include "core/base/choice.h"
#include "core/base/strlist.h"

#include <stdint.h>

enum exit_status {
    EXIT_HELD = 0,
    EXIT_MISMATCH = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_HARNESS_FAILED = 3,
};

struct option {
    const char *name;  /* "--jobs" */
    const char *alias; /* "-j", or NULL */
    const char *value; /* its name in help, "N"; NULL for a flag */
    const char *help;
    bool repeats, required;
    uint64_t min, max;      /* if max is set, the value is a count in this range */
    struct choices choices; /* if set, the value is one of these */
};

/* CHOICES() for a static initialiser. */
#define OPTION_CHOICES(array)                     \
    {                                             \
        (array), COUNT_OF(array), sizeof *(array) \
    }

struct arguments;

enum command_group {
    GROUP_GRADE,
    GROUP_TRANSCRIPTS,
    GROUP_GAMES,
    GROUP_OTHER,
};

#define OPERANDS_ANY SIZE_MAX

struct command {
    const char *name;
    enum command_group group;
    const char *summary; /* one line, without a capital or a stop */
    const char *usage;   /* what follows the name; a line for each form */
    const char *details; /* optional sentences, wrapped at 80 columns */
    const char *example; /* whole command lines */
    size_t min_operands, max_operands;
    bool runs_program; /* what follows "--" is a program to run, not more operands */
    const struct option *const *options; /* ends in NULL */

    /* Returns an exit status, or -1 with *err, which main() prints. */
    int (*run)(const struct arguments *args, struct error *err);
};

#define OPTIONS(...) ((const struct option *const[]){__VA_ARGS__, NULL})

/* Every command, by name. Ends in NULL. */
extern const struct command *const commands[];

int command_find(const struct command **out, const char *name, struct error *err);

#endif
