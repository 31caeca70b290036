/* A game's high-score list, and the text of the file that keeps it:
 *
 *     playtest scores 1
 *     game phrases
 *     310 Student A
 *     end
 *
 * The last line shows that the file was not cut short. */
#ifndef PLAYTEST_GAME_SCORES_H
#define PLAYTEST_GAME_SCORES_H

#include "core/base/letter.h"

#define SCORES_VERSION 1
#define SCORES_MAX_ENTRIES 100000
#define SCORES_MAX_BYTES (32 << 20)
#define SCORES_MAX_NAME 40

/* A person who plays. */
struct score_player {
    char name[LETTERS_SIZE(SCORES_MAX_NAME)];
};

struct score_entry {
    struct score_player player;
    int32_t score; /* not negative */
};

/* {0} is an empty list, of no game yet. */
struct score_list {
    char game[LETTERS_SIZE(SCORES_MAX_NAME)];
    struct score_entry *entries; /* always the best first; equal scores in the order added */
    size_t count;
};

int score_player_make(struct score_player *player, struct span name, struct error *err);

/* Makes it a game's list. Refuses if it is another game's, or has no room for an entry. */
int score_list_claim(struct score_list *list, const char *game, struct error *err);

/* Adds to a claimed list, and returns the entry's index. */
size_t score_list_add(struct score_list *list, const struct score_entry *entry);

/* An empty file is an empty list. On success the caller ends *out with score_list_release(). */
int score_list_parse(struct score_list *out, struct span file, const char *path, struct error *err);
void score_list_write(struct buf *out, const struct score_list *list);
void score_list_release(struct score_list *list);

#endif
