#include "harness/languages/sources.h"

#include "harness/languages/language.h"
#include "harness/os/names.h"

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
    strlist_release(&sources->repairs);
    strlist_release(&sources->inputs);
    free(sources->entry);
    free(sources->problem);
    free(sources->main_name);
    *sources = (struct sources){0};
}
