#include "core/base/mem.h"
#include "harness/case/transcript.h"
#include "harness/class/publish.h"
#include "harness/class/record.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/os/path.h"
#include "harness/report/class_page.h"
#include "harness/report/page.h"
#include "harness/report/student_page.h"

#include <stdlib.h>

/* A student has no file of a kind whose writer adds nothing. */
static const struct {
    const char *suffix;
    void (*write)(struct buf *out, const struct student_page *page);
} student_files[] = {
    {".html", student_page_write_html},
    {".txt", student_page_write_text},
    {TRANSCRIPT_SUFFIX, student_page_write_transcript},
};

/* An unchanged page keeps its date, which shows a teacher which ones to send again. */
static int write_if_changed(const char *path, struct buf *text, struct error *err)
{
    struct buf old = {0};
    bool is_same =
        file_read(&old, path, text->len, err) == 0 && span_equal(buf_span(&old), buf_span(text));
    int rc = is_same ? 0 : file_write(path, buf_span(text), err);

    buf_release(&old);
    buf_release(text);
    return rc;
}

static int write_student(struct strlist *written, const char *folder,
                         const struct class_results *class, const struct student_result *result,
                         struct error *err)
{
    char *name = student_file_name(result->id);
    struct file_set code = {0};
    const struct student_page page = {class->run->title, class->run->assignment, result, &code};
    int rc = record_read_sources(&code, class->folder, result->id, err);

    for (size_t i = 0; rc == 0 && i < COUNT_OF(student_files); i++) {
        struct buf text = {0};

        student_files[i].write(&text, &page);
        if (text.len == 0)
            continue;
        strlist_printf(written, "%s%s", name, student_files[i].suffix);
        rc = write_if_changed(PATH_IN(folder, written->items[written->count - 1]), &text, err);
    }
    file_set_release(&code);
    free(name);
    return rc;
}

/* written is sorted. Anything else in the folder is the teacher's, and stays. */
static int remove_stale(const char *folder, const struct strlist *written, struct error *err)
{
    struct strlist found = {0};
    int rc = folder_list(&found, folder, err);

    for (size_t i = 0; i < found.count; i++) {
        bool is_ours = false;

        for (size_t kind = 0; kind < COUNT_OF(student_files); kind++)
            is_ours |= span_ends_with(span_of(found.items[i]), student_files[kind].suffix);
        if (is_ours && strlist_search(written, span_of(found.items[i])) == SIZE_MAX)
            folder_remove(PATH_IN(folder, found.items[i]));
    }
    strlist_release(&found);
    return rc;
}

static int write_students(struct class_page *index, const char *folder,
                          const struct class_results *class, struct error *err)
{
    struct strlist written = {0};
    struct student_result result;
    int rc = folder_create(folder, err);

    for (size_t i = 0; rc == 0 && i < class->ids->count; i++) {
        if (interrupt_check(err) != 0 || class_results_load(&result, class, i, err) != 0) {
            rc = -1;
            break;
        }
        class_page_add(index, &result);
        student_result_redact(&result);
        rc = write_student(&written, folder, class, &result, err);
        student_result_release(&result);
    }
    strlist_sort(&written);
    if (rc == 0)
        rc = remove_stale(folder, &written, err);
    strlist_release(&written);
    return rc;
}

int pages_publish(const struct class_results *class, struct error *err)
{
    struct class_page index = {.run = class->run};
    int rc = write_students(&index, PATH_IN(class->folder, PAGES_STUDENTS), class, err);

    if (rc == 0) {
        struct buf text = {0};

        class_page_write(&text, &index);
        rc = write_if_changed(PATH_IN(class->folder, PAGES_INDEX), &text, err);
    }
    class_page_release(&index);
    return rc;
}
