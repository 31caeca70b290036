#include "harness/case/wording.h"

#include "core/base/bits.h"
#include "core/base/mem.h"

#include "core/base/letter.h"
#include "core/base/utf8.h"
#include "harness/case/difference.h"
#include "harness/case/resolve.h"
#include "harness/format/escape.h"

#include <stdlib.h>
#include <string.h>

bool wording_is_free(const struct wording *wording, struct span expected_line)
{
    for (size_t i = 0; wording->free && i < wording->free->count; i++)
        if (span_starts_with(span_trim(expected_line), wording->free->items[i]))
            return true;
    return false;
}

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

    (rules->ignored & IGNORE_COLOUR ? rules_drop_colour : buf_add)(&plain, output);
    for (struct span rest = buf_span(&plain); rest.len;) {
        size_t before = rest.len;
        struct span line = span_cut(&rest, '\n');

        mend_line(out, used, wording, line);
        buf_add_text(out, line.len < before ? "\n" : "");
    }
    buf_release(&plain);
}

/* Whether some lines have words, of which none are those of a message that is not due. */
static bool says_its_own(const struct wording *wording, struct span own, struct span due,
                         const struct strlist *inputs)
{
    char *allowed = message_key(due, inputs);
    bool has_words = false, is_other = false;

    while (own.len) {
        char *key = message_key(span_cut(&own, '\n'), inputs);

        has_words |= *key != '\0';
        is_other |= strlist_has(&wording->keys, key) && !strstr(allowed, key);
        free(key);
    }
    free(allowed);
    return has_words && !is_other;
}

/* In small letters, and with digits for the words of small numbers. */
static void add_plainly(struct buf *out, struct span text)
{
    static const char *const numbers[] = {"zero", "one",   "two",   "three", "four", "five",
                                          "six",  "seven", "eight", "nine",  "ten"};
    struct cursor cursor = {text, 0};

    for (struct term term; (term = term_next(&cursor)).kind;) {
        letters_fold(out, term.text);
        for (size_t i = 0; i < COUNT_OF(numbers); i++)
            if (span_is_nocase(term.text, numbers[i]))
                buf_printf(out, " %zu", i);
        buf_add_byte(out, ' ');
    }
}

/* In any order, since free lines may be joined and swapped. */
static bool keeps_values(struct span due, struct span own, const struct strlist *inputs,
                         const struct rules *rules)
{
    struct buf spellings = {0};
    bool keeps = true;

    buf_printf(&spellings, "%.*s ", SPAN_ARGS(own));
    add_plainly(&spellings, own);
    while (keeps && due.len)
        keeps = message_keeps_values(span_cut(&due, '\n'), buf_span(&spellings), inputs, rules);
    buf_release(&spellings);
    return keeps;
}

/* A turn's first run of free lines may be any number of the program's own. */
static void mend_free_lines(struct buf *turn, const struct wording *wording,
                            const struct test_case *test, const struct log *expected, size_t index)
{
    struct lines due = lines_of(log_output_before(expected, index));

    struct lines got = lines_of(buf_span(turn));
    struct strlist inputs = {0};
    size_t from = 0, to;

    while (from < due.count && !wording_is_free(wording, due.items[from]))
        from++;
    for (to = from; to < due.count && wording_is_free(wording, due.items[to]);)
        to++;
    if (from < to && got.count > from + (due.count - to)) {
        struct span wanted = span_across(due.items[from], due.items[to - 1]);
        struct span own = span_across(got.items[from], got.items[got.count - (due.count - to) - 1]);
        struct buf mended = {0};

        message_inputs(&inputs, test, index);
        if (keeps_values(wanted, own, &inputs, &test->expected.rules) &&
            says_its_own(wording, own, wanted, &inputs)) {
            buf_add(&mended, span_slice(buf_span(turn), 0, (size_t)(own.data - turn->data)));
            buf_add(&mended, wanted);
            buf_add(&mended, span_from(buf_span(turn), (size_t)(own.data - turn->data) + own.len));
            buf_release(turn);
            *turn = mended;
        }
    }
    strlist_release(&inputs);
    free(due.items);
    free(got.items);
}

/* Lines are found by counting, so patterns are settled first. */
static void mend_free_turns(struct capture *capture, const struct wording *wording,
                            const struct test_case *test)
{
    struct resolved both;

    if (!resolve(&both, &test->expected, &capture->log, capture->wanted_more))
        return;

    struct log mended = {0};

    for (size_t i = 0; i <= capture->log.typed_count; i++) {
        struct buf turn = {0};

        buf_add(&turn, log_output_before(&capture->log, i));
        if (i <= both.expected.typed_count)
            mend_free_lines(&turn, wording, test, &both.expected, i);
        log_print(&mended, buf_span(&turn));
        if (i < capture->log.typed_count)
            log_type_as(&mended, &capture->log, i);
        buf_release(&turn);
    }
    resolved_release(&both);
    log_release(&capture->log);
    capture->log = mended;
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
        struct buf turn = {0};

        mend_lines(&turn, used, wording, i < log->typed_count ? log_output_before(log, i) : last,
                   &test->expected.rules);

        log_print(&mended.log, buf_span(&turn));
        if (i < log->typed_count)
            log_type_as(&mended.log, log, i);
        buf_release(&turn);
    }
    if (wording->free && !capture_find_stack_trace(capture).has_frames)
        mend_free_turns(&mended, wording, test);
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
        !wording_is_free(wording, span_of(due->items[0])))
        return;
    judgement->reason =
        string_printf("%s; your own words will do there, if they hold the same values", reason);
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
