/* Source files, whatever editor saved them. */
#include "harness/submission/units.h"

#include "core/base/mem.h"
#include "harness/os/names.h"
#include "harness/submission/litter.h"

#include <stdlib.h>
#include <string.h>

const struct language *unit_language_of(const char *path)
{
    struct span extension = name_extension(path);

    if (litter_kind(path))
        return NULL;
    if (!span_is_nocase(extension, ".txt"))
        return language_of(extension);

    char *stem = span_copy(name_stem(path));
    const struct language *language = language_of(name_extension(stem));

    free(stem);
    return language;
}

static char *mend_extension(const char *handed_as)
{
    struct span path = span_of(handed_as);

    if (span_ends_with_nocase(path, ".txt"))
        path.len -= strlen(".txt");

    char *mended = span_copy(path);

    for (char *letter = mended + path.len - name_extension(mended).len; *letter; letter++)
        *letter = ascii_lower(*letter);
    return mended;
}

static void decode(struct unit *unit, struct span bytes)
{
    const struct language *language = unit->language;

    unit->form = text_decode(&unit->text, bytes);
    if (unit->form.encoding == TEXT_WINDOWS_1252 && language->names_own_encoding &&
        language->names_own_encoding(bytes)) {
        buf_truncate(&unit->text, 0);
        buf_add(&unit->text, bytes);
        unit->form = (struct text_form){.encoding = TEXT_UTF8};
    }
}

struct unit unit_read(const struct named_file *file, const struct language *language)
{
    struct unit unit = {
        .handed_as = file->path, .path = mend_extension(file->path), .language = language};

    unit.is_header = !word_in(name_extension(unit.path), language->extensions);
    decode(&unit, buf_span(&file->bytes));
    outline_read(&unit.outline, language, buf_span(&unit.text));
    return unit;
}

bool units_read(struct units *out, const struct file_set *files)
{
    *out = (struct units){0};
    for (size_t i = 0; i < files->count; i++) {
        const struct language *language = unit_language_of(files->items[i].path);

        if (language && out->count == CODE_MAX_FILES)
            return false;
        if (language)
            ARRAY_PUSH(out->items, out->count, unit_read(&files->items[i], language));
    }
    return true;
}

void unit_release(struct unit *unit)
{
    free(unit->path);
    buf_release(&unit->text);
    outline_release(&unit->outline);
}

void units_release(struct units *units)
{
    for (size_t i = 0; i < units->count; i++)
        unit_release(&units->items[i]);
    free(units->items);
}
