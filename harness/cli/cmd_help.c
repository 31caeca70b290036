#include "harness/cli/arguments.h"
#include "harness/cli/console.h"
#include "harness/cli/help.h"

static int run(const struct arguments *args, struct error *err)
{
    const struct command *command;
    struct buf text = {0};

    if (args->operands.count == 0)
        help_overview(&text);
    else if (command_find(&command, args->operands.items[0], err) == 0)
        help_command(&text, command);
    else
        return -1;
    console_print(&text);
    return EXIT_HELD;
}

const struct command command_help = {
    .name = "help",
    .group = GROUP_OTHER,
    .summary = "list the commands, or describe one",
    .usage = "[COMMAND]",
    .example = "playtest help grade",
    .max_operands = 1,
    .run = run,
};
