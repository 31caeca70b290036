#include "harness/languages/build.h"
#include "harness/languages/script.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <stdlib.h>

#define HOOKS "playtest-steer.cjs"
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

/* Without a semicolon, a line goes on the last unless that ended in a value and this starts with a
 * word. */
static bool starts_statement(const struct tokens *tokens, size_t at, struct span text)
{
    bool follows_value =
        token_at(tokens, at - 1)->kind != TOKEN_SIGN || token_is(tokens, at - 1, ") ] } + -");
    bool follows_condition = token_is(tokens, at - 1, "else do");

    (void)text;
    for (size_t open = at; token_is(tokens, at - 1, ")") && open-- > 0;) {
        if (!tokens->items[open].depth && token_is(tokens, open, "(")) {
            follows_condition = token_is(tokens, open - 1, "if for while");
            break;
        }
    }
    if (token_is(tokens, at, "else catch finally ) ] }") ||
        (token_is(tokens, at, "while") && token_is(tokens, at - 1, "}") &&
         !token_is(tokens, token_at(tokens, at + 1)->after, "{")))
        return false;
    return at == 0 || token_is(tokens, at - 1, ";") ||
           (tokens->items[at].starts_line && follows_value && !follows_condition &&
            (token_is_word(tokens, at) ||
             (token_is(tokens, at, "(") && token_is(tokens, at - 1, "}"))));
}

static bool starts_function(const struct tokens *tokens, size_t at)
{
    at += token_is(tokens, at, "async");
    return token_is(tokens, at, "function class") ||
           token_is(tokens, token_at(tokens, at)->after, "=>");
}

static size_t defined_name(const struct tokens *tokens, size_t at)
{
    size_t name = at;

    while (token_is(tokens, name, "export default async const let var"))
        name++;
    if (token_is(tokens, name, "function class import"))
        return name + 1 + token_is(tokens, name + 1, "*");
    while (token_is(tokens, name + 1, "."))
        name += 2;
    return token_is(tokens, name + 1, "=") &&
                   (starts_function(tokens, name + 2) || token_is(tokens, name, "exports"))
               ? name + !name
               : 0;
}

static bool talks(const struct tokens *tokens, size_t at)
{
    struct span argument = token_at(tokens, at + 2)->text;

    return token_is(tokens, at, "console process createInterface") ||
           (token_is(tokens, at, "prompt question") && token_is(tokens, at + 1, "(")) ||
           (token_is(tokens, at, "readFileSync readSync") && word_in(argument, "0 /dev/stdin"));
}

/* A first-year program seldom exports anything. */
static void export_everything(struct named_file *file)
{
    bool is_module = style_of(buf_span(&file->bytes)) == STYLE_MODULE ||
                     span_ends_with(span_of(file->path), ".mjs");
    struct tokens tokens = tokens_read(buf_span(&file->bytes), language_javascript.syntax);
    struct strlist names = {0}, exported = {0};

    for (size_t at = 0, listed_until = 0; at < tokens.count; at++) {
        size_t before = at - 2 - token_is(&tokens, at - 2, "async");

        if (token_is(&tokens, at, "{") && token_is(&tokens, at - 1, "export"))
            listed_until = tokens.items[at].after;
        if (at < listed_until)
            strlist_add_span(&exported, tokens.items[at].text);
        if (!tokens.items[at].depth && token_is_word(&tokens, at) &&
            token_is(&tokens, at - 1, "function class const let var") &&
            !token_is(&tokens, before, "= export"))
            strlist_add_span(&names, tokens.items[at].text);
    }
    free(tokens.items);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];

        if (is_module && !strlist_has(&exported, name))
            buf_printf(&file->bytes, "\n;export { %s };", name);
        if (!is_module)
            buf_printf(&file->bytes, "\n;if (!('%s' in module.exports)) module.exports.%s = %s;",
                       name, name, name);
        strlist_add(&exported, name);
    }
    strlist_release(&names);
    strlist_release(&exported);
}

static void export_from_all(struct file_set *files)
{
    for (size_t i = 0; i < files->count; i++)
        if (language_of(name_extension(files->items[i].path)))
            export_everything(&files->items[i]);
}

/* The driver's extension says which kind it is, whatever package.json says of the student's files.
 */
static void drive_javascript(struct sources *sources, const struct named_file *driver,
                             const char *name)
{
    bool is_module = style_of(buf_span(&driver->bytes)) == STYLE_MODULE;
    const char *path =
        PATH_PRINTF("%.*s.%cjs", SPAN_ARGS(name_stem(driver->path)), is_module ? 'm' : 'c');

    (void)name;
    script_silence(sources, &(struct script_grammar){starts_statement, defined_name, talks});
    export_from_all(&sources->code);
    export_from_all(&sources->glue);
    sources_add_driver(sources, path, buf_span(&driver->bytes));
}

static void furnish_javascript(struct program *program, const char *support, const char *from)
{
    char *option = string_printf("--require \"%s/" HOOKS "\"", support);

    (void)from;
    surroundings_hook(program, "NODE_OPTIONS", " ", option);
    free(option);
}

/* The inner workings of Node, which follow its every syntax error. */
static bool is_noise(struct span line)
{
    return span_starts_with(line, "Node.js v") ||
           (span_starts_with(line, "    at ") && span_has(line, "node:"));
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
    strlist_add(&build->program->argv, "--v8-pool-size=1"); /* fewer threads to start and watch */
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

#define PACKAGES                                                                          \
    "prompt-sync readline-sync inquirer @inquirer/ prompts prompt enquirer chalk colors " \
    "cli-color kleur picocolors figlet lodash axios random-words keypress"
#define PROVIDE_IT                                                                             \
    "is not installed; run npm install for it in the assignment's folder, and set \"provide: " \
    "node_modules\""

static const struct lack lacks[] = {
    {"Cannot find module ", PACKAGES, PROVIDE_IT},
    {"Cannot find package ", PACKAGES, PROVIDE_IT},
    {"ReferenceError: ", "document window alert prompt confirm localStorage",
     "exists only in a web page, and playtest runs only console programs; mark this by hand"},
    {0},
};

const struct language language_javascript = {
    .name = "JavaScript",
    .extensions = ".js .mjs .cjs",
    .syntax = SYNTAX_TEMPLATES,
    .outline = outline_javascript,
    .is_script = true,
    .import_suffixes = ".js /index.js",
    .add_glue = declare_modules,
    .drive = drive_javascript,
    .programs = "node nodejs",
    .package = "nodejs",
    .probe = "-p '`path=${process.execPath}\\nversion=${process.versions.node}`'",
    .read_probe = read_node_probe,
    .system_files = "/usr/share/nodejs",
    .library_starts = "node",
    .environment = "NODE_NO_WARNINGS=1",
    .support_files = "harness/languages/javascript/assets/" HOOKS,
    .furnish = furnish_javascript,
    .draws_fractions = true,
    .build = build_javascript,
    .is_noise = is_noise,
    .lacks = lacks,
    .trial_path = "trial.js",
    .trial_code = "console.log();\n",
};
