#include "core/base/text.h"
#include "harness/assignment/assignment.h"
#include "harness/assignment/case_files.h"

static bool is_of_case(const char *path, const struct assignment_case *owner)
{
    struct span rest = span_of(path);

    return owner->kind == CASE_FIXED && span_skip(&rest, owner->name) &&
           (span_starts_with(rest, CASE_BEFORE_SUFFIX "/") ||
            span_starts_with(rest, CASE_AFTER_SUFFIX "/") ||
            word_in_nocase(rest, owner->is_pair ? CASE_PAIR_SUFFIXES : TRANSCRIPT_SUFFIX));
}

static bool is_of_a_case(const struct assignment *assignment, const char *path, bool hidden)
{
    for (size_t i = 0; i < assignment->case_count; i++)
        if (assignment->groups[assignment->cases[i].group].hidden == hidden &&
            is_of_case(path, &assignment->cases[i]))
            return true;
    return false;
}

static bool is_needed(const struct assignment *assignment, const char *path)
{
    for (size_t i = 0; i < assignment->group_count; i++) {
        const struct group *group = &assignment->groups[i];

        if (!group->hidden && (file_set_find(&group->drivers.files, path) ||
                               file_set_find(&group->checker.files, path)))
            return true;
    }
    return file_set_find(&assignment->provided.files, path) ||
           is_of_a_case(assignment, path, false);
}

/* Comments go too, since they may speak of what is hidden. */
static int write_settings(struct buf *out, const struct assignment *assignment, struct span file,
                          struct error *err)
{
    struct text_reader reader;
    struct span line;
    size_t groups = 0;

    if (text_reader_open(&reader, file, ASSIGNMENT_FILE, ASSIGNMENT_MAX_BYTES, err) != 0)
        return -1;
    while (text_reader_next_entry(&reader, &line)) {
        struct span setting = assignment_without_comment(line);
        bool starts_group = line.data[0] == '[';

        groups += starts_group;
        if (groups ? !assignment->groups[groups - 1].hidden
                   : !span_is_nocase(span_trim(span_cut(&line, ':')), "seed"))
            buf_printf(out, "%s%.*s\n", starts_group ? "\n" : "", SPAN_ARGS(setting));
    }
    text_reader_release(&reader);
    return 0;
}

static int add_file(struct file_set *out, const struct assignment *assignment,
                    const struct named_file *file, struct error *err)
{
    struct buf settings = {0};
    int rc = 0;

    if (path_is_assignment_file(file->path)) {
        rc = write_settings(&settings, assignment, buf_span(&file->bytes), err);
        file_set_add(out, ASSIGNMENT_FILE, buf_span(&settings));
    } else if (is_needed(assignment, file->path)) {
        if (is_of_a_case(assignment, file->path, true))
            return error_input(err,
                               "%s belongs to a hidden case, but open cases get it too; keep it "
                               "out of \"provide\" and their checkers",
                               file->path);
        file_set_add(out, file->path, buf_span(&file->bytes));
    }
    buf_release(&settings);
    return rc;
}

int assignment_copy_for_students(struct file_set *out, const struct assignment *assignment,
                                 struct error *err)
{
    bool has_open_case = false;

    for (size_t i = 0; i < assignment->case_count; i++)
        has_open_case |= !assignment->groups[assignment->cases[i].group].hidden;
    if (!has_open_case)
        return error_input(err,
                           "every case of %s is hidden, so students would have nothing to "
                           "check against; add a group that is not",
                           assignment->name);
    for (size_t i = 0; i < assignment->files.count; i++)
        if (add_file(out, assignment, &assignment->files.items[i], err) != 0)
            return -1;
    return 0;
}
