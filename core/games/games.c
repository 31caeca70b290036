#include "core/games/games.h"

const struct game *const games[GAME_COUNT] = {
#define GAME(name) &game_##name,
#include "core/games/games.def"
#undef GAME
};

int game_find(const struct game **out, const char *name, struct error *err)
{
    const char *names[GAME_COUNT];

    for (size_t i = 0; i < GAME_COUNT; i++)
        names[i] = games[i]->name;

    int index = choice_find(CHOICES(names), span_of(name), "game", err);

    if (index < 0)
        return -1;
    *out = games[index];
    return 0;
}
