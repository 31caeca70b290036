#include "core/base/version.h"
#include "harness/cli/help.h"
#include "harness/os/asset.h"

/* Adds text as a line of roff that starts no request and keeps its ASCII punctuation. */
static void add_line(struct buf *out, struct span text)
{
    buf_add_text(out, "\\&");
    for (size_t i = 0; i < text.len; i++) {
        char c = text.data[i];

        if (c == '\\' || c == '-' || c == '\'')
            buf_add_text(out, c == '\\' ? "\\e" : c == '-' ? "\\-" : "\\(aq");
        else
            buf_add_byte(out, c);
    }
    buf_add_byte(out, '\n');
}

static void add_lines(struct buf *out, const char *before_each, const char *text)
{
    struct span rest = span_of(text);

    do {
        buf_add_text(out, before_each);
        add_line(out, span_cut(&rest, '\n'));
    } while (rest.len);
}

static void add_option(struct buf *out, const struct option *option)
{
    struct buf spelling = {0}, meaning = {0};

    help_option(&spelling, &meaning, option);
    buf_add_text(out, ".TP\n");
    add_lines(out, ".B ", buf_text(&spelling));
    add_lines(out, "", buf_text(&meaning));
    buf_release(&spelling);
    buf_release(&meaning);
}

static void add_command(struct buf *out, const struct command *command)
{
    struct buf lead = {0};

    buf_printf(out, ".SS %s: ", command->name);
    add_line(out, span_of(command->summary));
    buf_printf(&lead, ".br\n\\fBplaytest %s\\fR ", command->name);
    add_lines(out, buf_text(&lead), command->usage);
    buf_release(&lead);
    if (command->details) {
        buf_add_text(out, ".PP\n");
        add_lines(out, "", command->details);
    }
    for (const struct option *const *option = command->options; option && *option; option++)
        add_option(out, *option);
    buf_add_text(out, ".PP\nExample:\n.RS\n.nf\n");
    add_lines(out, "", command->example);
    buf_add_text(out, ".fi\n.RE\n");
}

void man_page_write(struct buf *out)
{
    struct buf sections = {0};

    for (enum command_group group = 0; group <= GROUP_OTHER; group++)
        for (const struct command *const *command = commands; *command; command++)
            if ((*command)->group == group)
                add_command(&sections, *command);
    buf_add_text(out, ".TH PLAYTEST 1 \"\" \"playtest " PLAYTEST_VERSION "\"\n");
    buf_add_replacing(out, asset_find("harness/cli/assets/playtest.1.in"), "@COMMANDS@\n",
                      buf_text(&sections));
    buf_release(&sections);
}
