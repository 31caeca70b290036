#ifndef PLAYTEST_WHACK_REFEREE_H
#define PLAYTEST_WHACK_REFEREE_H

#include "core/game/referee.h"

extern const struct game_referee whack_referee;
extern const struct game_rubric whack_rubric;

#endif
