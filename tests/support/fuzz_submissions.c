/* Fuzz targets for what students hand in. */
#include "core/base/utf8.h"
#include "harness/languages/java/java.h"
#include "harness/languages/language.h"
#include "harness/lms/lms.h"
#include "harness/lms/receipt.h"
#include "harness/submission/container.h"
#include "tests/support/fuzz.h"

#include <string.h>

enum {
    DEEPEST = 8
};

static bool lies_in(struct span part, struct span whole)
{
    return !part.len || (part.data >= whole.data && part.data + part.len <= whole.data + whole.len);
}

static void check_name(struct span name)
{
    for (const struct lms *lms = lms_table; lms->name; lms++) {
        struct lms_name said = {0};

        if (!lms->parse(&said, name))
            continue;
        PROMISE(said.id.len > 0 && lies_in(said.id, name) && lies_in(said.student, name));
        PROMISE(lies_in(said.file, name) && lies_in(said.when, name));
        PROMISE(lies_in(said.clash, said.file));
    }
}

static bool check_file(const struct container *container, const struct entry *file)
{
    struct buf bytes = {0};
    struct error err;
    bool accepted = fuzz_accepted(container_read(&bytes, container, file, &err), &err, NULL);

    PROMISE(!accepted || bytes.len == file->size);
    buf_release(&bytes);
    return accepted;
}

static bool check_folder(const struct container *container, const char *folder, int depth)
{
    struct entries entries = {0};
    struct error err;
    bool accepted = fuzz_accepted(container_list(&entries, container, folder, &err), &err, NULL);

    for (size_t i = 0; i < entries.count; i++) {
        const struct entry *entry = &entries.items[i];

        PROMISE(utf8_is_valid(span_of(entry->path)));
        PROMISE(entry->kind == ENTRY_OUTSIDE || entry_stays_inside(entry->path));
        check_name(span_of(entry->path));
        if (entry->kind == ENTRY_FILE)
            accepted &= check_file(container, entry);
        if (entry->kind == ENTRY_FOLDER && depth < DEEPEST)
            accepted &= check_folder(container, entry->path, depth + 1);
    }
    entries_release(&entries);
    return accepted;
}

/* Checksums come after decompression, so they hide nothing from the fuzzer. */
bool fuzz_zip(struct span input)
{
    struct container container = {0};
    struct error err;
    bool accepted = fuzz_accepted(container_open_bytes(&container, input, &err), &err, NULL) &&
                    check_folder(&container, "", 0);

    container_release(&container);
    return accepted;
}

/* Accepted if it names a student. */
bool fuzz_receipt(struct span input)
{
    struct receipt receipt;

    receipt_parse(&receipt, input);

    struct span text = buf_span(&receipt.text);
    bool accepted = receipt.student.len > 0;

    PROMISE(lies_in(receipt.student, text) && lies_in(receipt.username, text));
    PROMISE(lies_in(receipt_original_name(&receipt, "Lab_a_Main.java"), text));
    receipt_release(&receipt);
    return accepted;
}

static size_t adapted_lines(const struct language *language, struct span input)
{
    struct sources sources = {.language = language};
    struct rewrite rewrite = rewrite_begin(input, language->syntax);

    file_set_add(&sources.glue, "conio.h", span_of(""));
    language->adapt(&rewrite, &sources);

    struct buf adapted = rewrite_end(&rewrite);
    size_t lines = span_count(buf_span(&adapted), '\n');

    buf_release(&adapted);
    sources_release(&sources);
    return lines;
}

/* Accepted if some language finds a definition. */
bool fuzz_source(struct span input)
{
    const struct language *language;
    bool accepted = false;

    for (size_t i = 0; (language = language_at(i)); i++) {
        struct outline outline;

        if (language->names_own_encoding)
            language->names_own_encoding(input);
        outline_read(&outline, language, input);
        PROMISE(outline.imports.count <= OUTLINE_MAX_IMPORTS);
        PROMISE(!outline.package || entry_stays_inside(outline.package));
        PROMISE(!outline.file_name || !strchr(outline.file_name, '/'));
        PROMISE(!language->adapt || adapted_lines(language, input) == span_count(input, '\n'));
        accepted |= outline.defines.count > 0;
        outline_release(&outline);
    }
    return accepted;
}

bool fuzz_class_file(struct span input)
{
    struct file_set classes = {0};

    file_set_add(&classes, "Main.class", input);

    bool accepted = classes_leave_no_trace(&classes, NULL);

    file_set_release(&classes);
    return accepted;
}
