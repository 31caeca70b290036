#ifndef PLAYTEST_HANGMAN_REFEREE_H
#define PLAYTEST_HANGMAN_REFEREE_H

#include "core/game/referee.h"

extern const struct game_referee hangman_referee;
extern const struct game_rubric hangman_rubric;

#endif
