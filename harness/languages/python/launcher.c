#include "harness/languages/python/launcher.h"

#include "harness/languages/build.h"

#include <stdlib.h>
#include <string.h>

/* Loading these does the same whenever it is done. */
#define PRELOADABLE                                                                     \
    "argparse bisect calendar collections copy csv dataclasses datetime decimal enum "  \
    "fractions functools getpass heapq itertools json math operator pathlib random re " \
    "string textwrap typing"

/* A forked process has another id, other counts, other addresses for its objects, the launcher's
 * frames below its own, and a shorter end. */
#define REVEALING_NAMES                                                                  \
    "getpid getppid getrusage getrefcount gc tracemalloc ctypes RecursionError inspect " \
    "_getframe print_stack format_stack extract_stack orig_argv __del__"

/* Keys that a program leaves unread would go to the launcher. */
#define KEY_READERS "termios tty curses msvcrt"

/* Each import moves a steered clock on by some microseconds, which would show in a seed. */
#define FINE_CLOCKS                                                                           \
    "time_ns perf_counter perf_counter_ns monotonic monotonic_ns process_time clock_gettime " \
    "timeit logging uuid1"
#define REVEALING_CALLS "id hash time now utcnow today"
#define TELLTALE " at 0x"

struct survey {
    struct strlist modules;
    bool reveals;
    bool has_class, has_set; /* together, an order that may follow addresses */
};

static bool opens_set(const struct tokens *tokens, size_t at)
{
    if (!token_is(tokens, at, "{") || token_is(tokens, at + 1, "}"))
        return false;
    for (size_t i = at + 1; i < tokens->count && i < tokens->items[at].after;
         i = tokens->items[i].after)
        if (token_is(tokens, i, ":"))
            return false;
    return true;
}

static bool reveals(const struct tokens *tokens, size_t at)
{
    return token_is(tokens, at, REVEALING_NAMES " " KEY_READERS " " FINE_CLOCKS) ||
           (token_is(tokens, at, REVEALING_CALLS) && token_is(tokens, at + 1, "( as"));
}

/* An f-string holds code. */
static bool string_reveals(struct span text)
{
    struct tokens tokens = tokens_read(span_from_text(text, "{"), 0);
    bool found = false;

    for (size_t at = 0; at < tokens.count; at++)
        found |= reveals(&tokens, at);
    free(tokens.items);
    return found;
}

static void survey_file(struct survey *survey, struct span text)
{
    struct tokens tokens = tokens_read(text, language_python.syntax);
    struct outline outline;

    for (size_t at = 0; at < tokens.count; at++) {
        survey->reveals |= tokens.items[at].kind == TOKEN_STRING
                               ? string_reveals(tokens.items[at].text)
                               : reveals(&tokens, at);
        survey->has_class |= token_is(&tokens, at, "class");
        survey->has_set |= token_is(&tokens, at, "set frozenset") || opens_set(&tokens, at);
    }
    outline_read(&outline, &language_python, text);
    strlist_add_all(&survey->modules, &outline.imports);
    outline_release(&outline);
    free(tokens.items);
}

static void add_arguments(struct strlist *argv, const struct strlist *hooks,
                          const struct strlist *modules)
{
    struct buf words = {0};

    for (size_t i = 0; i < hooks->count; i++)
        buf_printf(&words, "%.*s ", (int)strcspn(hooks->items[i], "="), hooks->items[i]);
    strlist_adopt(argv, buf_take(&words));
    for (size_t i = 0; i < modules->count; i++)
        if (word_in(span_of(modules->items[i]), PRELOADABLE))
            buf_printf(&words, "%s ", modules->items[i]);
    strlist_adopt(argv, buf_take(&words));
}

void python_offer_launcher(struct program *program, const struct sources *sources)
{
    struct launcher *launcher = &program->launcher;
    struct survey survey = {0};

    for (size_t i = 0; i < sources->code.count; i++)
        survey_file(&survey, buf_span(&sources->code.items[i].bytes));
    for (size_t i = 0; i < sources->glue.count; i++)
        survey_file(&survey, buf_span(&sources->glue.items[i].bytes));
    if (!survey.reveals && !(survey.has_class && survey.has_set)) {
        *launcher = (struct launcher){.telltale = TELLTALE, .forks = true};
        for (size_t i = 0; i + 1 < program->argv.count; i++)
            strlist_add(&launcher->argv, program->argv.items[i]);
        argv_add_words(&launcher->argv, "-Xlauncher -c __import__('playtest_launcher').serve()");
        add_arguments(&launcher->argv, &program->hooks, &survey.modules);
        argv_add_path(&launcher->argv, sources->entry);
    }
    strlist_release(&survey.modules);
}
