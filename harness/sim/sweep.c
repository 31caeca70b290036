#include "harness/sim/sweep.h"

#include "core/base/number.h"

static int refuse_size(struct error *err)
{
    return error_input(err, "a sweep has at most %d points; take longer steps, as in FROM..TO:STEP",
                       SWEEP_MAX_POINTS);
}

static int add_value(struct sweep_axis *axis, int64_t number, struct error *err)
{
    struct buf text = {0};

    if (axis->values.count == SWEEP_MAX_POINTS)
        return refuse_size(err);
    if (axis->setting->kind == SETTING_CHOICE)
        buf_add_text(&text, choice_name(axis->setting->choices, (size_t)number));
    else
        number_add_fixed(&text, number, axis->setting->places);
    strlist_adopt(&axis->values, buf_take(&text));
    return 0;
}

/* One for whole numbers. For fractions a tenth, or finer if an end of the range is. */
static int64_t default_step(const struct setting *setting, int64_t from, int64_t to)
{
    int64_t step = 1;

    for (int place = 1; place < setting->places; place++)
        if (from % (step * 10) == 0 && to % (step * 10) == 0)
            step *= 10;
    return step;
}

/* Takes VALUE, FROM..TO or FROM..TO:STEP. */
static int add_range(struct sweep_axis *axis, struct span text, struct error *err)
{
    const struct setting *setting = axis->setting;
    size_t dots = span_find(text, span_of(".."));
    bool is_range = dots != SPAN_NOT_FOUND, has_step = is_range && span_count(text, ':');
    struct span rest = is_range ? span_from(text, dots + 2) : text;
    struct span end = has_step ? span_cut(&rest, ':') : rest;
    int64_t from, to;

    if (setting_parse(&from, setting, span_trim(span_slice(text, 0, dots)), err) != 0 ||
        setting_parse(&to, setting, span_trim(end), err) != 0)
        return -1;

    int64_t step = default_step(setting, from, to);

    if (from > to)
        return error_input(err, "%s=%.*s runs backwards; swap its ends", setting->name,
                           SPAN_ARGS(text));
    if (has_step && (!number_parse_fixed(span_trim(rest), setting->places, &step) || step <= 0))
        return error_input(err, "the step of %s takes a %snumber above 0, not \"%.*s\"",
                           setting->name, setting->places ? "" : "whole ", SPAN_ARGS(rest));
    for (; to - from >= step; from += step)
        if (add_value(axis, from, err) != 0)
            return -1;
    return add_value(axis, from, err);
}

static int add_values(struct sweep_axis *axis, struct span text, struct error *err)
{
    if (axis->setting->kind == SETTING_TEXT || axis->setting->kind == SETTING_FILE) {
        strlist_add_span(&axis->values, span_trim(text));
        return 0;
    }
    do {
        if (add_range(axis, span_cut(&text, ','), err) != 0)
            return -1;
    } while (text.len);
    return 0;
}

static int add_axis(struct sweep *sweep, struct settings *given, struct span assignment,
                    const char *noun, struct error *err)
{
    struct span values = assignment, key = span_trim(span_cut(&values, '='));
    int index = choice_index(CHOICES_N(given->table.rows, given->table.count), key);

    /* An unknown key, a repeated one and a missing value are refused as anywhere else. */
    if (index < 0 || given->values[index].given || span_count(assignment, '=') == 0)
        return settings_assign(given, assignment, noun, err);
    given->values[index].given = true;

    struct sweep_axis *axis = &sweep->axes[sweep->count++];

    axis->setting = &given->table.rows[index];
    if (add_values(axis, values, err) != 0)
        return -1;
    sweep->points *= axis->values.count;
    return sweep->points > SWEEP_MAX_POINTS ? refuse_size(err) : 0;
}

int sweep_parse(struct sweep *sweep, struct setting_table table, const struct strlist *assignments,
                const char *noun, struct error *err)
{
    struct settings given;
    int rc = 0;

    *sweep = (struct sweep){.points = 1};
    settings_init(&given, table);
    for (size_t i = 0; rc == 0 && i < assignments->count; i++)
        rc = add_axis(sweep, &given, span_of(assignments->items[i]), noun, err);
    settings_release(&given);
    return rc;
}

const char *sweep_value(const struct sweep *sweep, size_t axis, size_t point)
{
    const struct strlist *values = &sweep->axes[axis].values;

    for (size_t later = axis + 1; later < sweep->count; later++)
        point /= sweep->axes[later].values.count;
    return values->items[point % values->count];
}

void sweep_release(struct sweep *sweep)
{
    for (size_t i = 0; i < sweep->count; i++)
        strlist_release(&sweep->axes[i].values);
    *sweep = (struct sweep){0};
}
