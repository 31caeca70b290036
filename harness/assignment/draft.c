#include "harness/assignment/draft.h"

#include "core/base/mem.h"
#include "harness/assignment/assignment.h"
#include "harness/assignment/case_files.h"
#include "harness/case/judge.h"
#include "harness/case/transcript.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>

enum {
    DATA_MAX_TRIED = 60
};

/* After its lines comes the end of input, for a program that reads until then. */
static int read_draft(struct draft *draft, const struct assignment *assignment, struct error *err)
{
    struct origin here = {.folder = string_copy("")};
    struct test_case *test = &draft->test;
    struct rules *rules = &test->expected.rules;
    struct case_script *script = &test->script;
    int rc = case_read_input(test, &here, draft->input, err);

    origin_release(&here);
    test->is_version_2 = true;
    if (case_is_input(draft->input)) {
        rules->is_batch = rules->is_stated[RULE_INPUT] = rules->is_stated[RULE_IGNORE] = true;
        rules->ignored = assignment->rules.ignored | IGNORE_STDERR;
    } else if (script->count &&
               span_is(buf_span(&script->lines[script->count - 1]), STILL_WAITING)) {
        buf_release(&script->lines[--script->count]);
        test->expected.ends_waiting = true;
    }
    script->ends_input = !test->expected.ends_waiting;
    case_settle(test, &assignment->rules);
    case_set_limits(test, &assignment->limits);
    return rc;
}

static void add_if_input(struct drafts *drafts, char *path)
{
    if (!name_is_clutter(path) && !path_is_folder(path) &&
        !case_is_answer(&(struct origin){.folder = ""}, path) &&
        !word_in(name_extension(path), CASE_ARGS_SUFFIX " " CASE_DRAWS_SUFFIX))
        ARRAY_PUSH(drafts->items, drafts->count, (struct draft){.input = path});
    else
        free(path);
}

int drafts_read(struct drafts *out, const struct strlist *named,
                const struct assignment *assignment, struct error *err)
{
    for (size_t i = 0; i < named->count; i++) {
        struct strlist names = {0};

        if (!path_is_folder(named->items[i]))
            add_if_input(out, string_copy(named->items[i]));
        else if (folder_list(&names, named->items[i], err) != 0)
            return -1;
        for (size_t j = 0; j < names.count; j++)
            add_if_input(out, path_join(named->items[i], names.items[j]));
        strlist_release(&names);
    }
    if (out->count == 0)
        return error_input(err, "there is no input; for each case, name a file of the lines to "
                                "type, which may be empty");
    for (size_t i = 0; i < out->count; i++)
        if (read_draft(&out->items[i], assignment, err) != 0)
            return -1;
    return 0;
}

void drafts_release(struct drafts *drafts)
{
    for (size_t i = 0; i < drafts->count; i++) {
        free(drafts->items[i].input);
        case_release(&drafts->items[i].test);
    }
    free(drafts->items);
}

/* Captures every file. absent, unless it is NULL, is one more that the solution does not get. */
static int try_draft(struct capture *out, const struct draft *draft,
                     const struct rehearsed *solution, const char *absent, struct error *err)
{
    struct run_player player = player_of_script(&draft->test.script);
    struct case_setting setting = draft->test.setting;

    setting.wants_every_file = setting.steering.is_watched = true;
    setting.files = (struct file_set){0};
    setting.wanted = (struct strlist){0};
    file_set_add_all(&setting.files, &solution->data);
    strlist_add_all(&setting.wanted, &solution->forbidden);
    if (absent) {
        file_set_make_room(&setting.files, absent);
        strlist_add(&setting.wanted, absent);
    }

    int rc = program_run(out, solution->program, &setting, &player, err);

    file_set_release(&setting.files);
    strlist_release(&setting.wanted);
    return rc;
}

static bool go_alike(const struct capture *with, const struct capture *without, const char *absent)
{
    bool alike =
        log_equal(&with->log, &without->log) && with->ending.status == without->ending.status;

    for (const struct named_file *file = with->files.items;
         alike && file < with->files.items + with->files.count; file++) {
        const struct named_file *other = file_set_find(&without->files, file->path);

        alike = other ? span_equal(buf_span(&file->bytes), buf_span(&other->bytes))
                      : strcmp(file->path, absent) == 0;
    }
    return alike;
}

static int note_needs(bool *is_needed, const struct draft *draft, const struct rehearsed *solution,
                      struct error *err)
{
    struct capture with, without;
    int rc = try_draft(&with, draft, solution, NULL, err);

    for (size_t i = 0; rc == 0 && i < solution->data.count; i++) {
        const char *path = solution->data.items[i].path;

        if (is_needed[i] || (rc = try_draft(&without, draft, solution, path, err)) != 0)
            continue;
        is_needed[i] = !go_alike(&with, &without, path);
        capture_release(&without);
    }
    capture_release(&with);
    return rc;
}

int drafts_find_data(struct rehearsed *solution, const struct drafts *drafts, struct error *err)
{
    bool is_needed[DATA_MAX_TRIED] = {false};

    if (solution->data.count > DATA_MAX_TRIED)
        return error_input(err,
                           "the solution comes with more than %d other files; remove those that it "
                           "does not read, or name them with --provide",
                           DATA_MAX_TRIED);
    for (size_t i = 0; solution->data.count && i < drafts->count; i++)
        if (note_needs(is_needed, &drafts->items[i], solution, err) != 0)
            return -1;
    for (size_t i = 0; i < solution->data.count; i++)
        if (!is_needed[i])
            strlist_add(&solution->forbidden, solution->data.items[i].path);
    for (size_t i = 0; i < solution->forbidden.count; i++)
        file_set_make_room(&solution->data, solution->forbidden.items[i]);
    return 0;
}

static bool was_there(const struct named_file *file, const struct rehearsed *solution)
{
    const struct named_file *given = file_set_find(&solution->data, file->path);
    const char *path = PATH_IN(solution->program->folder, file->path);
    struct buf built = {0};
    bool is_old = !strlist_has(&solution->forbidden, file->path) &&
                  (given || file_read(&built, path, SIZE_MAX, &(struct error){0}) == 0) &&
                  span_equal(buf_span(given ? &given->bytes : &built), buf_span(&file->bytes));

    buf_release(&built);
    return is_old;
}

static int check_answer(const struct draft *draft, const struct capture *capture, struct error *err)
{
    struct origin here = {.folder = string_copy("")};
    char *answer = case_is_input(draft->input) ? case_find_answer(&here, draft->input) : NULL;
    struct test_case pair = {0};
    int rc = answer ? case_load(&pair, &here, draft->input, true, false, err) : 0;

    if (answer && rc == 0) {
        case_settle(&pair, &draft->test.expected.rules);

        struct judgement judgement = judge(&pair.expected, capture);

        if (judgement.verdict > VERDICT_FORMAT)
            rc = error_input(err, "the solution does not give %s: %s; mend one of them", answer,
                             judgement.reason);
        judgement_release(&judgement);
    }
    case_release(&pair);
    origin_release(&here);
    free(answer);
    return rc;
}

static int adopt(struct draft *draft, const struct capture *capture, struct error *err)
{
    struct stack_trace trace = capture_find_stack_trace(capture);

    if (capture->ending.status && trace.has_frames)
        return error_input(
            err,
            "the solution died with %.*s, and no student could match its traceback; mend it, leave "
            "this input out, or name a file that it lacks with --provide",
            SPAN_ARGS(trace.exception.len ? trace.exception : span_of("an exception")));
    if (draft->test.expected.ends_waiting && !capture->wanted_more)
        return error_input(err,
                           "ends in " STILL_WAITING
                           ", but the solution was not waiting for input there; remove that line");
    return check_answer(draft, capture, err) == 0 ? judge_adopt(&draft->test, capture, err) : -1;
}

int draft_perform(struct draft *draft, struct strlist *notes, const struct rehearsed *solution,
                  struct error *err)
{
    struct test_case *test = &draft->test;
    size_t lines = test->script.count;
    struct capture capture;

    if (try_draft(&capture, draft, solution, NULL, err) != 0)
        return -1;

    int rc = adopt(draft, &capture, err);

    if (capture.draw_count && !steering_states_draws(&test->setting.steering))
        strlist_printf(notes,
                       "warning: %s: " CAPTURE_DRAWS_UNSEEN
                       ", put a line such as \"42 of 100\" beside it, in a file that ends "
                       "in " CASE_DRAWS_SUFFIX,
                       draft->input);

    for (size_t i = 0; i < capture.files.count; i++)
        if (!was_there(&capture.files.items[i], solution))
            file_set_add(&test->expected.files, capture.files.items[i].path,
                         buf_span(&capture.files.items[i].bytes));
    capture_release(&capture);
    if (rc != 0)
        error_prefix(err, "%s", draft->input);
    if (test->script.count < lines)
        strlist_printf(notes, "warning: %s: the solution read only %zu of the %zu lines",
                       draft->input, test->script.count, lines);
    if (test->expected.status)
        strlist_printf(notes,
                       "warning: %s: the solution ended with exit status %d, and students must "
                       "too; read that transcript",
                       draft->input, test->expected.status);
    return rc;
}
