#include "harness/case/slip.h"

#include "core/base/letter.h"
#include "harness/case/sense.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TERMS = 100,
    UNPAIRED = MOST_TERMS,
};

struct side {
    struct span line;
    struct term terms[MOST_TERMS];
    size_t count, partner[MOST_TERMS];
    bool is_bare;
};

struct pair {
    struct side due, printed;
    const struct literal *cover[MOST_TERMS]; /* of each printed term, or NULL */
    bool may_drop_numbers;
};

/* Such as "> ". */
static bool is_bare_prompt(struct span line, bool is_prompt)
{
    return is_prompt && word_in(span_trim(line), "> >> >>> -> --> => : ?");
}

/* False for a drawing, which has signs or single letters and no word, and for too long a line. */
static bool read_side(struct side *side, struct span line, bool is_prompt)
{
    struct cursor cursor = {line, 0};
    bool has_word = is_bare_prompt(line, is_prompt);

    *side = (struct side){.line = line, .is_bare = has_word};
    for (struct term term; (term = term_next(&cursor)).kind; side->count++) {
        if (side->count == MOST_TERMS || (unsigned char)*term.text.data < ' ')
            return false;
        side->terms[side->count] = term;
        side->partner[side->count] = UNPAIRED;
        has_word |= term.kind == TERM_WORD && term.text.len > 1;
    }
    return has_word || (side->count == 1 && side->terms[0].kind == TERM_NUMBER);
}

static bool is_input(struct term term, const struct strlist *inputs)
{
    for (size_t i = 0; i < inputs->count; i++)
        if (message_find(span_of(inputs->items[i]), term.text, 0) != SPAN_NOT_FOUND)
            return true;
    return false;
}

/* Anything that may be a value outweighs the words, and a word the signs. */
static uint16_t weight_of(struct term term, const struct strlist *inputs)
{
    if (term.kind == TERM_SIGN)
        return 1;
    return term.kind == TERM_NUMBER || is_input(term, inputs) ? 64 : 4;
}

/* The heaviest run in common. */
static void pair_terms(struct side *a, struct side *b, const struct strlist *inputs,
                       const struct rules *rules)
{
    uint16_t best[MOST_TERMS + 1][MOST_TERMS + 1] = {{0}};

    for (size_t i = a->count; i-- > 0;)
        for (size_t k = b->count; k-- > 0;)
            best[i][k] = texts_agree(a->terms[i].text, b->terms[k].text, rules)
                             ? (uint16_t)(best[i + 1][k + 1] + weight_of(a->terms[i], inputs))
                         : best[i + 1][k] > best[i][k + 1] ? best[i + 1][k]
                                                           : best[i][k + 1];
    for (size_t i = 0, k = 0; i < a->count && k < b->count;) {
        if (texts_agree(a->terms[i].text, b->terms[k].text, rules)) {
            a->partner[i] = k;
            b->partner[k++] = i++;
        } else if (best[i + 1][k] > best[i][k + 1]) {
            i++;
        } else {
            k++;
        }
    }
}

static size_t start_of(const struct side *side, size_t index)
{
    return index < side->count ? (size_t)(side->terms[index].text.data - side->line.data)
                               : side->line.len;
}

static size_t end_of(const struct side *side, size_t index)
{
    return start_of(side, index) + side->terms[index].text.len;
}

/* Each term gets the longest literal around it. One that is an input is there as a value. */
static void cover_terms(struct pair *pair, const struct literals *literals,
                        const struct strlist *inputs)
{
    const struct side *side = &pair->printed;

    for (const struct literal *next = literals->items;
         next && next < literals->items + literals->count; next++) {
        struct span text = span_of(next->text);

        for (size_t at = 0; (at = message_find(side->line, text, at)) != SPAN_NOT_FOUND &&
                            !strlist_has(inputs, next->text);
             at++)
            for (size_t i = 0; i < side->count; i++)
                if (start_of(side, i) >= at && end_of(side, i) <= at + text.len &&
                    (!pair->cover[i] || strlen(pair->cover[i]->text) < text.len))
                    pair->cover[i] = next;
    }
}

static bool has_word(const struct literal *literal)
{
    struct cursor cursor = {span_of(literal ? literal->text : ""), 0};
    struct term term = term_next(&cursor);

    while (term.kind != TERM_END && (term.kind != TERM_WORD || term.text.len < 2))
        term = term_next(&cursor);
    return term.kind == TERM_WORD;
}

static bool is_plural_of(struct span many, struct span one)
{
    return span_has_start(many, one) && word_in(span_from(many, one.len), "s es");
}

/* Of a printed term that is paired. A number that decides a plural stays in the form, or "1 times"
 * would be the message for any other number. */
static bool is_value(const struct pair *pair, size_t index)
{
    const struct side *due = &pair->due, *printed = &pair->printed;

    if (index >= printed->count || printed->partner[index] == UNPAIRED)
        return false;
    if (printed->terms[index].kind != TERM_NUMBER)
        return !has_word(pair->cover[index]);

    size_t after = printed->partner[index] + 1;

    return index + 1 == printed->count || after == due->count ||
           !(is_plural_of(printed->terms[index + 1].text, due->terms[after].text) ||
             is_plural_of(due->terms[after].text, printed->terms[index + 1].text));
}

static bool is_punctuation(const struct side *side, size_t index)
{
    char sign = *side->terms[index].text.data;

    return side->terms[index].kind == TERM_SIGN &&
           ((sign & 0x80) || strchr(".,:;!?'\"()-/&", sign));
}

static bool names_number(const struct side *side, size_t index)
{
    return index + 1 < side->count && side->terms[index + 1].kind == TERM_NUMBER &&
           word_in(side->terms[index].text, "$ #") &&
           !(index && word_in(side->terms[index - 1].text, "$ #"));
}

/* Any other sign, or one between two values, may be part of the answer. */
static bool may_go(const struct pair *pair, size_t index)
{
    const struct side *due = &pair->due;

    return due->is_bare || due->terms[index].kind == TERM_WORD || names_number(due, index) ||
           (due->terms[index].kind == TERM_NUMBER && pair->may_drop_numbers) ||
           (is_punctuation(due, index) &&
            !(index > 0 && index + 1 < due->count && is_value(pair, due->partner[index - 1]) &&
              is_value(pair, due->partner[index + 1])));
}

/* A string without a word in it may be a piece of a drawing, unless it is far from any value. */
static bool may_come(const struct pair *pair, size_t index)
{
    const struct side *printed = &pair->printed;
    bool has_value_before = false, has_value_after = false;

    if (!pair->cover[index] || has_word(pair->cover[index]))
        return pair->cover[index];
    for (size_t i = 0; i < printed->count; i++)
        *(i < index ? &has_value_before : &has_value_after) |= is_value(pair, i);
    return is_punctuation(printed, index)
               ? !(has_value_before && has_value_after)
               : printed->terms[index].kind == TERM_SIGN && !has_value_before && !has_value_after;
}

static bool changes_only_fixed_text(const struct pair *pair)
{
    for (size_t i = 0; i < pair->due.count; i++)
        if (pair->due.partner[i] == UNPAIRED && !may_go(pair, i))
            return false;
    for (size_t i = 0; i < pair->printed.count; i++)
        if (pair->printed.partner[i] == UNPAIRED && !may_come(pair, i))
            return false;
    return true;
}

/* Values that are neighbours on both sides make one gap. */
static char *form_of(const struct pair *pair, const struct side *side)
{
    struct buf form = {0};
    bool is_due = side == &pair->due;
    size_t done = 0;

    for (size_t i = 0; i < side->count; i++) {
        size_t first = i;

        if (!is_value(pair, is_due ? side->partner[i] : i))
            continue;
        while (i + 1 < side->count && side->partner[i + 1] == side->partner[i] + 1 &&
               is_value(pair, is_due ? side->partner[i + 1] : i + 1))
            i++;
        buf_add(&form, span_slice(side->line, done, start_of(side, first)));
        buf_add_byte(&form,
                     first == i && side->terms[i].kind == TERM_NUMBER ? FORM_NUMBER : FORM_TEXT);
        done = end_of(side, i);
    }
    buf_add(&form, span_from(side->line, done));
    return buf_take(&form);
}

static void add_changed_letters(struct buf *out, const struct side *side)
{
    for (size_t i = 0; i < side->count; i++)
        if (side->partner[i] == UNPAIRED && side->terms[i].kind != TERM_SIGN)
            letters_fold(out, side->terms[i].text);
}

static bool is_respelling(const struct pair *pair)
{
    struct buf due = {0}, printed = {0};

    add_changed_letters(&due, &pair->due);
    add_changed_letters(&printed, &pair->printed);

    bool is_near = words_are_near(buf_span(&due), buf_span(&printed));

    buf_release(&due);
    buf_release(&printed);
    return is_near;
}

/* What changed, if that is words, or signs in a string of their own; or else the message's string.
 */
static char *change_of(const struct pair *pair, const struct literal *literal)
{
    struct buf change = {0};
    bool stands_alone = false;

    for (const struct side *side = &pair->due; side;
         side = side == &pair->due ? &pair->printed : NULL)
        for (size_t i = 0; i < side->count; i++)
            if (side->partner[i] == UNPAIRED) {
                buf_printf(&change, "%c%.*s ", side == &pair->due ? '-' : '+',
                           SPAN_ARGS(side->terms[i].text));
                stands_alone |= side->terms[i].kind == TERM_WORD ||
                                (side != &pair->due && !has_word(pair->cover[i]));
            }
    buf_add_text(&change, stands_alone || !literal ? "" : literal->text);
    return buf_take(&change);
}

/* The literal with words that is nearest to the first change; a bare sign stands in many places. */
static const struct literal *literal_of_change(const struct pair *pair)
{
    const struct side *printed = &pair->printed;
    size_t first = 0;

    while (first + 1 < printed->count && printed->partner[first] == first)
        first++;
    for (size_t away = 0; away < printed->count; away++) {
        if (away <= first && has_word(pair->cover[first - away]))
            return pair->cover[first - away];
        if (first + away < printed->count && has_word(pair->cover[first + away]))
            return pair->cover[first + away];
    }
    return printed->is_bare ? pair->cover[0] : NULL;
}

static struct slip slip_of(const struct pair *pair, const struct strlist *inputs)
{
    const struct side *due = &pair->due;
    struct slip slip = {.due = form_of(pair, due),
                        .printed = form_of(pair, &pair->printed),
                        .literal = literal_of_change(pair),
                        .is_respelling = is_respelling(pair)};

    slip.change = change_of(pair, slip.literal);
    for (size_t i = 0; i < due->count; i++)
        if (due->terms[i].kind != TERM_SIGN)
            slip.is_label = due->terms[i].kind == TERM_NUMBER && !is_input(due->terms[i], inputs);
    return slip;
}

/* Forms that are ambiguous might carry a value to the wrong place. */
static bool mends(const struct slip *slip, struct span due, struct span printed,
                  const struct rules *rules)
{
    struct form_values values;
    struct buf mended = {0};

    if (!form_fits(&values, slip->printed, printed))
        return false;
    form_fill(&mended, slip->due, &values);

    bool agrees = texts_agree(due, buf_span(&mended), rules);

    buf_release(&mended);
    return agrees;
}

/* A prompt may lose its numbers, which are mostly a hint. If they vary, its slips will be rivals.
 */
bool slip_find(struct slip *out, struct line_pair lines, const struct strlist *inputs,
               const struct literals *literals, const struct rules *rules)
{
    struct pair pair = {.may_drop_numbers = lines.is_prompt};

    if (!read_side(&pair.due, lines.due, lines.is_prompt) ||
        !read_side(&pair.printed, lines.printed, lines.is_prompt))
        return false;
    for (size_t i = 0; i < pair.printed.count; i++)
        pair.may_drop_numbers &= pair.printed.terms[i].kind != TERM_NUMBER;
    if (!pair.may_drop_numbers && !message_keeps_values(lines.due, lines.printed, inputs, rules))
        return false;
    pair_terms(&pair.due, &pair.printed, inputs, rules);
    cover_terms(&pair, literals, inputs);
    if (!changes_only_fixed_text(&pair))
        return false;
    *out = slip_of(&pair, inputs);
    if (out->literal && mends(out, lines.due, lines.printed, rules))
        return true;
    slip_release(out);
    return false;
}

void slip_release(struct slip *slip)
{
    free(slip->due);
    free(slip->printed);
    free(slip->change);
}

void literals_release(struct literals *literals)
{
    for (size_t i = 0; i < literals->count; i++) {
        free(literals->items[i].text);
        free(literals->items[i].place);
    }
    free(literals->items);
}
