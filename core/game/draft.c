#include "core/game/draft.h"

bool draft_open(struct draft *draft, const struct game *game, struct script *script)
{
    struct error no_deal;

    *draft = (struct draft){.script = script};
    return dialogue_open(&draft->dialogue, &draft->output, game, &script->args, &no_deal) == 0;
}

void draft_type(struct draft *draft, struct span line)
{
    if (dialogue_is_over(&draft->dialogue))
        return;
    strlist_add_span(&draft->script->lines, line);
    buf_truncate(&draft->output, 0);
    dialogue_type(&draft->dialogue, &draft->output, line);
}

void draft_act(struct draft *draft, int32_t action)
{
    struct buf line = {0};

    draft->dialogue.game->text.write_action(&line, dialogue_view(&draft->dialogue), action);
    draft_type(draft, buf_span(&line));
    buf_release(&line);
}

void draft_close(struct draft *draft)
{
    dialogue_release(&draft->dialogue);
    buf_release(&draft->output);
}
