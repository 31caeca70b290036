#include "harness/sim/plan.h"

#include "core/base/number.h"
#include "harness/referee/bout.h"

#include <stdlib.h>
#include <string.h>

/* A comma also separates the values of a sweep, so only one before a KEY= starts an assignment. */
static void split_parameters(struct strlist *out, struct span text)
{
    struct buf assignment = {0};

    while (text.len) {
        struct span piece = span_cut(&text, ',');

        if (assignment.len && span_count(piece, '='))
            strlist_adopt(out, buf_take(&assignment));
        buf_printf(&assignment, "%s%.*s", assignment.len ? "," : "", SPAN_ARGS(piece));
    }
    if (assignment.len)
        strlist_add(out, buf_text(&assignment));
    buf_release(&assignment);
}

static int parse_bot(struct plan *plan, size_t entry, const struct bot **bot, struct error *err)
{
    struct span spec = span_of(plan->request.bots.items[entry]), name = span_cut(&spec, ':');
    struct strlist assignments = {0};

    if (span_starts_with(span_of(plan->request.bots.items[entry]), OUTSIDE_PREFIX)) {
        *bot = &outside_bot;
        plan->parameters[entry].points = 1;
        return 0;
    }
    if (bot_find(bot, plan->request.game, name, err) != 0)
        return -1;
    split_parameters(&assignments, spec);

    int rc =
        sweep_parse(&plan->parameters[entry], (*bot)->parameters, &assignments, "parameter", err);

    if (rc != 0)
        error_prefix(err, "bot %s", (*bot)->name);
    strlist_release(&assignments);
    return rc;
}

static void add_coordinate(struct plan *plan, struct row *row, const struct sweep_axis *axis,
                           const char *value)
{
    if (axis->values.count == 1)
        return;
    ARRAY_PUSH(row->coordinates, row->coordinate_count, (struct coordinate){axis->setting, value});
    if (!strlist_has(&plan->swept, axis->setting->name))
        strlist_add(&plan->swept, axis->setting->name);
}

static void place_player(struct plan *plan, struct row *row, size_t point)
{
    const struct sweep *sweep = &plan->parameters[row->entry];
    struct buf name = {0};

    buf_add_text(&name,
                 row->bot == &outside_bot ? plan->request.bots.items[row->entry] : row->bot->name);
    for (size_t i = 0; i < sweep->count; i++) {
        const char *value = sweep_value(sweep, i, point);

        buf_printf(&name, "%c%s=%s", i ? ',' : ':', sweep->axes[i].setting->name, value);
        add_coordinate(plan, row, &sweep->axes[i], value);
    }
    row->player = buf_take(&name);
}

static void place_settings(struct plan *plan, struct row *row, size_t point)
{
    const struct sweep *sweep = &plan->settings;
    struct buf label = {0};

    buf_add_text(&label, row->player);
    for (size_t i = 0; i < sweep->count; i++) {
        const char *value = sweep_value(sweep, i, point);

        strlist_printf(&row->settings, "%s=%s", sweep->axes[i].setting->name, value);
        if (sweep->axes[i].values.count > 1)
            buf_printf(&label, " %s", row->settings.items[i]);
        add_coordinate(plan, row, &sweep->axes[i], value);
    }
    row->label = buf_take(&label);
}

static void add_rows(struct plan *plan, const struct bot *const *bots)
{
    plan->rows = mem_alloc(plan->settings.points * plan->rows_per_point, sizeof *plan->rows);
    for (size_t point = 0; point < plan->settings.points; point++) {
        for (size_t entry = 0; entry < plan->request.bots.count; entry++) {
            for (size_t i = 0; i < plan->parameters[entry].points; i++) {
                struct row *row = &plan->rows[plan->row_count++];

                *row = (struct row){.bot = bots[entry], .entry = entry};
                place_player(plan, row, i);
                place_settings(plan, row, point);
            }
        }
    }
}

static int parse_bots(struct plan *plan, const struct bot **bots, struct error *err)
{
    for (size_t i = 0; i < plan->request.bots.count; i++) {
        if (parse_bot(plan, i, &bots[i], err) != 0)
            return -1;
        plan->rows_per_point += plan->parameters[i].points;
        if (plan->rows_per_point * plan->settings.points > SWEEP_MAX_POINTS)
            return error_input(err,
                               "these bots and sweeps give more than %d rows of results; take "
                               "longer steps, as in FROM..TO:STEP",
                               SWEEP_MAX_POINTS);
    }
    return 0;
}

int plan_expand(struct plan *plan, struct error *err)
{
    const struct request *request = &plan->request;
    const struct bot *bots[PLAN_MAX_BOTS];

    if (request->bots.count == 0 || request->bots.count > PLAN_MAX_BOTS)
        return error_input(err, "a run takes 1 to %d bots, not %zu", PLAN_MAX_BOTS,
                           request->bots.count);
    if (sweep_parse(&plan->settings, request->game->settings, &request->sets, "setting", err))
        return error_within(err, "%s", request->game->name);
    plan->parameters = mem_alloc(request->bots.count, sizeof *plan->parameters);
    if (parse_bots(plan, bots, err) != 0)
        return -1;
    add_rows(plan, bots);
    return 0;
}

void plan_release(struct plan *plan)
{
    for (struct row *row = plan->rows; plan->row_count--; row++) {
        free(row->player);
        free(row->label);
        strlist_release(&row->settings);
        free(row->coordinates);
        incidents_release(&row->incidents);
    }
    for (size_t i = 0; plan->parameters && i < plan->request.bots.count; i++)
        sweep_release(&plan->parameters[i]);
    free(plan->rows);
    free(plan->parameters);
    sweep_release(&plan->settings);
    strlist_release(&plan->swept);
    strlist_release(&plan->request.sets);
    strlist_release(&plan->request.bots);
    strlist_release(&plan->request.conditions);
    strlist_release(&plan->request.targets);
    strlist_release(&plan->request.program);
    strlist_release(&plan->request.deals);
    strlist_release(&plan->request.files);
    *plan = (struct plan){0};
}

const struct row *plan_baseline(const struct plan *plan, size_t row)
{
    size_t place = row % plan->rows_per_point;

    return place ? &plan->rows[row - place] : NULL;
}

uint64_t plan_games(const struct plan *plan, size_t row)
{
    uint64_t games = plan->request.games;

    if (games == 0 &&
        !number_parse(span_of(plan->request.deals.items[row / plan->rows_per_point]), &games))
        return 0;
    return games;
}

bool plan_has_outside_bot(const struct plan *plan)
{
    for (size_t row = 0; row < plan->rows_per_point; row++)
        if (plan->rows[row].bot == &outside_bot)
            return true;
    return false;
}

const struct incident *plan_example(const struct plan *plan, const struct incident *incident)
{
    for (size_t row = 0; incident->is_failure && row < plan->row_count; row++) {
        const struct incident *found = incidents_find(&plan->rows[row].incidents, incident->kind);

        if (found)
            return found;
    }
    return incident;
}

const struct coordinate *row_coordinate(const struct row *row, const char *name)
{
    for (size_t i = 0; i < row->coordinate_count; i++)
        if (strcmp(row->coordinates[i].setting->name, name) == 0)
            return &row->coordinates[i];
    return NULL;
}
