/* A line of output as a message: fixed words, with values among them. */
#ifndef PLAYTEST_CASE_MESSAGE_H
#define PLAYTEST_CASE_MESSAGE_H

#include "harness/case/case.h"

/* Those that are not blank, without their line breaks. They borrow the text. Free the items. */
struct lines {
    struct span *items;
    size_t count;
};

struct lines lines_of(struct span text);

/* Whether they are the same but for white space, and what the rules let differ. */
bool texts_agree(struct span expected, struct span actual, const struct rules *rules);

/* How much of actual agrees with all of expected in that way, or SPAN_NOT_FOUND. */
size_t text_agreeing(struct span expected, struct span actual, const struct rules *rules);

struct term {
    struct span text;
    enum term_kind {
        TERM_END,
        TERM_WORD,
        TERM_NUMBER, /* or a word with a digit in it */
        TERM_SIGN,
    } kind;
};

/* Takes the next word, number or other character that is not white space. */
struct term term_next(struct cursor *cursor);

/* Where part next stands in text, from an offset on, without cutting a word or number; or
 * SPAN_NOT_FOUND. */
size_t message_find(struct span text, struct span part, size_t from);

/* Adds what the program had been given by a turn, and could print back: its arguments, and the
 * lines typed. A single character counts only just after it is typed. */
void message_inputs(struct strlist *out, const struct test_case *test, size_t turn);

/* Whether printed has each number of due, in order, and each of the inputs that due has. */
bool message_keeps_values(struct span due, struct span printed, const struct strlist *inputs,
                          const struct rules *rules);

/* The words of two letters or more, in small letters and with a space after each, but for those of
 * the inputs. The caller frees it. */
char *message_key(struct span line, const struct strlist *inputs);

/* A form is a message with one of these bytes in place of each value. */
#define FORM_TEXT '\1'
#define FORM_NUMBER '\2'

enum {
    FORM_MAX_VALUES = 8
};

static inline bool form_is_fixed(char byte)
{
    return byte != FORM_TEXT && byte != FORM_NUMBER;
}

struct form_values {
    struct span of[FORM_MAX_VALUES];
};

/* White space at either end of both does not count. */
bool form_fits(struct form_values *out, const char *form, struct span line);
void form_fill(struct buf *out, const char *form, const struct form_values *values);

#endif
