#include "harness/lms/bundle.h"

#include "core/base/mem.h"
#include "core/base/words.h"
#include "harness/format/entry.h"
#include "harness/format/zip.h"
#include "harness/os/asset.h"
#include "harness/os/path.h"

#include <sys/stat.h>

enum {
    PLAIN = S_IFREG | 0644,
    EXECUTABLE = S_IFREG | 0755,
};

static void add_scripts(struct zip_writer *writer, const struct strlist *options)
{
    struct buf words = {0}, script = {0};

    words_join(&words, options);
    buf_add_replacing(&script, asset_find("harness/lms/assets/run_autograder"), "@OPTIONS@",
                      buf_text(&words));
    zip_writer_add(writer, "run_autograder", EXECUTABLE, buf_span(&script));
    zip_writer_add(writer, "setup.sh", EXECUTABLE, asset_find("harness/lms/assets/setup.sh"));
    buf_release(&words);
    buf_release(&script);
}

/* Only what is graded on goes in, because submissions and results often lie in the same folder.
 * Generated cases are made again there, from the same seed. */
static int finish_with(struct buf *zip, struct zip_writer *writer, const char *folder,
                       const struct file_set *files, struct error *err)
{
    for (size_t i = 0; i < files->count; i++) {
        const struct named_file *file = &files->items[i];

        if (!entry_stays_inside(file->path))
            return error_input(err, "the case %s is outside the assignment's folder; move it in",
                               file->path);

        zip_writer_add(writer, PATH_IN(folder, file->path), PLAIN, buf_span(&file->bytes));
    }
    return zip_writer_finish(zip, writer, err);
}

static void add_source_folder(struct zip_writer *writer, const char *folder)
{
    struct strlist names = {0};

    asset_list(&names, folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *asset = PATH_IN(folder, names.items[i]);

        zip_writer_add(writer, PATH_IN("playtest", asset), PLAIN, asset_find(asset));
    }
    strlist_release(&names);
}

int bundle_gradescope(struct buf *zip, const struct assignment *assignment,
                      const struct strlist *options, struct error *err)
{
    static const char *const folders[] = {"core", "harness", "transcripts"};
    struct zip_writer writer = {0};

    add_scripts(&writer, options);
    zip_writer_add(&writer, "playtest/Makefile", PLAIN, asset_find("Makefile"));
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        add_source_folder(&writer, folders[i]);

    int rc = finish_with(zip, &writer, "assignment", &assignment->files, err);

    zip_writer_release(&writer);
    return rc;
}

int bundle_students(struct buf *zip, const struct assignment *assignment, struct error *err)
{
    struct zip_writer writer = {0};
    struct file_set files = {0};
    int rc = assignment_copy_for_students(&files, assignment, err);

    if (rc == 0)
        rc = finish_with(zip, &writer, assignment->name, &files, err);
    file_set_release(&files);
    zip_writer_release(&writer);
    return rc;
}
