/* The launcher prints "MARK STATUS" when it starts and whenever the program ends, and then reads a
 * line of MARK and the next case's arguments in hexadecimal. MARK is random, so that a program
 * cannot print it by chance. The limits hold for all the cases together, which is stricter than
 * for each. */
#include "harness/toolchain/warm_run.h"

#include "core/base/number.h"
#include "core/base/utf8.h"
#include "harness/os/folder.h"
#include "harness/os/scratch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

enum {
    ARGUMENTS_MAX_BYTES = 480,
    CPU_MAX_MS = 1500, /* what an endless loop wastes here */
    MISSES_MAX = 2,
};

void warm_run_close(struct warm_run *run)
{
    if (run->terminal) {
        struct capture all;

        terminal_finish(run->terminal, &all);
        screen_release(&all.screen);
    }
    scratch_release(run->folder);
    strlist_release(&run->launch.argv);
    free(run->mark);
    run->terminal = NULL;
    run->mark = run->folder = NULL;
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

static void describe_launch(struct warm_run *run, const struct warm_case *asked)
{
    int64_t cpu_ms = asked->limits->of[LIMIT_CPU];

    run->launch = (struct launch){
        .env = asked->program->env,
        .folder = run->folder,
        .readable = asked->program->readable,
        .limits = *asked->limits,
        .confinement = asked->confinement,
    };
    run->launch.limits.of[LIMIT_CPU] = cpu_ms && cpu_ms < CPU_MAX_MS ? cpu_ms : CPU_MAX_MS;
    strlist_add_all(&run->launch.argv, &asked->program->warm_argv);
    strlist_add(&run->launch.argv, run->mark);
}

static bool start(struct warm_run *run, const struct warm_case *asked)
{
    struct error unused;
    uint64_t secret;

    if (getrandom(&secret, sizeof secret, 0) != sizeof secret ||
        scratch_create(&run->folder, &unused) != 0 ||
        folder_copy(asked->program->folder, run->folder, &unused) != 0)
        return false;
    run->mark = string_printf("%016" PRIx64, secret);
    describe_launch(run, asked);
    return terminal_start(&run->terminal, &run->launch, &unused) == 0 &&
           terminal_await(run->terminal, NULL, &unused) == TERMINAL_WAITING &&
           read_report(run, buf_span(&terminal_screen(run->terminal)->bytes)) == 0;
}

/* An end of input would reach the launcher too, and a long line would reach it in pieces. */
static bool can_carry(const struct warm_case *asked)
{
    size_t bytes = 0;

    for (size_t i = 0; i < asked->script->typed_count; i++)
        if (asked->script->typed[i].is_end)
            return false;
    for (size_t i = 0; i < asked->args->count; i++) {
        if (!utf8_is_valid(span_of(asked->args->items[i])))
            return false;
        bytes += strlen(asked->args->items[i]) + 1;
    }
    return bytes <= ARGUMENTS_MAX_BYTES;
}

static void type_command(struct warm_run *run, const struct strlist *args)
{
    struct buf line = {0};

    buf_add_text(&line, run->mark);
    for (size_t i = 0; i < args->count; i++) {
        buf_add_byte(&line, ' ');
        for (const char *byte = args->items[i]; *byte; byte++)
            buf_printf(&line, "%02x", (unsigned char)*byte);
    }
    terminal_type(run->terminal, buf_span(&line));
    buf_release(&line);
}

/* The exit status, or -1 unless the screen went just as the script, with no doubt about when to
 * type: results say when there was. */
static int play(struct warm_run *run, const struct strlist *args, const struct screen *script)
{
    const struct screen *all = terminal_screen(run->terminal);
    struct error unused;

    type_command(run, args);

    size_t start_at = all->bytes.len, typed_before = all->typed_count;

    if (terminal_follow(run->terminal, script, &unused) != TERMINAL_WAITING ||
        terminal_has_guessed(run->terminal))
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

bool warm_run_matches(struct capture *out, struct warm_run *run, const struct warm_case *asked)
{
    run->has_missed = false;
    if (!asked->program->warm_argv.count || run->is_failing || run->misses == MISSES_MAX ||
        !can_carry(asked))
        return false;

    int status = run->terminal || start(run, asked) ? play(run, asked->args, asked->script) : -1;

    if (status < 0) {
        run->has_missed = true;
        warm_run_close(run);
        return false;
    }
    *out = (struct capture){
        .screen = copy_of(asked->script), .ending.status = status, .limits = *asked->limits};
    return true;
}

void warm_run_learn(struct warm_run *run, bool matched)
{
    run->misses += run->has_missed && matched;
    run->is_failing = !matched;
}
