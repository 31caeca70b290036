#include "core/base/mem.h"
#include "harness/languages/java/java.h"
#include "harness/os/asset.h"
#include "harness/os/names.h"

#include <stdlib.h>
#include <string.h>

/* The same text everywhere. How deep a recursion can go depends on which of its frames the JIT has
 * made smaller, so the stack is far deeper than a course needs. */
#define RUNNER_OPTIONS                                                               \
    "-Xss16m -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 " \
    "-Duser.language=en -Duser.country=US"
#define COLLECTOR "-XX:+UseSerialGC"

/* A quick start, in which the archive of classes is not moved; few threads; and a heap that grows
 * only with need. */
#define JVM_OPTIONS                                                                                \
    "-XX:TieredStopAtLevel=1 -XX:CICompilerCount=1 -XX:-UsePerfData -Xshare:auto -Xms32m -Xmx3g "  \
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 " \
    "-Duser.home=. -Djava.io.tmpdir=. -Djava.awt.headless=true " COLLECTOR " " RUNNER_OPTIONS

/* One case is over before compiling most of its methods would pay. */
#define ONE_CASE_OPTIONS "-XX:CompileThresholdScaling=10"

/* With a small heap, javac spends much of its time collecting garbage. Its own classes need no
 * verifying. */
#define COMPILER_OPTIONS "-Xms192m -XX:-BytecodeVerificationRemote"

/* Identity hashes would carry one case's doings into the next, so in the launcher all are 1. A
 * program that prints one, as in "Card@1", gives itself away and gets a new JVM. */
#define LAUNCHER_OPTIONS "-XX:+UnlockExperimentalVMOptions -XX:hashCode=2"
#define TELLTALE "@1"

/* No annotation processors, which are code. Strings are joined as before Java 9, since the newer
 * way makes every run generate classes first. Only a new javac would read the symbol file, and warn
 * of internal classes. */
#define JAVAC_OPTIONS "-proc:none -nowarn -Xmaxerrs 10 -XDstringConcat=inline -XDignore.symbol.file"

static void add_jvm(struct strlist *argv, const struct tool *tool)
{
    strlist_adopt(argv, tool_program(tool, language_java.runner));
    argv_add_words(argv, JVM_OPTIONS);
}

static bool chooses_collector(const char *options)
{
    return options && strstr(options, "-XX:+Use") && strstr(options, "GC");
}

/* Identity hashes, and so the order of some tables, follow the collector. Two cannot be chosen. */
void java_add_runner_options(struct strlist *argv, const struct strlist *command)
{
    bool is_chosen = chooses_collector(getenv("JAVA_TOOL_OPTIONS")) ||
                     chooses_collector(getenv("JDK_JAVA_OPTIONS")) ||
                     chooses_collector(getenv("_JAVA_OPTIONS"));

    for (size_t i = 0; i < command->count; i++)
        is_chosen |= chooses_collector(command->items[i]) || *command->items[i] == '@';
    argv_add_words(argv, is_chosen ? RUNNER_OPTIONS : RUNNER_OPTIONS " " COLLECTOR);
}

/* A main outside any class, which Java 25 allows, belongs to a class named after its file. */
static void add_main_class(struct strlist *argv, const struct sources *sources)
{
    if (sources->main_name && *sources->main_name)
        strlist_add(argv, sources->main_name);
    else
        strlist_add_span(argv, name_stem(sources->entry));
}

static void add_class_path(struct strlist *argv, const struct sources *sources)
{
    struct buf path = {0};

    buf_add_byte(&path, '.');
    for (size_t i = 0; i < sources->libraries.count; i++)
        if (name_has_extension(sources->libraries.items[i], "jar"))
            buf_printf(&path, ":%s", sources->libraries.items[i]);
    strlist_add(argv, "-cp");
    strlist_adopt(argv, buf_take(&path));
}

/* Whether the program's folder holds code that javac is not handed, which only a new one finds. */
static bool has_other_code(const struct sources *sources)
{
    for (size_t i = 0; i < sources->data.count; i++) {
        const char *path = sources->data.items[i].path;

        if (name_has_extension(path, "class java") ||
            (name_has_extension(path, "jar") && strlist_has(&sources->libraries, path)))
            return true;
    }
    return false;
}

static int compile_cold(struct build *build, struct error *err)
{
    struct strlist argv = {0};

    strlist_add(&argv, build->tool->path);
    for (struct span rest = span_of(JVM_OPTIONS " " COMPILER_OPTIONS); rest.len;) {
        struct span option = span_cut(&rest, ' ');

        strlist_printf(&argv, "-J%.*s", SPAN_ARGS(option));
    }
    argv_add_words(&argv, JAVAC_OPTIONS " -encoding UTF-8 -d .");
    /* Or it would look for the class Random in a Random.java that holds another, and complain. */
    if (!has_other_code(build->sources))
        argv_add_words(&argv, "-sourcepath " BUILD_TEMPORARY);
    add_class_path(&argv, build->sources);
    argv_add_paths(&argv, &build->sources->inputs);
    return build_run(build, &argv, err);
}

/* Run from its source, the compiler has already compiled something when it is first asked. */
static struct warm_compiler *kept_compiler(const struct build *build)
{
    struct warm_compiler *compiler = build->tool->kept;

    if (!compiler) {
        build->tool->kept = compiler = mem_alloc(1, sizeof *compiler);
        add_jvm(&compiler->launch.argv, build->tool);
        argv_add_words(&compiler->launch.argv, COMPILER_OPTIONS " Compiler.java " JAVAC_OPTIONS);
        strlist_add_all(&compiler->launch.readable, &build->program->readable);
        compiler->launch.limits = build->limits;
        compiler->launch.confinement = build->toolchains->confinement;
    }
    return compiler;
}

/* Whether a new javac would say the same. */
static bool is_plain_refusal(const struct build *build)
{
    return span_has(buf_span(&build->output), ": error: ") &&
           !limits_passed(&build->limits, LIMIT_OUTPUT, (int64_t)build->output.len);
}

/* False if a new javac must be asked. The files go in its order, which is that of the errors. */
static bool compile_warm(struct file_set *classes, struct build *build)
{
    const struct sources *sources = build->sources;
    struct file_set inputs = {0};
    struct strlist names = {0};

    argv_add_paths(&names, &sources->inputs);
    for (size_t i = 0; i < sources->inputs.count; i++) {
        const struct named_file *file = file_set_find(&sources->code, sources->inputs.items[i]);

        file = file ? file : file_set_find(&sources->glue, sources->inputs.items[i]);
        file_set_add(&inputs, names.items[i], buf_span(&file->bytes));
    }

    bool has_answer = warm_compile(classes, &build->output, kept_compiler(build), &inputs);

    file_set_release(&inputs);
    strlist_release(&names);
    build->ending.status = !classes->count;
    return has_answer && (classes->count || is_plain_refusal(build));
}

void java_free_kept(void *compiler)
{
    warm_compiler_release(compiler);
    free(compiler);
}

/* Answers with the folder of the launcher's classes, or with nothing. */
static int build_launcher(struct buf *answer, struct toolchains *toolchains, struct task task,
                          struct error *err)
{
    struct file_set source = {0}, classes = {0};
    struct buf words = {0};
    struct tool *tool;
    int rc = toolchains_find(&tool, toolchains, task.language, err);

    file_set_add(&source, "Launcher.java",
                 asset_find("harness/languages/java/assets/Launcher.java"));
    if (rc == 0 && warm_compile(&classes, &words, tool->kept, &source) && classes.count) {
        buf_printf(answer, "%s/%s-classes", toolchains->folder, task.language->name);
        rc = file_set_write(&classes, buf_text(answer), err);
    }
    buf_release(&words);
    file_set_release(&source);
    file_set_release(&classes);
    return rc;
}

static int offer_launcher(struct build *build, struct error *err)
{
    struct program *program = build->program;
    struct buf folder = {0};
    int rc = toolchains_once(&folder, build->toolchains,
                             (struct task){"launcher", &language_java, .run = build_launcher}, err);

    if (rc == 0 && folder.len) {
        add_jvm(&program->launcher.argv, build->tool);
        argv_add_words(&program->launcher.argv, LAUNCHER_OPTIONS " -cp");
        program->launcher.telltale = TELLTALE;
        strlist_add(&program->launcher.argv, buf_text(&folder));
        strlist_add(&program->launcher.argv, "playtest.Launcher");
        add_main_class(&program->launcher.argv, build->sources);
        strlist_add(&program->readable, buf_text(&folder));
    }
    buf_release(&folder);
    return rc;
}

int java_build(struct build *build, struct error *err)
{
    struct program *program = build->program;
    struct file_set classes = {0};
    int rc = 0;

    if (build->sources->main_name) {
        add_jvm(&program->argv, build->tool);
        argv_add_words(&program->argv, ONE_CASE_OPTIONS);
        add_class_path(&program->argv, build->sources);
        add_main_class(&program->argv, build->sources);
    }

    const char *driver = file_set_find(&build->sources->glue, build->sources->entry)
                             ? build->sources->main_name
                             : NULL;

    if (!build->toolchains->warm || has_other_code(build->sources) ||
        !compile_warm(&classes, build))
        rc = compile_cold(build, err);
    else if (classes.count && (rc = file_set_write(&classes, program->folder, err)) == 0 &&
             program->argv.count && classes_leave_no_trace(&classes, driver))
        rc = offer_launcher(build, err);
    file_set_release(&classes);
    return rc;
}
