#include "harness/languages/declarations.h"

#include "core/base/mem.h"

/* How far one declaration is followed, which keeps the search linear on any text. */
enum {
    LOOK_AHEAD = 400
};

#define NOWHERE ((size_t)-1)
#define TYPE_KEYWORDS "class struct union enum interface record"
#define STATEMENT_KEYWORDS                                                                       \
    "return else case goto new throw delete do import package assert yield if while for switch " \
    "catch sizeof namespace instanceof foreach"

struct search {
    const struct tokens *tokens;
    struct definitions found;
};

static void add(struct search *search, struct definition definition)
{
    ARRAY_PUSH(search->found.items, search->found.count, definition);
}

/* The index of the first listed sign at this depth, or NOWHERE. */
static size_t find_sign(const struct tokens *tokens, size_t at, const char *signs)
{
    for (size_t steps = 0; steps < LOOK_AHEAD && at < tokens->count; steps++) {
        if (token_is(tokens, at, signs))
            return at;
        at = tokens->items[at].after;
    }
    return NOWHERE;
}

/* From a '<' to just past its '>', or NOWHERE if it is a comparison or a shift. */
static size_t skip_type_arguments(const struct tokens *tokens, size_t at)
{
    if (token_is(tokens, at + 1, "<"))
        return NOWHERE;
    for (size_t open = 1; open;) {
        at = find_sign(tokens, at + 1, "< > ; { } ) =");
        if (!token_is(tokens, at, "< >"))
            return NOWHERE;
        open = token_is(tokens, at, "<") ? open + 1 : open - 1;
    }
    return at + 1;
}

static size_t skip_annotation(const struct tokens *tokens, size_t at)
{
    if (token_is(tokens, at + 1, "interface"))
        return at + 1;
    do
        at += 2;
    while (token_is(tokens, at, "."));
    return token_is(tokens, at, "(") ? token_at(tokens, at)->after : at;
}

/* Past something that is part of a type without being a word, or NOWHERE. */
static size_t skip_type_sign(const struct tokens *tokens, size_t at)
{
    if (token_is(tokens, at, "<"))
        return skip_type_arguments(tokens, at);
    if (token_is(tokens, at, "@"))
        return skip_annotation(tokens, at);
    if (token_is(tokens, at, "[") &&
        (token_is(tokens, at + 1, "[ ] ,") || token_is(tokens, at - 1, "; { } ]")))
        return token_at(tokens, at)->after;
    if (token_is(tokens, at, "(") && token_is(tokens, at - 1, "public private internal static"))
        return token_at(tokens, at)->after;
    if (token_is(tokens, at - 1, "non") && token_is(tokens, at, "-"))
        return at + 1;
    if (token_is(tokens, at, "?") &&
        (token_is(tokens, at - 2, "public private internal static readonly") ||
         token_is(tokens, at + 2, "= ;")))
        return at + 1;
    return token_is(tokens, at, "* & . :: ~") ? at + 1 : NOWHERE;
}

/* The modifiers, type and name with which a declaration opens. */
struct head {
    size_t name, end;
    size_t parts; /* a qualified name is one part */
};

static struct head read_head(const struct tokens *tokens, size_t start)
{
    struct head head = {.name = NOWHERE, .end = start};

    while (head.end - start < LOOK_AHEAD) {
        size_t at = head.end, next = at + 1;

        if (token_is(tokens, at, STATEMENT_KEYWORDS))
            return (struct head){.name = NOWHERE};
        if (token_is_word(tokens, at)) {
            if (token_is(tokens, head.name, "extends implements permits"))
                break;
            head.parts += !token_is(tokens, at - 1, ". :: ~");
            head.name = at;
        } else if ((next = skip_type_sign(tokens, at)) == NOWHERE) {
            break;
        }
        head.end = next;
    }
    return head;
}

static void read_constants(struct search *search, size_t body)
{
    const struct tokens *tokens = search->tokens;

    for (size_t at = body; token_is(tokens, at, "{ ,"); at = find_sign(tokens, at + 1, ", ; }"))
        if (token_is_word(tokens, at + 1))
            add(search, (struct definition){DEFINES_CONSTANT, at + 1, at + 1, NOWHERE});
}

/* `struct point origin = {0}` and `struct point *make() {` only use a type. */
static bool read_type(struct search *search, size_t start, size_t keyword)
{
    const struct tokens *tokens = search->tokens;
    size_t name = keyword + 1 + token_is(tokens, keyword + 1, "class struct");
    bool is_named = token_is_word(tokens, name);
    const char *follows = token_is(tokens, keyword, "record")
                              ? "( < { :"
                              : "( { : < final extends implements permits";
    size_t body = find_sign(tokens, name, "{ ; }");
    bool has_parameters =
        token_is(tokens, keyword, "record class") && is_named && token_is(tokens, name + 1, "(");

    if (!token_is(tokens, name + is_named, follows) ||
        !token_is(tokens, body, has_parameters ? "{ ;" : "{"))
        return false;
    if (is_named)
        add(search, (struct definition){DEFINES_TYPE, start, name, body});
    if (token_is(tokens, keyword, "enum"))
        read_constants(search, body);
    return true;
}

static bool read_any_type(struct search *search, size_t start, struct head head)
{
    for (size_t at = start; at < head.end; at = token_at(search->tokens, at)->after)
        if (token_is(search->tokens, at, TYPE_KEYWORDS) && read_type(search, start, at))
            return true;
    return false;
}

static void read_variables(struct search *search, size_t start, size_t name)
{
    const struct tokens *tokens = search->tokens;
    struct definition variable = {DEFINES_VARIABLE, start, name, NOWHERE};

    if (definition_has(&variable, tokens, "extern using friend") &&
        !token_is(tokens, name + 1, "="))
        return;
    if (token_is(tokens, name - 1, TYPE_KEYWORDS) && !token_is(tokens, name - 1, "record"))
        return;
    for (size_t more = LOOK_AHEAD; more && token_is_word(tokens, variable.name); more--) {
        if (!token_is(tokens, variable.name + 1, "= ; , [ { ( =>") ||
            (variable.name != name && token_is(tokens, variable.name + 1, "(")))
            return;
        add(search, variable);

        size_t end = find_sign(tokens, variable.name, ", ; ) }");

        if (!token_is(tokens, end, ","))
            return;
        variable.name = end + 1 + token_is(tokens, end + 1, "* &");
    }
}

static void read_function(struct search *search, size_t start, struct head head)
{
    const struct tokens *tokens = search->tokens;
    size_t after = token_at(tokens, head.end)->after, body = find_sign(tokens, after, "{ ; } = =>");
    enum token_kind first = token_at(tokens, head.end + 1)->kind;
    bool needs_no_type = token_at(tokens, start)->depth == 0 || head.name > start;

    if (token_is(tokens, after, "{ : -> [ const noexcept override final throws try where =>") &&
        token_is(tokens, body, "{ =>") && (head.parts > 1 || needs_no_type))
        add(search, (struct definition){DEFINES_FUNCTION, start, head.name, body});
    else if (head.parts > 1 && (first == TOKEN_NUMBER || first == TOKEN_STRING))
        read_variables(search, start, head.name);
}

static void read_statement(struct search *search, size_t start)
{
    const struct tokens *tokens = search->tokens;
    struct head head = read_head(tokens, start);
    bool names_a_struct = token_is(tokens, start - 1, "}") && token_is(tokens, start + 1, ";") &&
                          token_at(tokens, start)->depth == 0;

    if (head.name == NOWHERE || read_any_type(search, start, head) ||
        token_is(tokens, head.name - 1, "."))
        return;
    if (token_is(tokens, head.end, "("))
        read_function(search, start, head);
    else if (head.parts > 1 || names_a_struct)
        read_variables(search, start, head.name);
}

static bool starts_statement(const struct tokens *tokens, size_t at)
{
    return at == 0 || token_at(tokens, at - 1)->kind == TOKEN_DIRECTIVE ||
           token_is(tokens, at - 1, "; { }") ||
           (token_is(tokens, at - 1, ":") && token_is(tokens, at - 2, "public private protected"));
}

struct definitions definitions_find(struct outline *outline, const struct tokens *tokens)
{
    struct search search = {.tokens = tokens};

    for (size_t at = 0; at < tokens->count; at++)
        if (starts_statement(tokens, at))
            read_statement(&search, at);
    for (size_t i = 0; outline && i < search.found.count; i++)
        strlist_add_span(&outline->defines, token_at(tokens, search.found.items[i].name)->text);
    return search.found;
}

bool definition_has(const struct definition *definition, const struct tokens *tokens,
                    const char *modifiers)
{
    for (size_t at = definition->start; at < definition->name && !token_is(tokens, at, "=");
         at = token_at(tokens, at)->after)
        if (token_is(tokens, at, modifiers))
            return true;
    return false;
}

void definition_add_types(struct buf *name, const struct definition *method,
                          const struct definitions *found, const struct tokens *tokens,
                          const char *inner)
{
    const char *separator = name->len ? "." : "";

    for (const struct definition *it = found->items; it && it < method; it++) {
        if (it->kind == DEFINES_TYPE && token_at(tokens, it->body)->after > method->name) {
            buf_printf(name, "%s%.*s", separator, SPAN_ARGS(token_at(tokens, it->name)->text));
            separator = inner;
        }
    }
}
