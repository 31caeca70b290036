/* Reading C#. */
#include "core/base/mem.h"
#include "harness/languages/csharp/csharp.h"
#include "harness/os/names.h"

#include <stdlib.h>

#define MODIFIERS \
    "public internal private protected static sealed abstract partial readonly ref unsafe file"
#define TEST_LIBRARIES "NUnit Xunit UnitTesting"

enum {
    /* These keep any text quick to read. */
    MOST_AROUND = 2000,   /* definitions that are looked back over */
    MOST_NAMESPACES = 20, /* in a file */
    NAME_MAX_BYTES = 1000,
};

/* The index after the using directive or attribute at `at`, or `at` if there is none. */
static size_t skip_preamble(const struct tokens *tokens, size_t at)
{
    size_t end = at + token_is(tokens, at, "global");

    if (token_at(tokens, at)->kind == TOKEN_DIRECTIVE || token_is(tokens, at, ";") ||
        (token_is(tokens, at, "[") && token_is(tokens, at + 1, "assembly module")))
        return token_at(tokens, at)->after;
    if (!token_is(tokens, end, "using extern") ||
        !(token_is(tokens, end + 1, "static alias") || token_is(tokens, end + 2, ". ; = ::")))
        return at;
    while (end < tokens->count && !token_is(tokens, end, ";"))
        end++;
    return end;
}

static bool starts_type(const struct tokens *tokens, size_t at)
{
    for (int most = 20; most && token_is(tokens, at, "[ " MODIFIERS); most--)
        at = token_at(tokens, at)->after;
    return token_is(tokens, at, "namespace class struct enum interface record delegate") &&
           token_is_word(tokens, at + 1);
}

struct stretch csharp_top_level(const struct tokens *tokens)
{
    struct stretch found = {0};

    for (size_t next; (next = skip_preamble(tokens, found.from)) != found.from;)
        found.from = next;
    for (found.to = found.from; found.to < tokens->count && !starts_type(tokens, found.to);)
        found.to = tokens->items[found.to].after;
    return found;
}

/* Reads "A.B". Returns the next index. */
static size_t read_dotted(struct buf *name, const struct tokens *tokens, size_t at)
{
    do
        buf_printf(name, "%s%.*s", name->len ? "." : "", SPAN_ARGS(token_at(tokens, at)->text));
    while (token_is(tokens, (at += 2) - 1, ".") && name->len < NAME_MAX_BYTES);
    return at - 1;
}

static void add_namespace_around(struct buf *name, const struct tokens *tokens, size_t inside)
{
    for (size_t at = 0; at < inside;) {
        size_t before = name->len;

        if (!token_is(tokens, at, "namespace")) {
            at = tokens->items[at].after;
            continue;
        }
        at = read_dotted(name, tokens, at + 1);
        if (token_is(tokens, at, "{") && token_at(tokens, at)->after <= inside)
            buf_truncate(name, before);
        else
            at++;
    }
}

void csharp_add_namespaces(struct strlist *names, const struct tokens *tokens)
{
    for (size_t at = 0, seen = 0; at + 1 < tokens->count && seen < MOST_NAMESPACES; at++) {
        struct buf name = {0};

        if (token_is(tokens, at, "namespace"))
            add_namespace_around(&name, tokens, at + 1);
        seen += name.len > 0;
        if (name.len && !strlist_has(names, buf_text(&name)))
            strlist_add(names, buf_text(&name));
        buf_release(&name);
    }
}

const struct definition *csharp_holder(const struct definition *it, const struct definitions *found,
                                       const struct tokens *tokens)
{
    for (const struct definition *outer = it; outer > found->items && it - outer < MOST_AROUND;) {
        outer--;
        if ((outer->kind == DEFINES_TYPE || outer->kind == DEFINES_FUNCTION) &&
            outer->body < it->name && token_at(tokens, outer->body)->after > it->name)
            return outer;
    }
    return NULL;
}

static char *class_of(const struct definition *method, const struct definitions *found,
                      const struct tokens *tokens)
{
    struct buf name = {0};

    add_namespace_around(&name, tokens, method->name);
    definition_add_types(&name, method, found, tokens, ".");
    return buf_take(&name);
}

/* An extension method is used without the name of its class. Each part of a partial class is known
 * by its first member. */
static void offer(struct outline *outline, const struct definition *it,
                  const struct definitions *found, const struct tokens *tokens)
{
    struct span name = token_at(tokens, it->name)->text;

    if (it->kind == DEFINES_TYPE
            ? !csharp_holder(it, found, tokens)
            : it->kind == DEFINES_FUNCTION &&
                  token_is(tokens, it->name + (token_is(tokens, it->name + 1, "<") ? 5 : 2),
                           "this"))
        strlist_add_span(&outline->offers, name);
    if (it->kind == DEFINES_TYPE && definition_has(it, tokens, "partial") &&
        it + 1 < found->items + found->count)
        strlist_printf(&outline->offers, "%.*s::%.*s", SPAN_ARGS(name),
                       SPAN_ARGS(token_at(tokens, it[1].name)->text));
}

static void read_interpolation(struct outline *outline, struct span text)
{
    struct tokens inner = tokens_read(text, 0);

    for (size_t at = 0; at < inner.count; at++)
        if (inner.items[at].depth && token_is_word(&inner, at))
            strlist_add_span(&outline->words, inner.items[at].text);
    free(inner.items);
}

void csharp_outline(struct outline *outline, const struct tokens *tokens)
{
    struct definitions found = definitions_find(outline, tokens);
    struct stretch statements = csharp_top_level(tokens);

    for (const struct definition *it = found.items; it && it < found.items + found.count; it++) {
        offer(outline, it, &found, tokens);
        if (!outline->main_name && it->kind == DEFINES_FUNCTION &&
            token_is(tokens, it->name, "Main") && definition_has(it, tokens, "static"))
            outline->main_name = class_of(it, &found, tokens);
    }
    if (!outline->main_name && statements.to > statements.from)
        outline->main_name = string_copy("");
    for (size_t at = 0; at < tokens->count; at++) {
        if (tokens->items[at].kind == TOKEN_STRING && token_is(tokens, at - 1, "$"))
            read_interpolation(outline, tokens->items[at].text);
        outline->is_test |= token_is(tokens, at, TEST_LIBRARIES) ||
                            (token_is(tokens, at, "TestMethod Fact") &&
                             token_is(tokens, at - 1, "[") && token_is(tokens, at + 1, "]"));
    }
    free(found.items);
}

/* Tokens that stand together only from C# 8 on. Each is a list of choices. */
static const char *const modern_signs[][3] = {
    {"global", "using"},
    {"Task >", "Main"},
    {"switch", "{"},
    {"= , ( return", "new", "("},
    {"using", "var"},
    {"is", "not < > <= >="},
    {"case", "< > <= >= not"},
    {"?", "?", "="},
    {"init", ";"},
    {"[", "^"},
    {".", "."},
    {"= return", "["},
    {") ] null default", "!", "; . ) ,"},
    {"public", "required"},
    {"string object", "?"},
    {"public internal", "record"},
};

static bool is_modern_at(const struct tokens *tokens, size_t at)
{
    for (size_t i = 0; i < COUNT_OF(modern_signs); i++) {
        const char *const *sign = modern_signs[i];

        if (token_is(tokens, at, sign[0]) && token_is(tokens, at + 1, sign[1]) &&
            (!sign[2] || token_is(tokens, at + 2, sign[2])))
            return true;
    }
    if (token_is(tokens, at, "namespace")) {
        struct buf name = {0};

        at = read_dotted(&name, tokens, at + 1);
        buf_release(&name);
        return token_is(tokens, at, ";");
    }
    return token_is(tokens, at, "record class struct") && token_is_word(tokens, at + 1) &&
           token_is(tokens, at + 2, "(");
}

/* A function with an access modifier is inside another only because a brace is missing. */
static bool has_local_function(const struct tokens *tokens)
{
    struct definitions found = definitions_find(NULL, tokens);
    bool has = false;

    for (size_t i = 0; i < found.count && !has; i++) {
        const struct definition *it = &found.items[i];
        const struct definition *holder =
            it->kind == DEFINES_FUNCTION ? csharp_holder(it, &found, tokens) : NULL;

        has = holder && holder->kind == DEFINES_FUNCTION &&
              token_at(tokens, holder->body)->after < tokens->count &&
              !definition_has(it, tokens, "public private");
    }
    free(found.items);
    return has;
}

static bool is_modern(struct span code)
{
    struct tokens tokens = tokens_read(code, language_csharp.syntax);
    struct stretch statements = csharp_top_level(&tokens);
    bool is = has_local_function(&tokens) ||
              (statements.to > statements.from && token_is(&tokens, statements.to - 1, "; }") &&
               !token_is(&tokens, statements.from, "public Using Class Namespace"));

    for (size_t at = 0; at < tokens.count && !is; at++)
        is = is_modern_at(&tokens, at);
    free(tokens.items);
    return is;
}

bool csharp_is_modern(const struct sources *sources)
{
    bool is = false;

    for (size_t i = 0; i < sources->code.count; i++)
        is |= is_modern(buf_span(&sources->code.items[i].bytes));
    for (size_t i = 0; i < sources->data.count; i++)
        is |= name_has_extension(sources->data.items[i].path, "csproj") &&
              span_has(buf_span(&sources->data.items[i].bytes), "Microsoft.NET.Sdk");
    return is;
}
