#include "harness/languages/calls.h"

enum {
    CONDITION_MAX_TOKENS = 200
};

/* The index of the '(' whose ')' comes just before at, or at. */
static size_t find_opening(const struct tokens *tokens, size_t at)
{
    for (size_t back = 2; token_is(tokens, at - 1, ")") && back < CONDITION_MAX_TOKENS; back++)
        if (token_is(tokens, at - back, "(") && token_at(tokens, at - back)->after == at)
            return at - back;
    return at;
}

static bool opens_statement(const struct tokens *tokens, size_t at)
{
    size_t opening = find_opening(tokens, at);

    if (opening != at)
        return token_is(tokens, opening - 1, "if for while") || token_is(tokens, at - 2, "void");
    if (token_is(tokens, at - 1, "=>"))
        return token_is(tokens, find_opening(tokens, at - 1) - 2, "void");
    return at == 0 || token_at(tokens, at - 1)->kind == TOKEN_DIRECTIVE ||
           token_is(tokens, at - 1, "; { } else") ||
           (token_is(tokens, at - 1, "=") && token_is(tokens, at - 2, "_"));
}

/* The index after the ';' that follows the call, or 0. */
static size_t after_statement(const struct tokens *tokens, size_t name)
{
    size_t end = token_at(tokens, name + 1)->after;

    return token_is(tokens, name + 1, "(") && token_is(tokens, end, ";") ? end + 1 : 0;
}

bool call_is_unused(const struct tokens *tokens, size_t start, size_t name)
{
    return after_statement(tokens, name) && opens_statement(tokens, start);
}

size_t function_end(const struct tokens *tokens, const char *name)
{
    for (size_t at = 0; at < tokens->count; at++)
        if (token_is(tokens, at, name) && token_is(tokens, at + 1, "(") &&
            token_is(tokens, tokens->items[at + 1].after, "{"))
            return token_at(tokens, tokens->items[at + 1].after)->after - 1;
    return 0;
}

bool call_is_last(const struct tokens *tokens, size_t name, size_t end)
{
    size_t next = after_statement(tokens, name);

    return next && (next == end || (token_is(tokens, next, "return") && next + 3 == end &&
                                    token_at(tokens, next + 1)->kind == TOKEN_NUMBER));
}
