/* The teacher's files in a student's program: libraries, data and drivers. */
#include "core/base/mem.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/submission/units.h"

#include <stdlib.h>

/* A source is the teacher's by its name alone, since a student may keep it in any folder. */
static bool is_copy(const char *path, const char *provided)
{
    struct span tail = span_of(provided), whole = span_of(path);

    if (unit_language_of(provided))
        return name_could_mean(provided, path);
    return name_without_tail(whole, tail).len < whole.len;
}

void provided_drop_copies(struct file_set *borrowed, const struct recipe *recipe,
                          struct strlist *repairs)
{
    for (size_t i = 0; recipe->provided && i < recipe->provided->count; i++) {
        const struct named_file *provided = &recipe->provided->items[i];
        size_t kept = 0;

        for (size_t k = 0; k < borrowed->count; k++) {
            struct named_file file = borrowed->items[k];

            if (!is_copy(file.path, provided->path))
                borrowed->items[kept++] = file;
            else if (!span_equal(buf_span(&file.bytes), buf_span(&provided->bytes)))
                repairs_add(repairs, "%s was replaced by the teacher's file of that name",
                            file.path);
        }
        borrowed->count = kept;
    }
}

/* A student who wrote a function of the library's for themselves does without it. One of another
 * language, such as a C library for C++, is built only if it is called. */
static bool is_wanted(const struct unit *library, const struct units *units)
{
    bool is_called = library->language == units->entry->language;

    for (size_t i = 0; i < library->outline.offers.count; i++) {
        const char *name = library->outline.offers.items[i];

        if (outline_offers(&units->entry->outline, name))
            return false;
        for (size_t k = 0; k < units->count; k++)
            is_called |= outline_uses(&units->items[k].outline, span_of(name));
    }
    return is_called;
}

struct units provided_choose(const struct units *units, const struct recipe *recipe)
{
    const struct language *language = units->entry->language;
    const struct named_file *driver = recipe_driver(recipe, language);
    bool has_main = driver || units->entry->outline.main_name;
    struct units chosen = {0};
    size_t starter = driver ? 0 : SIZE_MAX;

    if (driver)
        ARRAY_PUSH(chosen.items, chosen.count, unit_read(driver, language));
    for (size_t i = 0; recipe->provided && !language->is_script && i < recipe->provided->count;
         i++) {
        const struct named_file *file = &recipe->provided->items[i];
        const struct language *own = language_of(name_extension(file->path));

        if (!own || (own != language && !word_in(name_extension(file->path), language->helpers)))
            continue;

        struct unit unit = unit_read(file, own);

        if (!unit.is_header && (unit.outline.main_name ? has_main : !is_wanted(&unit, units))) {
            unit_release(&unit);
            continue;
        }
        starter = unit.outline.main_name && !has_main ? chosen.count : starter;
        has_main |= unit.outline.main_name != NULL;
        ARRAY_PUSH(chosen.items, chosen.count, unit);
    }
    chosen.entry = starter == SIZE_MAX ? NULL : &chosen.items[starter];
    return chosen;
}

/* A header is also put at the top, where any #include finds it. */
static void place_library(struct sources *out, const struct unit *unit)
{
    file_set_make_room(&out->glue, unit->path);
    if (file_set_has_room(&out->code, unit->path) &&
        file_set_add(&out->glue, unit->path, buf_span(&unit->text)) && !unit->is_header)
        strlist_add(&out->inputs, unit->path);
    if (unit->is_header && file_set_has_room(&out->code, path_name(unit->path)) &&
        out->language->write_alias) {
        struct buf alias = {0};

        out->language->write_alias(&alias, unit->path);
        file_set_add(&out->glue, path_name(unit->path), buf_span(&alias));
        buf_release(&alias);
    }
}

void provided_place(struct sources *out, const struct units *teachers, const struct recipe *recipe)
{
    const struct named_file *driver = recipe_driver(recipe, out->language);

    if (driver) {
        const struct named_file decoded = {teachers->entry->path, teachers->entry->text};

        file_set_add_all(&out->undriven, &out->code);
        out->language->drive(out, &decoded, recipe->program_name);
    } else if (teachers->entry) {
        free(out->main_name);
        out->main_name = string_copy(teachers->entry->outline.main_name);
    }
    for (size_t i = driver != NULL; i < teachers->count; i++)
        place_library(out, &teachers->items[i]);
    out->checks_memory = recipe->checks_memory && out->language->can_check_memory;
}
