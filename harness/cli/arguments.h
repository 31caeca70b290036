/* A command line, checked against its command's table. Looking an option up cannot fail. */
#ifndef PLAYTEST_CLI_ARGUMENTS_H
#define PLAYTEST_CLI_ARGUMENTS_H

#include "harness/cli/command.h"

struct given_option {
    const struct option *option;
    const char *text;
    uint64_t number; /* the count, or the index of the choice */
};

struct arguments {
    struct strlist operands;
    struct strlist program; /* what followed "--", for a command that runs one */
    struct given_option *given;
    size_t given_count;
    bool wants_help;
};

/* argv is what follows the command's name, and must outlive *args. Release *args even when this
 * fails. */
int arguments_parse(struct arguments *args, const struct command *command, char *const *argv,
                    struct error *err);
void arguments_release(struct arguments *args);

bool arguments_has(const struct arguments *args, const struct option *option);

/* NULL if the option was not given. */
const char *arguments_text(const struct arguments *args, const struct option *option);

/* The option's count, or the index of its choice. */
uint64_t arguments_number(const struct arguments *args, const struct option *option,
                          uint64_t otherwise);

/* Adds every value of an option that repeats. */
void arguments_all(struct strlist *out, const struct arguments *args, const struct option *option);

#endif
