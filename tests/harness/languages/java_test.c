#include "harness/languages/java/java.h"
#include "harness/languages/toolchains.h"
#include "harness/run/sandbox/confinement.h"
#include "harness/run/warm.h"
#include "tests/support/class.h"
#include "tests/support/test.h"

#include <signal.h>
#include <stdlib.h>

static struct confinement confinement;
static struct toolchains *toolchains;

static struct program build(const char *members, const char *body)
{
    char *code = string_printf("import java.util.*; import java.io.*; public class A { %s\n"
                               "public static void main(String[] a) throws Exception { %s } }",
                               members, body);
    struct built built = {0};
    struct error err;

    test_file("work/A.java", code);

    struct submission submission = class_read_one(test_path("work"));

    assert_ok(submission_build(&built, &submission, &(struct recipe){0}, toolchains, &err));
    ck_assert_msg(!built.failure, "%s", built.failure);
    sources_release(&built.sources);
    submission_release(&submission);
    free(code);
    return built.program;
}

static const char habits[] =
    "System.out.print(++runs + \"?\"); switch (a[0]) {"
    "case \"exit\": try { System.exit(3 + System.in.read() - 'x'); }"
    "  finally { System.out.print(\"finally\"); }"
    "case \"close\": try (Scanner in = new Scanner(System.in)) { in.next(); }"
    "  try { System.in.read(); } catch (IOException e) { System.out.print(\"closed\"); } break;"
    "case \"leave\": System.out.print((char) System.in.read()); break;"
    "case \"file\": System.in.read();"
    "  System.out.print(new Scanner(new File(\"words.txt\")).next()); break;"
    "case \"early\": break;"
    "case \"hash\": System.in.read(); System.out.print(new Object()); break;"
    "case \"greedy\": while (true) System.in.read();"
    "case \"mute\": System.in.read(); System.out.close(); break;"
    "case \"throw\": System.in.read(); throw new Exception();"
    "default: System.in.read(); System.out.print(a[0] + a.length + a[1].isEmpty()); }";

enum {
    LEFT = -1, /* to a new process */
    WANTED_MORE = -2,
};

/* In turn, for one program. Each prints "1?" and is offered a line "xy", which one that then prints
 * NULL does not take. */
static const struct {
    const char *argument, *then_prints;
    int status;
} turns[] = {
    {"leave", "x", 0},
    {"leave", "x", 0},
    {"close", "closed", 0},
    {"exit", "", 3},
    {"exit", "", 3},
    {"file", "do", 0},
    {"\xc3\xa9 b", "\xc3\xa9 b2true", 0},
    {"early", NULL, 0},
    {"greedy", "", WANTED_MORE},
    {"leave", "x", 0},
    {"mute", "", LEFT},
    {"leave", "x", 0},
    {"throw", "", LEFT},
    {"leave", "x", LEFT},
};

static int play(struct program *program, const char *argument, const char *then_prints)
{
    struct test_case test = {0};
    struct log log = {0};
    struct capture capture = {0};

    strlist_add(&test.setting.args, argument);
    strlist_add(&test.setting.args, "");
    log_print(&log, span_of("1?"));
    log_type(&log, span_of("xy"));
    log_print(&log, span_of(then_prints ? then_prints : ""));
    case_expect(&test, log);
    case_set_limits(&test, &limits_for_running);

    struct run_player player = player_of_case(&test);
    bool was_played = warm_run(&capture, program, &test.setting, &player);

    if (was_played)
        assert_bytes(buf_span(&capture.log.bytes),
                     then_prints ? buf_span(&log.bytes) : span_of("1?"));

    int status = !was_played ? LEFT : capture.wanted_more ? WANTED_MORE : capture.ending.status;

    capture_release(&capture);
    case_release(&test);
    return status;
}

static void check_habits(void)
{
    test_file("work/words.txt", "do");

    struct program program = build("static int runs;", habits);

    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        int status = play(&program, turns[i].argument, turns[i].then_prints);

        ck_assert_msg(status == turns[i].status, "turn %zu gave %d", i, status);
    }
    warm_free(program.warm);
    program.warm = NULL;
    ck_assert_int_eq(play(&program, "hash", ""), LEFT);
    program_release(&program);
}

static const struct {
    const char *members, *body;
    bool is_warm;
} programs[] = {
    {"record P(int x) {} enum E { X }",
     "List<P> l = new ArrayList<>(); l.forEach(p -> System.out.printf(\"%s\", p)); long n = 1L << "
     "40;"
     "switch (E.values()[0]) { case X: new PrintWriter(System.out).flush(); }",
     true},
    {"", "new HashSet<Character>().add('a');", true},
    {"", "new HashSet<A>().add(new A());"},
    {"static class T extends Thread {}", "new T().start();"},
    {"", "new HashSet<int[]>().iterator().next()[0]++;"},
    {"", "System.out.print(new Object().hashCode());"},
    {"", "try { main(a); } catch (StackOverflowError deep) {}"},
    {"", "switch (a[0]) { case \"x\": }", true},
    {"", "new Timer();"},
    {"", "System.setProperty(\"a\", \"b\");"},
    {"", "System.setOut(System.err);"},
    {"", "Locale.setDefault(Locale.FRANCE);"},
    {"", "new PrintWriter(\"score.txt\");"},
    {"", "new FileWriter(\"score.txt\");"},
    {"", "new File(\"words.txt\").delete();"},
    {"", "Runtime.getRuntime().addShutdownHook(null);"},
    {"", "System.console().readLine();"},
    {"", "System.out.write('a');"},
    {"", "A.class.getClassLoader();"},
    {"static class L extends ArrayList<A> {}", "new L().parallelStream();"},
};

static void check_what_may_share_a_jvm(void)
{
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        struct program program = build(programs[i].members, programs[i].body);

        ck_assert_msg((program.launcher.argv.count > 0) == programs[i].is_warm, "%s",
                      programs[i].body);
        program_release(&program);
    }
}

static void check_the_compiler_forgets_and_recovers(void)
{
    struct warm_compiler *compiler = toolchains->tools[0].kept;
    struct file_set uses_a = {0}, classes = {0};
    struct buf words = {0};

    file_set_add(&uses_a, "B.java", span_of("class B { A a; }"));
    ck_assert(warm_compile(&classes, &words, compiler, &uses_a) && !classes.count);
    ck_assert(span_has(buf_span(&words), "B.java:1: error: cannot find symbol"));
    kill(compiler->process.keeper, SIGTERM);
    ck_assert(!warm_compile(&classes, &words, compiler, &uses_a));
    ck_assert(!compiler->folder && !compiler->is_unusable);
    file_set_release(&uses_a);
    buf_release(&words);
}

/* One test, since starting the compiler is most of the cost. */
TEST(a_warm_jvm_behaves_as_a_new_one_or_stands_aside)
{
    struct error err;

    assert_ok(probe_confinement(&confinement, &err));
    assert_ok(toolchains_open(&toolchains, &confinement, true, &err));
    check_habits();
    check_what_may_share_a_jvm();
    check_the_compiler_forgets_and_recovers();
    toolchains_close(toolchains);
}

/* No file holds a class of its own name. */
static const struct {
    const char *path, *code, *failure;
} misnamed[] = {
    {"work/Random.java",
     "import java.util.*; class A { public static void main(String[] a) { new Random(); } }", ""},
    {"work/Random.java",
     "class A { sun.misc.Unsafe u; public static void main(String[] a) { new Random(); } }",
     "Random.java:1: error: cannot find symbol"},
    {"work/-a.java", "class A { B b; public static void main(String[] a) {} }",
     "./-a.java:1: error: cannot find symbol"},
};

static char *failure_of_work(bool warm)
{
    struct submission submission = class_read_one(test_path("work"));
    struct built built = {0};
    struct error err;

    assert_ok(toolchains_open(&toolchains, NULL, warm, &err));
    assert_ok(submission_build(&built, &submission, &(struct recipe){0}, toolchains, &err));

    char *failure = string_copy(built.failure ? built.failure : "");

    built_release(&built);
    submission_release(&submission);
    toolchains_close(toolchains);
    return failure;
}

TEST_EACH(a_new_javac_sees_only_what_the_kept_one_does, misnamed)
{
    test_file(misnamed[_i].path, misnamed[_i].code);

    char *warm = failure_of_work(true), *cold = failure_of_work(false);
    struct span lines = span_of(cold);

    ck_assert_str_eq(warm, cold);
    ck_assert_msg(span_is(span_cut(&lines, '\n'), misnamed[_i].failure), "%s", cold);
    free(warm);
    free(cold);
}

TEST(a_compiler_that_answers_nonsense_is_given_up)
{
    struct warm_compiler compiler = {.launch.limits = limits_for_building};
    struct file_set none = {0};

    strlist_add(&compiler.launch.argv, "pwd");
    ck_assert(!warm_compile(&none, &(struct buf){0}, &compiler, &none) && compiler.is_unusable);
    warm_compiler_release(&compiler);
}

TEST(a_cut_or_random_class_file_is_refused)
{
    const struct span whole = BYTES("\xca\xfe\xba\xbe\0\0\0\x3d\0\x03\x01\0\x01"
                                    "A\x07\0\x01");

    for (size_t round = 0; round < 2000; round++) {
        struct file_set classes = {0};

        file_set_add(&classes, "A.class", span_slice(whole, 0, round <= whole.len ? round : 8));
        if (round > whole.len) {
            buf_add(&classes.items[0].bytes, BYTES("\0\x04\x0a\0\x02\0\x03"));
            test_random_bytes(&classes.items[0].bytes, "\x01\x02\x07\x0c", 20);
        }
        ck_assert(classes_leave_no_trace(&classes, NULL) == (round == whole.len));
        file_set_release(&classes);
    }
}
