/* A student's data files, placed where the program will look for them. */
#include "harness/os/names.h"
#include "harness/submission/litter.h"
#include "harness/submission/units.h"

#include <stdlib.h>
#include <string.h>

/* No console program reads these unless it names them, and each case would have to copy them. */
#define DOCUMENTS                                                                              \
    ".pdf .doc .docx .odt .rtf .pptx .png .jpg .jpeg .gif .heic .mp4 .mov .zip .rar .7z .jar " \
    ".iml .ctxt .bluej .sln .vcxproj"

struct placing {
    struct sources *out;
    const struct file_set *files;
    const struct unit *entry;
    bool keeps_layout;
    size_t room; /* bytes, since one file can be placed many times */
};

/* Windows drops the CR as C reads a text file, and Linux does not. A shell chokes on it. */
static bool needs_plain_line_ends(const struct placing *placing, const struct named_file *file)
{
    const struct language *language = placing->out->language;
    struct span bytes = buf_span(&file->bytes);

    return ((language && language->reads_in_text_mode) || span_starts_with(bytes, "#!") ||
            span_is(name_extension(file->path), ".sh")) &&
           !span_count(bytes, '\0') && span_has(bytes, "\r\n");
}

static bool place(struct placing *placing, const char *path, const struct named_file *file)
{
    struct sources *out = placing->out;
    struct buf bytes = {0};

    if (!path || file->bytes.len > placing->room || out->data.count >= (size_t)2 * DATA_MAX_FILES ||
        !file_set_has_room(&out->code, path) || !file_set_has_room(&out->glue, path) ||
        !file_set_has_room(&out->data, path))
        return false;
    if (needs_plain_line_ends(placing, file)) {
        buf_add_replacing(&bytes, buf_span(&file->bytes), "\r\n", "\n");
        if (file_set_find(placing->files, file->path) == file)
            repairs_add(&out->repairs, "%s had its CR LF line ends changed to LF", file->path);
    } else {
        buf_add(&bytes, buf_span(&file->bytes));
    }
    file_set_add(&out->data, path, buf_span(&bytes));
    placing->room -= bytes.len;
    buf_release(&bytes);
    return true;
}

/* A script may load another in a way that no outline shows, so scripts stay as data. */
static bool is_data(const struct placing *placing, const char *path)
{
    const struct language *language = unit_language_of(path);

    if (language && placing->entry)
        return language == placing->out->language && language->is_script;
    return placing->keeps_layout || !word_in_nocase(name_extension(path), DOCUMENTS);
}

static void place_below(struct placing *placing, struct span folder, bool with_code)
{
    const struct file_set *files = placing->files;
    char *prefix = span_copy(folder);

    for (size_t i = 0; i < files->count; i++) {
        const struct named_file *file = &files->items[i];

        if (is_data(placing, file->path) && (with_code || !unit_language_of(file->path)))
            place(placing, name_below(file->path, prefix), file);
    }
    free(prefix);
}

/* Prefers a file whose folders are as written too, then the one nearest the program. */
static const struct named_file *find_meant(const struct placing *placing, const char *written)
{
    const struct named_file *best = NULL;
    size_t best_score = 0;

    for (size_t i = 0; i < placing->files->count; i++) {
        const struct named_file *file = &placing->files->items[i];
        struct span path = span_of(file->path);

        if (!name_could_mean(written, file->path) || unit_language_of(file->path))
            continue;

        size_t score = 1 + name_common_folder(span_of(placing->entry->path), path).len +
                       (span_ends_with_nocase(path, written) ? DATA_MAX_BYTES : 0);

        if (score > best_score) {
            best = file;
            best_score = score;
        }
    }
    return best;
}

/* A name may be meant from the working folder, or from the code's own, as a Java resource is.
 * "/words.txt" is the end of a longer path, and a drive letter is the student's own machine. */
static void place_named(struct placing *placing, const char *written)
{
    const char *relative = written + (strrchr(written, '/') == written);
    const struct named_file *file = strchr(written, ':') ? NULL : find_meant(placing, relative);

    if (!file)
        return;

    char *at_top = name_resolve(span_of(""), relative);
    char *beside = name_resolve(name_folder(span_of(placing->out->entry)), relative);

    if (place(placing, at_top, file) && strcmp(at_top, file->path) != 0)
        repairs_add(&placing->out->repairs, "%s was copied to %s, where the program looks for it",
                    file->path, at_top);
    place(placing, beside, file);
    free(at_top);
    free(beside);
}

/* They are placed first, so that nothing of the student's can take their room. A script's are also
 * put beside it, where its imports look. */
static void place_provided(struct placing *placing, const struct file_set *provided)
{
    struct sources *out = placing->out;

    for (size_t i = 0; provided && i < provided->count; i++) {
        const struct named_file *file = &provided->items[i];
        bool is_module =
            out->entry && out->language->is_script && unit_language_of(file->path) == out->language;
        char *beside =
            is_module ? name_resolve(name_folder(span_of(out->entry)), file->path) : NULL;

        placing->room += 2 * file->bytes.len;
        if (place(placing, file->path, file))
            strlist_add(&out->libraries, file->path);
        place(placing, beside, file);
        free(beside);
    }
}

void data_place(struct sources *out, const struct file_set *files, const struct units *units,
                struct span top, const struct recipe *recipe)
{
    bool keeps_layout = recipe_has_commands(recipe);
    struct placing placing = {out, files, units->entry, keeps_layout, (size_t)2 * DATA_MAX_BYTES};

    place_provided(&placing, recipe->provided);
    place_below(&placing, top, true);
    if (!out->entry)
        return;
    for (size_t i = 0; i < units->count; i++)
        for (size_t k = 0; units->items[i].is_used && k < units->items[i].outline.strings.count;
             k++)
            place_named(&placing, units->items[i].outline.strings.items[k]);
    /* A name that is put together as the program runs may be meant from the sources' folder. */
    if (!keeps_layout)
        place_below(&placing, unit_source_root(units->entry), false);
}
