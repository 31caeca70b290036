#include "harness/case/wording.h"

#include "core/base/bits.h"
#include "core/base/utf8.h"
#include "harness/case/difference.h"
#include "harness/case/free_wording.h"
#include "harness/format/escape.h"

#include <stdlib.h>
#include <string.h>

/* Of two slips that fit, the longer is the more particular. */
static void mend_line(struct buf *out, uint64_t *used, const struct wording *wording,
                      struct span line)
{
    const struct rewording *best = NULL;
    struct form_values values;

    for (const struct rewording *next = wording->slips;
         next && next < wording->slips + wording->count; next++)
        if ((!best || strlen(next->slip.printed) > strlen(best->slip.printed)) &&
            form_fits(&values, next->slip.printed, line))
            best = next;
    if (!best || !form_fits(&values, best->slip.printed, line)) {
        buf_add(out, line);
        return;
    }
    form_fill(out, best->slip.due, &values);
    *used |= bits_one((unsigned)(best - wording->slips));
}

static void mend_lines(struct buf *out, uint64_t *used, const struct wording *wording,
                       struct span output, const struct rules *rules)
{
    struct buf plain = {0};

    rules_add_counted(&plain, output, rules);
    for (struct span rest = buf_span(&plain); rest.len;) {
        size_t before = rest.len;
        struct span line = span_cut(&rest, '\n');

        mend_line(out, used, wording, line);
        buf_add_text(out, line.len < before ? "\n" : "");
    }
    buf_release(&plain);
}

static bool waits_at_end(const struct test_case *test, const struct capture *capture)
{
    return capture->wanted_more && !test->expected.ends_waiting &&
           capture->log.typed_count == test->expected.log.typed_count;
}

char *wording_guess_pause(const struct test_case *test, const struct capture *capture)
{
    if (!waits_at_end(test, capture))
        return NULL;

    struct lines due = lines_of(log_last_output(&test->expected.log));
    struct lines got = lines_of(log_last_output(&capture->log));
    struct span prompt = got.count > due.count ? span_trim(got.items[got.count - 1]) : span_of("");

    free(due.items);
    free(got.items);
    if (prompt.len && span_find(buf_span(&test->expected.log.bytes), prompt) != SPAN_NOT_FOUND)
        return NULL;
    return span_copy(prompt);
}

/* Once input has ended, a pause shows only by its prompt. */
static void mend_pause(struct capture *mended, struct span *last, uint64_t *used,
                       const char *prompt, const struct test_case *test)
{
    struct span text = span_trim_end(*last), due = log_last_output(&test->expected.log);

    if (!span_ends_with(text, prompt) || !(*prompt || waits_at_end(test, mended)))
        return;
    mended->wanted_more &= !waits_at_end(test, mended);
    *used |= bits_one(WORDING_PAUSE);
    if (!*prompt)
        return;
    text = span_trim_end(span_slice(text, 0, text.len - strlen(prompt)));
    *last = span_slice(*last, 0, text.len + (text.len ? due.len - span_trim_end(due).len : 0));
}

struct capture wording_mend(uint64_t *used, const struct wording *wording,
                            const struct test_case *test, const struct capture *capture)
{
    const struct log *log = &capture->log;
    struct capture mended = *capture;
    struct span last = log_last_output(log);

    if (wording->pause)
        mend_pause(&mended, &last, used, wording->pause, test);
    mended.log = (struct log){0};
    mended.unmended = log;

    for (size_t i = 0; i <= log->typed_count; i++) {
        mend_lines(&mended.log.bytes, used, wording,
                   i < log->typed_count ? log_output_before(log, i) : last, &test->expected.rules);
        if (i < log->typed_count)
            log_type_as(&mended.log, log, i);
    }
    if (wording->free && !capture_find_stack_trace(capture).has_frames)
        free_wording_mend(&mended, wording, test);
    return mended;
}

void wording_restore(struct judgement *judgement, const struct log *mended, const struct log *real)
{
    struct difference *difference = &judgement->difference;

    if (!difference->line || difference->file || log_equal(mended, real))
        return;

    struct place shown = place_of_line(mended, difference->line);
    struct place printed = place_of_line(real, difference->line);
    struct buf was = {0}, is = {0}, reason = {0};

    difference_quote(&was, shown);
    difference_quote(&is, printed);
    if (span_trim(place_line(shown)).len && span_ends_with(span_of(judgement->reason), was.data)) {
        buf_printf(&reason, "%.*s%s", (int)(strlen(judgement->reason) - was.len), judgement->reason,
                   is.data);
        free(judgement->reason);
        judgement->reason = buf_take(&reason);
    }
    printed.at += span_equal(place_line(shown), place_line(printed))
                      ? utf8_first(place_line(shown), difference->column).len
                      : 0;
    difference_show(difference, printed, difference->actual.count);
    buf_release(&was);
    buf_release(&is);
}

static void say_if_free(struct judgement *judgement, const struct wording *wording)
{
    const struct strlist *due = &judgement->difference.expected;
    char *reason = judgement->reason;

    if (judgement->verdict != VERDICT_WRONG || !due->count ||
        !free_wording_has(wording, span_of(due->items[0])))
        return;
    judgement->reason = string_printf("%s; your own words will do there, if they hold the same "
                                      "values and are not what you print for another message",
                                      reason);
    free(reason);
}

struct judgement wording_judge(uint64_t *used, const struct wording *wording,
                               const struct test_case *test, const struct capture *capture)
{
    struct judgement plain = judge(&test->expected, capture);
    uint64_t slips = 0;

    if (plain.verdict < VERDICT_WRONG || !(wording->count || wording->free || wording->pause))
        return plain;

    struct capture mended = wording_mend(&slips, wording, test, capture);
    struct judgement result = judge(&test->expected, &mended);

    wording_restore(&result, &mended.log, &capture->log);
    say_if_free(&result, wording);
    log_release(&mended.log);
    *used |= slips;
    if (result.verdict >= VERDICT_WRONG || !slips) {
        judgement_release(&plain);
        return result;
    }
    plain.verdict = VERDICT_WORDING;
    plain.spacing = result.reason;
    result.reason = NULL;
    judgement_release(&result);
    return plain;
}

static char *describe(const struct rewording *found)
{
    struct buf text = {0};

    buf_printf(&text, "%s: ", found->slip.literal->place);
    if (found->is_hidden) {
        buf_add_text(&text, "this message is worded otherwise in a hidden case");
        return buf_take(&text);
    }
    buf_add_byte(&text, '"');
    escape_line(&text, span_of(found->printed));
    buf_add_text(&text, "\" should be \"");
    escape_line(&text, span_of(found->due));
    buf_add_byte(&text, '"');
    explain_lookalike(&text, span_of(found->due), span_of(found->printed));
    return buf_take(&text);
}

void wording_describe(struct strlist *out, const struct wording *wording, uint64_t slips)
{
    for (unsigned i = 0; i < wording->count; i++) {
        const struct rewording *best = &wording->slips[i];

        if (!bits_has(slips, i))
            continue;
        for (unsigned k = i + 1; k < wording->count; k++)
            if (bits_has(slips, k) &&
                (wording->slips[k].slip.literal == best->slip.literal ||
                 strcmp(wording->slips[k].slip.change, best->slip.change) == 0)) {
                best = best->is_hidden ? &wording->slips[k] : best;
                slips &= ~bits_one(k);
            }
        strlist_adopt(out, describe(best));
    }
    if (bits_has(slips, WORDING_PAUSE))
        strlist_add(out, "the program waits for one more line before it ends; remove that read");
}
