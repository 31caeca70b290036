#include "harness/referee/script.h"

int script_transcript(struct transcript *out, const struct game *game, const struct strlist *args,
                      const struct strlist *lines, struct error *err)
{
    struct rehearsal rehearsal;

    if (rehearsal_open(&rehearsal, game, args, err) != 0)
        return -1;
    for (size_t i = 0; i < lines->count && !dialogue_is_over(&rehearsal.dialogue); i++)
        rehearsal_type(&rehearsal, span_of(lines->items[i]));
    rehearsal_end_input(&rehearsal);
    out->game = rehearsal.transcript.game;
    out->args = rehearsal.transcript.args;
    out->log = rehearsal.transcript.log;
    dialogue_release(&rehearsal.dialogue);
    return 0;
}

int rehearsal_open(struct rehearsal *out, const struct game *game, const struct strlist *args,
                   struct error *err)
{
    *out = (struct rehearsal){0};
    if (dialogue_open(&out->dialogue, &out->transcript.log.bytes, game, args, err) != 0)
        return -1;
    out->transcript.game = string_copy(game->name);
    strlist_add_all(&out->transcript.args, args);
    return 0;
}

int rehearsal_type(struct rehearsal *rehearsal, struct span line)
{
    log_type(&rehearsal->transcript.log, line);
    return dialogue_type(&rehearsal->dialogue, &rehearsal->transcript.log.bytes, line);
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
    log_end_input(&rehearsal->transcript.log);
    dialogue_end_input(&rehearsal->dialogue, &rehearsal->transcript.log.bytes);
}

void rehearsal_release(struct rehearsal *rehearsal)
{
    dialogue_release(&rehearsal->dialogue);
    transcript_release(&rehearsal->transcript);
}
