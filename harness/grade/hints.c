/* Causes that make a program go wrong far from where its mistake is. */
#include "harness/grade/exam.h"
#include "harness/languages/language.h"

/* It printed all that was due, up to a prompt, and went on without waiting there. */
static bool skips_a_read(const struct test_case *test, const struct log *actual)
{
    const struct log *expected = &test->expected.log;

    for (size_t turn = 0; turn < expected->typed_count && turn <= actual->typed_count; turn++) {
        struct span printed = span_trim_end(log_output_before(actual, turn));
        size_t agreeing =
            text_agreeing(log_output_before(expected, turn), printed, &test->expected.rules);

        if (agreeing != printed.len)
            return turn > 0 && agreeing != SPAN_NOT_FOUND && !test->setting.is_batch;
    }
    return false;
}

static bool hint_at_line_break(const struct exam *exam, size_t index)
{
    const struct sources *sources = &exam->stands->shown->sources;
    const struct test_case *test = &exam->assignment->cases[index].test;
    struct capture mended =
        wording_mend(&(uint64_t){0}, &exam->wording, test, &exam->captures[index]);
    const char *readers = sources->language ? sources->language->word_readers : NULL;
    struct span rest = span_of(readers && skips_a_read(test, &mended.log) ? readers : ""), reader;
    struct buf name = {0};
    bool is_used = false;

    while (!is_used && (reader = span_cut_word(&rest)).len) {
        buf_truncate(&name, 0);
        buf_add(&name, reader);
        is_used = sources_hold(sources, name.data);
    }
    if (is_used)
        strlist_printf(&exam->result->notes,
                       "the program did not wait at a prompt; %s leaves the rest of a line behind, "
                       "line break and all, and the next read may have taken that",
                       name.data);
    buf_release(&name);
    log_release(&mended.log);
    return is_used;
}

/* Chance is steered, so that a program which draws in their place draws the same. */
static void hint_at_arguments(const struct exam *exam, size_t index)
{
    struct test_case test = exam->assignment->cases[index].test;
    struct program *program = exam_stand(exam, index)->program;
    struct capture with;

    test.setting.steering.is_on = true;
    if (program_play(&with, program, &test, &(struct error){0}) != 0)
        return;
    test.setting.args = (struct strlist){0};
    if (with.log.bytes.len && !with.ending.signal && !program_varies(program, &test, &with, false))
        strlist_add(&exam->result->notes,
                    "the program does the same without its command-line arguments, so it seems to "
                    "ignore them");
    capture_release(&with);
}

void exam_give_hints(const struct exam *exam)
{
    size_t with_arguments = 0, failed = 0, last = 0;
    bool has_hint = false, may_run = true;

    for (size_t i = 0; i < exam->result->case_count; i++) {
        bool is_wrong = exam_is_wrong(exam, i);

        has_hint = has_hint || (is_wrong && hint_at_line_break(exam, i));
        may_run &= !exam->captures[i].ending.limit;
        if (exam->assignment->cases[i].test.setting.args.count) {
            with_arguments++;
            failed += is_wrong;
            last = is_wrong ? i : last;
        }
    }
    if (may_run && 4 * failed > 3 * with_arguments)
        hint_at_arguments(exam, last);
}
