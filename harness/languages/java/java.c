#include "harness/languages/java/java.h"

#include "harness/languages/build.h"
#include "harness/languages/declarations.h"
#include "harness/os/names.h"

#include <stdlib.h>
#include <string.h>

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
    const char *separator = *package ? "." : "";

    buf_add_replacing(&name, span_of(package), "/", ".");
    for (const struct definition *it = found->items; it < method; it++) {
        if (it->kind == DEFINES_TYPE && token_at(tokens, it->body)->after > method->name) {
            buf_printf(&name, "%s%.*s", separator, SPAN_ARGS(token_at(tokens, it->name)->text));
            separator = "$";
        }
    }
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

static void outline_java(struct outline *outline, const struct tokens *tokens)
{
    struct definitions found = definitions_find(outline, tokens);
    const struct definition *start = find_main(&found, tokens);

    outline->package = read_package(tokens);
    if (start)
        outline->main_name = class_of(start, &found, tokens, outline->package);
    for (size_t i = 0; i < found.count; i++) {
        const struct definition *it = &found.items[i];
        const struct token *name = token_at(tokens, it->name);

        if (it->kind != DEFINES_TYPE || name->depth)
            continue;
        strlist_add_span(&outline->offers, name->text);
        if (!outline->file_name && definition_has(it, tokens, "public"))
            outline->file_name = string_printf("%.*s.java", SPAN_ARGS(name->text));
    }
    for (size_t at = 0; at < tokens->count; at++)
        outline->is_test |= token_is(tokens, at, "junit testng") && !tokens->items[at].depth;
    free(found.items);
}

/* The class that a driver means by a name: one that is called so in any letter case, or else the
 * student's main one. Gives the entry's package too. */
static char *find_meant_class(char **package, const struct sources *sources, const char *name)
{
    char *meant = NULL;

    for (size_t i = 0; i < sources->code.count; i++) {
        struct outline outline;

        outline_read(&outline, &language_java, buf_span(&sources->code.items[i].bytes));
        for (size_t k = 0; k < outline.offers.count; k++) {
            const char *offered = outline.offers.items[k];
            bool is_main = i == 0 && (k == 0 || span_is(name_stem(sources->entry), offered));

            if ((name && strcasecmp(offered, name) == 0) ||
                (is_main && (!meant || !name || strcasecmp(meant, name) != 0))) {
                free(meant);
                meant = string_copy(offered);
            }
        }
        if (i == 0)
            *package = string_copy(outline.package);
        outline_release(&outline);
    }
    return meant;
}

/* The driver joins the student's package, on its first line so that the rest keep their numbers. */
static void drive_java(struct sources *sources, const struct named_file *driver, const char *name)
{
    char *package = NULL, *meant = find_meant_class(&package, sources, name);
    char *written = string_copy(name ? name : "");
    struct buf text = {0};

    if (package && *package) {
        buf_add_text(&text, "package ");
        buf_add_replacing(&text, span_of(package), "/", ".");
        buf_add_text(&text, "; ");
    }
    if (*written >= 'a' && *written <= 'z')
        *written = (char)(*written - 'a' + 'A');
    source_rename(&text, buf_span(&driver->bytes), language_java.syntax, span_of(written),
                  meant ? meant : written);
    sources_add_driver(sources, driver->path, buf_span(&text));
    buf_release(&text);
    free(written);
    free(meant);
    free(package);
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
    char *javac = string_printf("%.*s/bin/javac", SPAN_ARGS(jdk));
    char *outer = span_copy(name_without_tail(jdk, span_of("lib/jvm")));

    tool_set(tool, home.len ? javac : found, probe_value(answer, "java.version = "));
    if (tool->path && *outer)
        tool_grant(tool, outer);
    free(javac);
    free(outer);
}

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
    .build = java_build,
    .free_kept = java_free_kept,
    .trial_path = "Trial.java",
    .trial_code = "class Trial {}\n",
};
