#include "harness/sim/condition.h"

#include "core/base/number.h"

#include <string.h>

enum statistic {
    MEAN,
    DIFFERENCE,
    SD,
    STANDARD_ERROR,
    MIN,
    MAX,
    FIRST_PERCENTILE,
};

static const char *const statistics[FIRST_PERCENTILE + PERCENTILE_COUNT] = {
    "mean", "difference", "sd",  "stderr", "min", "max", "p1",
    "p5",   "p25",        "p50", "p75",    "p95", "p99",
};

/* A sign comes before any that it starts with. */
static const struct relation {
    const char *sign;
    bool below, equal, above;
} relations[] = {
    {"<=", true, true, false}, {">=", false, true, true}, {"==", false, true, false},
    {"<", true, false, false}, {">", false, false, true}, {"=", false, true, false},
};

static bool skip(struct span *rest, const char *word)
{
    *rest = span_trim(*rest);
    return span_skip(rest, word);
}

/* Takes the bytes up to the first that is none of allowed. */
static struct span cut_run(struct span *rest, const char *allowed)
{
    struct span run = {(*rest = span_trim(*rest)).data, 0};

    while (run.len < rest->len && run.data[run.len] && strchr(allowed, run.data[run.len]))
        run.len++;
    *rest = span_from(*rest, run.len);
    return run;
}

static struct span cut_name(struct span *rest)
{
    return cut_run(rest, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

static bool take_decimal(struct span *rest, double *value)
{
    struct span text = cut_run(rest, "-.0123456789"), fraction = text;
    int64_t digits;
    double unit = 1;

    span_cut(&fraction, '.');
    if (fraction.len > 18 || !number_parse_fixed(text, (int)fraction.len, &digits))
        return false;
    for (size_t i = 0; i < fraction.len; i++)
        unit *= 10;
    *value = (double)digits / unit;
    return true;
}

static bool take_number(struct span *rest, double *value)
{
    double divisor = 1;

    if (!take_decimal(rest, value) || (skip(rest, "/") && !take_decimal(rest, &divisor)) ||
        divisor <= 0)
        return false;
    *value /= divisor;
    return true;
}

static int refuse_form(struct error *err)
{
    return error_input(err, "write a condition like \"METRIC <= 2.5\", \"METRIC.max < 7 for BOT\" "
                            "or \"METRIC = 13/3 within 4 se\"");
}

static int take_subject(struct condition *out, struct span *rest, const struct game *game,
                        struct error *err)
{
    struct span name = cut_name(rest);

    if (name.len == 0)
        return refuse_form(err);

    int metric = choice_find(CHOICES_N(game->metrics, game->metric_count), name, "metric", err);
    int statistic = MEAN;

    if (metric >= 0 && skip(rest, "."))
        statistic = choice_find(CHOICES(statistics), cut_name(rest), "statistic", err);
    out->metric = (size_t)metric;
    out->statistic = (size_t)statistic;
    return metric < 0 || statistic < 0 ? -1 : 0;
}

static int take_test(struct condition *out, struct span *rest, struct error *err)
{
    while (out->relation < COUNT_OF(relations) && !skip(rest, relations[out->relation].sign))
        out->relation++;
    if (out->relation == COUNT_OF(relations) || !take_number(rest, &out->target))
        return refuse_form(err);
    if (!skip(rest, "within"))
        return 0;
    if (relations[out->relation].sign[0] != '=' || !take_number(rest, &out->tolerance) ||
        out->tolerance < 0)
        return refuse_form(err);
    out->in_standard_errors = skip(rest, "se");
    if (out->in_standard_errors && out->statistic > DIFFERENCE)
        return error_input(err, "only a mean and a difference have a standard error; leave out "
                                "\"se\" to give a plain distance");
    return 0;
}

/* A bot's spelling, "span:cards=4", falls into its name and its assignments. */
static void split_who(struct strlist *out, struct span text)
{
    while (text.len)
        for (struct span piece = span_cut(&text, ','); piece.len;)
            for (struct span words = span_trim(span_cut(&piece, ':')); words.len;)
                strlist_add_span(out, span_cut_word(&words));
}

static bool applies_anywhere(const struct condition *condition, const struct plan *plan)
{
    for (size_t row = 0; row < plan->row_count; row++)
        if (condition_applies(condition, plan, row))
            return true;
    return false;
}

static int check_applies(struct condition *condition, const struct plan *plan, struct error *err)
{
    condition->names_presets = !applies_anywhere(condition, plan);
    if (applies_anywhere(condition, plan))
        return 0;
    if (condition->statistic == DIFFERENCE && condition->who.count == 0)
        return error_input(err, "a difference needs a second --bot");
    return error_input(err,
                       "it applies to no row; after \"for\", name a bot or KEY=VALUE as the "
                       "table does, such as \"%s\"%s",
                       plan->rows[plan->row_count - 1].label,
                       condition->statistic == DIFFERENCE ? "; the first bot has no difference"
                                                          : "");
}

int condition_parse(struct condition *out, struct span text, const struct plan *plan,
                    struct error *err)
{
    *out = (struct condition){0};
    if (text.len > CONDITION_MAX_BYTES)
        return error_input(err, "a condition has at most %d bytes", CONDITION_MAX_BYTES);
    if (take_subject(out, &text, plan->request.game, err) != 0 || take_test(out, &text, err) != 0)
        return -1;
    if (skip(&text, "for "))
        split_who(&out->who, text);
    if (text.len && out->who.count == 0)
        return refuse_form(err);
    return check_applies(out, plan, err);
}

void condition_release(struct condition *condition)
{
    strlist_release(&condition->who);
}

/* Adds KEY=DEFAULT for each of a table's keys that no trait has. */
static void add_presets(struct strlist *traits, struct setting_table table)
{
    for (size_t k = 0; k < table.count; k++) {
        const struct setting *key = &table.rows[k];
        bool is_given = false;

        for (size_t i = 0; i < traits->count; i++) {
            struct span trait = span_of(traits->items[i]);

            is_given |= span_is(span_cut(&trait, '='), key->name);
        }
        if (!is_given)
            strlist_printf(traits, "%s=%s", key->name, key->preset);
    }
}

bool condition_applies(const struct condition *condition, const struct plan *plan, size_t row)
{
    struct strlist traits = {0};
    bool applies = condition->statistic != DIFFERENCE || plan_baseline(plan, row);

    split_who(&traits, span_of(plan->rows[row].player));
    if (traits.count == 1)
        strlist_add(&traits, "default");
    strlist_add_all(&traits, &plan->rows[row].settings);
    if (condition->names_presets) {
        add_presets(&traits, plan->rows[row].bot->parameters);
        add_presets(&traits, plan->request.game->settings);
    }
    for (size_t i = 0; i < condition->who.count; i++)
        applies = applies && strlist_has(&traits, condition->who.items[i]);
    strlist_release(&traits);
    return applies;
}

static double statistic_of(const struct figures *figures, size_t statistic)
{
    const struct summary *value = &figures->value;
    const double plain[FIRST_PERCENTILE] = {
        value->mean, figures->difference.mean, value->sd, value->standard_error, value->min,
        value->max,
    };

    return statistic < FIRST_PERCENTILE ? plain[statistic]
                                        : figures->percentiles[statistic - FIRST_PERCENTILE];
}

bool condition_holds(struct buf *found, const struct condition *condition,
                     const struct results *results, size_t row)
{
    const struct figures *figures = results_at(results, row, condition->metric);
    const struct relation *relation = &relations[condition->relation];
    double value = statistic_of(figures, condition->statistic);
    bool is_below = value < condition->target;
    double distance = is_below ? condition->target - value : value - condition->target;

    buf_printf(found, "%s %.9g", statistics[condition->statistic], value);
    if (condition->in_standard_errors) {
        distance /=
            summary_error_at(condition->statistic == MEAN ? &figures->value : &figures->difference,
                             condition->target);
        buf_printf(found, ", %.2f standard errors %s", distance, is_below ? "below" : "above");
    }
    if (distance <= condition->tolerance)
        return relation->equal;
    return is_below ? relation->below : relation->above;
}
