#include "harness/languages/build.h"
#include "harness/os/names.h"

#include <stdlib.h>

#define TEST_MODULES "node:test @jest/globals vitest mocha chai ava"

static bool is_definition(const struct tokens *tokens, size_t at)
{
    bool has_body =
        token_is(tokens, at + 1, "(") && token_is(tokens, token_at(tokens, at + 1)->after, "{");

    if (token_is(tokens, at - 1, "function class const let var"))
        return true;
    if (token_is(tokens, at - 1, "."))
        return token_is(tokens, at - 2, "this exports prototype") && token_is(tokens, at + 1, "=");
    if (token_is(tokens, at + 1, ":"))
        return token_is(tokens, at - 1, "{ ,");
    return token_is(tokens, at + 1, "=") ||
           (has_body && !token_is(tokens, at, "if for while switch catch function"));
}

static bool names_module(const struct tokens *tokens, size_t at)
{
    return token_is(tokens, at - 1, "from import") ||
           (token_is(tokens, at - 1, "(") && token_is(tokens, at - 2, "require import"));
}

static void read_word(struct outline *outline, const struct tokens *tokens, size_t at)
{
    const struct token *token = &tokens->items[at];
    bool is_outermost = !token->depth && !token_is(tokens, at - 1, ".");
    bool is_called = token_is(tokens, at + 1, "(");

    if (is_definition(tokens, at))
        strlist_add_span(&outline->defines, token->text);
    outline->is_test |= is_outermost && token_is(tokens, at, "describe test it") && is_called &&
                        token_at(tokens, at + 2)->kind == TOKEN_STRING &&
                        token_is(tokens, at + 4, "( function async");
    if (token_is(tokens, at, "main") && token_is(tokens, at - 2, "require") && !outline->main_name)
        outline->main_name = string_copy("require.main");
}

static void outline_javascript(struct outline *outline, const struct tokens *tokens)
{
    for (size_t at = 0; at < tokens->count; at++) {
        const struct token *token = &tokens->items[at];

        if (token->kind == TOKEN_WORD)
            read_word(outline, tokens, at);
        if (token->kind != TOKEN_STRING || !names_module(tokens, at))
            continue;
        if (span_starts_with(token->text, "."))
            outline_add_import(outline, token->text);
        outline->is_test |= word_in(token->text, TEST_MODULES);
    }
}

enum style {
    STYLE_UNKNOWN,
    STYLE_COMMONJS,
    STYLE_MODULE,
};

static enum style style_of(struct span code)
{
    struct tokens tokens = tokens_read(code, language_javascript.syntax);
    enum style style = STYLE_UNKNOWN;

    for (size_t at = 0; at < tokens.count && style != STYLE_MODULE; at++) {
        bool is_called = token_is(&tokens, at + 1, "(");

        if (token_is(&tokens, at, "import export") && !is_called && !tokens.items[at].depth &&
            !token_is(&tokens, at - 1, "."))
            style = STYLE_MODULE;
        else if (token_is(&tokens, at, is_called ? "exports require" : "exports"))
            style = STYLE_COMMONJS;
    }
    free(tokens.items);
    return style;
}

/* Before version 20.19, Node takes a .js file for CommonJS unless package.json says otherwise. */
static void declare_modules(struct sources *sources)
{
    bool has[STYLE_MODULE + 1] = {false};

    for (size_t i = 0; i < sources->code.count; i++)
        if (span_is(name_extension(sources->code.items[i].path), ".js"))
            has[style_of(buf_span(&sources->code.items[i].bytes))] = true;
    if (has[STYLE_MODULE] && !has[STYLE_COMMONJS])
        file_set_add(&sources->glue, "package.json", span_of("{\"type\": \"module\"}\n"));
}

/* The inner workings of Node, which follow its every syntax error. */
static bool is_noise(struct span line)
{
    return span_starts_with(line, "Node.js v") ||
           (span_starts_with(line, "    at ") &&
            span_find(line, span_of("node:")) != SPAN_NOT_FOUND);
}

static void read_node_probe(struct tool *tool, struct span answer, const char *found)
{
    char *path = span_copy(probe_value(answer, "path="));

    tool_set(tool, *path ? path : found, probe_value(answer, "version="));
    free(path);
}

static int build_javascript(struct build *build, struct error *err)
{
    const struct strlist *inputs = &build->sources->inputs;
    int rc = 0;

    strlist_add(&build->program->argv, build->tool->path);
    argv_add_path(&build->program->argv, build->sources->entry);
    for (size_t i = 0; rc == 0 && i < inputs->count && ending_is_clean(build->ending); i++) {
        struct strlist argv = {0};

        strlist_add(&argv, build->tool->path);
        strlist_add(&argv, "--check");
        argv_add_path(&argv, inputs->items[i]);
        rc = build_run(build, &argv, err);
    }
    return rc;
}

const struct language language_javascript = {
    .name = "JavaScript",
    .extensions = ".js .mjs .cjs",
    .syntax = SYNTAX_TEMPLATES,
    .outline = outline_javascript,
    .is_script = true,
    .import_suffixes = ".js /index.js",
    .add_glue = declare_modules,
    .programs = "node nodejs",
    .package = "nodejs",
    .probe = "-p '`path=${process.execPath}\\nversion=${process.versions.node}`'",
    .read_probe = read_node_probe,
    .system_files = "/usr/share/nodejs",
    .library_starts = "node",
    .environment = "NODE_NO_WARNINGS=1",
    .build = build_javascript,
    .is_noise = is_noise,
    .trial_path = "trial.js",
    .trial_code = "console.log();\n",
};
