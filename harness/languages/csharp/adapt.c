/* The changes to a C# program's text with which it uses assets/Playtest.cs, and meets a driver. */
#include "core/base/mem.h"
#include "harness/languages/calls.h"
#include "harness/languages/csharp/csharp.h"

#include <stdlib.h>

enum {
    USINGS_MAX_TOKENS = 300
};

static const struct {
    const char *owner, *members;
} steered[] = {
    {"Thread", "Sleep"},
    {"Task", "Delay"},
    {"Environment", "TickCount TickCount64"},
    {"Guid", "NewGuid"},
    {"RandomNumberGenerator", "GetInt32"},
};

/* Where a name such as global::System.Guid starts. */
static size_t start_of_name(const struct tokens *tokens, size_t at)
{
    while (token_is(tokens, at - 1, ". ::") &&
           token_is(tokens, at - 2, "global System Threading Tasks Security Cryptography"))
        at -= 2;
    return at;
}

/* A delay that is kept for later may be a time limit, which must not run out at once. */
static bool is_steered(const struct tokens *tokens, size_t member)
{
    size_t start = start_of_name(tokens, member - 2), after = token_at(tokens, member + 1)->after;
    bool is_listed = false;

    for (size_t i = 0; i < COUNT_OF(steered); i++)
        is_listed |= token_is(tokens, member - 2, steered[i].owner) &&
                     token_is(tokens, member, steered[i].members);
    return is_listed && !token_is(tokens, start - 1, ".") &&
           (!token_is(tokens, member, "Delay") || token_is(tokens, start - 1, "await") ||
            token_is(tokens, after + 1, "Wait GetAwaiter"));
}

static bool imports_console(const struct tokens *tokens)
{
    for (size_t at = 0; at < USINGS_MAX_TOKENS && !token_is(tokens, at, "{ ("); at++)
        if (token_is(tokens, at, "static") && token_is(tokens, at + 3, "Console"))
            return true;
    return false;
}

/* A key that nothing uses, or a line that is read only to keep a window open. */
static bool is_pause(const struct tokens *tokens, size_t at, size_t main_end)
{
    bool is_qualified = token_is(tokens, at - 1, ".");

    if (!token_is(tokens, at, "ReadKey ReadLine Read") || !token_is(tokens, at + 1, "(") ||
        !(is_qualified ? token_is(tokens, at - 2, "Console") : imports_console(tokens)))
        return false;

    bool is_unused = call_is_unused(tokens, is_qualified ? start_of_name(tokens, at - 2) : at, at);
    bool is_last = call_is_last(tokens, at, main_end);

    return token_is(tokens, at, "ReadKey") ? is_unused || is_last : is_unused && is_last;
}

/* Visual Studio runs a program in bin/Debug, so students climb from there to the project's folder,
 * which is where it runs here. */
static void drop_climb(struct rewrite *rewrite, struct span path)
{
    struct span rest = path;

    while (span_skip(&rest, "../"))
        continue;
    if (span_starts_with(path, "../../"))
        rewrite_replace(rewrite, span_slice(path, 0, path.len - rest.len), "./");
}

void csharp_adapt(struct rewrite *rewrite, const struct sources *sources)
{
    const struct tokens *tokens = &rewrite->tokens;
    struct stretch statements = csharp_top_level(tokens);
    size_t main_end =
        statements.to > statements.from ? statements.to : function_end(tokens, "Main");

    (void)sources;
    for (size_t at = 0; at < tokens->count; at++) {
        const struct token *token = &tokens->items[at];

        if (token->kind == TOKEN_STRING)
            drop_climb(rewrite, token->text);
        else if (is_pause(tokens, at, main_end))
            rewrite_replace(rewrite, token->text, "Pause");
        else if (token_is(tokens, at - 1, ".") && is_steered(tokens, at))
            rewrite_replace(rewrite, tokens_text(tokens, start_of_name(tokens, at - 2), at - 1),
                            "global::Playtest.Steered");
    }
}

static void insert_before(struct rewrite *rewrite, size_t at, const char *text)
{
    rewrite_replace(rewrite, span_slice(token_at(&rewrite->tokens, at)->text, 0, 0), text);
}

/* Beginners leave their functions private by saying nothing. */
static void open_members(struct rewrite *rewrite)
{
    const struct tokens *tokens = &rewrite->tokens;
    struct definitions found = definitions_find(NULL, tokens);

    for (size_t i = 0; i < found.count; i++) {
        const struct definition *it = &found.items[i], *holder = csharp_holder(it, &found, tokens);
        bool is_static = definition_has(it, tokens, "static const") &&
                         !token_is(tokens, it->name - 1, "static , *");

        if (holder && holder->kind == DEFINES_TYPE && (it->kind == DEFINES_TYPE || is_static) &&
            token_at(tokens, it->start)->depth == token_at(tokens, holder->body)->depth + 1 &&
            !token_is(tokens, it->start, "[") &&
            !definition_has(it, tokens, "public private protected internal partial"))
            insert_before(rewrite, it->start, "internal ");
    }
    free(found.items);
}

static void open_to_driver(struct buf *code, struct strlist *namespaces)
{
    struct rewrite rewrite = rewrite_begin(buf_span(code), language_csharp.syntax);
    struct stretch statements = csharp_top_level(&rewrite.tokens);

    /* They would start the program, whatever the compiler is told. */
    if (statements.to > statements.from && token_is(&rewrite.tokens, statements.to - 1, "; }"))
        rewrite_replace(&rewrite, tokens_text(&rewrite.tokens, statements.from, statements.to), "");
    open_members(&rewrite);
    csharp_add_namespaces(namespaces, &rewrite.tokens);

    struct buf opened = rewrite_end(&rewrite);

    buf_release(code);
    *code = opened;
}

/* Inside a namespace of the driver's own, the student's names come before the library's, and a
 * class comes before a namespace of the same name. Lines keep their numbers. */
static struct buf join_namespaces(struct span driver, const struct strlist *namespaces)
{
    struct rewrite rewrite = rewrite_begin(driver, language_csharp.syntax);
    struct stretch statements = csharp_top_level(&rewrite.tokens);
    bool is_wrapped = statements.from == statements.to &&
                      !token_is(&rewrite.tokens, statements.from, "namespace");
    struct buf opening = {0};

    buf_add_text(&opening, is_wrapped ? "namespace PlaytestDriver { " : "");
    for (size_t i = 0; i < namespaces->count; i++)
        buf_printf(&opening, "using global::%s; ", namespaces->items[i]);
    if (statements.from < rewrite.tokens.count)
        insert_before(&rewrite, statements.from, buf_text(&opening));

    struct buf joined = rewrite_end(&rewrite);

    buf_add_text(&joined, is_wrapped ? "\n}\n" : "");
    buf_release(&opening);
    return joined;
}

void csharp_drive(struct sources *sources, const struct named_file *driver, const char *name)
{
    struct strlist namespaces = {0};
    struct buf named = {0};

    sources_name_class(&named, sources, buf_span(&driver->bytes), name);
    for (size_t i = 0; i < sources->code.count; i++)
        open_to_driver(&sources->code.items[i].bytes, &namespaces);

    struct buf text = join_namespaces(buf_span(&named), &namespaces);

    sources_add_driver(sources, driver->path, buf_span(&text));
    strlist_release(&namespaces);
    buf_release(&named);
    buf_release(&text);
}
