/* The games that games.def lists. */
#ifndef PLAYTEST_GAMES_GAMES_H
#define PLAYTEST_GAMES_GAMES_H

#include "core/game/game.h"

#define GAME(name) extern const struct game game_##name;
#include "core/games/games.def"
#undef GAME

enum {
#define GAME(name) GAME_INDEX_##name,
#include "core/games/games.def"
#undef GAME
    GAME_COUNT
};

extern const struct game *const games[GAME_COUNT];

/* An unknown name gets the valid ones. */
int game_find(const struct game **out, const char *name, struct error *err);

#endif
