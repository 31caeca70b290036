#include "core/games/games.h"
#include "harness/cli/help.h"
#include "harness/os/asset.h"

static void add_option_values(struct buf *out, const char *command, const struct option *option)
{
    if (!option->choices.count)
        return;
    buf_printf(out, "    '%s %s') echo", command, option->name);
    for (size_t i = 0; i < option->choices.count; i++)
        buf_printf(out, " %s", choice_name(option->choices, i));
    buf_add_text(out, " ;;\n");
}

static void add_command(struct buf *out, const struct command *command)
{
    struct span usage = span_of(command->usage);
    const struct option *const *option;

    buf_printf(out, "    '%s -') printf '%%s\\n' --help", command->name);
    for (option = command->options; option && *option; option++)
        buf_printf(out, " %s", (*option)->name);
    buf_add_text(out, " ;;\n");
    for (option = command->options; option && *option; option++)
        add_option_values(out, command->name, *option);
    if (!span_has(usage, "GAME") && !span_has(usage, "ASSIGNMENT"))
        return;
    buf_printf(out, "    '%s %s') echo", command->name, command->name);
    for (size_t i = 0; i < GAME_COUNT; i++)
        buf_printf(out, " %s", games[i]->name);
    buf_add_text(out, " ;;\n");
}

/* Both shells get the same function, which prints the words that can follow a command and the
 * previous word, or that command's options when given "-". */
static void write_script(struct buf *out, const char *template)
{
    struct buf words = {0};

    buf_add_text(&words, "_playtest_words() {\n    case \"$1 $2\" in\n    ' ') echo");
    for (const struct command *const *command = commands; *command; command++)
        buf_printf(&words, " %s", (*command)->name);
    buf_add_text(&words, " ;;\n");
    for (const struct command *const *command = commands; *command; command++)
        add_command(&words, *command);
    buf_add_text(&words, "    esac\n}\n");
    buf_add_replacing(out, asset_find(template), "@WORDS@\n", buf_text(&words));
    buf_release(&words);
}

void completion_write_bash(struct buf *out)
{
    write_script(out, "harness/cli/assets/completion.bash.in");
}

void completion_write_zsh(struct buf *out)
{
    write_script(out, "harness/cli/assets/completion.zsh.in");
}
