#include "core/base/words.h"
#include "harness/languages/program.h"
#include "harness/languages/toolchains.h"
#include "harness/os/file.h"
#include "harness/run/sandbox/confinement.h"
#include "harness/run/sandbox/process.h"
#include "tests/support/class.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct confinement confinement;
static struct toolchains *toolchains;

static void open_toolchains(void)
{
    struct error err;

    toolchains_close(toolchains);
    assert_ok(probe_confinement(&confinement, &err));
    assert_ok(toolchains_open(&toolchains, &confinement, false, &err));
}

static void run(struct buf *out, const struct program *program)
{
    struct launch launch = {program->argv,     program->env,       program->folder,
                            program->readable, limits_for_running, &confinement};
    struct ending ending;
    struct error err;

    assert_ok(process_run(&ending, out, &launch, &err));
}

/* What the program prints, "build: " and its failure, or "error: " and ours. */
static void assert_outcome(const struct recipe *recipe, const char *expected)
{
    struct submission submission = class_read_one(test_path("work"));
    struct built built = {0};
    struct buf outcome = {0};
    struct error err;

    if (submission_build(&built, &submission, recipe, toolchains, &err) != 0)
        buf_printf(&outcome, "error: %s", err.text);
    else if (built.failure)
        buf_printf(&outcome, "build: %s", built.failure);
    else
        run(&outcome, &built.program);
    for (struct span rest = span_of(expected); rest.len;) {
        char *part = span_copy(span_cut(&rest, '*'));

        assert_contains(buf_text(&outcome), part);
        free(part);
    }
    if (built.failure)
        ck_assert_msg(!strstr(built.failure, "playtest-"), "%s", built.failure);
    ck_assert_uint_lt(outcome.len, 20000);
    buf_release(&outcome);
    built_release(&built);
    submission_release(&submission);
}

static const struct {
    const char *files[8]; /* names and texts in turn */
    const char *outcome;  /* parts of it, with '*' between them */
    const char *build, *run;
} builds[] = {
    {{"work/-a.c",
      ("#include <math.h>\n#include <stdio.h>\n#include \"inc\\N.h\"\n#include \"inc/n.h\"\n"
       "#include \"more.c\"\nint main(int c) { printf(\"got %g\", cbrt(n * c) + more); }"),
      "work/inc/n.h", "#pragma once\nint n = 8;", "work/more.c", "int more = 1;"},
     "got 3"},
    {{"work/a.cpp", "#include <cstdio>\nconsteval int f() { return 4; }\n"
                    "int main() { std::printf(\"got %d\", f()); }"},
     "got 4"},
    /* Files that nothing names: an operator, an overload, an object that announces itself. */
    {{"work/a.cpp",
      ("#include <cstdio>\nenum E { X }; int operator+(E, E);\nint main() { std::printf(\"got "
       "%d\", "
       "X + X); }"),
      "work/plus.cpp", "enum E { X }; int operator+(E, E) { return 5; }"},
     "got 5"},
    {{"work/a.cpp",
      ("#include <cstdio>\nint f(int), f(char);\nint main() { std::printf(\"got %d\", f(1) + "
       "f('a')); }"),
      "work/b.cpp", "int f(int) { return 1; }", "work/c.cpp", "int f(char) { return 5; }"},
     "got 6"},
    {{"work/a.cpp", "int main() {}", "work/b.cpp",
      "#include <cstdio>\nstatic int n = std::puts(\"got here\");"},
     "got here"},
    {{"work/a.c", "#include <stdio.h>\nint main() { puts(\"got on\"); }", "work/idea.c",
      "int f( {"},
     "got on"},
    {{"work/a.cpp", "enum E { X }; int operator+(E, E);\nint main() { return X + X; }",
      "work/plus.cpp", "enum E { X }; int operator+(E, E) { return 5 }"},
     "build: plus.cpp"},
    {{"work/a.c", "int lost(void);\nint main() { return lost(); }"}, "build: *lost"},
    {{"work/a.c", "int f() { return 0; }"}, "build: no main was found in a.c"},
    {{"work/a.c", "#define A 1 +; 1 +; 1 +; 1 +; 1 +;\nint main() { A A A A A A A A }"},
     "build: a.c*more lines)"},
    {{"work/a.py", "import Art\nprint(Art.x)", "work/art.py", "x = '\xe9'", "work/b_old.py", "("},
     "\xc3\xa9\n"},
    {{"work/a.py", "import art", "work/art.py", "x = ("}, "build: *art.py\", line 1*SyntaxError"},
    {{"work/a.js", "import {x} from './Art.js'; console.log(x)", "work/art.js",
      "export const x = 'module'"},
     "module\n"},
    {{"work/a.js", "require('./art')", "work/art.js", "let = = 1"}, "build: art.js:1*SyntaxError"},
    {{"work/a.py", "# to come"}, "build: a.py holds no code"},
    {{"work/notes.docx", ""}, "build: no source file was found"},
    {{"work/lab/a.c", "#include <stdio.h>\nint main() { puts(WORD); }"},
     "given\n",
     "cc '-DWORD=\"given\"' a.c -o game",
     "./game"},
    {{"work/a.py", "import sys; print(sys.argv[1])"}, "first\n", NULL, "python3 a.py first"},
    {{"work/go.sh", "#!/bin/sh\r\necho shell\r\n"}, "shell\n", NULL, "./go.sh"},
    {{"work/a.txt", ""}, "build: the assignment runs ./game, but", "/bin/true", "./game"},
    {{"work/a.txt", ""}, "build: the build ended with status 1", "false", "./game"},
    {{"work/a.txt", ""}, "build: the build printed more than", "yes", "./game"},
    {{"work/a.txt", ""}, "error: *killed by signal 9", "sh -c 'kill -9 $$'", "./game"},
    {{"work/a.txt", ""}, "error: *no-such-tool, which is not installed", "no-such-tool", "./game"},
    {{"work/a.txt", ""}, "error: *give it a run command", "true"},
};

TEST_EACH(a_submission_runs_or_says_whose_fault_it_is, builds)
{
    struct recipe recipe = {0};
    struct error err;

    for (const char *const *file = builds[_i].files; *file; file += 2)
        test_file(file[0], file[1]);
    assert_ok(words_split(&recipe.build, span_of(builds[_i].build ? builds[_i].build : ""), &err));
    assert_ok(words_split(&recipe.run, span_of(builds[_i].run ? builds[_i].run : ""), &err));
    open_toolchains();
    assert_outcome(&recipe, builds[_i].outcome);
    toolchains_close(toolchains);
    strlist_release(&recipe.build);
    strlist_release(&recipe.run);
}

static void install(const char *name, const char *script)
{
    char *text = string_printf("#!/bin/sh\n%s\n", script);

    ck_assert(chmod(test_file(name, text), 0755) == 0);
    free(text);
}

#define SAYS_GCC "[ \"$1\" = -v ] && printf 'COLLECT_GCC=%s\\ngcc version 1.0\\n' \"$0\" && exit\n"

static const struct {
    const char *gcc, *outcome;
} compilers[] = {
    {NULL, "error: C needs gcc, which is not in PATH; install the package build-essential"},
    {"echo no version is set; exit 1", "error: *no version is set*build-essential"},
    {SAYS_GCC "echo stdio.h is missing; exit 1", "error: *cannot build even*stdio.h is missing"},
    {SAYS_GCC "echo 'as: No space left on device'; exit 1", "error: the disk filled up"},
};

TEST_EACH(a_missing_or_broken_compiler_is_never_the_students_fault, compilers)
{
    test_file("work/a.c", "int main() {}");
    open_toolchains();
    if (compilers[_i].gcc)
        install("tools/bin/gcc", compilers[_i].gcc);
    setenv("PATH", test_path("tools/bin"), 1);
    assert_outcome(&(struct recipe){0}, compilers[_i].outcome);
    toolchains_close(toolchains);
}

static char *real_path(const struct language *language)
{
    struct tool *tool;
    struct error err;

    open_toolchains();
    assert_ok(toolchains_find(&tool, toolchains, language, &err));
    return string_copy(tool->path);
}

TEST(a_shim_is_asked_once_and_then_bypassed)
{
    char *real = real_path(&language_python);
    char *shim = string_printf("echo >>'%s'; exec '%s' \"$@\"", test_path("calls"), real);
    struct strlist command = {0};
    struct program program;
    struct stat calls;
    struct error err;

    install("home/bin/python3", shim);
    test_file("work/a.py", "print('ran')");
    setenv("PATH", test_path("home/bin"), 1);
    open_toolchains();
    assert_outcome(&(struct recipe){0}, "ran\n");
    tool_release(&toolchains->tools[3]); /* as in another worker */
    strlist_add(&command, "python3");
    assert_ok(program_of_command(&program, &command, toolchains, LODGING_HERE, &err));
    ck_assert_str_eq(program.argv.items[0], real);
    ck_assert(stat(test_path("calls"), &calls) == 0 && calls.st_size == 1);
    toolchains_close(toolchains);
    strlist_release(&command);
    program_release(&program);
    free(real);
    free(shim);
}

TEST(a_compiler_cache_and_a_relative_folder_are_passed_over)
{
    char *real = real_path(&language_c);
    char *search = string_printf(".:%s:%s", test_path("cache"), getenv("PATH"));

    install("gcc", SAYS_GCC);
    install("cache/ccache", SAYS_GCC);
    ck_assert(symlink("ccache", test_path("cache/gcc")) == 0 && chdir(test_path("")) == 0);
    setenv("PATH", search, 1);

    char *found = real_path(&language_c);

    ck_assert_str_eq(found, real);
    toolchains_close(toolchains);
    free(found);
    free(search);
    free(real);
}

static const struct {
    const struct language *language;
    const char *program, *granted;
} installations[] = {
    {&language_javascript, "home/bin/node", "home/bin/node home/lib/libnode.so"},
    {&language_python, "home/.local/bin/python",
     "home/.local/bin/python home/.local/lib/python3.12"},
    {&language_javascript, "home/.nvm/v1/bin/node",
     "home/.nvm/v1/bin/node home/.nvm/v1/bin home/.nvm/v1/lib"},
};

TEST_EACH(a_toolchain_in_the_home_folder_opens_nothing_else, installations)
{
    static const char *const others[] = {
        "home/grades.csv",      "home/bin/solution",     "home/lib/libnode.so",
        "home/lib/answers.txt", "home/.local/share/key", "home/.local/lib/python3.12/os.py",
        "home/.nvm/v1/lib/a",   "home/.nvm/v1/notes.txt"};
    struct tool tool = {.language = installations[_i].language};
    struct buf joined = {0}, granted = {0};

    for (size_t i = 0; i < COUNT_OF(others); i++)
        test_file(others[i], "");
    setenv("HOME", test_path("home"), 1);
    tool_set(&tool, test_file(installations[_i].program, ""), span_of("1.0 (more)"));
    strlist_join(&joined, &tool.readable, " ");
    buf_add_replacing(&granted, buf_span(&joined), test_path(""), "");
    ck_assert_str_eq(buf_text(&granted), installations[_i].granted);
    ck_assert_str_eq(tool.version, "1.0");
    buf_release(&joined);
    buf_release(&granted);
    tool_release(&tool);
}

TEST(a_built_programs_source_is_the_one_beside_it)
{
    const char *program = test_path("program");
    struct error err;

    assert_ok(file_create(program, BYTES("\0main.c\0"), &err));
    test_file("class/amy/main.c", "void main() { exit(3); }");
    ck_assert_int_eq(chdir(test_path("")), 0);

    char *statuses = program_find_own_statuses(program);

    ck_assert_str_eq(statuses, "3 ");
    free(statuses);
    test_file("class/bo/main.c", "int main(void) { return 6; }");
    ck_assert_ptr_null(program_find_own_statuses(program));
    test_file("ain.c", "void main() { exit(5); }");
    test_file("main.c", "void main() { exit(4); }");
    statuses = program_find_own_statuses(program);
    ck_assert_str_eq(statuses, "4 ");
    free(statuses);
}
