#include "core/base/version.h"
#include "core/base/words.h"
#include "harness/sim/part.h"

#include <inttypes.h>

static void add_lines(struct buf *out, const char *key, const struct strlist *values)
{
    for (size_t i = 0; i < values->count; i++) {
        buf_printf(out, "%s ", key);
        words_quote(out, values->items[i]);
        buf_add_byte(out, '\n');
    }
}

static void add_heading(struct buf *out, const struct request *request, struct shard shard)
{
    buf_printf(out,
               "playtest part 1\nrelease " PLAYTEST_VERSION "\ngame %s\nseed %" PRIu64
               "\ngames %" PRIu64 "\n",
               request->game->name, request->seed, request->games);
    add_lines(out, "deals", &request->deals);
    add_lines(out, "set", &request->sets);
    add_lines(out, "file", &request->files);
    add_lines(out, "bot", &request->bots);
    add_lines(out, "expect", &request->conditions);
    add_lines(out, "target", &request->targets);
    add_lines(out, "program", &request->program);
    buf_printf(out, "shard %" PRIu64 "/%" PRIu64 "\n", shard.number, shard.count);
}

static void add_tallies(struct buf *out, const struct game *game, const char *key,
                        const struct tally *tallies)
{
    for (size_t metric = 0; metric < game->metric_count; metric++) {
        const struct tally *tally = &tallies[metric];

        buf_printf(out, "%s %s %" PRIu64 " %" PRIu64, key, game->metrics[metric].name,
                   tally->min_game, tally->max_game);
        for (size_t i = 0; i < tally->count; i++)
            buf_printf(out, " %" PRId32 ":%" PRIu64, tally->bins[i].value, tally->bins[i].games);
        buf_add_byte(out, '\n');
    }
}

static void add_incidents(struct buf *out, const struct incidents *incidents, size_t row)
{
    for (size_t i = 0; i < incidents->count; i++) {
        const struct incident *incident = &incidents->items[i];

        buf_printf(out, "%s %zu %" PRIu64 " %" PRIu64 " ",
                   incident->is_failure ? "failure" : "forfeit", row, incident->games,
                   incident->first);
        words_quote(out, incident->kind);
        buf_add_byte(out, ' ');
        words_quote(out, incident->detail);
        buf_add_byte(out, '\n');
    }
}

void part_write_row(struct buf *out, struct part_writer *writer, size_t row,
                    const struct totals *totals)
{
    const struct plan *plan = writer->plan;
    size_t start = out->len;

    if (row == 0)
        add_heading(out, &plan->request, writer->shard);
    add_tallies(out, plan->request.game, "values", totals->values);
    if (plan_baseline(plan, row))
        add_tallies(out, plan->request.game, "differences", totals->differences);
    for (size_t i = 0; row + 1 == plan->row_count && i <= row; i++)
        add_incidents(out, &plan->rows[i].incidents, i);
    sha256_add(&writer->hash, span_from(buf_span(out), start));
    if (row + 1 == plan->row_count) {
        struct sha256_digest digest = sha256_finish(writer->hash);

        buf_printf(out, "end %s\n", digest.hex);
    }
}
