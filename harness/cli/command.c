#include "harness/cli/command.h"

#define COMMAND(name) extern const struct command command_##name;
#include "commands.def"
#undef COMMAND

const struct command *const commands[] = {
#define COMMAND(name) &command_##name,
#include "commands.def" /* NOLINT(readability-duplicate-include) */
    NULL,
};

int command_find(const struct command **out, const char *name, struct error *err)
{
    const char *names[COUNT_OF(commands)];
    size_t count = 0;

    for (; commands[count]; count++)
        names[count] = commands[count]->name;

    int index = choice_find(CHOICES_N(names, count), span_of(name), "command", err);

    if (index < 0)
        return -1;
    *out = commands[index];
    return 0;
}
