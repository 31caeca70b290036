/* Source code as tokens, without its comments. Any text is accepted, so that code which does not
 * compile can still be outlined. */
#ifndef PLAYTEST_LANGUAGES_TOKENS_H
#define PLAYTEST_LANGUAGES_TOKENS_H

#include "core/base/span.h"

/* How a language differs from the plain syntax of C. */
enum syntax {
    SYNTAX_HASH_COMMENTS = 1 << 0,
    SYNTAX_TRIPLE_QUOTES = 1 << 1,
    SYNTAX_RAW_STRINGS = 1 << 2, /* R"(...)" */
    SYNTAX_DIRECTIVES = 1 << 3,  /* a line that starts with '#' is one token; #if 0 is a comment */
    SYNTAX_TEMPLATES = 1 << 4,   /* `...` and /.../ */
    SYNTAX_VERBATIM = 1 << 5,    /* @"...", in which "" is a quotation mark */
};

enum token_kind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_STRING,    /* its text is what lies between the quotes */
    TOKEN_DIRECTIVE, /* its text is what follows the '#' */
    TOKEN_SIGN,
};

struct token {
    struct span text;
    enum token_kind kind;
    bool starts_line;
    size_t depth; /* the number of brackets of any kind around it */
    size_t after; /* the index of the next token, past the closing bracket if this opens one */
};

struct tokens {
    struct token *items;
    size_t count;
};

/* syntax is a set of enum syntax. The tokens borrow the text. The caller frees their items. */
struct tokens tokens_read(struct span text, unsigned syntax);

/* Any index is allowed, even 0 - 1: outside the list there is a TOKEN_END. */
const struct token *token_at(const struct tokens *tokens, size_t index);

/* Whether the token is a word or sign in a list with spaces between them. */
bool token_is(const struct tokens *tokens, size_t index, const char *list);

bool token_is_word(const struct tokens *tokens, size_t index);

/* The text of the tokens [from, to), of which there is at least one. */
struct span tokens_text(const struct tokens *tokens, size_t from, size_t to);

#endif
