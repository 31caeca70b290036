/* Puts the chosen files where their toolchain expects them, and says what was changed. */
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/submission/litter.h"
#include "harness/submission/submission.h"
#include "harness/submission/units.h"

#include <stdlib.h>
#include <string.h>

#define UNUSED " is not used by the program, and was left out"

enum {
    NAMES_SHOWN = 5
};

/* Where the code is being put. */
struct layout {
    struct sources *out;
    const struct unit *entry;
    struct span top;
    bool is_kept; /* as the student had it, for an assignment's own commands */
};

static char *describe_nothing_to_run(const struct file_set *files)
{
    struct buf text = {0};

    buf_add_text(&text, "no source file was found (in ");
    for (size_t i = 0; language_at(i); i++) {
        const char *separator = language_at(i + 1) ? ", " : " or ";

        buf_printf(&text, "%s%s", i ? separator : "", language_at(i)->name);
    }
    buf_add_text(&text, ")");
    for (size_t i = 0; i < files->count && i < NAMES_SHOWN; i++)
        buf_printf(&text, "%s%s", i ? ", " : ", only ", files->items[i].path);
    if (files->count > NAMES_SHOWN)
        buf_printf(&text, " and %zu more", files->count - NAMES_SHOWN);
    return buf_take(&text);
}

static const char *from_top(const struct layout *layout, const char *path)
{
    return path + layout->top.len + (layout->top.len > 0);
}

/* "Hello (1).java" becomes "Hello__1_.java". */
static char *name_as_word(const char *path)
{
    struct span stem = name_stem(path);
    struct buf name = {0};

    buf_add_text(&name, !stem.len || ascii_is_digit(*stem.data) ? "_" : "");
    for (const char *c = stem.data; c < stem.data + stem.len; c++)
        buf_add(&name,
                ascii_is_letter(*c) || ascii_is_digit(*c) ? (struct span){c, 1} : span_of("_"));
    buf_add(&name, name_extension(path));
    return buf_take(&name);
}

/* A language that ties a file's name to its contents also ties its folder to its package. */
static char *proper_path(const struct layout *layout, const struct unit *unit)
{
    const struct outline *outline = &unit->outline;
    const char *path = from_top(layout, unit->path);
    char *name = outline->is_named_by_file
                     ? name_as_word(path)
                     : string_copy(outline->file_name ? outline->file_name : path_name(path));
    char *proper = outline->package && !layout->is_kept
                       ? name_resolve(span_of(""), outline->package)
                       : span_copy(name_folder(span_of(path)));
    char *joined = name_resolve(span_of(proper ? proper : ""), name);

    free(proper);
    free(name);
    if (joined && file_set_has_room(&layout->out->code, joined))
        return joined;
    free(joined);
    return string_copy(path);
}

static void report_decoding(struct strlist *repairs, const struct unit *unit)
{
    const char *name = unit->handed_as;

    if (unit->form.encoding == TEXT_WINDOWS_1252)
        repairs_add(repairs, "%s was converted from Latin-1 (Windows-1252) to UTF-8", name);
    else if (unit->form.encoding != TEXT_UTF8)
        repairs_add(repairs, "%s was converted from UTF-16 to UTF-8", name);
    else if (unit->form.has_bom)
        repairs_add(repairs, "%s had its byte order mark (BOM) removed", name);
    if (unit->form.has_cr)
        repairs_add(repairs, "%s had its CR LF or CR line ends changed to LF", name);
}

static void report_move(const struct layout *layout, const struct unit *unit, const char *path)
{
    const char *package = unit->outline.package;

    if (strcmp(path_name(path), path_name(unit->handed_as)) != 0)
        repairs_add(&layout->out->repairs, "%s was renamed %s", unit->handed_as, path_name(path));
    if (package && *package && !layout->is_kept &&
        unit_source_root(unit).len == name_folder(span_of(unit->path)).len)
        repairs_add(&layout->out->repairs, "%s was moved to %s, the folder of its package",
                    unit->handed_as, package);
}

static void place_unit(const struct layout *layout, const struct unit *unit, bool is_imported)
{
    struct sources *out = layout->out;
    char *path = proper_path(layout, unit);

    if (file_set_add(&out->code, path, buf_span(&unit->text))) {
        report_decoding(&out->repairs, unit);
        report_move(layout, unit, path);
        if (unit->language->is_script || !(unit->is_header || is_imported))
            strlist_add(&out->inputs, path);
        if (unit == layout->entry)
            out->entry = string_copy(path);
    }
    free(path);
}

static void report_unused(const struct layout *layout, const struct unit *unit)
{
    if (unit->outline.is_test)
        repairs_add(&layout->out->repairs, "%s is a test, and was left out", unit->handed_as);
    else if (unit->can_start)
        repairs_add(&layout->out->repairs, "%s could also be the program, but %s was chosen",
                    unit->handed_as, layout->entry->handed_as);
    else
        repairs_add(&layout->out->repairs, "%s" UNUSED, unit->handed_as);
}

static void place_code(struct sources *out, const struct units *units, const struct reach *reach,
                       bool keeps_layout)
{
    const struct unit *entry = units->entry;
    const struct layout layout = {out, entry, reach->top, keeps_layout};

    out->language = entry->language;
    if (entry->outline.main_name || entry->language->is_script)
        out->main_name = string_copy(entry->outline.main_name ? entry->outline.main_name : "");
    place_unit(&layout, entry, reach->is_included);
    for (size_t i = 0; i < units->count; i++) {
        if (!units->items[i].is_used)
            report_unused(&layout, &units->items[i]);
        else if (&units->items[i] != entry)
            place_unit(&layout, &units->items[i], units->items[i].is_imported);
    }
    for (size_t i = 0; i < reach->aliases.count; i++) {
        const struct named_file *alias = &reach->aliases.items[i];

        if (file_set_has_room(&out->code, from_top(&layout, alias->path)))
            file_set_add(&out->glue, from_top(&layout, alias->path), buf_span(&alias->bytes));
    }
    if (entry->language->add_glue && !(keeps_layout && entry->language->is_script))
        entry->language->add_glue(out);
    program_note_stand_ins(out);
}

/* The assignment's commands get every file, with only the folders around them all taken off. */
static struct reach reach_everything(struct units *units, const struct file_set *files)
{
    struct reach reach = {.top = name_folder(span_of(files->items[0].path))};

    for (size_t i = 0; i < files->count; i++)
        reach.top = name_common_folder(reach.top, name_folder(span_of(files->items[i].path)));
    for (size_t i = 0; i < units->count; i++)
        units->items[i].is_used = true;
    return reach;
}

/* In a language that is none of ours, any text could be the program. */
static void take_text_for_code(struct sources *out)
{
    struct file_set rest = {0};

    for (size_t i = 0; i < out->data.count; i++) {
        struct span bytes = buf_span(&out->data.items[i].bytes);
        bool is_text = bytes.len <= CODE_MAX_BYTES && file_is_text(bytes) &&
                       !strlist_has(&out->libraries, out->data.items[i].path);

        file_set_add(is_text ? &out->code : &rest, out->data.items[i].path, bytes);
    }
    file_set_release(&out->data);
    out->data = rest;
}

static bool arrange(struct sources *out, const struct file_set *files, struct units *units,
                    const struct recipe *recipe, bool takes_spares)
{
    bool has_commands = recipe_has_commands(recipe);

    if (has_commands ? !files->count : !units->entry) {
        out->problem = describe_nothing_to_run(files);
        return false;
    }
    if (!has_commands && !units->entry->outline.words.count)
        out->problem = string_printf("%s holds no code", units->entry->handed_as);

    struct units teachers = has_commands ? (struct units){0} : provided_choose(units, recipe);
    struct reach reach = has_commands ? reach_everything(units, files)
                                      : units_reach(units, &teachers, recipe->program_name,
                                                    takes_spares, &out->repairs);

    if (units->entry)
        place_code(out, units, &reach, has_commands);
    if (!has_commands && out->entry)
        provided_place(out, &teachers, recipe);
    data_place(out, files, units, reach.top, recipe);
    if (!units->entry)
        take_text_for_code(out);
    file_set_release(&reach.aliases);
    units_release(&teachers);
    return reach.has_spares;
}

bool sources_choose(struct sources *out, const struct file_set *files, const struct recipe *recipe,
                    bool takes_spares)
{
    struct units units;
    bool has_spares = false;

    *out = (struct sources){0};

    struct file_set sifted = litter_sift(files, &out->repairs);

    provided_drop_copies(&sifted, recipe, &out->repairs);
    if (units_read(&units, &sifted)) {
        units_choose_entry(&units, recipe->program_name);
        has_spares = arrange(out, &sifted, &units, recipe, takes_spares);
    } else {
        out->problem = string_printf(
            "the submission holds more than %d source files; hand in only the program",
            CODE_MAX_FILES);
    }
    units_release(&units);
    free(sifted.items);
    return has_spares;
}

static struct file_set *code_as_written(struct sources *sources)
{
    return sources->undriven.count ? &sources->undriven : &sources->code;
}

static bool holds_copy(const struct file_set *files, const struct named_file *file)
{
    for (size_t i = 0; i < files->count; i++)
        if (span_equal(buf_span(&files->items[i].bytes), buf_span(&file->bytes)))
            return true;
    return false;
}

void built_absorb(struct built *shown, struct built *other)
{
    struct file_set *code = code_as_written(&shown->sources),
                    *more = code_as_written(&other->sources);
    struct strlist repairs = {0}, *ours = &shown->sources.repairs,
                   *theirs = &other->sources.repairs;

    if (other == shown || !more->count)
        return;
    for (size_t i = 0; i < more->count; i++)
        if (!holds_copy(code, &more->items[i]))
            file_set_add(code, more->items[i].path, buf_span(&more->items[i].bytes));
    for (size_t i = 0; i < ours->count; i++)
        if (!span_ends_with(span_of(ours->items[i]), UNUSED) || strlist_has(theirs, ours->items[i]))
            strlist_add(&repairs, ours->items[i]);
    strlist_release(ours);
    *ours = repairs;
}
