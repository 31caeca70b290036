#include "harness/languages/sources.h"

#include "harness/languages/language.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <strings.h>

void repairs_add(struct strlist *repairs, const char *format, ...)
{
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

bool sources_hold(const struct sources *sources, const char *text)
{
    for (size_t i = 0; i < sources->code.count; i++)
        if (span_has(buf_span(&sources->code.items[i].bytes), text))
            return true;
    return false;
}

void sources_add_driver(struct sources *sources, const char *name, struct span text)
{
    char *path = name_resolve(name_folder(span_of(sources->entry)), path_name(name));
    struct outline outline;

    /* A student's file may have the same name. */
    for (char *taken;
         !file_set_has_room(&sources->code, path) || !file_set_has_room(&sources->glue, path);
         free(taken)) {
        taken = path;
        path = string_printf("%.*s_%s", (int)(path_name(taken) - taken), taken, path_name(taken));
    }
    file_set_make_room(&sources->data, path);
    file_set_add(&sources->glue, path, text);
    strlist_add(&sources->inputs, path);
    free(sources->entry);
    sources->entry = path;
    outline_read(&outline, sources->language, text);
    free(sources->main_name);
    sources->main_name = string_copy(outline.main_name ? outline.main_name : "");
    outline_release(&outline);
}

void sources_undo_driver(struct sources *sources)
{
    if (!sources->undriven.count)
        return;
    file_set_release(&sources->code);
    sources->code = sources->undriven;
    sources->undriven = (struct file_set){0};
}

/* One that is called so in any letter case, or else the entry's own. NULL if there is none. */
static char *find_meant_class(const struct sources *sources, const char *name)
{
    char *meant = NULL;

    for (size_t i = 0; i < sources->code.count; i++) {
        struct outline outline;

        outline_read(&outline, sources->language, buf_span(&sources->code.items[i].bytes));
        for (size_t k = 0; k < outline.offers.count; k++) {
            const char *offered = outline.offers.items[k];
            bool is_main = i == 0 && (k == 0 || span_is(name_stem(sources->entry), offered));

            if (strcasecmp(offered, name) == 0 ||
                (is_main && (!meant || strcasecmp(meant, name) != 0))) {
                free(meant);
                meant = string_copy(offered);
            }
        }
        outline_release(&outline);
    }
    return meant;
}

void sources_name_class(struct buf *out, const struct sources *sources, struct span driver,
                        const char *name)
{
    char *written = string_copy(name ? name : ""), *meant = find_meant_class(sources, written);

    if (*written >= 'a' && *written <= 'z')
        *written = (char)(*written - 'a' + 'A');
    source_rename(out, driver, sources->language->syntax, span_of(written),
                  meant ? meant : written);
    free(written);
    free(meant);
}

const struct named_file *recipe_driver(const struct recipe *recipe, const struct language *language)
{
    for (size_t i = 0; language && recipe->drivers && i < recipe->drivers->count; i++)
        if (language_of(name_extension(recipe->drivers->items[i].path)) == language)
            return &recipe->drivers->items[i];
    return NULL;
}

static bool has_name(const struct sources *sources, const char *name, bool is_use_enough)
{
    bool found = false;

    for (size_t i = 0; sources->language && !found && i < sources->code.count; i++) {
        const struct named_file *file = &sources->code.items[i];
        struct outline outline;

        outline_read(&outline, language_of(name_extension(file->path)), buf_span(&file->bytes));
        found = is_use_enough ? outline_uses(&outline, span_of(name))
                              : strlist_has(&outline.defines, name);
        outline_release(&outline);
    }
    return found;
}

bool sources_define(const struct sources *sources, const char *name)
{
    return has_name(sources, name, false);
}

bool sources_use(const struct sources *sources, const char *name)
{
    return has_name(sources, name, true);
}

void sources_release(struct sources *sources)
{
    file_set_release(&sources->code);
    file_set_release(&sources->data);
    file_set_release(&sources->glue);
    file_set_release(&sources->undriven);
    strlist_release(&sources->repairs);
    strlist_release(&sources->inputs);
    strlist_release(&sources->libraries);
    free(sources->entry);
    free(sources->problem);
    free(sources->main_name);
    *sources = (struct sources){0};
}
