#include "harness/referee/rehearsal.h"

int rehearse(struct test_case *out, const struct game *game, const struct script *script,
             struct error *err)
{
    struct rehearsal rehearsal;

    if (rehearsal_open(&rehearsal, game, &script->args, err) != 0)
        return -1;
    for (size_t i = 0; i < script->lines.count && !dialogue_is_over(&rehearsal.dialogue); i++)
        rehearsal_type(&rehearsal, span_of(script->lines.items[i]));
    if (script->is_cut)
        out->is_version_2 = out->expected.ends_waiting = true;
    else
        rehearsal_end_input(&rehearsal);
    rehearsal_take(out, &rehearsal);
    rehearsal_release(&rehearsal);
    return 0;
}

int rehearsal_open(struct rehearsal *out, const struct game *game, const struct strlist *args,
                   struct error *err)
{
    *out = (struct rehearsal){0};
    if (dialogue_open(&out->dialogue, &out->log.bytes, game, args, err) != 0)
        return -1;
    strlist_add_all(&out->args, args);
    return 0;
}

int rehearsal_type(struct rehearsal *rehearsal, struct span line)
{
    log_type(&rehearsal->log, line);
    return dialogue_type(&rehearsal->dialogue, &rehearsal->log.bytes, line);
}

void rehearsal_hasten(struct buf *line, const struct rehearsal *rehearsal)
{
    const struct dialogue *dialogue = &rehearsal->dialogue;

    dialogue->game->referee->hasten(line, dialogue->state, dialogue->deal);
}

void rehearsal_finish(struct rehearsal *rehearsal)
{
    while (!dialogue_is_over(&rehearsal->dialogue)) {
        struct buf line = {0};

        rehearsal_hasten(&line, rehearsal);
        rehearsal_type(rehearsal, buf_span(&line));
        buf_release(&line);
    }
}

void rehearsal_end_input(struct rehearsal *rehearsal)
{
    if (dialogue_is_over(&rehearsal->dialogue))
        return;
    log_end_input(&rehearsal->log);
    dialogue_end_input(&rehearsal->dialogue, &rehearsal->log.bytes);
}

void rehearsal_take(struct test_case *out, struct rehearsal *rehearsal)
{
    out->game = string_copy(rehearsal->dialogue.game->name);
    strlist_add_all(&out->setting.args, &rehearsal->args);
    case_expect(out, rehearsal->log);
    rehearsal->log = (struct log){0};
}

void rehearsal_release(struct rehearsal *rehearsal)
{
    dialogue_release(&rehearsal->dialogue);
    strlist_release(&rehearsal->args);
    log_release(&rehearsal->log);
}
