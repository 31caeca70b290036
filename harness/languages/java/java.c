#include "harness/languages/java/java.h"

#include "harness/languages/declarations.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <stdlib.h>

#define NEEDS_NEWER "needs a newer Java; put JDK 25 or later first in PATH"

static char *read_package(const struct tokens *tokens)
{
    struct buf folder = {0};
    size_t at = 0;

    for (bool more = token_is(tokens, 0, "package"); more && token_is_word(tokens, at + 1);
         more = token_is(tokens, at += 2, "."))
        buf_printf(&folder, "%s%.*s", at ? "/" : "", SPAN_ARGS(tokens->items[at + 1].text));
    return buf_take(&folder);
}

static bool is_main(const struct definition *it, const struct tokens *tokens)
{
    return it->kind == DEFINES_FUNCTION && token_is(tokens, it->name, "main") &&
           token_is(tokens, it->name - 1, "void");
}

/* The binary name of the class that holds a method: "lab.Outer$Inner". */
static char *class_of(const struct definition *method, const struct definitions *found,
                      const struct tokens *tokens, const char *package)
{
    struct buf name = {0};

    buf_add_replacing(&name, span_of(package), "/", ".");
    definition_add_types(&name, method, found, tokens, "$");
    return buf_take(&name);
}

/* The main of the public class, else the first. One that takes String[] beats one that does not. */
static const struct definition *find_main(const struct definitions *found,
                                          const struct tokens *tokens)
{
    const struct definition *best = NULL;
    int best_score = 0;
    bool is_in_public = false;

    for (size_t i = 0; i < found->count; i++) {
        const struct definition *it = &found->items[i];

        if (it->kind == DEFINES_TYPE && !token_at(tokens, it->name)->depth)
            is_in_public = definition_has(it, tokens, "public");

        int score = 1 + 4 * !token_is(tokens, it->name + 2, ")") + 2 * is_in_public +
                    (token_at(tokens, it->name)->depth == 1);

        if (is_main(it, tokens) && score > best_score) {
            best = it;
            best_score = score;
        }
    }
    return best;
}

/* A main outside any class, and not merely because a brace is out of place. */
static bool is_compact(const struct definition *start, const struct tokens *tokens)
{
    size_t opened = 0, closed = 0;

    for (size_t at = 0; at < tokens->count; at++) {
        opened += token_is(tokens, at, "{");
        closed += token_is(tokens, at, "}");
    }
    return !token_at(tokens, start->name)->depth && opened == closed;
}

static void outline_java(struct outline *outline, const struct tokens *tokens)
{
    struct definitions found = definitions_find(outline, tokens);
    const struct definition *start = find_main(&found, tokens);

    outline->package = read_package(tokens);
    if (start)
        outline->main_name = class_of(start, &found, tokens, outline->package);
    outline->is_named_by_file = start && is_compact(start, tokens);
    for (size_t i = 0; i < found.count; i++) {
        const struct definition *it = &found.items[i];
        const struct token *name = token_at(tokens, it->name);

        if (it->kind != DEFINES_TYPE || name->depth)
            continue;
        strlist_add_span(&outline->offers, name->text);
        if (!outline->is_named_by_file && !outline->file_name &&
            definition_has(it, tokens, "public"))
            outline->file_name = string_printf("%.*s.java", SPAN_ARGS(name->text));
    }
    for (size_t at = 0; at < tokens->count; at++)
        outline->is_test |= token_is(tokens, at, "junit testng") && !tokens->items[at].depth;
    free(found.items);
}

/* The driver joins the package of the student's entry and imports the others, all on its first line
 * so that the rest keep their numbers. */
static void drive_java(struct sources *sources, const struct named_file *driver, const char *name)
{
    struct strlist seen = {0};
    struct buf text = {0};

    for (size_t i = 0; i < sources->code.count; i++) {
        struct tokens tokens =
            tokens_read(buf_span(&sources->code.items[i].bytes), language_java.syntax);
        char *package = read_package(&tokens);

        if (*package && !strlist_has(&seen, package)) {
            buf_add_text(&text, i ? "import " : "package ");
            buf_add_replacing(&text, span_of(package), "/", ".");
            buf_add_text(&text, i ? ".*; " : "; ");
        }
        strlist_adopt(&seen, package);
        free(tokens.items);
    }
    sources_name_class(&text, sources, buf_span(&driver->bytes), name);
    sources_add_driver(sources, driver->path, buf_span(&text));
    buf_release(&text);
    strlist_release(&seen);
}

/* `java Main` looks for its classes in the current folder. */
static void furnish_java(struct program *program, const char *support, const char *from)
{
    (void)support;
    if (from) {
        surroundings_extend(program, "CLASSPATH", from);
        surroundings_extend(program, "CLASSPATH", ".");
    }
}

/* Conda's JDK, in lib/jvm, uses the libraries around it. */
static void read_java_probe(struct tool *tool, struct span answer, const char *found)
{
    struct span home = probe_value(answer, "java.home = ");
    struct span jdk = name_without_tail(home, span_of("jre"));
    const char *javac = PATH_PRINTF("%.*s/bin/javac", SPAN_ARGS(jdk));
    char *outer = span_copy(name_without_tail(jdk, span_of("lib/jvm")));

    tool_set(tool, home.len ? javac : found, probe_value(answer, "java.version = "));
    if (tool->path && *outer)
        tool_grant(tool, outer);
    free(outer);
}

/* An older compiler takes a compact source file for nonsense. */
static int build_java(struct build *build, struct error *err)
{
    const struct named_file *entry = file_set_find(&build->sources->code, build->sources->entry);
    struct outline outline = {0};

    if (java_build(build, err) != 0)
        return -1;
    if (entry && build->ending.status && strtol(build->tool->version, NULL, 10) < 25)
        outline_read(&outline, &language_java, buf_span(&entry->bytes));

    bool is_too_new = outline.is_named_by_file;

    outline_release(&outline);
    return is_too_new ? error_system(err, "the program's main is in no class, which " NEEDS_NEWER)
                      : 0;
}

static const struct lack lacks[] = {
    {"error: package ", "javafx. processing. acm.",
     "is not in this JDK; put one that has it first in PATH, or name its .jar in the assignment's "
     "provide"},
    {"error: package ",
     "com.google. org.apache. org.json com.fasterxml. com.opencsv lombok org.jetbrains. "
     "org.fusesource. org.jline. org.slf4j edu.princeton.",
     "is not installed; name its .jar in the assignment's provide"},
    {"symbol:   variable ", "IO", NEEDS_NEWER},
    {"(use ", "--enable-preview", NEEDS_NEWER},
    {"java.awt.", "HeadlessException", LACK_WINDOW},
    {0},
};

const struct language language_java = {
    .name = "Java",
    .word_readers = "nextInt nextDouble next() System.in.read",
    .extensions = ".java",
    .syntax = SYNTAX_TRIPLE_QUOTES,
    .outline = outline_java,
    .source_folders = "src/main/java",
    .drive = drive_java,
    .furnish = furnish_java,
    .programs = "javac",
    .runner = "java",
    .package = "default-jdk-headless",
    .probe = "-J-XshowSettings:properties -J-version",
    .read_probe = read_java_probe,
    .system_files = "/usr/share/java /usr/share/javazi-1.8 /etc/java /etc/java*jdk*",
    .installed_parts = "conf jre jmods release",
    .add_runner_options = java_add_runner_options,
    .build = build_java,
    .lacks = lacks,
    .free_kept = java_free_kept,
    .trial_path = "Trial.java",
    .trial_code = "class Trial {}\n",
};
