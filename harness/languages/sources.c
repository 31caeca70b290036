#include "harness/languages/sources.h"

#include "harness/languages/language.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <stdlib.h>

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
        if (span_find(buf_span(&sources->code.items[i].bytes), span_of(text)) != SPAN_NOT_FOUND)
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

void source_rename(struct buf *out, struct span text, unsigned syntax, struct span old,
                   const char *with)
{
    struct tokens tokens = tokens_read(text, syntax);
    size_t done = 0;

    for (size_t i = 0; i < tokens.count; i++) {
        size_t at = (size_t)(tokens.items[i].text.data - text.data);

        if (!token_is_word(&tokens, i) || !span_equal(tokens.items[i].text, old))
            continue;
        buf_add(out, span_slice(text, done, at));
        buf_add_text(out, with);
        done = at + old.len;
    }
    buf_add(out, span_from(text, done));
    free(tokens.items);
}

const struct named_file *recipe_driver(const struct recipe *recipe, const struct language *language)
{
    for (size_t i = 0; language && recipe->drivers && i < recipe->drivers->count; i++)
        if (language_of(name_extension(recipe->drivers->items[i].path)) == language)
            return &recipe->drivers->items[i];
    return NULL;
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
