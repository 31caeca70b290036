#ifndef PLAYTEST_MEMORY_REFEREE_H
#define PLAYTEST_MEMORY_REFEREE_H

#include "core/game/referee.h"

extern const struct game_referee memory_referee;
extern const struct game_rubric memory_rubric;

#endif
