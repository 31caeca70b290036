#include "harness/assignment/starter.h"

#include "core/base/words.h"
#include "harness/assignment/case_files.h"
#include "harness/assignment/draft.h"
#include "harness/format/entry.h"
#include "harness/languages/language.h"
#include "harness/os/file.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <stdlib.h>

void starter_copy_built_in(struct file_set *out, const char *name)
{
    struct origin built_ins = {.folder = string_copy(ASSIGNMENT_BUILT_INS), .is_built_in = true};

    origin_read_tree(out, &built_ins, name, &(struct error){0});
    origin_release(&built_ins);
}

static void write_settings(struct buf *out, const struct solution *solution,
                           const struct file_set *provided)
{
    buf_printf(out, "playtest assignment %d\n\n# title: A heading for the reports\n",
               TRANSCRIPT_VERSION);
    for (size_t i = 0; i < solution->settings.count; i++)
        buf_printf(out, "%s\n", solution->settings.items[i]);
    for (size_t i = 0; i < provided->count; i++) {
        buf_add_text(out, i ? " " : "provide: ");
        words_quote(out, provided->items[i].path);
        buf_add_text(out, i + 1 < provided->count ? "" : "\n");
    }
    buf_add_text(out,
                 "\n# What white space that differs costs, once, as a share of all the points.\n"
                 "format share: 10%\n\n"
                 "# What each message that a student has reworded costs, once.\n"
                 "wording cost: 3%\n\n"
                 "# Other settings that may go here:\n"
                 "#   program: Main\n"
                 "#   ignore: prompts, case\n"
                 "#   numbers: within 0.001\n"
                 "#   limits: cpu 2s, memory 256MB\n"
                 "#   required names: average MAX_SIZE\n"
                 "#   missing name cost: 5\n\n"
                 "# Each case belongs to the first group that names it, and a group's cases share "
                 "its points.\n"
                 "# \"hidden: yes\" keeps a group's details from students.\n\n"
                 "[all]\ncases: *\npoints: 100\n");
}

/* Each keeps only its own name, and a folder the paths below it. */
static int read_provided(struct file_set *out, const struct strlist *paths, struct error *err)
{
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < paths->count; i++) {
        char *whole = path_absolute(paths->items[i]);
        struct origin origin = {.folder = path_parent(whole)};

        rc = origin_read_matches(out, &origin, path_name(whole), err);
        origin_release(&origin);
        free(whole);
    }
    return rc;
}

static int build(struct built *out, const struct solution *solution,
                 const struct assignment *assignment, struct error *err)
{
    struct recipe recipe = assignment_recipe(assignment, 0);
    struct submission submission;

    submission_read(&submission, solution->handin);

    int rc = submission_build(out, &submission, &recipe, solution->toolchains, err);

    submission_release(&submission);
    if (rc == 0 && out->failure)
        return error_input(err,
                           "%s: cannot be built; mend it, name its libraries with --provide, or "
                           "give --build and --run:\n%s",
                           solution->handin->name, out->failure);
    return rc;
}

static void add_if_beside(struct file_set *data, const char *folder, struct span word)
{
    char *written = span_copy(word),
         *name = entry_stays_inside(written) ? name_resolve(span_of(""), written) : NULL;
    const char *path = PATH_IN(folder, name ? name : "");
    struct buf bytes = {0};

    if (name && !language_of(name_extension(name)) && path_is_file(path) &&
        file_read(&bytes, path, ORIGIN_MAX_BYTES, &(struct error){0}) == 0)
        file_set_add(data, name, buf_span(&bytes));
    buf_release(&bytes);
    free(name);
    free(written);
}

/* The files that came with it, and those beside it that its code or a case names. */
static void gather_data(struct file_set *data, const struct sources *sources,
                        const struct drafts *drafts, const char *path)
{
    char *folder = path_is_folder(path) ? string_copy(path) : path_parent(path);

    for (size_t i = 0; i < sources->data.count; i++) {
        const struct named_file *file = &sources->data.items[i];

        if (!language_of(name_extension(file->path)) &&
            !strlist_has(&sources->libraries, file->path))
            file_set_add(data, file->path, buf_span(&file->bytes));
    }
    for (size_t i = 0; i < sources->code.count; i++) {
        struct outline outline;

        outline_read(&outline, sources->language, buf_span(&sources->code.items[i].bytes));
        for (size_t k = 0; k < outline.strings.count; k++)
            add_if_beside(data, folder, span_of(outline.strings.items[k]));
        outline_release(&outline);
    }
    for (const struct draft *draft = drafts->items; draft < drafts->items + drafts->count;
         draft++) {
        for (size_t k = 0; k < draft->test.setting.args.count; k++)
            add_if_beside(data, folder, span_of(draft->test.setting.args.items[k]));
        for (size_t k = 0; k < draft->test.script.count; k++)
            add_if_beside(data, folder, buf_span(&draft->test.script.lines[k]));
    }
    for (size_t i = 0; i < sources->libraries.count; i++)
        file_set_make_room(data, sources->libraries.items[i]);
    free(folder);
}

static int add_case(struct file_set *out, const struct draft *draft, struct error *err)
{
    const struct file_set *written = &draft->test.expected.files;
    char *name = case_name(path_name(draft->input));
    const char *path = PATH_PRINTF("%s" TRANSCRIPT_SUFFIX, name);
    struct buf text = {0};
    int rc = 0;

    transcript_write(&text, &draft->test);
    if (!file_set_add(out, path, buf_span(&text)))
        rc = error_input(err, "%s: another input also makes %s; rename one, or leave it out",
                         draft->input, path);
    for (size_t i = 0; i < written->count; i++)
        file_set_add(out, PATH_PRINTF("%s" CASE_AFTER_SUFFIX "/%s", name, written->items[i].path),
                     buf_span(&written->items[i].bytes));
    buf_release(&text);
    free(name);
    return rc;
}

/* If one case ends with another status, the rest must say 0, or always ending so would pass. */
static int record_cases(struct file_set *out, struct strlist *notes, struct drafts *drafts,
                        struct rehearsed *rehearsed, struct error *err)
{
    bool has_status = false;
    int rc = drafts_find_data(rehearsed, drafts, err);

    for (size_t i = 0; rc == 0 && i < drafts->count; i++) {
        rc = draft_perform(&drafts->items[i], notes, rehearsed, err);
        has_status |= drafts->items[i].test.expected.status != 0;
    }
    for (struct draft *draft = drafts->items; rc == 0 && draft < drafts->items + drafts->count;
         draft++) {
        draft->test.expected.states_status = has_status && !draft->test.expected.ends_waiting;
        rc = add_case(out, draft, err);
    }
    for (size_t i = 0; i < rehearsed->data.count; i++)
        strlist_printf(notes, "the solution reads %s, so every program is given it",
                       rehearsed->data.items[i].path);
    return rc;
}

int starter_record(struct file_set *out, struct strlist *notes, const struct solution *solution,
                   struct error *err)
{
    struct buf settings = {0};
    struct drafts drafts = {0};
    struct assignment assignment = {0};
    struct built built = {0};
    struct rehearsed rehearsed = {.program = &built.program};
    struct file_set *provided = &assignment.provided.files;
    int rc = -1;

    write_settings(&settings, solution, provided);
    if (assignment_parse(&assignment, buf_span(&settings), "the new " ASSIGNMENT_FILE, err) == 0 &&
        read_provided(provided, &solution->provided, err) == 0 &&
        drafts_read(&drafts, &solution->inputs, &assignment, err) == 0 &&
        build(&built, solution, &assignment, err) == 0) {
        if (built.sources.entry && !assignment.run.count)
            strlist_printf(notes, "ran %s, as %s", built.sources.entry,
                           built.sources.language->name);
        /* Under the teacher's own commands, there is no telling data from code. */
        if (built.sources.language)
            gather_data(&rehearsed.data, &built.sources, &drafts, solution->path);
        rc = record_cases(out, notes, &drafts, &rehearsed, err);
    }
    file_set_add_all(provided, &rehearsed.data);
    buf_truncate(&settings, 0);
    write_settings(&settings, solution, provided);
    file_set_add(out, ASSIGNMENT_FILE, buf_span(&settings));
    file_set_add_all(out, provided);
    file_set_release(&rehearsed.data);
    strlist_release(&rehearsed.forbidden);
    built_release(&built);
    assignment_release(&assignment);
    drafts_release(&drafts);
    buf_release(&settings);
    return rc;
}
