#ifndef PLAYTEST_PHRASES_REFEREE_H
#define PLAYTEST_PHRASES_REFEREE_H

#include "core/game/referee.h"

extern const struct game_referee phrases_referee;
extern const struct game_rubric phrases_rubric;

#endif
