#include "core/base/utf8.h"
#include "harness/class/publish.h"
#include "harness/format/table.h"
#include "harness/report/feedback.h"

#include <string.h>

enum {
    NAME_WIDTH = 32,
    REASON_WIDTH = 90,
};

static void add_clipped(struct table *table, const char *text, size_t width)
{
    struct span shown = utf8_first(span_of(text), width);

    table_cell(table, "%.*s%s", SPAN_ARGS(shown), text[shown.len] ? "..." : "");
}

static bool has_names(const struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->count; i++)
        if (strcmp(ledger->rows[i].id, ledger->rows[i].name) != 0)
            return true;
    return false;
}

static void write_table(struct buf *out, const struct ledger *ledger)
{
    bool shows_names = has_names(ledger);
    struct table table = {.align = shows_names ? "lllrl" : "llrl"};

    if (shows_names)
        TABLE_CELLS(&table, "id", "name", "verdict", "score", "first reason");
    else
        TABLE_CELLS(&table, "student", "verdict", "score", "first reason");
    for (size_t i = 0; i < ledger->count; i++) {
        const struct ledger_row *row = &ledger->rows[i];

        table_cell(&table, "%s", row->id);
        if (shows_names)
            add_clipped(&table, row->name, NAME_WIDTH);
        table_cell(&table, "%s%s%s%s", verdict_names[row->verdict], row->late ? ", late" : "",
                   row->is_provisional ? ", to mark" : "",
                   row->is_overridden ? ", overridden" : "");
        table_cell(&table, "%s", row->has_score ? mark_text(row->score).text : "-");
        add_clipped(&table, row->reason, REASON_WIDTH);
    }
    table_finish(out, &table);
}

static void write_totals(struct buf *out, const struct ledger *ledger)
{
    size_t counts[VERDICT_COUNT] = {0};
    int64_t sum = 0, scored = 0;
    const char *separator = ": ";

    for (size_t i = 0; i < ledger->count; i++) {
        counts[ledger->rows[i].verdict]++;
        scored += ledger->rows[i].has_score;
        sum += ledger->rows[i].has_score ? ledger->rows[i].score : 0;
    }
    buf_printf(out, "\n%zu student%s", ledger->count, ledger->count == 1 ? "" : "s");
    if (ledger->run.shard_count > 1)
        buf_printf(out, " in shard %zu/%zu", ledger->run.shard, ledger->run.shard_count);
    for (size_t i = 0; i < VERDICT_COUNT; i++) {
        if (counts[i]) {
            buf_printf(out, "%s%zu %s", separator, counts[i], verdict_names[i]);
            separator = ", ";
        }
    }
    if (scored)
        buf_printf(out, ". Mean score %s of %s", mark_text((sum + scored / 2) / scored).text,
                   mark_text(ledger->rows[0].max_score).text);
    buf_add_text(out, ".\n");
}

void summary_write(struct buf *out, const struct publication *publication)
{
    write_table(out, &publication->ledger);
    write_totals(out, &publication->ledger);
    feedback_write_list(out, "Not graded, because they are nobody's submission:",
                        &publication->ledger.run.unplaced);
    feedback_write_list(out, "Changed since the last run:", &publication->changes);
}
