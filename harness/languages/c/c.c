/* C and C++. */
#include "core/base/number.h"
#include "harness/languages/build.h"
#include "harness/languages/c/memory.h"
#include "harness/languages/c/windows.h"
#include "harness/languages/declarations.h"
#include "harness/os/path.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PRODUCT "playtest-program"
#define TEST_HEADERS                                                                         \
    "check.h gtest.h catch.hpp catch_test_macros.hpp doctest.h unity.h criterion.h CUnit.h " \
    "cmocka.h"

static void read_directive(struct outline *outline, struct span line)
{
    struct tokens tokens = tokens_read(line, 0);
    const struct token *subject = token_at(&tokens, 1);
    struct span rest = line;

    if (token_is(&tokens, 0, "define") && subject->kind == TOKEN_WORD) {
        strlist_add_span(&outline->defines, subject->text);
        outline_add_uses(outline, &tokens);
    } else if (token_is(&tokens, 0, "include") && subject->kind == TOKEN_STRING) {
        outline_add_import(outline, subject->text);
    } else if (token_is(&tokens, 0, "include")) {
        span_cut(&rest, '<');

        char *path = span_copy(span_cut(&rest, '>'));

        outline->is_test |= word_in(span_of(path_name(path)), TEST_HEADERS);
        free(path);
    }
    free(tokens.items);
}

static void offer(struct outline *outline, const struct tokens *tokens, size_t name)
{
    struct span text = token_at(tokens, name)->text;

    if (token_is(tokens, name - 1, "::"))
        strlist_printf(&outline->offers, "%.*s::%.*s", SPAN_ARGS(token_at(tokens, name - 2)->text),
                       SPAN_ARGS(text));
    else if (!span_is(text, "main"))
        strlist_add_span(&outline->offers, text);
    else if (!outline->main_name)
        outline->main_name = span_copy(text);
}

/* Only what lies outside every function and type can be linked with. */
static void outline_c(struct outline *outline, const struct tokens *tokens)
{
    struct definitions found = definitions_find(outline, tokens);
    size_t inner_until = 0;

    for (size_t i = 0; i < found.count; i++) {
        const struct definition *it = &found.items[i];

        if (it->name < inner_until || it->kind == DEFINES_CONSTANT)
            continue;
        if (it->kind != DEFINES_TYPE && !token_is(tokens, it->name - 1, "}") &&
            !definition_has(it, tokens, "static typedef using"))
            offer(outline, tokens, it->name);
        if (it->kind != DEFINES_VARIABLE)
            inner_until = token_at(tokens, it->body)->after;
    }
    for (size_t i = 0; i < tokens->count; i++)
        if (tokens->items[i].kind == TOKEN_DIRECTIVE)
            read_directive(outline, tokens->items[i].text);
    free(found.items);
}

/* at is the token after "exit(". Anything but a number is taken for EXIT_FAILURE. */
static unsigned exit_status_at(const struct tokens *tokens, size_t at)
{
    bool is_negative = token_is(tokens, at, "-");
    uint64_t status;

    if (!number_parse(token_at(tokens, at + is_negative)->text, &status))
        return EXIT_FAILURE;
    return (unsigned char)(is_negative ? 0 - status : status);
}

/* A `void main` ends with whatever its last call left in a register, unless it calls exit(). */
static char *find_own_statuses(const struct sources *sources)
{
    struct buf statuses = {0};
    bool returns_nothing = false;

    for (size_t i = 0; i < sources->code.count; i++) {
        struct tokens tokens =
            tokens_read(buf_span(&sources->code.items[i].bytes), sources->language->syntax);

        for (size_t at = 0; at < tokens.count; at++) {
            returns_nothing |= token_is(&tokens, at, "main") && token_is(&tokens, at - 1, "void");
            if (token_is(&tokens, at, "exit _exit _Exit") && token_is(&tokens, at + 1, "("))
                buf_printf(&statuses, "%u ", exit_status_at(&tokens, at + 2));
        }
        free(tokens.items);
    }
    if (returns_nothing)
        return buf_take(&statuses);
    buf_release(&statuses);
    return NULL;
}

static void drive_c(struct sources *sources, const struct named_file *driver, const char *name)
{
    (void)name;
    for (size_t i = 0; i < sources->code.count; i++) {
        struct buf renamed = {0}, *text = &sources->code.items[i].bytes;

        source_rename(&renamed, buf_span(text), sources->language->syntax, span_of("main"),
                      "student_main");
        buf_release(text);
        *text = renamed;
    }
    sources_add_driver(sources, driver->path, buf_span(&driver->bytes));
}

/* A copy would defeat #pragma once. */
static void write_include(struct buf *out, const char *target)
{
    buf_printf(out, "#include \"%s\"\n", target);
}

static bool is_real_compiler(const char *path)
{
    char start[2];
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool is_script = read(fd, start, sizeof start) == sizeof start && memcmp(start, "#!", 2) == 0;

    close(fd);
    return !is_script && tool_is_trusted(path);
}

/* GCC says by what path it was run, and Clang in which folder. A wrapper that runs a bare name
 * leaves the next real program in PATH. */
static void read_compiler_probe(struct tool *tool, struct span answer, const char *found)
{
    struct span own = probe_value(answer, "COLLECT_GCC=");
    struct span folder = probe_value(answer, "InstalledDir:");
    struct span version = probe_value(answer, folder.len ? "clang version " : "\ngcc version ");
    char *name = span_copy(own), *path;

    if (folder.len)
        path = string_printf("%.*s/clang", SPAN_ARGS(folder));
    else if (span_starts_with(own, "/"))
        path = span_copy(own);
    else
        path = path_search(*name ? name : path_name(found), path_search_list(), is_real_compiler);
    if (path)
        tool_set(tool, path_exists(path) ? path : found, version);
    free(name);
    free(path);
}

/* Newer compilers refuse what older ones only warned of, leave fewer headers included, and check
 * indexes. A variable that was never set should be the same on every run. */
static void add_evening_options(struct strlist *argv, const struct build *build)
{
    bool is_clang = strstr(path_name(build->tool->path), "clang");
    long version = strtol(build->tool->version, NULL, 10);

    if (version >= (is_clang ? 16 : 12))
        strlist_add(argv, "-ftrivial-auto-var-init=zero");
    if (build->sources->language == &language_cpp)
        argv_add_words(argv, is_clang || version < 15
                                 ? "-include cstdint"
                                 : "-include cstdint -D_GLIBCXX_NO_ASSERTIONS -Wno-template-body");
    else if (is_clang)
        argv_add_words(argv,
                       "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion "
                       "-Wno-incompatible-pointer-types -Wno-return-type");
    else if (version >= 14)
        strlist_add(argv, "-fpermissive");
}

/* Without optimising, and with a signed char, a program behaves as it did on a student's laptop.
 * Warnings would only bury the errors. */
static int compile(struct build *build, const char *options, struct error *err)
{
    struct strlist argv = {0};

    strlist_add(&argv, build->tool->path);
    if (build->sources->language == &language_cpp && !strstr(path_name(build->tool->path), "++"))
        strlist_add(&argv, "--driver-mode=g++");
    argv_add_words(&argv, options);
    argv_add_words(&argv, "-w -fsigned-char -fdiagnostics-color=never -pipe -pthread -idirafter .");
    add_evening_options(&argv, build);
    if (file_set_find(&build->sources->glue, WINDOWS_FORCED))
        argv_add_words(&argv, "-include " WINDOWS_FORCED);
    if (build->sources->checks_memory)
        memory_add_options(&argv, build);
    argv_add_paths(&argv, &build->sources->inputs);
    argv_add_words(&argv, "-o " PRODUCT " -lm");
    return build_run(build, &argv, err);
}

/* Code that an older or newer standard accepts was right for its author. If both attempts fail,
 * the first has the better words. */
static int compile_either(struct build *build, const char *usual, const char *other,
                          struct error *err)
{
    strlist_add(&build->program->argv, "./" PRODUCT);
    if ((build->sources->checks_memory && memory_prepare(build, err) != 0) ||
        compile(build, usual, err) != 0)
        return -1;
    if (!build->ending.status)
        return 0;

    struct build again = *build;

    again.output = (struct buf){0};

    int rc = compile(&again, other, err);

    if (rc == 0 && ending_is_clean(again.ending))
        build->ending = again.ending;
    buf_release(&again.output);
    return rc;
}

static int build_c(struct build *build, struct error *err)
{
    return compile_either(build, "-std=gnu11 -fcommon", "-std=gnu2x -fcommon", err);
}

static void furnish_cpp(struct program *program, const char *support, const char *from)
{
    (void)from;
    surroundings_extend(program, "CPLUS_INCLUDE_PATH", support);
}

static int build_cpp(struct build *build, struct error *err)
{
    return compile_either(build, "-std=gnu++17", "-std=gnu++2b", err);
}

#define OWN_COMMANDS \
    "playtest does not link by itself; install it, and set the assignment's build and run"

static const struct lack lacks[] = {
    {"fatal error: ",
     "SDL.h SDL2/ SDL3/ SFML/ raylib.h GL/ GLFW/ graphics.h allegro5/ gtk/ QApplication",
     LACK_WINDOW},
    {"fatal error: ",
     "ncurses.h curses.h boost/ fmt/ nlohmann/ Eigen/ gmp.h sqlite3.h curl/ readline/ cs50.h",
     "is not installed; install its package, or name its files in the assignment's provide"},
    {"fatal error: ", "format print expected generator stacktrace flat_map stdbit.h",
     "this compiler is too old to have; put a newer one first in PATH"},
    {"fatal error: ",
     "mmsystem.h MMSystem.h winsock.h winsock2.h tchar.h direct.h io.h atlstr.h crtdbg.h",
     LACK_WINDOWS},
    {"undefined reference to ", "initscr readline sqlite3_open curl_easy_init", OWN_COMMANDS},
    {"undefined reference to ", WINDOWS_UNSERVED, LACK_WINDOWS},
    {"error: ", WINDOWS_UNSERVED, LACK_WINDOWS},
    {"unknown type name ", WINDOWS_UNSERVED, LACK_WINDOWS},
    {"undeclared identifier ", WINDOWS_UNSERVED, LACK_WINDOWS},
    {0},
};

#define C_FAMILY                                                                               \
    .outline = outline_c, .reads_in_text_mode = true, .write_alias = write_include,            \
    .add_glue = windows_add_headers, .adapt = windows_adapt, .lacks = lacks, .drive = drive_c, \
    .can_check_memory = true, .links_whole_folder = true, .probe = "-v",                       \
    .read_probe = read_compiler_probe, .library_starts = "gcc clang c++"

const struct language language_c = {
    C_FAMILY,
    .name = "C",
    .word_readers = "scanf getchar",
    .extensions = ".c",
    .helpers = ".h",
    .syntax = SYNTAX_DIRECTIVES,
    .programs = "gcc cc clang",
    .package = "build-essential",
    .find_own_statuses = find_own_statuses,
    .build = build_c,
    .trial_path = "trial.c",
    .trial_code = "#include <stdio.h>\nint main(void) { puts(\"\"); }\n",
};

const struct language language_cpp = {
    C_FAMILY,
    .name = "C++",
    .word_readers = "scanf cin",
    .extensions = ".cpp .cc .cxx .c++",
    .helpers = ".h .hpp .hh .hxx .tpp .inl .c",
    .syntax = SYNTAX_DIRECTIVES | SYNTAX_RAW_STRINGS,
    .programs = "g++ c++ clang++",
    .package = "g++",
    .support_files = "harness/languages/c/assets/random",
    .furnish = furnish_cpp,
    .build = build_cpp,
    .trial_path = "trial.cpp",
    .trial_code = "#include <cstdio>\nint main() { delete new int(std::puts(\"\")); }\n",
};
