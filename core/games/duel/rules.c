#include "core/games/duel/rules.h"

void duel_start(void *state, const void *dealt)
{
    const struct duel_deal *deal = dealt;
    struct duel *game = state;

    memory_start(&game->view.memory, &deal->cards);
    game->view.is_mine = true;
    game->view.mine = game->view.theirs = game->view.passes = 0;
    game->opponent.style = deal->opponent.style;
    game->opponent.count = 0;
    game->rng = (struct rng){deal->chance};
}

static int end_turn(struct duel *game)
{
    struct duel_view *view = &game->view;
    struct memory *memory = &view->memory;
    bool is_match = memory_is_match(&memory->view);
    bool is_pass = !is_match && memory->seen[memory->view.first.place] &&
                   memory->seen[memory->view.second.place];

    duel_mind_watch(&game->opponent, &memory->view, &game->rng);

    int event = memory_end_pause(memory);

    *(view->is_mine ? &view->mine : &view->theirs) += is_match;
    view->is_mine = view->is_mine == is_match;
    view->passes = is_pass ? view->passes + 1 : 0;
    if (view->passes == 2)
        memory->view.phase = MEMORY_WON;
    return event;
}

int duel_step(void *state, const void *dealt, int32_t action)
{
    const struct duel_deal *deal = dealt;
    struct duel *game = state;
    struct memory *memory = &game->view.memory;

    if (memory->view.phase != MEMORY_PAUSE || action != MEMORY_END_PAUSE)
        return memory_act(memory, &deal->cards, action);

    int event = end_turn(game);

    for (int flip = 0; flip < 2 && !game->view.is_mine && memory->view.phase != MEMORY_WON; flip++)
        memory_act(memory, &deal->cards,
                   duel_mind_choose(&game->opponent, &memory->view, &deal->plan, &game->rng));
    return event;
}
