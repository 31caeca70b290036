#include "harness/sim/stored.h"

#include "harness/format/json_read.h"

#include <stdlib.h>
#include <string.h>

#define STANDARD_ERRORS_ALLOWED 4

static bool is_at_same_point(const struct json_value *old, const struct row *row)
{
    const struct json_value *settings = json_get(old, "settings", JSON_OBJECT);
    const struct json_value *swept = json_get(old, "swept", JSON_OBJECT);
    bool is_same = true;

    for (size_t i = 0; is_same && i < settings->count; i++) {
        char *assignment =
            string_printf("%s=%s", settings->items[i].key, buf_text(&settings->items[i].text));

        is_same =
            !json_find(swept, settings->items[i].key) || strlist_has(&row->settings, assignment);
        free(assignment);
    }
    return is_same;
}

static double get_real(const struct json_value *object, const char *key)
{
    return strtod(buf_text(&json_get(object, key, JSON_NUMBER)->text), NULL);
}

static void read_means(struct summary *means, const struct json_value *old, const struct game *game)
{
    const struct json_value *metrics = json_get(old, "metrics", JSON_OBJECT);

    for (size_t i = 0; i < game->metric_count; i++) {
        const struct json_value *metric = json_get(metrics, game->metrics[i].name, JSON_OBJECT);

        means[i] = (struct summary){.games = json_get_count(old, "games"),
                                    .mean = get_real(metric, "mean"),
                                    .standard_error = get_real(metric, "stderr")};
        if (means[i].games == 0)
            json_refuse(old, "games");
    }
}

static int read_rows(struct summary *means, struct json_document *file, const struct plan *plan,
                     struct error *err)
{
    const struct game *game = plan->request.game;
    const char *name = json_get_text(&file->root, "game");
    const struct json_value *olds = json_get(&file->root, "results", JSON_ARRAY);

    if (!file->bad_key && strcmp(name, game->name) != 0)
        return error_input(err, "%s: is a run of %s, not of %s", file->path, name, game->name);
    for (size_t row = 0; !file->bad_key && row < plan->row_count; row++) {
        size_t at = 0;

        while (at < olds->count &&
               (strcmp(json_get_text(&olds->items[at], "bot"), plan->rows[row].player) != 0 ||
                !is_at_same_point(&olds->items[at], &plan->rows[row])))
            at++;
        if (at == olds->count)
            return error_input(err,
                               "%s: has no row for %s; name the bot and any swept setting as that "
                               "run did, or store a new run",
                               file->path, plan->rows[row].label);
        read_means(means + row * game->metric_count, &olds->items[at], game);
    }
    return json_document_check(file, err);
}

int stored_run_load(struct stored_run *stored, const char *path, const struct plan *plan,
                    struct error *err)
{
    struct json_document file;

    if (json_document_load(&file, path, 1, err) != 0)
        return -1;
    stored->means =
        mem_alloc(plan->row_count * plan->request.game->metric_count, sizeof *stored->means);

    int rc = read_rows(stored->means, &file, plan, err);

    json_document_release(&file);
    return rc;
}

static bool judge_mean(struct suite *suite, const char *name, const struct summary *now,
                       const struct summary *old, double tolerance)
{
    double games = (double)now->games, old_games = (double)old->games;
    double pooled = (now->mean * games + old->mean * old_games) / (games + old_games);
    double noise = STANDARD_ERRORS_ALLOWED * error_of_difference(summary_error_at(now, pooled),
                                                                 summary_error_at(old, pooled));
    double change = now->mean - old->mean, allowed = tolerance * old->mean + noise;
    bool holds = change <= allowed && -change <= allowed;
    char *summary = string_printf("the mean is %.6g and was %.6g: %+.3g, where %.3g is allowed, "
                                  "%.3g of it for sampling error",
                                  now->mean, old->mean, change, allowed, noise);

    suite_add(suite, name, holds ? OUTCOME_PASSED : OUTCOME_FAILED, summary, NULL);
    free(summary);
    return holds;
}

bool stored_run_judge(struct suite *suite, const struct stored_run *stored,
                      const struct results *results)
{
    const struct plan *plan = results->plan;
    size_t metrics = plan->request.game->metric_count;
    bool all_held = true;

    for (size_t i = 0; stored->means && i < plan->row_count * metrics; i++) {
        char *name = string_printf("%s as in the baseline for %s",
                                   plan->request.game->metrics[i % metrics].name,
                                   plan->rows[i / metrics].label);

        all_held &= judge_mean(suite, name, &results_at(results, i / metrics, i % metrics)->value,
                               &stored->means[i], stored->tolerance);
        free(name);
    }
    return all_held;
}
