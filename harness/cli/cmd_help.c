#include "harness/cli/arguments.h"
#include "harness/cli/console.h"
#include "harness/cli/help.h"

static const struct {
    const char *name;
    void (*write)(struct buf *out);
} formats[] = {
    {"text", help_overview},
    {"man", man_page_write},
    {"bash", completion_write_bash},
    {"zsh", completion_write_zsh},
};

static const struct option option_format = {
    .name = "--format",
    .value = "F",
    .help = "describe all commands as a manual page or for a shell's completion",
    .choices = OPTION_CHOICES(formats),
};

static int run(const struct arguments *args, struct error *err)
{
    const struct command *command;
    struct buf text = {0};

    if (args->operands.count == 0)
        formats[arguments_number(args, &option_format, 0)].write(&text);
    else if (arguments_has(args, &option_format))
        return error_input(err, "--format describes all commands; leave out \"%s\"",
                           args->operands.items[0]);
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
    .usage = "[COMMAND]\n--format F",
    .example = "playtest help grade",
    .max_operands = 1,
    .options = OPTIONS(&option_format),
    .run = run,
};
