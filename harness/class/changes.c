#include "core/base/mem.h"
#include "harness/class/publish.h"

#include <stdlib.h>
#include <string.h>

static void add_mark(struct buf *out, const struct ledger_row *row)
{
    if (row->has_score)
        buf_printf(out, "%s of %s", mark_text(row->score).text, mark_text(row->max_score).text);
    else
        buf_add_text(out, "no score");
    buf_printf(out, " (%s%s%s)", verdict_names[row->verdict],
               row->is_provisional ? ", to mark" : "", row->is_overridden ? ", overridden" : "");
}

static bool has_moved(const struct ledger_row *before, const struct ledger_row *after)
{
    return before->verdict != after->verdict || before->has_score != after->has_score ||
           (after->has_score && before->score != after->score) ||
           before->max_score != after->max_score || before->is_provisional != after->is_provisional;
}

static bool has_resubmitted(const struct ledger_row *before, const struct ledger_row *after)
{
    return before && strcmp(before->submission.hex, after->submission.hex) != 0;
}

/* Either row may be NULL. */
static void add_change(struct strlist *out, const struct ledger_row *before,
                       const struct ledger_row *after)
{
    const struct ledger_row *who = after ? after : before;
    struct buf line = {0};

    buf_add_text(&line, who->id);
    if (strcmp(who->id, who->name) != 0)
        buf_printf(&line, " (%s)", who->name);
    buf_add_text(&line, !before ? ": new, " : after ? ": " : ": no longer in the class, had ");
    add_mark(&line, before ? before : after);
    if (before && after) {
        buf_add_text(&line, " -> ");
        add_mark(&line, after);
        buf_add_text(&line, has_resubmitted(before, after) ? ", for a new submission" : "");
    }
    strlist_adopt(out, buf_take(&line));
}

void changes_list(struct strlist *out, const struct ledger *before, const struct ledger *after)
{
    for (size_t i = 0; before->count && i < after->count; i++) {
        const struct ledger_row *old = ledger_find(before, after->rows[i].id);

        if (!old || has_moved(old, &after->rows[i]))
            add_change(out, old, &after->rows[i]);
    }
    for (size_t i = 0; i < before->count; i++)
        if (!ledger_find(after, before->rows[i].id))
            add_change(out, &before->rows[i], NULL);
}

/* row is NULL if the override is nobody's. */
static const char *doubt_about(const struct override *override, const struct ledger_row *row,
                               const struct ledger *before)
{
    if (!row)
        return "is not the id of anyone in this class, so the line does nothing";
    if (!row->has_score)
        return "has no score to add to; give the whole score, without + or -";
    if (row->score > row->max_score)
        return "now has more than full marks";
    if (!override->is_relative && has_resubmitted(ledger_find(before, row->id), row))
        return "has a new submission, and this line still sets the score; remove it if it is out "
               "of date";
    return NULL;
}

void changes_check_overrides(struct strlist *out, const struct store *store,
                             const struct ledger *after)
{
    const struct overrides *overrides = &store->overrides;
    size_t *owners = mem_alloc(overrides->count, sizeof *owners); /* a row from 1, or 0 */

    for (size_t i = 0; i < after->count; i++) {
        struct overrides own = overrides_find(overrides, after->rows[i].id);

        for (size_t k = 0; k < own.count; k++)
            owners[&own.items[k] - overrides->items] = i + 1;
    }
    for (size_t i = 0; i < overrides->count; i++) {
        const struct override *override = &overrides->items[i];
        const char *doubt =
            doubt_about(override, owners[i] ? &after->rows[owners[i] - 1] : NULL, &store->previous);

        if (doubt)
            strlist_printf(out, "%s/" OVERRIDES_FILE ":%zu: %s %s", store->folder, override->line,
                           override->student, doubt);
    }
    free(owners);
}

void changes_check_hand_marks(struct strlist *out, const struct store *store,
                              const struct ledger *after, const struct hand_marks *marks)
{
    size_t waiting = 0;

    for (size_t i = 0; i < after->count; i++) {
        const struct ledger_row *row = &after->rows[i];
        bool has_mark = false;

        for (size_t group = 0; group < marks->groups.count; group++)
            has_mark |= marks->marks[i * marks->groups.count + group] != HAND_MARK_NONE;
        if (has_mark && has_resubmitted(ledger_find(&store->previous, row->id), row))
            strlist_printf(out, "%s has a new submission; check their row in %s/" HAND_MARKS_FILE,
                           row->id, store->folder);
        waiting += row->is_provisional;
    }
    if (waiting)
        strlist_printf(out,
                       "%zu of %zu students still need marks by hand; fill in %s/" HAND_MARKS_FILE
                       ", and grade again",
                       waiting, after->count, store->folder);
}
