#include "harness/languages/build.h"
#include "harness/languages/python/launcher.h"
#include "harness/languages/script.h"

#include <stdlib.h>

/* Compiles each file without running it. */
#define CHECK_SYNTAX                                           \
    "import sys\n"                                             \
    "for path in sys.argv[1:]:\n"                              \
    "    try:\n"                                               \
    "        compile(open(path, 'rb').read(), path, 'exec')\n" \
    "    except (SyntaxError, ValueError) as fault:\n"         \
    "        import traceback\n"                               \
    "        sys.exit(''.join(traceback.format_exception_only(type(fault), fault)))\n"

/* Adds "a.b" as "a/b", and each leading dot after the first as "../". Returns the next index. */
static size_t read_module(struct buf *path, const struct tokens *tokens, size_t at)
{
    for (; token_is(tokens, at, "."); at++)
        buf_add_text(path, path->len ? "../" : "./");
    while (token_is_word(tokens, at) && !token_is(tokens, at, "import")) {
        buf_add(path, token_at(tokens, at++)->text);
        if (!token_is(tokens, at, "."))
            break;
        buf_add_byte(path, '/');
        at++;
    }
    return at;
}

/* Each name after `from a import` may be a module in the package a. */
static void read_import(struct outline *outline, const struct tokens *tokens, size_t at)
{
    struct buf package = {0};

    if (token_is(tokens, at, "from")) {
        at = read_module(&package, tokens, at + 1);
        if (token_is(tokens, at, "import"))
            outline_add_import(outline, buf_span(&package));
        buf_add_byte(&package, '/');
    }
    for (bool more = token_is(tokens, at, "import"); more;) {
        struct buf path = {0};

        buf_add(&path, buf_span(&package));
        at = read_module(&path, tokens, at + 1 + token_is(tokens, at + 1, "("));
        at += token_is(tokens, at, "as") ? 2 : 0;
        more = outline_add_import(outline, buf_span(&path)) && token_is(tokens, at, ",");
        buf_release(&path);
    }
    buf_release(&package);
}

/* `a = 1`, `a: int = 1`, `a, b = 1, 2` and `self.a = 1`, at the start of a statement. */
static void read_assignment(struct outline *outline, const struct tokens *tokens, size_t start)
{
    if (token_is(tokens, start, "self") && token_is(tokens, start + 1, "."))
        start += 2;

    size_t end = start;

    while (token_is(tokens, end + 1, ",") && !token_at(tokens, end + 2)->starts_line)
        end += 2;
    if (!token_is_word(tokens, end) || !token_is(tokens, end + 1, "= :") ||
        token_is(tokens, end, "else try except finally lambda"))
        return;
    for (size_t at = start; at <= end && token_is_word(tokens, at); at += 2)
        strlist_add_span(&outline->defines, token_at(tokens, at)->text);
}

static void outline_python(struct outline *outline, const struct tokens *tokens)
{
    for (size_t at = 0; at < tokens->count; at++) {
        const struct token *token = &tokens->items[at];

        if (token_is(tokens, at, "def class") && token_is_word(tokens, at + 1))
            strlist_add_span(&outline->defines, token[1].text);
        if (token->kind == TOKEN_STRING && span_is(token->text, "__main__") && !outline->main_name)
            outline->main_name = string_copy("__main__");
        if (token->depth || !(token->starts_line || token_is(tokens, at - 1, ";")))
            continue;
        if (token_is(tokens, at, "import from"))
            read_import(outline, tokens, at);
        else
            read_assignment(outline, tokens, at);
    }
    outline->is_test =
        strlist_has(&outline->imports, "unittest") || strlist_has(&outline->imports, "pytest");
}

/* A comment in the first two lines, such as "# coding: latin-1", tells Python how to decode. */
static bool names_own_encoding(struct span file)
{
    for (int number = 1; number <= 2; number++) {
        struct span line = span_trim(span_cut(&file, '\n'));
        struct span rest = span_from_text(line, "coding");

        if (span_starts_with(line, "#") &&
            (span_skip(&rest, "coding:") || span_skip(&rest, "coding=")))
            return !span_is_nocase(span_slice(span_trim(rest), 0, 3), "utf");
    }
    return false;
}

static bool starts_statement(const struct tokens *tokens, size_t at, struct span text)
{
    const char *start = tokens->items[at].text.data;

    return tokens->items[at].starts_line && (start == text.data || start[-1] == '\n') &&
           !token_is(tokens, at, "else elif except finally ) ] }");
}

/* An import may be tried, with a complaint if it fails. A decorator is kept with what follows. */
static size_t defined_name(const struct tokens *tokens, size_t at)
{
    if (token_is(tokens, at, "async"))
        at++;
    else if (token_is(tokens, at, "try") && token_is(tokens, at + 2, "import from") &&
             token_is(tokens, at + 4, "except as . import"))
        at += 2;
    if (token_is(tokens, at + 1, "=") && token_is(tokens, at + 2, "lambda"))
        return at ? at : 1;
    return token_is(tokens, at, "def class import from @") ? at + 1 : 0;
}

static bool talks(const struct tokens *tokens, size_t at)
{
    return token_is(tokens, at, "stdin argv parse_args") ||
           (token_is(tokens, at, "__name__") && token_is(tokens, at + 1, "==")) ||
           (token_is(tokens, at, "input print exit quit getpass") && token_is(tokens, at + 1, "("));
}

static void drive_python(struct sources *sources, const struct named_file *driver, const char *name)
{
    (void)name;
    script_silence(sources, &(struct script_grammar){starts_statement, defined_name, talks});
    sources_add_driver(sources, driver->path, buf_span(&driver->bytes));
}

static void furnish_python(struct program *program, const char *support, const char *from)
{
    surroundings_extend(program, "PYTHONPATH", support);
    if (program->folder)
        surroundings_extend(program, "PYTHONPATH", ".");
    if (from)
        surroundings_extend(program, "PYTHONPATH", from);
}

/* A virtual environment is a link to the real interpreter and a folder of packages. */
static void read_python_probe(struct tool *tool, struct span answer, const char *found)
{
    char *path = span_copy(probe_value(answer, "path="));
    char *prefix = span_copy(probe_value(answer, "prefix="));
    struct span libraries = probe_value(answer, "packages=");

    tool_set(tool, *path ? path : found, probe_value(answer, "version="));
    if (tool->path)
        tool_grant(tool, prefix);
    if (tool->path && libraries.len) {
        tool->libraries = span_copy(libraries);
        strlist_add(&tool->readable, tool->libraries);
    }
    free(path);
    free(prefix);
}

/* A confined Python cannot keep what it compiles, and would compile our hooks for every case. If
 * this fails, it does. */
static void compile_hooks(const struct build *build)
{
    static bool is_done;
    struct launch launch = {.folder = build->program->support, .limits = limits_for_building};
    struct buf unwanted = {0};

    if (is_done)
        return;
    is_done = true;
    strlist_add(&launch.argv, build->tool->path);
    argv_add_words(&launch.argv, "-I -S -c");
    strlist_add(&launch.argv, "import sys; sys.path.insert(0, '.'); "
                              "import playtest_launcher, playtest_prompts");
    process_run(&(struct ending){0}, &unwanted, &launch, &(struct error){0});
    strlist_release(&launch.argv);
    buf_release(&unwanted);
}

static int build_python(struct build *build, struct error *err)
{
    struct program *program = build->program;
    const char *libraries = build->tool->libraries;
    struct strlist argv = {0};

    compile_hooks(build);
    strlist_add(&program->argv, build->tool->path);
    argv_add_words(&program->argv, "-B -s");
    argv_add_path(&program->argv, build->sources->entry);
    if (libraries)
        surroundings_extend(program, "PYTHONPATH", libraries);
    if (build->toolchains->warm)
        python_offer_launcher(program, build->sources);

    strlist_add(&argv, build->tool->path);
    argv_add_words(&argv, "-I -S -B -X utf8 -W ignore -c");
    strlist_add(&argv, CHECK_SYNTAX);
    argv_add_paths(&argv, &build->sources->inputs);
    return build_run(build, &argv, err);
}

static const struct lack lacks[] = {
    {"No module named ",
     "pygame tkinter _tkinter turtle PyQt5 PyQt6 PySide6 kivy arcade pyglet wx customtkinter "
     "pynput keyboard",
     LACK_WINDOW},
    {"library module ", "tkinter _tkinter turtle", LACK_WINDOW},
    {"library module ", "msvcrt winsound winreg", LACK_WINDOWS},
    {"_tkinter.", "TclError", LACK_WINDOW},
    {"No module named ", "msvcrt winsound winreg", LACK_WINDOWS},
    {"No module named ",
     "numpy pandas scipy matplotlib sympy sklearn PIL cv2 requests bs4 flask nltk yaml colorama "
     "termcolor rich tabulate prettytable pyfiglet tqdm click emoji inflect pytz dateutil "
     "playsound pyinputplus cs50",
     "is not installed; install it with pip in a virtual environment, and put that first in PATH"},
    {0},
};

const struct language language_python = {
    .name = "Python",
    .extensions = ".py .pyw",
    .syntax = SYNTAX_HASH_COMMENTS | SYNTAX_TRIPLE_QUOTES,
    .outline = outline_python,
    .names_own_encoding = names_own_encoding,
    .is_script = true,
    .import_suffixes = ".py /__init__.py",
    .builtin_imports = "abc argparse array calendar code collections copy csv dataclasses datetime "
                       "decimal enum fractions functools getpass io itertools json keyword logging "
                       "math numbers operator os pathlib pickle queue random re secrets select "
                       "signal statistics string sys textwrap time token turtle types typing",
    .programs = "python3 python",
    .package = "python3",
    .probe = "-I -c 'import os, sys, sysconfig; print(\"path=\" + sys.executable, \"prefix=\" + "
             "os.path.realpath(sys.base_prefix), \"version=\" + sys.version, \"packages=\" + "
             "sysconfig.get_path(\"purelib\") * (sys.prefix != sys.base_prefix), sep=\"\\n\")'",
    .read_probe = read_python_probe,
    .library_starts = "python",
    /* With a fixed hash seed, a set is in the same order on every run. Unbuffered, a prompt shows
     * before sys.stdin is read, as it does in IDLE and PyCharm. */
    .environment = "PYTHONHASHSEED=0 PYTHONUNBUFFERED=1 PYTHONUTF8=1 PYTHONWARNINGS=ignore",
    .support_files = "harness/languages/python/assets/sitecustomize.py "
                     "harness/languages/python/assets/playtest_launcher.py "
                     "harness/languages/python/assets/playtest_prompts.py "
                     "harness/languages/python/assets/playtest_steer.py",
    .furnish = furnish_python,
    .drive = drive_python,
    .build = build_python,
    .lacks = lacks,
    .trial_path = "trial.py",
    .trial_code = "print()\n",
};
