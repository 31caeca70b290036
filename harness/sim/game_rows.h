/* What --rows writes: a CSV line for each game of each row, as it is played. */
#ifndef PLAYTEST_SIM_GAME_ROWS_H
#define PLAYTEST_SIM_GAME_ROWS_H

#include "harness/referee/bout.h"
#include "harness/sim/plan.h"

#include <stdio.h>

/* Start as {.path = path}. The file is made at the first game, so a refused run leaves it alone. */
struct game_rows {
    const char *path;
    FILE *file;
};

int game_rows_add(struct game_rows *rows, const struct plan *plan, size_t row, uint64_t index,
                  const struct strlist *deal, const struct bout *bout, struct error *err);

/* False, with errno set, if not all was written. */
bool game_rows_close(struct game_rows *rows);

#endif
