/* Source files, whatever editor saved them. */
#include "core/base/mem.h"
#include "harness/os/names.h"
#include "harness/submission/survey.h"

#include <string.h>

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

static struct unit read_unit(const struct named_file *file, const struct language *language)
{
    struct unit unit = {
        .handed_as = file->path, .path = mend_extension(file->path), .language = language};

    unit.is_header = !word_in(name_extension(unit.path), language->extensions);
    decode(&unit, buf_span(&file->bytes));
    outline_read(&unit.outline, language, buf_span(&unit.text));
    return unit;
}

void survey_read_units(struct survey *survey)
{
    for (size_t i = 0; i < survey->files.count; i++) {
        const struct named_file *file = &survey->files.items[i];
        const struct language *language = survey_language_of(file->path);

        if (!language)
            continue;
        if (survey->unit_count == CODE_MAX_FILES) {
            survey->out->problem = string_printf(
                "the submission holds more than %d source files; hand in only the program",
                CODE_MAX_FILES);
            return;
        }
        ARRAY_PUSH(survey->units, survey->unit_count, read_unit(file, language));
    }
}

void survey_report_decoding(struct survey *survey, const struct unit *unit)
{
    const char *name = unit->handed_as;

    if (unit->form.encoding == TEXT_WINDOWS_1252)
        survey_repair(survey, "%s was converted from Latin-1 (Windows-1252) to UTF-8", name);
    else if (unit->form.encoding != TEXT_UTF8)
        survey_repair(survey, "%s was converted from UTF-16 to UTF-8", name);
    else if (unit->form.has_bom)
        survey_repair(survey, "%s had its byte order mark (BOM) removed", name);
    if (unit->form.has_cr)
        survey_repair(survey, "%s had its CR LF or CR line ends changed to LF", name);
}
