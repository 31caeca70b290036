#include "core/base/settings.h"

#include "core/base/number.h"

#include <stdlib.h>
#include <string.h>

static void add_choices(struct buf *out, struct choices choices)
{
    for (size_t i = 0; i < choices.count; i++) {
        if (i > 0)
            buf_add_text(out, i + 1 < choices.count ? ", " : " or ");
        buf_add_text(out, choice_name(choices, i));
    }
}

void setting_add_range(struct buf *out, const struct setting *setting)
{
    if (setting->kind == SETTING_NUMBER) {
        number_add_fixed(out, setting->min, setting->places);
        buf_add_text(out, " to ");
        number_add_fixed(out, setting->max, setting->places);
    } else if (setting->kind == SETTING_CHOICE) {
        add_choices(out, setting->choices);
    } else {
        buf_add_text(out, setting->kind == SETTING_FILE ? "a file" : "text");
    }
}

static int refuse_number(const struct setting *setting, struct span text, struct error *err)
{
    struct buf range = {0};

    setting_add_range(&range, setting);
    if (setting->places)
        buf_printf(&range, " with at most %d decimal places", setting->places);
    error_set(err, ERROR_INPUT, "%s takes a %snumber from %s, not \"%.*s\"", setting->name,
              setting->places ? "" : "whole ", buf_text(&range), SPAN_ARGS(text));
    buf_release(&range);
    return -1;
}

int setting_parse(int64_t *number, const struct setting *setting, struct span text,
                  struct error *err)
{
    if (setting->kind == SETTING_CHOICE) {
        *number = choice_find(setting->choices, text, setting->name, err);
        return *number < 0 ? -1 : 0;
    }
    if (!number_parse_fixed(text, setting->places, number) || *number < setting->min ||
        *number > setting->max)
        return refuse_number(setting, text, err);
    return 0;
}

static int set_value(struct setting_value *value, const struct setting *setting, struct span text,
                     struct error *err)
{
    struct buf spelling = {0};
    bool is_parsed = setting->kind == SETTING_NUMBER || setting->kind == SETTING_CHOICE;

    if (is_parsed && setting_parse(&value->number, setting, text, err) != 0)
        return -1;
    if (setting->kind == SETTING_NUMBER)
        number_add_fixed(&spelling, value->number, setting->places);
    else
        buf_add(&spelling, text);
    free(value->text);
    value->text = buf_take(&spelling);
    return 0;
}

void settings_init(struct settings *settings, struct setting_table table)
{
    struct error err;

    *settings = (struct settings){.table = table};
    for (size_t i = 0; i < table.count; i++)
        if (i == SETTINGS_MAX || set_value(&settings->values[i], &table.rows[i],
                                           span_of(table.rows[i].preset), &err) != 0)
            abort(); /* a fault in the table, which no input can cause */
}

void settings_release(struct settings *settings)
{
    for (size_t i = 0; i < settings->table.count; i++) {
        free(settings->values[i].text);
        buf_release(&settings->values[i].file);
    }
    *settings = (struct settings){0};
}

int settings_assign(struct settings *settings, struct span assignment, const char *noun,
                    struct error *err)
{
    struct span text = assignment, key = span_trim(span_cut(&text, '='));
    int index = choice_find(CHOICES_N(settings->table.rows, settings->table.count), key, noun, err);

    if (index < 0)
        return -1;

    const struct setting *setting = &settings->table.rows[index];
    struct setting_value *value = &settings->values[index];

    if (span_count(assignment, '=') == 0)
        return error_input(err, "%s needs a value: %s=VALUE", setting->name, setting->name);
    if (value->given)
        return error_input(err, "%s is given twice; keep one", setting->name);
    value->given = true;
    return set_value(value, setting, span_trim(text), err);
}

int settings_read_files(struct settings *settings, file_reader *read, struct error *err)
{
    for (size_t i = 0; i < settings->table.count; i++) {
        const struct setting *setting = &settings->table.rows[i];
        struct setting_value *value = &settings->values[i];

        if (setting->kind != SETTING_FILE || !value->given)
            continue;
        if (!value->text[0])
            return error_input(err, "%s needs a file: %s=FILE", setting->name, setting->name);
        if (!read)
            return error_input(err, "%s names a file, and none can be read here", setting->name);
        if (read(&value->file, value->text, (size_t)setting->max, err) != 0)
            return -1;
    }
    return 0;
}
