/* Which of a program's differences are only wording, from all of its cases together. */
#include "harness/case/resolve.h"
#include "harness/case/wording.h"
#include "harness/os/names.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ATTEMPTS = 2000,
    MOST_LINES = 5000,
    CLEAR_MAJORITY = 3, /* to one */
    HALF_ALIKE = 50,
};

/* A line that some case expects. */
struct known {
    char *text;
    bool is_prompt, was_printed;
};

struct study {
    struct wording *wording;
    const struct literals *literals;
    struct known *known;
    size_t known_count, attempts;
};

/* A line of one case, and the line that stood in its place. */
struct sighting {
    const struct testimony *testimony;
    size_t number, turn;
    struct span due, printed;
    bool is_prompt;
};

static const struct strlist no_inputs;

static bool fits(const char *form, struct span line)
{
    return form_fits(&(struct form_values){0}, form, line);
}

static void note_line(struct study *study, const struct sighting *seen, bool was_printed)
{
    struct span line = span_trim(seen->due);
    char *key = message_key(line, &seen->testimony->test->setting.args);
    size_t at = *key || line.len < sizeof "-2147483648.00" ? 0 : MOST_LINES;

    if (*key && study->wording->keys.count < MOST_LINES && !strlist_has(&study->wording->keys, key))
        strlist_add(&study->wording->keys, key);
    free(key);
    while (at < study->known_count && !span_is(line, study->known[at].text))
        at++;
    if (at == MOST_LINES)
        return;
    if (at == study->known_count)
        ARRAY_PUSH(study->known, study->known_count,
                   (struct known){span_copy(line), seen->is_prompt, false});
    study->known[at].was_printed |= was_printed;
}

static void note_sighting(struct rewording *found, const struct sighting *seen)
{
    found->cases += !found->cases || found->last_case != seen->number;
    found->last_case = seen->number;
    if (found->due && !(found->is_hidden && !seen->testimony->is_hidden))
        return;
    free(found->due);
    free(found->printed);
    found->due = span_copy(span_trim(seen->due));
    found->printed = span_copy(span_trim(seen->printed));
    found->is_hidden = seen->testimony->is_hidden;
}

static struct rewording *find_slip(const struct wording *wording, const struct slip *slip)
{
    for (size_t i = 0; i < wording->count; i++)
        if (strcmp(wording->slips[i].slip.due, slip->due) == 0 &&
            strcmp(wording->slips[i].slip.printed, slip->printed) == 0)
            return &wording->slips[i];
    return NULL;
}

static void note_difference(struct study *study, const struct sighting *seen)
{
    const struct test_case *test = seen->testimony->test;
    struct wording *wording = study->wording;
    struct strlist inputs = {0};
    struct slip slip;

    if (wording_is_free(wording, seen->due) || study->attempts++ >= MOST_ATTEMPTS)
        return;
    message_inputs(&inputs, test, seen->turn);
    if (slip_find(&slip, seen->due, seen->printed, &inputs, study->literals,
                  &test->expected.rules)) {
        if (!find_slip(wording, &slip) && wording->count < WORDING_MAX_SLIPS)
            ARRAY_PUSH(wording->slips, wording->count,
                       (struct rewording){.slip = slip, .is_prompt = seen->is_prompt});

        struct rewording *found = find_slip(wording, &slip);

        if (found)
            note_sighting(found, seen);
        if (!found || found->slip.due != slip.due)
            slip_release(&slip);
        study->attempts--;
    }
    strlist_release(&inputs);
}

/* Lines are paired only if the turn has as many as it should. */
static void study_turn(struct study *study, struct sighting seen, const struct resolved *both)
{
    const struct rules *rules = &seen.testimony->test->expected.rules;
    struct span expected = log_output_before(&both->expected, seen.turn);
    struct span actual = seen.turn <= both->actual.typed_count
                             ? log_output_before(&both->actual, seen.turn)
                             : span_of("");
    struct lines due = lines_of(expected), got = lines_of(actual);
    bool is_right = texts_agree(expected, actual, rules);

    for (size_t i = 0; i < due.count; i++) {
        seen.due = due.items[i];
        seen.printed = due.count == got.count ? got.items[i] : span_of("");
        seen.is_prompt = i + 1 == due.count && seen.turn < both->expected.typed_count &&
                         !span_ends_with(expected, "\n");

        bool was_printed = is_right || texts_agree(seen.due, seen.printed, rules);

        note_line(study, &seen, was_printed);
        if (!was_printed && seen.printed.len && study->literals->count)
            note_difference(study, &seen);
    }
    free(due.items);
    free(got.items);
}

static void study_case(struct study *study, const struct testimony *testimony, size_t number)
{
    const struct test_case *test = testimony->test;
    struct resolved both = {.expected = test->expected.log, .actual = test->expected.log};

    if (testimony->capture) {
        struct capture unpaused =
            wording_mend(&(uint64_t){0}, &(struct wording){.pause = study->wording->pause}, test,
                         testimony->capture);
        bool is_resolved = resolve(&both, &test->expected, &unpaused.log, unpaused.wanted_more);

        log_release(&unpaused.log);
        if (!is_resolved)
            return;
    }
    for (size_t turn = 0; turn <= both.expected.typed_count; turn++)
        study_turn(study, (struct sighting){.testimony = testimony, .number = number, .turn = turn},
                   &both);
    if (testimony->capture)
        resolved_release(&both);
}

/* The words that do not deny, and whether it denies. */
static bool read_sense(struct strlist *words, const char *line)
{
    char *key = message_key(span_of(line), &no_inputs);
    bool denies = false;

    for (struct span rest = span_of(key), word; (word = span_cut_word(&rest)).len;) {
        if (word_in(word,
                    "no not never cannot isn isnt aren arent don dont doesn doesnt didn didnt "
                    "wasn wasnt cant"))
            denies = true;
        else
            strlist_add_span(words, word);
    }
    free(key);
    return denies || strstr(line, "n't");
}

/* The percentage of their words that they share; negative if only one of them denies. */
static int likeness(const char *a, const char *b)
{
    struct strlist first = {0}, second = {0};
    int sign = read_sense(&first, a) == read_sense(&second, b) ? 1 : -1, shared = 0;
    int all = (int)(first.count + second.count);

    for (size_t i = 0; i < first.count; i++)
        shared += strlist_has(&second, first.items[i]);
    for (size_t i = 0; i < second.count; i++)
        shared += strlist_has(&first, second.items[i]);
    strlist_release(&first);
    strlist_release(&second);
    return all ? sign * 100 * shared / all : 0;
}

static bool is_in_source(const struct literals *literals, struct span text, bool is_whole)
{
    for (size_t i = 0; i < literals->count; i++)
        if (is_whole ? span_is(text, literals->items[i].text)
                     : message_find(span_of(literals->items[i].text), text, 0) != SPAN_NOT_FOUND)
            return true;
    return false;
}

static bool is_fixed(char byte)
{
    return (unsigned char)byte > FORM_SLOT;
}

/* A program that has the right words, and printed others, chose the wrong ones. */
static bool has_right_words(const struct study *study, const struct slip *slip)
{
    for (struct span rest = span_of(slip->due); rest.len; rest = span_from(rest, 1)) {
        struct span part = span_trim(span_cut_while(&rest, is_fixed));

        if (part.len > 2 && span_find(span_of(slip->printed), part) == SPAN_NOT_FOUND &&
            is_in_source(study->literals, part, true))
            return true;
    }
    return false;
}

/* The words stand where other lines have a computed word, or two more answers. */
static bool changes_an_answer(const struct study *study, const struct rewording *found)
{
    struct span other = {0};
    struct form_values values = {0};

    if (found->is_prompt)
        return false;
    if (found->cases == 1 && found->slip.changes_last_word)
        return true;
    for (size_t i = 0; likeness(found->slip.slot, found->slip.slot) && i < study->known_count;
         i++) {
        struct span line = span_of(study->known[i].text);

        if (!form_fits(&values, found->slip.slot, line) || fits(found->slip.due, line))
            continue;
        if ((other.len && !span_equal(other, values.slot)) ||
            (study->known[i].was_printed && !is_in_source(study->literals, values.slot, false)))
            return true;
        other = values.slot;
    }
    return false;
}

/* It is right elsewhere, or has become another message, or more like one that is never printed. */
static bool is_confused(const struct study *study, const struct rewording *found)
{
    const struct slip *slip = &found->slip;
    int own = abs(likeness(slip->due, slip->printed));

    for (const struct known *line = study->known; line && line < study->known + study->known_count;
         line++) {
        if (fits(slip->due, span_of(line->text))
                ? line->was_printed
                : fits(slip->printed, span_of(line->text)) ||
                      (!slip->is_respelling && !line->was_printed &&
                       line->is_prompt == found->is_prompt &&
                       likeness(line->text, slip->printed) > (own > HALF_ALIKE ? own : HALF_ALIKE)))
            return true;
    }
    return false;
}

static int suitability(const struct slip *slip)
{
    return slip->is_respelling ? 100 : likeness(slip->due, slip->printed);
}

/* The same words are printed for a message that they suit as well, or better. */
static bool has_rival(const struct wording *wording, const struct rewording *found)
{
    int own = suitability(&found->slip);

    for (const struct rewording *rival = wording->slips;
         rival && rival < wording->slips + wording->count; rival++) {
        if (rival == found || strcmp(rival->slip.printed, found->slip.printed) != 0)
            continue;

        int other = suitability(&rival->slip);

        if (own != other && (own > 0 || other > 0) ? other > own
                                                   : found->cases < CLEAR_MAJORITY * rival->cases)
            return true;
    }
    return false;
}

static bool is_doubtful(const struct study *study, const struct rewording *found)
{
    const struct slip *slip = &found->slip;

    return is_confused(study, found) || has_rival(study->wording, found) ||
           (!slip->is_respelling &&
            (likeness(slip->due, slip->printed) < -HALF_ALIKE || has_right_words(study, slip) ||
             changes_an_answer(study, found)));
}

static void release_rewording(struct rewording *found)
{
    slip_release(&found->slip);
    free(found->due);
    free(found->printed);
}

/* What is left of a message that is reworded in two ways goes too. */
static void drop_doubts(const struct study *study)
{
    struct wording *wording = study->wording;
    bool is_sound[WORDING_MAX_SLIPS], is_alone[WORDING_MAX_SLIPS];
    size_t kept = 0, count = wording->count;

    for (size_t i = 0; i < count; i++)
        is_alone[i] = is_sound[i] = !is_doubtful(study, &wording->slips[i]);
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < count; k++)
            is_alone[i] &= k == i || !is_sound[k] ||
                           strcmp(wording->slips[i].slip.due, wording->slips[k].slip.due) != 0;
    for (size_t i = 0; i < count; i++)
        if (is_alone[i])
            wording->slips[kept++] = wording->slips[i];
        else
            release_rewording(&wording->slips[i]);
    wording->count = kept;
}

void wording_learn(struct wording *wording, const struct testimony *all, size_t count,
                   const struct literals *literals)
{
    struct study study = {.wording = wording, .literals = literals};

    for (size_t i = 0; i < count; i++)
        study_case(&study, &all[i], i);
    drop_doubts(&study);
    for (size_t i = 0; i < study.known_count; i++)
        free(study.known[i].text);
    free(study.known);
}

void wording_release(struct wording *wording)
{
    for (size_t i = 0; i < wording->count; i++)
        release_rewording(&wording->slips[i]);
    free(wording->slips);
    free(wording->pause);
    strlist_release(&wording->keys);
}
