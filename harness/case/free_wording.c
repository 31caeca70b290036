#include "harness/case/free_wording.h"

#include "core/base/bits.h"
#include "core/base/letter.h"
#include "core/base/mem.h"
#include "harness/case/resolve.h"
#include "harness/case/sense.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ENDINGS = 200,
    MOST_OWN_LINES = 50
};

/* A turn's first run of free lines, and the lines that the program printed in its place. */
struct run {
    struct span due, own;
    uint64_t messages;
    struct strlist inputs;
};

/* A set of the free messages, with the first that the line starts as. */
static uint64_t message_of(const struct wording *wording, struct span expected_line)
{
    for (size_t i = 0; wording->free && i < wording->free->count; i++)
        if (span_starts_with(span_trim(expected_line), wording->free->items[i]))
            return bits_one(i % 64);
    return 0;
}

bool free_wording_has(const struct wording *wording, struct span expected_line)
{
    return message_of(wording, expected_line) != 0;
}

/* Whether its own lines have words, of which none are those of a message that is not due. */
static bool says_its_own(const struct wording *wording, const struct run *run)
{
    char *allowed = message_key(run->due, &run->inputs);
    bool has_words = false, is_other = false;

    for (struct span rest = run->own; rest.len;) {
        char *key = message_key(span_cut(&rest, '\n'), &run->inputs);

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

/* False unless the turn has one, with the right values. Either way, release run->inputs. */
static bool find_run(struct run *run, const struct wording *wording, const struct test_case *test,
                     size_t turn, struct span expected, struct span actual)
{
    struct lines due = lines_of(expected), got = lines_of(actual);
    size_t from = 0, to;

    *run = (struct run){0};
    while (from < due.count && !free_wording_has(wording, due.items[from]))
        from++;
    for (to = from; to < due.count && free_wording_has(wording, due.items[to]); to++)
        run->messages |= message_of(wording, due.items[to]);
    if (from < to && got.count > from + (due.count - to)) {
        run->due = span_across(due.items[from], due.items[to - 1]);
        run->own = span_across(got.items[from], got.items[got.count - (due.count - to) - 1]);
        message_inputs(&run->inputs, test, turn);
    }
    free(due.items);
    free(got.items);
    return run->own.len && keeps_values(run->due, run->own, &run->inputs, &test->expected.rules);
}

/* How well the program's words suit the message: the words that they share, and its numbers. */
static size_t count_likeness(const struct run *run)
{
    char *due_text = span_copy(run->due), *own_text = span_copy(run->own);
    struct sense due = sense_of(due_text), own = sense_of(own_text);
    struct cursor cursor = {run->due, 0};
    size_t likeness = sense_shared(&due, &own);

    for (struct term term; (term = term_next(&cursor)).kind;)
        likeness += term.kind == TERM_NUMBER;
    strlist_release(&due.words);
    strlist_release(&own.words);
    free(due_text);
    free(own_text);
    return likeness;
}

static struct own_ending ending_of(const struct run *run)
{
    struct own_ending ending = {.messages = run->messages, .likeness = count_likeness(run)};

    for (struct span rest = run->own; rest.len && ending.keys.count < MOST_OWN_LINES;) {
        struct span line = span_trim(span_cut(&rest, '\n'));
        char *key = message_key(line, &run->inputs);

        /* A drawing may be what tells the outcome. */
        if (line.len)
            strlist_add_span(&ending.keys, *key ? span_of(key) : line);
        free(key);
    }
    return ending;
}

static bool says_all_of(const struct own_ending *ending, const struct own_ending *other)
{
    size_t i = 0;

    while (i < other->keys.count && strlist_has(&ending->keys, other->keys.items[i]))
        i++;
    return i > 0 && i == other->keys.count;
}

static struct own_ending *find_ending(const struct wording *wording, const struct own_ending *like)
{
    for (struct own_ending *next = wording->endings;
         next && next < wording->endings + wording->ending_count; next++)
        if (next->messages == like->messages && says_all_of(next, like) && says_all_of(like, next))
            return next;
    return NULL;
}

void free_wording_note_ending(struct wording *wording, const struct test_case *test,
                              struct span expected, struct span actual)
{
    struct run run;

    if (find_run(&run, wording, test, test->expected.log.typed_count, expected, actual)) {
        struct own_ending ending = ending_of(&run), *known = find_ending(wording, &ending);

        if (known)
            known->cases++;
        ending.cases = 1;
        if (!known && wording->ending_count < MOST_ENDINGS)
            ARRAY_PUSH(wording->endings, wording->ending_count, ending);
        else
            strlist_release(&ending.keys);
    }
    strlist_release(&run.inputs);
}

/* A fault that shows in a few cases must not decide what the program's words mean. */
static bool is_usual(const struct wording *wording, const struct own_ending *ending)
{
    for (size_t i = 0; i < wording->ending_count; i++)
        if (wording->endings[i].messages == ending->messages &&
            wording->endings[i].cases > ending->cases)
            return false;
    return true;
}

/* Whether it holds all that the program says for another outcome. If the two have the same words,
 * those belong to the one that they suit better. */
static bool is_another_ending(const struct wording *wording, const struct run *run)
{
    struct own_ending ending = ending_of(run);
    const struct own_ending *known = find_ending(wording, &ending);
    bool is_another = false;

    for (const struct own_ending *other = wording->endings;
         other && other < wording->endings + wording->ending_count; other++)
        is_another |= (other->messages & ~ending.messages) &&
                      (ending.messages & ~other->messages) && says_all_of(&ending, other) &&
                      is_usual(wording, other) &&
                      !(says_all_of(other, &ending) && known && is_usual(wording, known) &&
                        ending.likeness > other->likeness);
    strlist_release(&ending.keys);
    return is_another;
}

static void mend_turn(struct buf *out, struct span actual, const struct wording *wording,
                      const struct test_case *test, const struct log *expected, size_t index)
{
    struct run run = {0};

    if (index <= expected->typed_count &&
        find_run(&run, wording, test, index, log_output_before(expected, index), actual) &&
        says_its_own(wording, &run) &&
        (index < expected->typed_count || !is_another_ending(wording, &run))) {
        size_t start = (size_t)(run.own.data - actual.data);

        buf_add(out, span_slice(actual, 0, start));
        buf_add(out, run.due);
        actual = span_from(actual, start + run.own.len);
    }
    buf_add(out, actual);
    strlist_release(&run.inputs);
}

/* Lines are found by counting, so patterns are settled first. */
void free_wording_mend(struct capture *capture, const struct wording *wording,
                       const struct test_case *test)
{
    struct resolved both;

    if (!resolve(&both, &test->expected, &capture->log, capture->wanted_more))
        return;

    struct log mended = {0};

    for (size_t i = 0; i <= capture->log.typed_count; i++) {
        mend_turn(&mended.bytes, log_output_before(&capture->log, i), wording, test, &both.expected,
                  i);
        if (i < capture->log.typed_count)
            log_type_as(&mended, &capture->log, i);
    }
    resolved_release(&both);
    log_release(&capture->log);
    capture->log = mended;
}
