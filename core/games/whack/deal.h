/* Whack-a-Mole's settings and deals, as the functions of a struct game. */
#ifndef PLAYTEST_WHACK_DEAL_H
#define PLAYTEST_WHACK_DEAL_H

#include "core/games/whack/rules.h"

enum whack_setting {
    WHACK_SETTING_SECONDS,
    WHACK_SETTING_FPS,
    WHACK_SETTING_COUNT, /* of those that start a deal's arguments; the rest only shape its waits */
    WHACK_SETTING_RISE = WHACK_SETTING_COUNT,
    WHACK_SETTING_STAY,
};

extern const struct setting whack_settings[WHACK_SETTING_STAY + 1];

/* Makes the tables that waits are drawn from. They are released with free(). */
int whack_prepare(struct game_setup *setup, struct error *err);

void whack_deal_draw(void *out, const struct game_setup *setup, struct rng *rng);

/* The arguments are seconds, fps, and for each hole "HIDE,STAY,HIDE,STAY..." or "none". Holes
 * after the last list are empty, but with no list at all they are drawn. */
int whack_deal_read(void *out, const struct game_setup *setup, const struct strlist *args,
                    struct rng *rng, struct error *err);
void whack_deal_write(struct strlist *args, const void *dealt);

#endif
