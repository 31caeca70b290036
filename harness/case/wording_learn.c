/* Which of a program's differences are only wording, from all of its cases together. */
#include "harness/case/free_wording.h"
#include "harness/case/resolve.h"
#include "harness/case/sense.h"
#include "harness/case/wording.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ATTEMPTS = 2000,
    MOST_LINES = 5000,
    CLEAR_MAJORITY = 3, /* to one */
};

/* A line that some case expects. */
struct known {
    char *text;
    bool is_fixture; /* a prompt, or before any input */
    bool was_printed;
    size_t endings; /* cases in whose last turn it is */
};

struct study {
    struct wording *wording;
    const struct literals *literals;
    struct known *known;
    size_t known_count, case_count, attempts;
};

/* A line of one case, and the line that stood in its place. */
struct sighting {
    const struct testimony *testimony;
    size_t number, turn;
    struct line_pair lines;
    bool is_opening, is_ending;
};

static bool fits(const char *form, struct span line)
{
    return form_fits(&(struct form_values){0}, form, line);
}

static void note_line(struct study *study, const struct sighting *seen, bool was_printed)
{
    struct span line = span_trim(seen->lines.due);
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
        ARRAY_PUSH(study->known, study->known_count, (struct known){.text = span_copy(line)});
    study->known[at].is_fixture |= seen->lines.is_prompt || seen->is_opening;
    study->known[at].endings += seen->is_ending;
    study->known[at].was_printed |= was_printed;
}

static void note_sighting(struct rewording *found, const struct sighting *seen)
{
    found->cases += !found->cases || found->last_case != seen->number;
    found->last_case = seen->number;
    found->endings += seen->is_ending;
    found->is_free_of_answer |=
        seen->lines.is_prompt || seen->is_opening || seen->testimony->test->game;
    if (found->due && !(found->is_hidden && !seen->testimony->is_hidden))
        return;
    free(found->due);
    free(found->printed);
    found->due = span_copy(span_trim(seen->lines.due));
    found->printed = span_copy(span_trim(seen->lines.printed));
    found->is_hidden = seen->testimony->is_hidden;
}

/* Takes the slip over, and returns its place among them; NULL if it is new and there is no room. */
static struct rewording *keep_slip(struct wording *wording, struct slip slip)
{
    size_t at = 0;

    while (at < wording->count && (strcmp(wording->slips[at].slip.due, slip.due) != 0 ||
                                   strcmp(wording->slips[at].slip.printed, slip.printed) != 0))
        at++;
    if (at == wording->count && at < WORDING_MAX_SLIPS)
        ARRAY_PUSH(wording->slips, wording->count, (struct rewording){.slip = slip});
    else
        slip_release(&slip);
    return at < wording->count ? &wording->slips[at] : NULL;
}

static void note_difference(struct study *study, const struct sighting *seen)
{
    const struct test_case *test = seen->testimony->test;
    struct strlist inputs = {0};
    struct slip slip;

    if (free_wording_has(study->wording, seen->lines.due) || study->attempts++ >= MOST_ATTEMPTS)
        return;
    message_inputs(&inputs, test, seen->turn);
    if (slip_find(&slip, seen->lines, &inputs, study->literals, &test->expected.rules)) {
        struct rewording *found = keep_slip(study->wording, slip);

        if (found)
            note_sighting(found, seen);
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

    seen.is_ending = seen.turn == both->expected.typed_count;
    seen.is_opening = seen.turn == 0 && !seen.is_ending;
    if (seen.is_ending)
        free_wording_note_ending(study->wording, seen.testimony->test, expected, actual);
    for (size_t i = 0; i < due.count; i++) {
        seen.lines.due = due.items[i];
        seen.lines.printed = due.count == got.count ? got.items[i] : span_of("");
        seen.lines.is_prompt = i + 1 == due.count && seen.turn < both->expected.typed_count &&
                               !span_ends_with(expected, "\n");

        bool was_printed = is_right || texts_agree(seen.lines.due, seen.lines.printed, rules);

        note_line(study, &seen, was_printed);
        if (!was_printed && seen.lines.printed.len && study->literals->count)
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

static bool is_left_out(const struct study *study, const struct slip *slip, struct span part)
{
    return part.len > 2 && span_find(span_of(slip->printed), part) == SPAN_NOT_FOUND &&
           choice_index(CHOICES_N(study->literals->items, study->literals->count), part) >= 0;
}

/* A program that has the right words, and printed others, chose the wrong ones. */
static bool has_right_words(const struct study *study, const struct rewording *found)
{
    struct cursor cursor = {span_of(found->is_free_of_answer ? "" : found->slip.due), 0};

    for (struct span rest = span_of(found->slip.due); rest.len; rest = span_from(rest, 1))
        if (is_left_out(study, &found->slip, span_trim(span_cut_while(&rest, form_is_fixed))))
            return true;
    for (struct term term; (term = term_next(&cursor)).kind;)
        if (is_left_out(study, &found->slip, term.text))
            return true;
    return false;
}

/* Whether printed keeps something that tells due from a line that is like it. */
static bool tells_apart(const struct sense *due, const struct sense *printed,
                        const struct sense *rival)
{
    bool has_own_word = false;

    for (size_t i = 0; i < due->words.count; i++) {
        if (sense_has(rival, due->words.items[i]))
            continue;
        if (sense_has(printed, due->words.items[i]))
            return true;
        has_own_word = true;
    }
    return !has_own_word &&
           sense_shared(due, printed) >= (due->denies != rival->denies ? 1 : due->words.count);
}

static bool ends_every_case(const struct study *study, size_t endings)
{
    return endings >= study->case_count;
}

/* Which line is printed may be the answer, so the words that say which must stay. If no other case
 * shows which those are, it is all of them. */
static bool keeps_answer(const struct study *study, const struct rewording *found,
                         const struct sense *due, const struct sense *printed)
{
    bool is_constant = study->case_count > 1 && ends_every_case(study, found->endings);
    bool has_alternative = false, has_like = false,
         keeps = is_constant || due->denies == printed->denies;

    for (size_t i = 0; keeps && !(is_constant && found->slip.is_label) && i < study->known_count;
         i++) {
        const struct known *line = &study->known[i];

        if (line->is_fixture || fits(found->slip.due, span_of(line->text)))
            continue;

        struct sense rival = sense_of(line->text);

        has_alternative |= !ends_every_case(study, line->endings);
        if (sense_shared(due, &rival)) {
            has_like = true;
            keeps = tells_apart(due, printed, &rival);
        }
        strlist_release(&rival.words);
    }
    return keeps && (is_constant || (has_alternative && (has_like || found->slip.is_label)) ||
                     sense_shared(due, printed) >= (has_alternative ? 1 : due->words.count));
}

static bool changes_sense(const struct study *study, const struct rewording *found)
{
    struct sense due = sense_of(found->slip.due), printed = sense_of(found->slip.printed);
    bool only_denies = due.denies != printed.denies && due.words.count &&
                       sense_shared(&due, &printed) == due.words.count;
    bool changes = sense_contradicts(&printed, &due) && due.denies == printed.denies;

    if (!changes && !found->slip.is_respelling)
        changes = only_denies ||
                  !(found->is_free_of_answer || keeps_answer(study, found, &due, &printed));
    strlist_release(&due.words);
    strlist_release(&printed.words);
    return changes;
}

/* It is right elsewhere, or has become another message. */
static bool is_confused(const struct study *study, const struct slip *slip)
{
    for (size_t i = 0; i < study->known_count; i++) {
        struct span line = span_of(study->known[i].text);

        if (fits(slip->due, line) ? study->known[i].was_printed : fits(slip->printed, line))
            return true;
    }
    return false;
}

/* The percentage of the words that are due which are printed; 0 if only one side denies. */
static size_t suitability(const struct slip *slip)
{
    struct sense due = sense_of(slip->due), printed = sense_of(slip->printed);
    size_t share = due.denies == printed.denies && due.words.count
                       ? 100 * sense_shared(&due, &printed) / due.words.count
                       : 0;

    strlist_release(&due.words);
    strlist_release(&printed.words);
    return slip->is_respelling ? 101 : share;
}

/* The same words are printed for a message that they suit as well, or better. */
static bool has_rival(const struct wording *wording, const struct rewording *found)
{
    size_t own = suitability(&found->slip);

    for (size_t i = 0; i < wording->count; i++) {
        const struct rewording *rival = &wording->slips[i];

        if (rival == found || strcmp(rival->slip.printed, found->slip.printed) != 0)
            continue;

        size_t other = suitability(&rival->slip);

        if (own != other ? other > own : found->cases < CLEAR_MAJORITY * rival->cases)
            return true;
    }
    return false;
}

static bool is_doubtful(const struct study *study, const struct rewording *found)
{
    return is_confused(study, &found->slip) || has_rival(study->wording, found) ||
           changes_sense(study, found) ||
           (!found->slip.is_respelling && has_right_words(study, found));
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
    struct study study = {.wording = wording, .literals = literals, .case_count = count};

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
    for (size_t i = 0; i < wording->ending_count; i++)
        strlist_release(&wording->endings[i].keys);
    free(wording->endings);
    free(wording->pause);
    strlist_release(&wording->keys);
}
