#include "harness/class/record.h"

#include "harness/class/store.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"
#include "harness/report/results_json.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RECORD_SUFFIX ".json"

enum {
    MAX_SOURCE_FILES = 100000
};

/* As with PATH_IN(), one that is too long stays so. */
struct places {
    char record[PATH_MAX + 1], sources[PATH_MAX + 1], draft_sources[PATH_MAX + 1];
};

/* Takes over name. */
static struct places places_of_name(const char *folder, char *name)
{
    struct places places;

    path_keep(places.record, string_printf("%s/" STORE_RECORDS "/%s" RECORD_SUFFIX, folder, name));
    path_keep(places.sources, string_printf("%s/" RESULTS_SOURCES "/%s", folder, name));
    path_keep(places.draft_sources,
              string_printf("%s/" STORE_WORK "/sources-%ld", folder, (long)getpid()));
    free(name);
    return places;
}

static struct places places_of(const char *folder, const char *id)
{
    return places_of_name(folder, student_file_name(id));
}

/* Everything but the submission that a result depends on; with no assignment, what a memo does. */
static struct sha256_digest basis_of(const struct run_info *run, bool has_assignment)
{
    struct buf text = {0};
    struct sha256 hash = {0};

    buf_printf(&text, "%s %s %" PRIu64 " ", run->playtest,
               has_assignment ? run->assignment_hash.hex : "", has_assignment ? run->seed : 0);
    strlist_join(&text, &run->protections, ",");
    sha256_add(&hash, buf_span(&text));
    buf_release(&text);
    return sha256_finish(hash);
}

static int read_sources(struct file_set *code, const char *folder, struct error *err)
{
    struct strlist paths = {0};
    int rc = path_is_folder(folder) ? folder_walk(&paths, folder, MAX_SOURCE_FILES, err) : 0;

    for (size_t i = 0; rc == 0 && i < paths.count; i++) {
        struct buf bytes = {0};

        rc = file_read(&bytes, PATH_IN(folder, paths.items[i]), SIZE_MAX, err);
        file_set_add(code, paths.items[i], buf_span(&bytes));
        buf_release(&bytes);
    }
    strlist_release(&paths);
    return rc;
}

int record_read_sources(struct file_set *code, const char *folder, const char *id,
                        struct error *err)
{
    struct places places = places_of(folder, id);

    return read_sources(code, places.sources, err);
}

/* A file that cannot be read changes it too. What a file manager leaves there does not. */
static struct sha256_digest hash_sources(const struct places *places)
{
    struct file_set code = {0};
    struct sha256 hash = {0};

    read_sources(&code, places->sources, &(struct error){0});
    for (size_t i = 0; i < code.count; i++) {
        if (word_in(span_of(path_name(code.items[i].path)), ".DS_Store Thumbs.db desktop.ini"))
            continue;
        sha256_add_field(&hash, span_of(code.items[i].path));
        sha256_add_field(&hash, buf_span(&code.items[i].bytes));
    }
    file_set_release(&code);
    return sha256_finish(hash);
}

static int move_sources(const struct places *places, struct error *err)
{
    char *parent = path_parent(places->sources);
    int rc = folder_create(parent, err);

    if (rc == 0 && rename(places->draft_sources, places->sources) != 0)
        rc = error_errno(err, "cannot write %s", places->sources);
    free(parent);
    return rc;
}

static void write_memo(struct json *json, const struct memo *memo, const struct run_info *run)
{
    json_open_object(json, "memo");
    json_text(json, "basis", basis_of(run, false).hex);
    json_text(json, "exam", memo->exam.hex);
    json_texts(json, "passes", &memo->passes);
    json_texts(json, "missing_names", &memo->missing_names);
    json_count(json, "exam_notes", memo->exam_notes);
    json_close_object(json);
}

/* Returns its basis. */
static const char *read_memo(struct memo *memo, const struct json_value *object)
{
    if (!object)
        return "";
    memo->exam = results_get_digest(object, "exam");
    json_get_texts(&memo->passes, object, "passes");
    json_get_texts(&memo->missing_names, object, "missing_names");
    memo->exam_notes = (size_t)json_get_count(object, "exam_notes");
    return json_get_text(object, "basis");
}

/* Replaces the student's files, given any sources in their draft folder. */
static int commit(const struct places *places, const struct run_info *run,
                  const struct student_result *result, struct error *err)
{
    bool has_sources = path_exists(places->draft_sources);
    struct buf text = {0};
    struct json json = {.out = &text};

    unlink(places->record);
    folder_remove(places->sources);
    if (has_sources && move_sources(places, err) != 0)
        return -1;
    json_open_document(&json, RESULTS_VERSION);
    json_text(&json, "basis", basis_of(run, true).hex);
    write_memo(&json, &result->memo, run);
    json_bool(&json, "has_sources", has_sources);
    json_text(&json, "sources_hash", hash_sources(places).hex);
    student_result_write_json(&json, result);
    json_close_object(&json);

    int rc = file_write(places->record, buf_span(&text), err);

    buf_release(&text);
    return rc;
}

int record_save(const char *folder, const struct run_info *run, const struct student_result *result,
                const struct file_set *code, struct error *err)
{
    struct places places = places_of(folder, result->id);

    folder_remove(places.draft_sources);

    if (code->count && file_set_write(code, places.draft_sources, err) != 0)
        return -1;
    return commit(&places, run, result, err);
}

static int read_record(struct student_result *out, const struct places *places,
                       const struct run_info *run, bool has_assignment, const char *id,
                       struct error *err)
{
    struct json_document document;

    if (json_document_load(&document, places->record, RESULTS_VERSION, err) != 0)
        return -1;
    student_result_read_json(out, &document.root);

    const char *of_memo = read_memo(&out->memo, json_find(&document.root, "memo"));
    const char *basis = has_assignment ? json_get_text(&document.root, "basis") : of_memo;
    bool has_sources = json_get_bool(&document.root, "has_sources");
    int rc = json_document_check(&document, err);

    if (rc == 0 &&
        (strcmp(basis, basis_of(run, has_assignment).hex) != 0 || strcmp(out->id, id) != 0))
        rc = error_input(err, "%s: another run wrote this; grade again", places->record);
    if (rc == 0 && has_sources && !path_is_folder(places->sources))
        rc = error_input(err, "%s is missing; copy the whole folder, or grade again",
                         places->sources);
    if (rc == 0 && json_find(&document.root, "sources_hash") &&
        strcmp(json_get_text(&document.root, "sources_hash"), hash_sources(places).hex) != 0)
        rc = error_input(err, "%s has been changed; grade again", places->sources);
    if (rc != 0)
        student_result_release(out);
    json_document_release(&document);
    return rc;
}

int record_load(struct student_result *out, const char *folder, const struct run_info *run,
                const char *id, struct error *err)
{
    struct places places = places_of(folder, id);

    return read_record(out, &places, run, true, id, err);
}

bool record_recall(struct student_result *out, const char *folder, const struct run_info *run,
                   const char *id, struct sha256_digest submission)
{
    struct places places = places_of(folder, id);

    if (read_record(out, &places, run, false, id, &(struct error){0}) != 0)
        return false;
    if (strcmp(out->submission.hex, submission.hex) == 0)
        return true;
    student_result_release(out);
    return false;
}

bool record_is_current(const char *folder, const struct run_info *run, const struct handin *student,
                       size_t days_late, struct sha256_digest submission)
{
    struct student_result result;

    if (record_load(&result, folder, run, student->id, &(struct error){0}) != 0)
        return false;

    bool is_current = result.verdict != VERDICT_ERROR &&
                      result.late == (student->late || days_late) &&
                      result.days_late == days_late && strcmp(result.name, student->name) == 0 &&
                      strcmp(result.submission.hex, submission.hex) == 0;

    student_result_release(&result);
    return is_current;
}

/* Release 1.0.0 gave the files of some students other names. */
static struct places places_in_part(const char *folder, const char *id)
{
    struct places places = places_of(folder, id);

    return path_exists(places.record) ? places : places_of_name(folder, student_ascii_name(id));
}

int record_copy(const char *from, const char *to, const struct run_info *run, const char *id,
                struct error *err)
{
    struct places source = places_in_part(from, id), target = places_of(to, id);
    struct student_result result = {0};
    int rc = read_record(&result, &source, run, true, id, err);

    if (rc == 0 && path_is_folder(source.sources))
        rc = folder_copy(source.sources, target.draft_sources, err);
    if (rc == 0)
        rc = commit(&target, run, &result, err);
    student_result_release(&result);
    return rc;
}

static void forget_file(const char *folder, struct span file)
{
    struct places places = places_of_name(folder, span_copy(span_without_end(file, RECORD_SUFFIX)));

    /* Sources first, because only the record says that they are ours to remove. */
    folder_remove(places.sources);
    unlink(places.record);
}

int record_keep_only(const char *folder, const struct strlist *ids, struct error *err)
{
    struct strlist found = {0}, wanted = {0};
    int rc = folder_list(&found, PATH_IN(folder, STORE_RECORDS), err);

    for (size_t i = 0; i < ids->count; i++) {
        char *name = student_file_name(ids->items[i]);

        strlist_printf(&wanted, "%s" RECORD_SUFFIX, name);
        free(name);
    }
    strlist_sort(&wanted);
    for (size_t i = 0; i < found.count; i++) {
        struct span file = span_of(found.items[i]);

        if (*file.data != '.' && span_ends_with(file, RECORD_SUFFIX) &&
            strlist_search(&wanted, file) == SIZE_MAX)
            forget_file(folder, file);
    }
    strlist_release(&found);
    strlist_release(&wanted);
    return rc;
}
