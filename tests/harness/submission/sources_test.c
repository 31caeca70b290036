#include "harness/os/file.h"
#include "harness/submission/litter.h"
#include "harness/submission/units.h"
#include "tests/support/class.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define HANGMAN "public class Hangman { void main(String[] a) {} }"
#define PACKAGED "package a.b; public class Hangman { void main(String[] a) {} }"

static void hand_in(const char *name, const char *text)
{
    char *path = string_printf("work/%s", name);

    test_file(path, text);
    free(path);
}

/* Notes count as repairs here. */
static struct sources choose(const char *path, const struct recipe *recipe)
{
    struct submission submission = class_read_one(path);
    struct sources sources;

    sources_choose(&sources, &submission.files, recipe, false);
    for (size_t i = 0; i < submission.notes.count; i++)
        if (!strstr(submission.notes.items[i], "is a document"))
            repairs_add(&sources.repairs, "%s", submission.notes.items[i]);
    submission_release(&submission);
    return sources;
}

static struct sources find(const char *path)
{
    return choose(path, &(struct recipe){.program_name = "hangman"});
}

static void assert_paths(const struct file_set *set, const char *expected)
{
    struct buf paths = {0};

    for (size_t i = 0; i < set->count; i++)
        buf_printf(&paths, "%s%s", i ? " " : "", set->items[i].path);
    ck_assert_str_eq(buf_text(&paths), expected ? expected : "");
    buf_release(&paths);
}

static void assert_repair(const struct sources *sources, const char *part)
{
    struct buf repairs = {0};

    strlist_join(&repairs, &sources->repairs, "\n");
    if (part)
        assert_contains(buf_text(&repairs), part);
    else
        ck_assert_str_eq(buf_text(&repairs), "");
    buf_release(&repairs);
}

static const struct {
    const char *files[12]; /* names and texts in turn */
    const char *code;      /* the entry comes first */
    const char *repair;    /* NULL for none at all */
    const char *data, *glue;
} layouts[] = {
    {{"lab copy/Hangman.java", HANGMAN, "__MACOSX/x/Hangman.java", HANGMAN, "lab copy/._H.java", "",
      "lab copy/package.bluej", "", "lab copy/report.pdf", ""},
     "Hangman.java"},
    {{"src/main/java/a/b/Hangman.java", PACKAGED, "pom.xml", ""},
     "a/b/Hangman.java",
     NULL,
     "pom.xml"},
    {{"Hangman.java", PACKAGED}, "a/b/Hangman.java", "was moved to a/b"},
    {{"Hangman-1.java", HANGMAN}, "Hangman.java", "Hangman-1.java was renamed Hangman.java"},
    {{"HANGMAN.JAVA.txt", HANGMAN}, "Hangman.java", "HANGMAN.JAVA.txt was renamed"},
    {{"Hangman.java", HANGMAN, "Hangman.class", "", "bin/A.class", ""},
     "Hangman.java",
     "2 compiled files"},
    {{"hangman.c", "int main() {}", "a.out", "\177ELF"}, "hangman.c", "a.out is a compiled file"},
    {{"src/Hangman.java", HANGMAN, "src/module-info.java", "module m {}"},
     "Hangman.java",
     "module-info.java is not used"},
    {{"Hangman.java", HANGMAN, "A.java",
      "import org.junit.Test; class A { void main(String[] a) {} }"},
     "Hangman.java",
     "A.java is a test"},
    {{"Hangman.java", HANGMAN, "Hangman2.java",
      "public class Hangman { void main(String[] a) { unfinished"},
     "Hangman.java",
     "Hangman2.java could also be the program, but Hangman.java was chosen"},
    {{"oldVersion/Hangman.java", HANGMAN, "Game.java", "class Game { void main(String[] a) {} }"},
     "Game.java",
     "Game.java was chosen"},
    {{"Main.java", "class Main { void main(String[] a) {} }", "Try2.java", HANGMAN},
     "Hangman.java",
     "Try2.java was chosen"},
    {{"Hangman.java", "public class Hangman { Word w; }", "Driver.java",
      "class Driver { void main(String[] a) { new Hangman(); } }", "Word.java", "class Word {}",
      "Word2.java", "class Word { oops"},
     "Driver.java Hangman.java Word.java",
     "Word2.java is not used"},
    {{"src/app/Go.java",
      "package app; import util.*; class Go { void main(String[] a) { Art.f(); } }",
      "src/util/Art.java", "package util; public class Art {}", "src/other/Art.java",
      "package other; public class Art {}"},
     "app/Go.java util/Art.java",
     "src/other/Art.java is not used"},
    {{"Game.java", "class Game {}", "doc/script.js", "var a;"}, "Game.java", "script.js is not"},
    {{"src/Hangman.java",
      "class Hangman { void main(String[] a) { f(\"Words.txt\", \"in\\\\a.txt\"); } }",
      "src/words.txt", "", "in/a.txt", ""},
     "Hangman.java",
     "src/words.txt was copied to Words.txt",
     "in/a.txt src/words.txt Words.txt in\\a.txt words.txt"},
    {{"src/main.c", "#include \"Draw.h\"\nint main() { draw(); }", "include/draw.h", "void draw();",
      "src/art.c", "void draw() {}", "src/art_old.c", "void draw() {", "src/try.c",
      "void draw() {} int main() {}"},
     "src/main.c include/draw.h src/art.c",
     "asks for Draw.h",
     NULL,
     "src/Draw.h"},
    {{"hangman.cpp", "#include \"b.h\"\nint main() {}", "b.h", "struct B {};", "b.cpp",
      "bool operator<(B, B) {}", "check.cpp", "#include <gtest/gtest.h>\nint main() {}"},
     "hangman.cpp b.cpp b.h",
     "check.cpp is a test"},
    {{"hangman.py", "def play(): pass", "run.py", "from hangman import play\nplay()", "test_it.py",
      "import unittest, run"},
     "run.py hangman.py",
     "test_it.py is a test",
     "test_it.py"},
    {{"HANGMAN.PY", "import words as w, random", "Words-1.py", "a = 1", "Random.py", "b = 1"},
     "HANGMAN.py Words-1.py",
     "asks for words",
     "HANGMAN.PY Random.py",
     "words.py"},
    {{"p/game/main.py", "from game import (art)", "p/game/art.py", "from . import ink",
      "p/game/ink.py", "a = 1", "p/venv/pyvenv.cfg", "", "p/venv/hangman.py", "a = 1"},
     "game/main.py game/art.py game/ink.py"},
    {{"index.js", "require('./Lib')", "lib.js", "exports.a = 1", "node_modules/p/hangman.js", "a",
      "a.js", "test('a', () => {})"},
     "index.js lib.js",
     "a.js is a test",
     "a.js node_modules/p/hangman.js",
     "Lib.js"},
    {{"hangman.js", "import a from 'fs'", "package.json", "{}"},
     "hangman.js",
     NULL,
     NULL,
     "package.json"},
};

TEST_EACH(the_program_is_found_in_any_layout, layouts)
{
    for (const char *const *file = layouts[_i].files; *file; file += 2)
        hand_in(file[0], file[1]);

    struct sources sources = find(test_path("work"));

    assert_paths(&sources.code, layouts[_i].code);
    assert_paths(&sources.data, layouts[_i].data);
    assert_paths(&sources.glue, layouts[_i].glue);
    assert_repair(&sources, layouts[_i].repair);
    ck_assert_str_eq(sources.entry, sources.code.items[0].path);
    sources_release(&sources);
}

static const struct {
    struct span saved;
    const char *cleaned, *repair;
} encodings[] = {
    {BYTES_INIT("\xef\xbb\xbfx='\xc3\xa9'\n"), "x='\xc3\xa9'\n", "BOM"},
    {BYTES_INIT("x=1\r\ny=2\r\n"), "x=1\ny=2\n", "line ends"},
    {BYTES_INIT("x='\xe9'\n"), "x='\xc3\xa9'\n", "Latin-1"},
    {BYTES_INIT("\xff\xfex\0=\0\x31\0"), "x=1", "UTF-16"},
    {BYTES_INIT("# coding: utf-8\nx='\xe9'"), "# coding: utf-8\nx='\xc3\xa9'", "Latin-1"},
    {BYTES_INIT("# coding=latin-1\nx='\xe9'"), "# coding=latin-1\nx='\xe9'", NULL},
};

TEST_EACH(one_file_is_a_submission_however_it_was_saved, encodings)
{
    struct error err;

    hand_in("classmate.py", "z = 1");
    assert_ok(file_create(test_path("work/a.py"), encodings[_i].saved, &err));

    struct sources sources = find(test_path("work/a.py"));

    assert_bytes(buf_span(&sources.code.items[0].bytes), span_of(encodings[_i].cleaned));
    assert_repair(&sources, encodings[_i].repair);
    ck_assert_str_eq(sources.language->name, "Python");
    ck_assert(sources_define(&sources, "x") && !sources_define(&sources, "z"));
    sources_release(&sources);
}

TEST(only_c_needs_the_line_ends_of_its_data_changed)
{
    test_file("c/a.c", "int main() {}");
    test_file("c/words.txt", "a\r\n");
    test_file("js/a.js", "a");
    test_file("js/words.txt", "a\r\n");

    struct sources c = find(test_path("c")), js = find(test_path("js"));

    assert_bytes(buf_span(&file_set_find(&c.data, "words.txt")->bytes), BYTES("a\n"));
    assert_bytes(buf_span(&file_set_find(&js.data, "words.txt")->bytes), BYTES("a\r\n"));
    assert_repair(&c, "words.txt had its CR LF");
    sources_release(&c);
    sources_release(&js);
}

TEST(links_pipes_and_huge_files_are_left_out)
{
    hand_in("a.py", "print(1)");
    hand_in("film.dat", "");
    hand_in("1/2/3/4/5/6/7/8/9/0/1/2/3/4/5/6/7/8/9/0/1/2/3/4/5/far.txt", "");
    ck_assert(symlink(test_file("key/hangman.py", "secret"), test_path("work/hangman.py")) == 0);
    ck_assert(symlink(test_path("key"), test_path("work/folder")) == 0);
    ck_assert(mkfifo(test_path("work/main.py"), 0600) == 0);
    ck_assert(truncate(test_path("work/film.dat"), DATA_MAX_BYTES + 1) == 0);

    struct sources sources = find(test_path("work"));

    assert_paths(&sources.code, "a.py");
    assert_paths(&sources.data, "");
    assert_repair(&sources, "hangman.py is a link");
    assert_repair(&sources, "folder is a link");
    assert_repair(&sources, "main.py is not an ordinary file");
    assert_repair(&sources, "film.dat is too large");
    assert_repair(&sources, "lies too deep");
    sources_release(&sources);
}

static const struct {
    const char *before, *after;
    int count;
    const char *problem, *repair;
} crowds[] = {
    {"", ".docx", 7, "C#), only 0.docx, 1.docx, 2.docx, 3.docx, 4.docx and 2 more"},
    {"", ".h", CODE_MAX_FILES + 1, "more than 300 source files"},
    {"", "", DATA_MAX_FILES + 1, "no source file", "over 3000 data files"},
    {"node_modules/", ".js", LIBRARY_MAX_FILES + 1, "no source file", "too many files"},
    {"", ".py", REPAIRS_MAX + 9, NULL, "further repairs are not listed"},
};

TEST_EACH(too_much_or_nothing_is_a_problem_and_not_an_error, crowds)
{
    for (int i = 0; i < crowds[_i].count; i++) {
        char *name = string_printf("%s%d%s", crowds[_i].before, i, crowds[_i].after);

        hand_in(name, "a");
        free(name);
    }

    struct sources sources = find(test_path("work"));

    ck_assert(!sources.problem == !crowds[_i].problem);
    if (sources.problem)
        assert_contains(sources.problem, crowds[_i].problem);
    assert_repair(&sources, crowds[_i].repair);
    ck_assert_uint_le(sources.repairs.count, REPAIRS_MAX);
    sources_release(&sources);
}

TEST(the_text_files_of_an_unknown_language_are_its_code)
{
    struct recipe recipe = {0};

    hand_in("lab/main.sh", "x=1\r\n");
    hand_in("lab/in/picture.png", "\x89PNG");
    strlist_add(&recipe.run, "sh");

    struct sources sources = choose(test_path("work"), &recipe);

    assert_paths(&sources.code, "main.sh");
    assert_paths(&sources.data, "in/picture.png");
    assert_bytes(buf_span(&sources.code.items[0].bytes), BYTES("x=1\n"));
    ck_assert(!sources.language && !sources_define(&sources, "x"));
    sources_release(&sources);
    strlist_release(&recipe.run);
}

TEST(a_missing_submission_is_bad_input)
{
    struct roster roster;
    struct error err;

    assert_fails(roster_open_one(&roster, test_path("none"), &err), "No such file");
}
