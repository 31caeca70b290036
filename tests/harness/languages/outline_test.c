#include "harness/languages/language.h"
#include "tests/support/test.h"

static const struct {
    const struct language *language;
    const char *code;
    const char *defined; /* every name, in the order found */
} outlines[] = {
    {&language_java,
     "// int a;\n/* void b() {} */ class A { String s = \"int c = 1;\"; char q = '\"'; }", "A s q"},
    {&language_java,
     "class A { static final int MAX = 7, MIN = f(1, x); Map<String, List<int[]>> m;\n"
     "@Deprecated(since = \"1\") private static char[] display(char[] p) throws E { return p; } }",
     "A MAX MIN m display"},
    {&language_java,
     "import a.b; class A { void f() { display(x); o.MAX = 1; if (equivalent(a)) { return MAX; }\n"
     "while (a < MAX) { new Thing() { }; } y = a ? b : c * MAX; } abstract void g(); }",
     "A f"},
    {&language_java,
     "enum E { X, Y(1) }\nrecord R(int a) {}\n@interface N {}\n"
     "non-sealed class B<T> extends A implements I { String t = \"\"\"\nint u;\n\"\"\"; }",
     "E X Y R N B t"},
    {&language_c,
     "#define MAX 7 /* two\nlines int a; */\nvoid display(void);\nextern int b;\nstruct s;\n"
     "#if 0\n#ifdef X\n#endif\nint c;\n#else\nint d;\n#endif\nstatic const char *e[] = {0}, *f;",
     "d e f MAX"},
    {&language_c,
     "typedef struct { int x; } point;\nenum { ONE = 1, TWO };\nstruct s *make(void) { }\n"
     "main() { int n = 1'000; }",
     "x point ONE TWO make main n"},
    {&language_cpp,
     "class B { public: void display() const { cout << MAX; } };\nB::B() : a(1), b(2) {}\n"
     "const int MIN(7);\nstd::vector<int> v{1};\nauto r = R\"x(\"; int no; )x\";\n"
     "using namespace std;",
     "B display B MIN v r"},
    {&language_csharp,
     "using No = System.Text; namespace N { [Serializable] public class A<T> where T : B {\n"
     "#region int no;\nstring s = @\"\\\"\"; int no;\"; public string? Name { get; set; }\n"
     "[Obsolete] static int[,] Grid() => null; public int Size => 1;\n"
     "static (int, int) Pair() { foreach (var x in y) { ok ? Use(1) : Use(2); } } }\n"
     "record R(int X); enum E { One } }",
     "No A s Name Grid Size Pair R E One"},
    {&language_python,
     "# def a(): pass\n'''\nb = 1\n'''\nclass C:\n  def display(self, no=1):\n    self.n = 0\n"
     "MAX: int = 7\nx, y = f(\n  z=1)\nif q == 1:\n  equivalent()\nelse:\n  w += 1\n",
     "C display n MAX x y"},
    {&language_javascript,
     "// let a\nconst r = /[/]'let b/, MAX = 7;\nlet t = `let c`;\nfunction display() {}\n"
     "class K { equivalent(s) { if (s) { use(s / 2); } o.no = 1; } }\nexports.e = { key: 1 };",
     "r MAX t display K equivalent e key"},
};

TEST_EACH(only_definitions_count, outlines)
{
    struct outline outline;
    struct buf names = {0};

    outline_read(&outline, outlines[_i].language, span_of(outlines[_i].code));
    strlist_join(&names, &outline.defines, " ");
    ck_assert_str_eq(buf_text(&names), outlines[_i].defined);
    buf_release(&names);
    outline_release(&outline);
}

static const struct {
    const char *code, *main_class;
} mains[] = {
    {"package a.b; class H { static public void main(String... a) {} }", "a.b.H"},
    {"class X { void f() {} } class O { static class I { static void main(String[] a) {} } }",
     "O$I"},
    {"class X { static void main(String[] a) {} } public class H { static void main(String[] a) {} "
     "}",
     "H"},
    {"void main() {}", ""},
    {"class H { int main() {} void f() { main(null); } /* void main(String[] a) {} */ }", NULL},
};

TEST_EACH(the_main_class_is_named_as_the_jvm_needs, mains)
{
    struct outline outline;

    outline_read(&outline, &language_java, span_of(mains[_i].code));
    ck_assert_pstr_eq(outline.main_name, mains[_i].main_class);
    outline_release(&outline);
}

/* Whatever is said to be defined must be a word of the text. */
TEST_LOOP(any_text_can_be_outlined, 5)
{
    static const char *const pieces[] = {
        "class ",  "enum ",    "int ", "main", "a ",       "import ", "from ", "void ", "#", "if 0",
        "define ", "include ", "(",    ")",    "{",        "}",       "[",     "]",     "<", ">",
        ",",       ";",        "=",    "::",   ".",        "@",       "\n",    "\"",    "'", "/",
        "*",       "`",        "R\"",  "\\",   "package ", "require", "self"};

    for (int round = 0; round < 2000; round++) {
        struct buf text = {0};
        struct outline outline;

        for (size_t left = test_random(30); left; left--)
            buf_add_text(&text, pieces[test_random(COUNT_OF(pieces))]);
        test_random_bytes(&text, "a(", 2);
        outline_read(&outline, language_at((size_t)_i), buf_span(&text));
        for (size_t i = 0; i < outline.defines.count; i++)
            ck_assert_msg(outline_uses(&outline, span_of(outline.defines.items[i])), "%s",
                          buf_text(&text));
        outline_release(&outline);
        buf_release(&text);
    }
}
