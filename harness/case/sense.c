#include "harness/case/sense.h"

#include "core/base/letter.h"
#include "harness/case/message.h"

#include <string.h>

#define DENIALS \
    "no not never cannot isn isnt aren arent don dont doesn doesnt didn didnt wasn wasnt cant"
#define FILLERS                                                                                  \
    "a an the is are was were be been am it its this that there here to of in on at for and or " \
    "so has have had do does did please too very"

/* The words between two bars mean the same, and contradict the rest of their row. */
static const char *const kinds[] = {
    "high big large|low small little",
    "higher bigger larger greater more|lower smaller less fewer",
    "win won|lose lost loss|tie tied draw drawn",
    "you your player|computer cpu dealer opponent",
    "correct right|incorrect wrong",
    "valid legal|invalid illegal bad error unknown",
    "pass success successful|fail failure",
    "grant accept allow approve|denied deny refuse reject decline",
    "yes true|false",
    "odd|even",
    "prime|composite",
    "positive|negative|zero",
    "max maximum largest highest biggest|min minimum smallest lowest",
    "first|second|third|last",
    "one|two|three|four|five|six|seven|eight|nine|ten",
    "monday|tuesday|wednesday|thursday|friday|saturday|sunday",
    "january|february|march|april|may|june|july|august|september|october|november|december",
    "spring|summer|autumn fall|winter",
    "celsius|fahrenheit|kelvin",
    "goodbye bye farewell",
    "hello hi welcome greetings",
    "sum total",
    "average mean",
    "choice option selection input",
};

/* A capital that stands alone may be a grade. */
struct sense sense_of(const char *line)
{
    struct cursor cursor = {span_of(line), 0};
    struct sense sense = {.denies = strstr(line, "n't") || strstr(line, "n’t")};

    for (struct term term; (term = term_next(&cursor)).kind;) {
        bool is_grade =
            term.text.len == 1 && term.text.data > line && strchr("ABCDEF", *term.text.data);
        struct buf word = {0};

        if (word_in_nocase(term.text, DENIALS))
            sense.denies = true;
        else if (term.kind == TERM_WORD &&
                 (is_grade || (term.text.len > 1 && !word_in_nocase(term.text, FILLERS))))
            letters_fold(&word, term.text);
        if (word.len)
            strlist_adopt(&sense.words, buf_take(&word));
    }
    return sense;
}

bool words_are_near(struct span a, struct span b)
{
    size_t shorter = a.len < b.len ? a.len : b.len;

    return span_equal(a, b) || (shorter > 2 && shorter < 30 && *a.data == *b.data &&
                                edit_distance(a, b) <= (shorter > 6 ? 2 : 1));
}

static bool is_form_of(struct span word, struct span stem)
{
    return stem.len > 1 && span_has_start(word, stem) &&
           (word.len == stem.len || word_in(span_from(word, stem.len), "s es d ed ing"));
}

/* The words that mean the same as one, within their row; empty if it is in none. */
static struct span find_kind(size_t *row, const char *word)
{
    for (*row = 0; *row < COUNT_OF(kinds); ++*row)
        for (struct span rest = span_of(kinds[*row]); rest.len;) {
            struct span cell = span_cut(&rest, '|');

            for (struct span words = cell; words.len;)
                if (is_form_of(span_of(word), span_cut_word(&words)))
                    return cell;
        }
    return (struct span){0};
}

bool sense_has(const struct sense *sense, const char *word)
{
    size_t row;
    struct span own = span_of(word), cell = find_kind(&row, word);

    for (size_t i = 0; i < sense->words.count; i++) {
        struct span other = span_of(sense->words.items[i]);
        struct span others_cell = find_kind(&row, sense->words.items[i]);

        if (cell.len && others_cell.len
                ? cell.data == others_cell.data
                : words_are_near(own, other) || is_form_of(own, other) || is_form_of(other, own))
            return true;
    }
    return false;
}

size_t sense_shared(const struct sense *one, const struct sense *other)
{
    size_t shared = 0;

    for (size_t i = 0; i < one->words.count; i++)
        shared += sense_has(other, one->words.items[i]);
    return shared;
}

bool sense_contradicts(const struct sense *printed, const struct sense *due)
{
    for (size_t i = 0; i < printed->words.count; i++) {
        size_t row, other_row;

        if (!find_kind(&row, printed->words.items[i]).len ||
            sense_has(due, printed->words.items[i]))
            continue;
        for (size_t k = 0; k < due->words.count; k++)
            if (find_kind(&other_row, due->words.items[k]).len && other_row == row &&
                !sense_has(printed, due->words.items[k]))
                return true;
    }
    return false;
}
