#include "harness/cli/help.h"

#include "harness/format/table.h"

static const char *const group_titles[] = {
    [GROUP_GRADE] = "Grading",
    [GROUP_TRANSCRIPTS] = "Transcripts",
    [GROUP_GAMES] = "Games and bots",
    [GROUP_OTHER] = "Other",
};

void help_overview(struct buf *out)
{
    buf_add_text(out, "playtest: replay, grade and simulate console games\n\n"
                      "Usage: playtest COMMAND [ARGUMENT]...\n");
    for (size_t group = 0; group < COUNT_OF(group_titles); group++) {
        buf_printf(out, "\n%s:\n", group_titles[group]);
        for (const struct command *const *command = commands; *command; command++)
            if ((*command)->group == group)
                buf_printf(out, "  %-11s %s\n", (*command)->name, (*command)->summary);
    }
    buf_add_text(out, "\n\"playtest COMMAND --help\" shows a command's options and an example.\n"
                      "\"playtest --version\" shows the version.\n");
}

void help_option(struct buf *spelling, struct buf *meaning, const struct option *option)
{
    if (option->alias)
        buf_printf(spelling, "%s, ", option->alias);
    buf_add_text(spelling, option->name);
    if (option->value)
        buf_printf(spelling, " %s", option->value);
    buf_add_text(meaning, option->help);
    for (size_t i = 0; i < option->choices.count; i++)
        buf_printf(meaning, "%s%s", i ? ", " : ": ", choice_name(option->choices, i));
    buf_add_text(meaning, option->repeats ? " (may be repeated)" : "");
}

static void add_option(struct table *table, const struct option *option)
{
    struct buf spelling = {0}, meaning = {0};

    help_option(&spelling, &meaning, option);
    TABLE_CELLS(table, buf_text(&spelling), buf_text(&meaning));
    buf_release(&spelling);
    buf_release(&meaning);
}

void help_command(struct buf *out, const struct command *command)
{
    struct table options = {.align = "ll", .indent = 2};
    struct span rest = span_of(command->usage);
    const char *lead = "Usage:";

    buf_printf(out, "playtest %s: %s\n\n", command->name, command->summary);
    do {
        struct span form = span_cut(&rest, '\n');

        buf_printf(out, "%6s playtest %s%s%.*s\n", lead, command->name, form.len ? " " : "",
                   SPAN_ARGS(form));
        lead = "";
    } while (rest.len);
    if (command->details)
        buf_printf(out, "\n%s\n", command->details);
    for (const struct option *const *option = command->options; option && *option; option++)
        add_option(&options, *option);
    buf_add_text(out, options.cells.count ? "\nOptions:\n" : "");
    table_finish(out, &options);
    buf_add_text(out, "\nExample:\n");
    for (rest = span_of(command->example); rest.len;) {
        struct span line = span_cut(&rest, '\n');

        buf_printf(out, "  %.*s\n", SPAN_ARGS(line));
    }
}
