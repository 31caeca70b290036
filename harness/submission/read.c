/* Reads one student's files, to keep them or to hash them. */
#include "core/base/mem.h"
#include "harness/os/interrupt.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/submission/gather.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_NESTING = 4
};

static const char other_archives[] = "rar 7z tar gz tgz bz2 xz zst zipx dmg iso";
static const char documents[] = "doc docx odt rtf pdf pages gdoc ppt pptx ipynb";
static const char pictures_and_links[] = "png jpg jpeg gif heic mov mp4 html htm url webloc lnk";

struct unpacking {
    struct gathering gathering;
    size_t kept;      /* files that could be a program */
    char *no_program; /* the first that could not */
};

static bool may_be_program(const char *name)
{
    return !name_has_extension(name, documents) && !name_has_extension(name, pictures_and_links);
}

/* A link in place of a whole submission is more likely the teacher's than the student's. */
static void gather_handin(struct parts *files, struct gathering *gathering,
                          const struct handin *handin)
{
    strlist_add_all(&gathering->result->notes, &handin->notes);
    if (handin->doubt)
        gathering->result->unopened = string_copy(handin->doubt);
    for (size_t i = 0; i < handin->parts.names.count; i++) {
        const struct entry *entry = &handin->parts.entries.items[i];
        const char *name = handin->parts.names.items[i];

        if (entry->kind == ENTRY_LINK)
            gather_doubt(gathering, name,
                         "is a link, and links are not followed; put a copy in its place");
        else
            gather(files, gathering, handin->container, entry, name);
    }
}

/* Where a path is among the sorted files, or would be. */
static size_t place_of(const struct file_set *files, const char *path)
{
    size_t low = 0, high = files->count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;

        if (strcmp(files->items[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool has_one_starting(const struct file_set *files, struct span start, bool is_whole)
{
    char *key = span_copy(start);
    size_t at = place_of(files, key);
    struct span found = span_of(at < files->count ? files->items[at].path : "");

    free(key);
    return (is_whole ? span_equal : span_has_start)(found, start);
}

static bool clashes_with_folder(const struct file_set *files, const char *name)
{
    const char *as_folder = PATH_IN(name, "");
    bool clashes = has_one_starting(files, span_of(as_folder), false);

    for (struct span above = span_of(name); !clashes && (above = name_folder(above)).len;)
        clashes = has_one_starting(files, above, true);
    return clashes;
}

/* Takes over the bytes. Not file_set_add(), which would be slow for thousands of files. */
static void insert(struct gathering *gathering, const char *name, struct buf *bytes)
{
    struct file_set *files = &gathering->result->files;
    size_t at = place_of(files, name);

    if (clashes_with_folder(files, name)) {
        gather_refuse(gathering, name, "was left out, because a file and a folder share a name");
        return;
    }
    if (has_one_starting(files, span_of(name), true)) {
        gather_note(gathering, name, "is there twice; the later one was kept");
        buf_release(&files->items[at].bytes);
    } else {
        ARRAY_PUSH(files->items, files->count, (struct named_file){0});
        memmove(&files->items[at + 1], &files->items[at],
                (files->count - 1 - at) * sizeof *files->items);
        files->items[at].path = string_copy(name);
    }
    files->items[at].bytes = *bytes;
    *bytes = (struct buf){0};
}

static void keep(struct unpacking *unpacking, const char *name, struct buf *bytes)
{
    if (may_be_program(name))
        unpacking->kept++;
    else if (!unpacking->no_program)
        unpacking->no_program = string_copy(name);
    if (name_has_extension(name, documents))
        gather_note(&unpacking->gathering, name, "is a document, so it was not searched for code");
    insert(&unpacking->gathering, name, bytes);
}

static void unpack_files(struct unpacking *unpacking, const struct container *container,
                         const struct parts *files, int depth);

/* A zip that is all there is opens in place. Any other becomes a folder of its own name. */
static void open_zip(struct unpacking *unpacking, const char *name, struct span bytes,
                     bool is_alone, int depth)
{
    struct container zip = {0};
    struct parts files = {0};
    size_t kept_len = is_alone ? (size_t)(path_name(name) - name) : strlen(name);
    char *folder = span_copy((struct span){name, kept_len}), root[] = "";
    struct error why;

    if (container_open_bytes(&zip, bytes, &why) != 0)
        gather_doubt(&unpacking->gathering, name, why.text);
    else
        gather(&files, &unpacking->gathering, &zip, &(struct entry){root, .kind = ENTRY_FOLDER},
               folder);

    unpack_files(unpacking, &zip, &files, depth + 1);

    parts_release(&files);
    container_release(&zip);
    free(folder);
}

/* A .jar beside sources is a library. Alone, it may be a project that BlueJ exported. */
static bool is_zip(const char *name, struct span bytes, bool is_alone)
{
    return name_has_extension(name, "zip") ||
           (is_alone && may_be_program(name) && span_starts_with(bytes, ZIP_LOCAL_MARK));
}

static void unpack_file(struct unpacking *unpacking, const struct container *container,
                        const struct entry *entry, const char *name, bool is_alone, int depth)
{
    struct gathering *gathering = &unpacking->gathering;
    struct buf bytes = {0};
    struct error why;

    if (name_has_extension(name, other_archives))
        gather_doubt(gathering, name,
                     "cannot be opened: zip is the only kind of archive that is read");
    else if (container_read(&bytes, container, entry, &why) != 0)
        (container_is_too_large(entry) && !name_has_extension(name, "zip")
             ? gather_refuse
             : gather_doubt)(gathering, name, why.text);
    else if (span_starts_with(buf_span(&bytes), "version https://git-lfs."))
        gather_doubt(gathering, name,
                     "is a Git LFS pointer, not the file itself; fetch that with git lfs pull");
    else if (!is_zip(name, buf_span(&bytes), is_alone))
        keep(unpacking, name, &bytes);
    else if (depth == MAX_NESTING)
        gather_refuse(gathering, name, "was left out, because zips may be nested only 4 deep");
    else
        open_zip(unpacking, name, buf_span(&bytes), is_alone, depth);
    buf_release(&bytes);
}

static void unpack_files(struct unpacking *unpacking, const struct container *container,
                         const struct parts *files, int depth)
{
    size_t programs = 0;

    for (size_t i = 0; i < files->names.count; i++)
        programs += may_be_program(files->names.items[i]);
    for (size_t i = 0;
         i < files->names.count && !unpacking->gathering.result->refused && !interrupt_pending();
         i++)
        unpack_file(unpacking, container, &files->entries.items[i], files->names.items[i],
                    programs == 1, depth);
}

void submission_read(struct submission *out, const struct handin *handin)
{
    struct unpacking unpacking = {.gathering.result = out};
    struct parts files = {0};

    *out = (struct submission){0};
    gather_handin(&files, &unpacking.gathering, handin);
    unpack_files(&unpacking, handin->container, &files, 0);
    if (unpacking.no_program && !unpacking.kept && !out->unopened)
        out->unopened = string_printf("%s is not source code, but may show or lead to the program",
                                      unpacking.no_program);
    gather_finish(&unpacking.gathering, unpacking.kept > 0);
    if (out->refused) {
        free(out->unopened);
        out->unopened = NULL;
    }
    free(unpacking.no_program);
    parts_release(&files);
}

static void hash_file(struct sha256 *hash, const struct container *container,
                      const struct entry *entry, const char *name)
{
    struct buf bytes = {0};
    struct error why;
    bool is_read = container_read(&bytes, container, entry, &why) == 0;

    sha256_add_field(hash, span_of(name));
    sha256_add_field(hash, span_of(!is_read               ? why.text
                                   : entry->is_executable ? "program"
                                                          : "file"));
    if (is_read)
        sha256_add_field(hash, buf_span(&bytes));
    buf_release(&bytes);
}

struct sha256_digest submission_hash(const struct handin *handin)
{
    struct submission found = {0};
    struct gathering gathering = {.result = &found};
    struct parts files = {0};
    struct sha256 hash = {0};

    gather_handin(&files, &gathering, handin);
    gather_finish(&gathering, true);
    sha256_add_field(&hash, span_of(found.refused ? found.refused : ""));
    sha256_add_field(&hash, span_of(found.unopened ? found.unopened : ""));
    for (size_t i = 0; i < found.notes.count; i++)
        sha256_add_field(&hash, span_of(found.notes.items[i]));
    for (size_t i = 0; i < files.names.count && !found.refused; i++)
        hash_file(&hash, handin->container, &files.entries.items[i], files.names.items[i]);
    parts_release(&files);
    submission_release(&found);
    return sha256_finish(hash);
}

void submission_release(struct submission *submission)
{
    file_set_release(&submission->files);
    strlist_release(&submission->notes);
    free(submission->refused);
    free(submission->unopened);
    *submission = (struct submission){0};
}
