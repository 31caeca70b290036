#include "harness/sim/game_rows.h"

#include "harness/format/escape.h"
#include "harness/sim/describe.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* As in the CSV report, the columns that depend on the run come last. */
static void add_heading(struct buf *out, const struct plan *plan)
{
    const struct game *game = plan->request.game;

    buf_add_text(out, "bot,settings,seed,index,deal");
    for (size_t i = 0; i < game->metric_count; i++)
        buf_printf(out, ",%s", game->metrics[i].name);
    buf_add_text(out, ",forfeit");
    for (size_t i = 0; i < plan->swept.count; i++)
        buf_printf(out, ",%s", plan->swept.items[i]);
    buf_add_byte(out, '\n');
}

int game_rows_add(struct game_rows *rows, const struct plan *plan, size_t row, uint64_t index,
                  const struct strlist *deal, const struct bout *bout, struct error *err)
{
    struct buf out = {0};

    if (!rows->file) {
        if (!(rows->file = fopen(rows->path, "we")))
            return error_input(err, "%s: %s; check the path and its permissions", rows->path,
                               strerror(errno));
        add_heading(&out, plan);
    }
    escape_csv(&out, span_of(plan->rows[row].player));
    describe_words(&out, &plan->rows[row].settings);
    buf_printf(&out, ",%" PRIu64 ",%" PRIu64, plan->request.seed, index);
    describe_words(&out, deal);
    for (size_t i = 0; i < plan->request.game->metric_count; i++)
        buf_printf(&out, ",%" PRId32, bout->metrics[i]);
    buf_add_byte(&out, ',');
    escape_csv(&out, span_of(bout->forfeit ? bout->forfeit : ""));
    describe_coordinates(&out, plan, row);
    buf_add_byte(&out, '\n');

    int rc = fwrite(out.data, out.len, 1, rows->file) == 1
                 ? 0
                 : error_errno(err, "cannot write %s", rows->path);

    buf_release(&out);
    return rc;
}

bool game_rows_close(struct game_rows *rows)
{
    return !rows->file || fclose(rows->file) == 0;
}
