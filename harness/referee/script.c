#include "harness/referee/script.h"

#include "core/game/dialogue.h"

int script_transcript(struct transcript *out, const struct game *game, const struct strlist *args,
                      const struct strlist *lines, struct error *err)
{
    struct screen *screen = &out->screen;
    struct dialogue dialogue;

    if (dialogue_open(&dialogue, &screen->bytes, game, args, err) != 0)
        return -1;
    out->game = string_copy(game->name);
    strlist_add_all(&out->args, args);
    for (size_t i = 0; i < lines->count && !dialogue_is_over(&dialogue); i++) {
        screen_type(screen, span_of(lines->items[i]));
        dialogue_type(&dialogue, &screen->bytes, span_of(lines->items[i]));
    }
    if (!dialogue_is_over(&dialogue)) {
        screen_end_input(screen);
        dialogue_end_input(&dialogue, &screen->bytes);
    }
    dialogue_release(&dialogue);
    return 0;
}
