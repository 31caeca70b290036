#include "harness/run/terminal/terminal.h"

/* Types each of the script's lines in turn, and returns the event that follows, or -1. */
static int follow(struct terminal *terminal, const struct log *script, struct error *err)
{
    for (size_t i = 0; i < script->typed_count; i++) {
        /* With no prompt due, a complete turn cannot be told from one that has not begun. */
        struct span due = log_output_before(script, i);
        int event = terminal_await(terminal, due.len ? &due : NULL, err);

        if (event != TERMINAL_WAITING)
            return event;
        if (script->typed[i].is_end)
            terminal_end_input(terminal);
        else
            terminal_type(terminal, log_typed_line(script, i));
    }
    return terminal_await(terminal, NULL, err);
}

int terminal_replay(struct capture *out, const struct launch *launch, const struct log *script,
                    struct error *err)
{
    struct terminal *terminal;

    if (terminal_start(&terminal, launch, err) != 0)
        return -1;

    int event = follow(terminal, script, err);

    terminal_finish(terminal, out);
    if (event >= 0 && process_check_ending(out->ending, err) == 0)
        return 0;
    log_release(&out->log);
    return -1;
}
