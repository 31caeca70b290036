/* Reads one student's files, to write them out or to hash them. */
#include "harness/os/file.h"
#include "harness/os/interrupt.h"
#include "harness/os/path.h"
#include "harness/submission/gather.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MAX_NESTING = 4
};

static const char other_archives[] = "rar 7z tar gz tgz bz2 xz zst zipx dmg iso";
static const char documents[] = "doc docx odt rtf pdf pages gdoc ppt pptx ipynb";
static const char pictures_and_links[] = "png jpg jpeg gif heic mov mp4 html htm url webloc lnk";

struct unpacking {
    struct gathering gathering;
    const char *folder;
    size_t kept;      /* files that could be a program */
    char *no_program; /* the first that could not */
};

static bool may_be_program(const char *name)
{
    return !entry_has_extension(name, documents) && !entry_has_extension(name, pictures_and_links);
}

/* A link in place of a whole submission is more likely the teacher's than the student's. */
static void gather_handin(struct parts *files, struct gathering *gathering,
                          const struct roster *roster, size_t student)
{
    const struct handin *handin = roster->students[student].handin;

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
            gather(files, gathering, roster->container, entry, name);
    }
}

static int write_out(struct unpacking *unpacking, const struct entry *entry, const char *name,
                     struct span bytes, struct error *err)
{
    char *path = path_join(unpacking->folder, name);
    bool is_taken = path_exists(path);
    int rc = file_create(path, bytes, err);

    if (rc != 0 && err->kind == ERROR_INPUT) {
        gather_refuse(&unpacking->gathering, name,
                      "was left out, because a file and a folder share a name");
        rc = 0;
    } else if (rc == 0 && is_taken) {
        gather_note(&unpacking->gathering, name, "is there twice; the later one was kept");
    }
    if (rc == 0 && entry->is_executable)
        chmod(path, 0755);
    free(path);
    return rc;
}

static int keep(struct unpacking *unpacking, const struct entry *entry, const char *name,
                struct span bytes, struct error *err)
{
    if (may_be_program(name))
        unpacking->kept++;
    else if (!unpacking->no_program)
        unpacking->no_program = string_copy(name);
    if (entry_has_extension(name, documents))
        gather_note(&unpacking->gathering, name, "is a document, so it was not searched for code");
    return write_out(unpacking, entry, name, bytes, err);
}

static int unpack_files(struct unpacking *unpacking, const struct container *container,
                        const struct parts *files, int depth, struct error *err);

/* A zip that is all there is opens in place. Any other becomes a folder of its own name. */
static int open_zip(struct unpacking *unpacking, const char *name, struct span bytes, bool is_alone,
                    int depth, struct error *err)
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

    int rc = unpack_files(unpacking, &zip, &files, depth + 1, err);

    parts_release(&files);
    container_release(&zip);
    free(folder);
    return rc;
}

/* A .jar beside sources is a library. Alone, it may be a project that BlueJ exported. */
static bool is_zip(const char *name, struct span bytes, bool is_alone)
{
    return entry_has_extension(name, "zip") ||
           (is_alone && may_be_program(name) && span_starts_with(bytes, ZIP_LOCAL_MARK));
}

static int unpack_file(struct unpacking *unpacking, const struct container *container,
                       const struct entry *entry, const char *name, bool is_alone, int depth,
                       struct error *err)
{
    struct gathering *gathering = &unpacking->gathering;
    struct buf bytes = {0};
    struct error why;
    int rc = 0;

    if (entry_has_extension(name, other_archives))
        gather_doubt(gathering, name,
                     "cannot be opened: zip is the only kind of archive that is read");
    else if (container_read(&bytes, container, entry, &why) != 0)
        (container_is_too_large(entry) && !entry_has_extension(name, "zip")
             ? gather_refuse
             : gather_doubt)(gathering, name, why.text);
    else if (span_starts_with(buf_span(&bytes), "version https://git-lfs."))
        gather_doubt(gathering, name,
                     "is a Git LFS pointer, not the file itself; fetch that with git lfs pull");
    else if (!is_zip(name, buf_span(&bytes), is_alone))
        rc = keep(unpacking, entry, name, buf_span(&bytes), err);
    else if (depth == MAX_NESTING)
        gather_refuse(gathering, name, "was left out, because zips may be nested only 4 deep");
    else
        rc = open_zip(unpacking, name, buf_span(&bytes), is_alone, depth, err);
    buf_release(&bytes);
    return rc;
}

static int unpack_files(struct unpacking *unpacking, const struct container *container,
                        const struct parts *files, int depth, struct error *err)
{
    size_t programs = 0;

    for (size_t i = 0; i < files->names.count; i++)
        programs += may_be_program(files->names.items[i]);
    for (size_t i = 0; i < files->names.count && !unpacking->gathering.result->refused; i++)
        if (interrupt_check(err) != 0 ||
            unpack_file(unpacking, container, &files->entries.items[i], files->names.items[i],
                        programs == 1, depth, err) != 0)
            return -1;
    return 0;
}

int roster_unpack(struct unpacked *out, const struct roster *roster, size_t student,
                  const char *folder, struct error *err)
{
    struct unpacking unpacking = {.gathering.result = out, .folder = folder};
    struct parts files = {0};

    *out = (struct unpacked){0};
    gather_handin(&files, &unpacking.gathering, roster, student);

    int rc = unpack_files(&unpacking, roster->container, &files, 0, err);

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
    return rc;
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

struct sha256_digest roster_hash(const struct roster *roster, size_t student)
{
    struct unpacked found = {0};
    struct gathering gathering = {.result = &found};
    struct parts files = {0};
    struct sha256 hash = {0};

    gather_handin(&files, &gathering, roster, student);
    gather_finish(&gathering, true);
    sha256_add_field(&hash, span_of(found.refused ? found.refused : ""));
    sha256_add_field(&hash, span_of(found.unopened ? found.unopened : ""));
    for (size_t i = 0; i < found.notes.count; i++)
        sha256_add_field(&hash, span_of(found.notes.items[i]));
    for (size_t i = 0; i < files.names.count && !found.refused; i++)
        hash_file(&hash, roster->container, &files.entries.items[i], files.names.items[i]);
    parts_release(&files);
    unpacked_release(&found);
    return sha256_finish(hash);
}

void unpacked_release(struct unpacked *unpacked)
{
    strlist_release(&unpacked->notes);
    free(unpacked->refused);
    free(unpacked->unopened);
    *unpacked = (struct unpacked){0};
}
