/* What a teacher needs to hear after a regrade, a sentence for each. */
#ifndef PLAYTEST_CLASS_CHANGES_H
#define PLAYTEST_CLASS_CHANGES_H

#include "harness/class/store.h"

/* Marks that moved, and students who came or went. Nothing for a first run. */
void changes_list(struct strlist *out, const struct ledger *before, const struct ledger *after);

/* Overrides that do nothing, or may not do what was meant. */
void changes_check_overrides(struct strlist *out, const struct store *store,
                             const struct ledger *after);

#endif
