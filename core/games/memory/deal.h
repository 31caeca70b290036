/* Memory's settings and deals, as the functions of a struct game_deals. */
#ifndef PLAYTEST_MEMORY_DEAL_H
#define PLAYTEST_MEMORY_DEAL_H

#include "core/games/memory/rules.h"

enum memory_setting {
    MEMORY_SETTING_PAIRS,
    MEMORY_SETTING_SHUFFLE,
    MEMORY_SETTING_RULES,
    MEMORY_SETTING_COUNT,
};

extern const struct setting memory_settings[MEMORY_SETTING_COUNT];

void memory_deal_draw(void *out, const struct game_setup *setup, struct rng *rng);

/* The arguments are each card's face, in order, after an optional "rules=NAME". */
int memory_deal_read(void *out, const struct game_setup *setup, const struct strlist *args,
                     struct rng *rng, struct error *err);
void memory_deal_write(struct strlist *args, const void *dealt);

uint64_t memory_deal_count(const struct game_setup *setup);
void memory_deal_list(void *out, const struct game_setup *setup, uint64_t index, struct rng *rng);

/* The pieces of those, for any game with these cards. The first two give strict rules. */
void memory_deal_shuffled(struct memory_deal *deal, unsigned pairs, struct rng *rng);
void memory_deal_layout(struct memory_deal *deal, unsigned pairs, uint64_t index);
uint64_t memory_layouts(unsigned pairs); /* 0 if there are too many to play */
int memory_deal_read_cards(struct memory_deal *deal, const struct strlist *cards,
                           struct error *err);

void memory_add_name(struct buf *out, const struct memory_names *names, unsigned face);

#endif
