#include "core/game/dialogue.h"

#include <stdlib.h>
#include <string.h>

static void *copy_of(const void *bytes, size_t size)
{
    return memcpy(mem_alloc(1, size), bytes, size);
}

void dialogue_start(struct dialogue *dialogue, struct buf *out, const struct game *game,
                    const void *deal)
{
    *dialogue = (struct dialogue){
        .game = game,
        .deal = copy_of(deal, game->deals.size),
        .state = mem_alloc(1, game->rules.state_size),
    };
    game->rules.start(dialogue->state, dialogue->deal);
    game->text.opening(out, dialogue_view(dialogue));
}

int dialogue_open(struct dialogue *dialogue, struct buf *out, const struct game *game,
                  const struct strlist *args, struct error *err)
{
    struct game_setup setup;
    void *deal;

    if (game_setup_open(&setup, game, NULL, NULL, err) != 0)
        return -1;

    int rc = game_deal_read(&deal, &setup, args, 0, err);

    if (rc == 0)
        dialogue_start(dialogue, out, game, deal);
    free(deal);
    game_setup_release(&setup);
    return rc;
}

int dialogue_type(struct dialogue *dialogue, struct buf *out, struct span line)
{
    const struct game *game = dialogue->game;
    const void *view = dialogue_view(dialogue);
    int32_t action;

    if (dialogue_is_over(dialogue) || !game->text.read_action(&action, out, view, line))
        return GAME_EVENT_NONE;

    int event = game->rules.step(dialogue->state, dialogue->deal, action);

    game->text.event(out, view, event);
    return event;
}

void dialogue_end_input(struct dialogue *dialogue, struct buf *out)
{
    if (!dialogue_is_over(dialogue))
        dialogue->game->text.farewell(out, dialogue_view(dialogue));
    dialogue->input_ended = true;
}

bool dialogue_is_over(const struct dialogue *dialogue)
{
    return dialogue->input_ended || dialogue->game->rules.is_over(dialogue->state);
}

const void *dialogue_view(const struct dialogue *dialogue)
{
    return dialogue->game->rules.view(dialogue->state);
}

void dialogue_release(struct dialogue *dialogue)
{
    free(dialogue->deal);
    free(dialogue->state);
    *dialogue = (struct dialogue){0};
}
