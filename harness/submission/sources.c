#include "harness/languages/sources.h"
#include "core/base/utf8.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/submission/survey.h"
#include "harness/submission/windows.h"

#include <stdlib.h>
#include <string.h>

enum {
    NAMES_SHOWN = 5
};

void survey_repair(struct survey *survey, const char *format, ...)
{
    struct strlist *repairs = &survey->out->repairs;
    struct buf sentence = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&sentence, format, args);
    va_end(args);
    if (repairs->count < REPAIRS_MAX && !strlist_has(repairs, buf_text(&sentence)))
        strlist_add(repairs, repairs->count == REPAIRS_MAX - 1 ? "further repairs are not listed"
                                                               : buf_text(&sentence));
    buf_release(&sentence);
}

static char *describe_nothing_to_run(const struct file_set *files)
{
    struct buf text = {0};

    buf_add_text(&text, "no source file was found (in ");
    for (size_t i = 0; language_at(i); i++)
        buf_printf(&text, "%s%s",
                   !i                   ? ""
                   : language_at(i + 1) ? ", "
                                        : " or ",
                   language_at(i)->name);
    buf_add_text(&text, ")");
    for (size_t i = 0; i < files->count && i < NAMES_SHOWN; i++)
        buf_printf(&text, "%s%s", i ? ", " : ", only ", files->items[i].path);
    if (files->count > NAMES_SHOWN)
        buf_printf(&text, " and %zu more", files->count - NAMES_SHOWN);
    return buf_take(&text);
}

static const char *from_top(const struct survey *survey, const char *path)
{
    return path + survey->top.len + (survey->top.len > 0);
}

/* A language that ties a file's name to its contents also ties its folder to its package. */
static char *proper_path(const struct survey *survey, const struct unit *unit)
{
    const struct outline *outline = &unit->outline;
    const char *path = from_top(survey, unit->path);
    const char *name = outline->file_name ? outline->file_name : path_name(path);
    char *proper = NULL;

    if (outline->package && !recipe_has_commands(survey->recipe))
        proper = name_resolve(span_of(""), outline->package);
    else
        proper = span_copy(name_folder(span_of(path)));

    char *joined = name_resolve(span_of(proper ? proper : ""), name);

    free(proper);
    if (joined && file_set_has_room(&survey->out->code, joined))
        return joined;
    free(joined);
    return string_copy(path);
}

static void report_move(struct survey *survey, const struct unit *unit, const char *path)
{
    const char *package = unit->outline.package;

    if (strcmp(path_name(path), path_name(unit->handed_as)) != 0)
        survey_repair(survey, "%s was renamed %s", unit->handed_as, path_name(path));
    if (package && *package && !recipe_has_commands(survey->recipe) &&
        unit_source_root(unit).len == name_folder(span_of(unit->path)).len)
        survey_repair(survey, "%s was moved to %s, the folder of its package", unit->handed_as,
                      package);
}

static void place_unit(struct survey *survey, const struct unit *unit)
{
    struct sources *out = survey->out;
    char *path = proper_path(survey, unit);

    if (file_set_add(&out->code, path, buf_span(&unit->text))) {
        survey_report_decoding(survey, unit);
        report_move(survey, unit, path);
        if (unit == survey->entry || unit->language->is_script ||
            !(unit->is_header || unit->is_imported))
            strlist_add(&out->inputs, path);
        if (unit == survey->entry)
            out->entry = string_copy(path);
    }
    free(path);
}

static void report_unused(struct survey *survey, const struct unit *unit)
{
    if (unit->outline.is_test)
        survey_repair(survey, "%s is a test, and was left out", unit->handed_as);
    else if (unit->can_start)
        survey_repair(survey, "%s could also be the program, but %s was chosen", unit->handed_as,
                      survey->entry->handed_as);
    else
        survey_repair(survey, "%s is not used by the program, and was left out", unit->handed_as);
}

static void place_code(struct survey *survey)
{
    const struct unit *entry = survey->entry;
    struct sources *out = survey->out;

    out->language = entry->language;
    if (entry->outline.main_name || entry->language->is_script)
        out->main_name = string_copy(entry->outline.main_name ? entry->outline.main_name : "");
    place_unit(survey, entry);
    for (const struct unit *unit = survey->units; unit < survey->units + survey->unit_count;
         unit++) {
        if (!unit->is_used)
            report_unused(survey, unit);
        else if (unit != entry)
            place_unit(survey, unit);
    }
    for (size_t i = 0; i < survey->aliases.count; i++) {
        const struct named_file *alias = &survey->aliases.items[i];

        if (file_set_has_room(&out->code, from_top(survey, alias->path)))
            file_set_add(&out->glue, from_top(survey, alias->path), buf_span(&alias->bytes));
    }
    if (entry->language->add_glue)
        entry->language->add_glue(survey);
    windows_find_habits(survey);
}

/* The assignment's commands get every file, with only the folders around them all taken off. */
static void keep_layout(struct survey *survey)
{
    const struct file_set *files = &survey->files;

    survey->top = name_folder(span_of(files->items[0].path));
    for (size_t i = 0; i < files->count; i++)
        survey->top = name_common_folder(survey->top, name_folder(span_of(files->items[i].path)));
    for (size_t i = 0; i < survey->unit_count; i++)
        survey->units[i].is_used = true;
}

/* In a language that is none of ours, any text could be the program. */
static void take_text_for_code(struct sources *out)
{
    struct file_set rest = {0};

    for (size_t i = 0; i < out->data.count; i++) {
        struct span bytes = buf_span(&out->data.items[i].bytes);
        bool is_text =
            bytes.len <= CODE_MAX_BYTES && !span_count(bytes, '\0') && utf8_is_valid(bytes);

        file_set_add(is_text ? &out->code : &rest, out->data.items[i].path, bytes);
    }
    file_set_release(&out->data);
    out->data = rest;
}

static void arrange(struct survey *survey)
{
    bool has_commands = recipe_has_commands(survey->recipe);

    survey_choose_entry(survey);
    if (has_commands ? !survey->files.count : !survey->entry) {
        survey->out->problem = describe_nothing_to_run(&survey->files);
        return;
    }
    if (!has_commands && !survey->entry->outline.words.count)
        survey->out->problem = string_printf("%s holds no code", survey->entry->handed_as);
    if (has_commands)
        keep_layout(survey);
    else
        survey_reach(survey);
    if (survey->entry)
        place_code(survey);
    survey_place_data(survey);
    if (!survey->entry)
        take_text_for_code(survey->out);
}

static void survey_release(struct survey *survey)
{
    for (size_t i = 0; i < survey->unit_count; i++) {
        free(survey->units[i].path);
        buf_release(&survey->units[i].text);
        outline_release(&survey->units[i].outline);
    }
    free(survey->units);
    file_set_release(&survey->files);
    file_set_release(&survey->aliases);
}

int sources_find(struct sources *out, const char *submission, const struct recipe *recipe,
                 struct error *err)
{
    struct sources sources = {0};
    struct survey survey = {.out = &sources, .recipe = recipe};
    int rc = survey_gather(&survey, submission, err);

    if (rc == 0 && !sources.problem)
        survey_read_units(&survey);
    if (rc == 0 && !sources.problem)
        arrange(&survey);
    survey_release(&survey);
    if (rc == 0)
        *out = sources;
    else
        sources_release(&sources);
    return rc;
}

bool sources_define(const struct sources *sources, const char *name)
{
    bool found = false;

    for (size_t i = 0; sources->language && !found && i < sources->code.count; i++) {
        const struct named_file *file = &sources->code.items[i];
        struct outline outline;

        outline_read(&outline, language_of(name_extension(file->path)), buf_span(&file->bytes));
        found = strlist_has(&outline.defines, name);
        outline_release(&outline);
    }
    return found;
}

const char *sources_language_name(const struct sources *sources)
{
    return sources->language ? sources->language->name : NULL;
}

void sources_release(struct sources *sources)
{
    file_set_release(&sources->code);
    file_set_release(&sources->data);
    file_set_release(&sources->glue);
    strlist_release(&sources->repairs);
    strlist_release(&sources->inputs);
    strlist_release(&sources->stand_ins);
    free(sources->entry);
    free(sources->problem);
    free(sources->main_name);
    *sources = (struct sources){0};
}
