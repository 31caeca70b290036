#include "harness/languages/tokens.h"

#include "core/base/buf.h"
#include "core/base/mem.h"

#include <stdlib.h>

enum {
    RAW_MARK_MAX_BYTES = 16
};

struct lexer {
    struct span rest;
    unsigned syntax;
    bool at_line_start;
    struct tokens tokens;
};

static struct span take(struct lexer *lexer, size_t len)
{
    struct span taken = span_slice(lexer->rest, 0, len);

    lexer->rest = span_from(lexer->rest, len);
    return taken;
}

static struct span take_through(struct lexer *lexer, struct span end)
{
    struct span taken = take(lexer, span_find(lexer->rest, end));

    take(lexer, end.len);
    return taken;
}

static bool skip_blank(struct lexer *lexer)
{
    bool hashes = lexer->syntax & SYNTAX_HASH_COMMENTS;

    if (span_skip(&lexer->rest, hashes ? "#" : "//")) {
        take_through(lexer, span_of("\n"));
        lexer->at_line_start = true;
    } else if (!hashes && span_skip(&lexer->rest, "/*")) {
        take_through(lexer, span_of("*/"));
    } else if (lexer->rest.len && ascii_is_space(*lexer->rest.data)) {
        lexer->at_line_start |= *take(lexer, 1).data == '\n';
    } else {
        return span_skip(&lexer->rest, "\\\n");
    }
    return true;
}

/* Takes text up to a closing mark that no backslash escapes. */
static struct span take_quoted(struct lexer *lexer, const char *mark, bool ends_with_line)
{
    struct span rest = lexer->rest;
    size_t len = 0;

    while (len < rest.len && !span_starts_with(span_from(rest, len), mark) &&
           !(ends_with_line && rest.data[len] == '\n'))
        len += rest.data[len] == '\\' ? 2 : 1;

    struct span text = take(lexer, len);

    span_skip(&lexer->rest, mark);
    return text;
}

static struct span take_raw_string(struct lexer *lexer)
{
    struct span mark = span_slice(take_through(lexer, span_of("(")), 0, RAW_MARK_MAX_BYTES);
    char *end = string_printf(")%.*s\"", SPAN_ARGS(mark));
    struct span text = take_through(lexer, span_of(end));

    free(end);
    return text;
}

/* A slash starts a regular expression wherever a value could not have just ended. */
static bool expects_value(const struct tokens *tokens)
{
    size_t last = tokens->count - 1;

    return token_is(tokens, last, "return case ( [ { , ; : ? ! = == => & |");
}

static struct span take_pattern(struct lexer *lexer)
{
    struct span rest = lexer->rest;
    size_t len = 0;

    for (bool in_set = false; len < rest.len && rest.data[len] != '\n'; len++) {
        if (rest.data[len] == '/' && !in_set)
            break;
        in_set = rest.data[len] == '[' || (in_set && rest.data[len] != ']');
        len += rest.data[len] == '\\';
    }
    return take(lexer, len + 1);
}

static struct span take_verbatim(struct lexer *lexer)
{
    struct span text = take_through(lexer, span_of("\""));

    while (span_skip(&lexer->rest, "\""))
        text.len += take_through(lexer, span_of("\"")).len + 2;
    return text;
}

static bool take_string(struct lexer *lexer, struct span *text)
{
    struct span *rest = &lexer->rest;
    bool triples = lexer->syntax & SYNTAX_TRIPLE_QUOTES;
    bool templates = lexer->syntax & SYNTAX_TEMPLATES;

    if (triples && span_skip(rest, "\"\"\""))
        *text = take_quoted(lexer, "\"\"\"", false);
    else if (triples && span_skip(rest, "'''"))
        *text = take_quoted(lexer, "'''", false);
    else if (span_skip(rest, "\""))
        *text = take_quoted(lexer, "\"", true);
    else if (span_skip(rest, "'"))
        *text = take_quoted(lexer, "'", true);
    else if ((lexer->syntax & SYNTAX_RAW_STRINGS) && span_skip(rest, "R\""))
        *text = take_raw_string(lexer);
    else if ((lexer->syntax & SYNTAX_VERBATIM) &&
             (span_skip(rest, "@\"") || span_skip(rest, "@$\"")))
        *text = take_verbatim(lexer);
    else if (templates && span_skip(rest, "`"))
        *text = take_quoted(lexer, "`", false);
    else if (templates && expects_value(&lexer->tokens) && span_skip(rest, "/"))
        *text = take_pattern(lexer);
    else
        return false;
    return true;
}

static void skip_disabled_lines(struct lexer *lexer)
{
    for (size_t open = 1; open && lexer->rest.len;) {
        struct span line = span_trim(span_cut(&lexer->rest, '\n'));

        if (!span_skip(&line, "#"))
            continue;
        line = span_trim(line);
        if (span_starts_with(line, "if"))
            open++;
        else if (span_starts_with(line, "endif") || (open == 1 && span_starts_with(line, "el")))
            open--;
    }
    lexer->at_line_start = true;
}

/* A comment that starts on the directive's line may run on past it. */
static struct span take_directive(struct lexer *lexer)
{
    const char *start = lexer->rest.data;

    while (lexer->rest.len && *lexer->rest.data != '\n' && !span_starts_with(lexer->rest, "//")) {
        struct span quoted;

        if (!skip_blank(lexer) && !take_string(lexer, &quoted))
            take(lexer, 1);
    }

    struct span text = {start, (size_t)(lexer->rest.data - start)}, words = text;

    if (span_is(span_cut_word(&words), "if") && span_is(span_cut_word(&words), "0"))
        skip_disabled_lines(lexer);
    return text;
}

static bool is_word_byte(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || c == '_' || c == '$' || (c & 0x80);
}

static struct span take_word(struct lexer *lexer, bool is_number)
{
    struct span rest = lexer->rest;
    size_t len = 1;

    while (len < rest.len && (is_word_byte(rest.data[len]) ||
                              (is_number && rest.data[len] == '\'' && len + 1 < rest.len &&
                               ascii_is_digit(rest.data[len + 1]))))
        len++;
    return take(lexer, len);
}

static struct token next_token(struct lexer *lexer)
{
    struct token token = {.kind = TOKEN_STRING, .starts_line = lexer->at_line_start};
    char first = *lexer->rest.data;

    lexer->at_line_start = false;
    if (token.starts_line && (lexer->syntax & SYNTAX_DIRECTIVES) && span_skip(&lexer->rest, "#")) {
        token.kind = TOKEN_DIRECTIVE;
        token.text = take_directive(lexer);
    } else if (take_string(lexer, &token.text)) {
        return token;
    } else if (is_word_byte(first)) {
        token.kind = ascii_is_digit(first) ? TOKEN_NUMBER : TOKEN_WORD;
        token.text = take_word(lexer, token.kind == TOKEN_NUMBER);
    } else {
        bool is_pair =
            word_in(span_slice(lexer->rest, 0, 2), ":: -> => == != <= >= += -= *= /= %= &= |= ^=");

        token.kind = TOKEN_SIGN;
        token.text = take(lexer, is_pair ? 2 : 1);
    }
    return token;
}

static void match_brackets(struct tokens *tokens)
{
    size_t *open = mem_alloc(tokens->count, sizeof *open), depth = 0;

    for (size_t i = 0; i < tokens->count; i++) {
        if (depth && token_is(tokens, i, ") ] }"))
            tokens->items[open[--depth]].after = i + 1;
        tokens->items[i].depth = depth;
        tokens->items[i].after = i + 1;
        if (token_is(tokens, i, "( [ {")) {
            tokens->items[i].after = tokens->count;
            open[depth++] = i;
        }
    }
    free(open);
}

struct tokens tokens_read(struct span text, unsigned syntax)
{
    struct lexer lexer = {.rest = text, .syntax = syntax, .at_line_start = true};

    while (lexer.rest.len) {
        if (skip_blank(&lexer))
            continue;

        struct token token = next_token(&lexer);

        ARRAY_PUSH(lexer.tokens.items, lexer.tokens.count, token);
    }
    match_brackets(&lexer.tokens);
    return lexer.tokens;
}

const struct token *token_at(const struct tokens *tokens, size_t index)
{
    static const struct token end = {{"", 0}, TOKEN_END, true, 0, (size_t)-1};

    return index < tokens->count ? &tokens->items[index] : &end;
}

bool token_is(const struct tokens *tokens, size_t index, const char *list)
{
    const struct token *token = token_at(tokens, index);

    return (token->kind == TOKEN_WORD || token->kind == TOKEN_SIGN) && word_in(token->text, list);
}

bool token_is_word(const struct tokens *tokens, size_t index)
{
    return token_at(tokens, index)->kind == TOKEN_WORD;
}

struct span tokens_text(const struct tokens *tokens, size_t from, size_t to)
{
    return span_across(tokens->items[from].text, tokens->items[to - 1].text);
}
