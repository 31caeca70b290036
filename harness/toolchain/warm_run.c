/* The launcher prints "MARK STATUS" when it starts and whenever the program ends, and then reads a
 * line of MARK and the next case's arguments in hexadecimal. MARK is random, so that a program
 * cannot print it by chance. The limits hold for all the cases together, which is stricter than
 * for each. */
#include "harness/toolchain/warm_run.h"

#include "core/base/mem.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "harness/os/folder.h"
#include "harness/os/scratch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/random.h>

enum {
    COMMAND_MAX_BYTES = 1000,
    CPU_MAX_MS = 1500, /* what an endless loop wastes here */
    MISSES_MAX = 2,
};

struct warm_run {
    const struct program *program;
    const struct limits *limits;
    struct launch launch;
    char *mark, *folder;
    struct terminal *terminal; /* NULL until a JVM is needed */
    bool is_failing;           /* the last case did not match in a new process */
    bool has_missed;           /* the last case was tried here, and did not match */
    int misses;                /* such cases that then matched in a new process */
};

struct warm_run *warm_run_open(const struct program *program, const struct limits *limits,
                               const struct confinement *confinement)
{
    uint64_t secret;

    if (!program->warm_argv.count || getrandom(&secret, sizeof secret, 0) != sizeof secret)
        return NULL;

    struct warm_run *run = mem_alloc(1, sizeof *run);

    *run = (struct warm_run){
        .program = program,
        .limits = limits,
        .launch = {.env = program->env,
                   .readable = program->readable,
                   .limits = *limits,
                   .confinement = confinement},
        .mark = string_printf("%016" PRIx64, secret),
    };
    if (!limits->of[LIMIT_CPU] || limits->of[LIMIT_CPU] > CPU_MAX_MS)
        run->launch.limits.of[LIMIT_CPU] = CPU_MAX_MS;
    strlist_add_all(&run->launch.argv, &program->warm_argv);
    strlist_add(&run->launch.argv, run->mark);
    return run;
}

static void stop(struct warm_run *run)
{
    if (run->terminal) {
        struct capture all;

        terminal_finish(run->terminal, &all);
        screen_release(&all.screen);
    }
    scratch_release(run->folder);
    run->terminal = NULL;
    run->folder = NULL;
}

/* The status that the launcher reports, if that is all of text; otherwise -1. */
static int read_report(const struct warm_run *run, struct span text)
{
    uint64_t status;

    if (!span_skip(&text, run->mark) || !span_skip(&text, " ") || !span_ends_with(text, "\n") ||
        !number_parse(span_slice(text, 0, text.len - 1), &status))
        return -1;
    return (int)(status & 0xff);
}

static bool start(struct warm_run *run)
{
    struct error unused;

    if (scratch_create(&run->folder, &unused) != 0 ||
        folder_copy(run->program->folder, run->folder, &unused) != 0)
        return false;
    run->launch.folder = run->folder;
    return terminal_start(&run->terminal, &run->launch, &unused) == 0 &&
           terminal_await(run->terminal, NULL, &unused) == TERMINAL_WAITING &&
           read_report(run, buf_span(&terminal_screen(run->terminal)->bytes)) == 0;
}

/* False for a case that the launcher cannot carry. An end of input would reach it too. */
static bool write_command(struct buf *out, const struct warm_run *run, const struct strlist *args,
                          const struct screen *script)
{
    bool fits = true;

    buf_add_text(out, run->mark);
    for (size_t i = 0; i < args->count; i++) {
        fits &= utf8_is_valid(span_of(args->items[i]));
        buf_add_byte(out, ' ');
        for (const char *byte = args->items[i]; *byte; byte++)
            buf_printf(out, "%02x", (unsigned char)*byte);
    }
    for (size_t i = 0; i < script->typed_count; i++)
        fits &= !script->typed[i].is_end;
    return fits && out->len <= COMMAND_MAX_BYTES;
}

/* The exit status, or -1 unless the screen went just as the script. */
static int play(struct warm_run *run, struct span command, const struct screen *script)
{
    const struct screen *all = terminal_screen(run->terminal);
    struct error unused;

    terminal_type(run->terminal, command);

    size_t start_at = all->bytes.len, typed_before = all->typed_count;

    if (terminal_follow(run->terminal, script, &unused) != TERMINAL_WAITING)
        return -1;

    struct span shown = span_from(buf_span(&all->bytes), start_at);

    for (size_t i = 0; i < script->typed_count; i++)
        if (all->typed[typed_before + i].at != start_at + script->typed[i].at)
            return -1;
    if (!span_equal(span_slice(shown, 0, script->bytes.len), buf_span(&script->bytes)))
        return -1;
    return read_report(run, span_from(shown, script->bytes.len));
}

static struct screen copy_of(const struct screen *script)
{
    struct screen copy = {0};

    for (size_t i = 0; i < script->typed_count; i++) {
        screen_print(&copy, screen_output_before(script, i));
        screen_type(&copy, screen_typed_line(script, i));
    }
    screen_print(&copy, screen_output_before(script, script->typed_count));
    return copy;
}

bool warm_run_matches(struct capture *out, struct warm_run *run, const struct strlist *args,
                      const struct screen *script)
{
    struct buf command = {0};
    bool is_tried =
        !run->is_failing && run->misses < MISSES_MAX && write_command(&command, run, args, script);
    int status =
        is_tried && (run->terminal || start(run)) ? play(run, buf_span(&command), script) : -1;

    buf_release(&command);
    run->has_missed = is_tried && status < 0;
    if (run->has_missed)
        stop(run);
    if (status < 0)
        return false;
    *out = (struct capture){
        .screen = copy_of(script), .ending.status = status, .limits = *run->limits};
    return true;
}

void warm_run_learn(struct warm_run *run, bool matched)
{
    run->misses += run->has_missed && matched;
    run->is_failing = !matched;
}

void warm_run_close(struct warm_run *run)
{
    if (!run)
        return;
    stop(run);
    strlist_release(&run->launch.argv);
    free(run->mark);
    free(run);
}
