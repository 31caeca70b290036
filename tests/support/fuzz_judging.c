/* Patterns, wording and the referee, on any output. */
#include "harness/case/transcript.h"
#include "harness/case/wording.h"
#include "harness/languages/language.h"
#include "harness/languages/sources.h"
#include "harness/referee/inspection.h"
#include "tests/support/fuzz.h"

#include <stdlib.h>

static void inspect(const struct test_case *test, const struct capture *capture)
{
    struct judgement judgement = judge(&test->expected, capture);
    struct inspection inspection;

    if (judgement.verdict != VERDICT_ERROR && inspection_open(&inspection, test)) {
        inspection_read(&inspection, test, capture, judgement.verdict);
        PROMISE((inspection.count > 0) == (judgement.verdict >= VERDICT_WRONG));
        for (size_t i = 0; i < inspection.count; i++)
            inspection_point_at(&judgement, &inspection, &inspection.findings[i],
                                &test->expected.rules);
        inspection_release(&inspection);
    }
    judgement_release(&judgement);
}

/* The program prints another transcript's output, and is given the case's own lines. */
static struct capture capture_of(const struct test_case *test, const struct log *other)
{
    const struct log *own = &test->expected.log;
    size_t typed = test->expected.rules.is_batch ? 0 : own->typed_count;
    struct capture capture = {.wanted_more = other->typed_count > typed};

    for (size_t i = 0; i <= typed && i <= other->typed_count; i++) {
        log_print(&capture.log, log_output_before(other, i));
        if (i < typed && i < other->typed_count)
            log_type_as(&capture.log, own, i);
    }
    return capture;
}

static void reword(const struct test_case *test, const struct capture *capture, struct span source)
{
    struct sources sources = {.language = &language_python};
    struct literals literals = {0};
    struct strlist starts = {0}, slips = {0};
    struct wording wording = {.free = &starts, .pause = wording_guess_pause(test, capture)};
    uint64_t used = 0;

    strlist_add(&starts, "You");
    file_set_add(&sources.code, "a.py", source);
    sources_list_literals(&literals, &sources);
    wording_learn(&wording, &(struct testimony){test, capture}, 1, &literals);

    struct judgement judgement = wording_judge(&used, &wording, test, capture);

    wording_describe(&slips, &wording, used);
    PROMISE(judgement.verdict != VERDICT_WORDING || slips.count);
    PROMISE(judgement.verdict == VERDICT_PASS || judgement.reason);
    judgement_release(&judgement);
    strlist_release(&slips);
    strlist_release(&starts);
    wording_release(&wording);
    literals_release(&literals);
    sources_release(&sources);
}

/* Form feeds part a case, a transcript of what is printed, and the program's source. */
bool fuzz_judging(struct span input)
{
    struct test_case test, printed;
    struct error err;

    if (transcript_parse(&test, span_cut(&input, '\f'), FUZZ_PATH, &err) != 0)
        return false;

    bool accepted = transcript_parse(&printed, span_cut(&input, '\f'), FUZZ_PATH, &err) == 0;

    if (accepted) {
        struct capture capture = capture_of(&test, &printed.expected.log);

        reword(&test, &capture, input);
        inspect(&test, &capture);
        capture_release(&capture);
        case_release(&printed);
    }
    case_release(&test);
    return accepted;
}
