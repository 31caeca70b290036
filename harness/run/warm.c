/* The launcher prints "MARK STATUS" when it starts and whenever the program ends. A line of MARK
 * and arguments in hexadecimal starts a case, even while the last one still reads, and is answered
 * with "MARK". MARK is random, so that a program cannot print it by chance. The limits hold for all
 * the cases together, which is stricter than for each. */
#include "harness/run/warm.h"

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
    CASES_MAX = 60, /* in one JVM, since each is played deeper on its stack */
};

void warm_run_close(struct warm_run *run)
{
    if (run->terminal) {
        struct capture all;

        terminal_finish(run->terminal, &all);
        log_release(&all.log);
    }
    scratch_release(run->folder);
    strlist_release(&run->launch.argv);
    free(run->mark);
    run->terminal = NULL;
    run->cases = 0;
    run->mark = run->folder = NULL;
}

/* If output ends in the launcher's report, drops that and returns its status; otherwise -1. */
static int take_report(const struct warm_run *run, struct span *output)
{
    size_t at = span_find(*output, span_of(run->mark));
    struct span report = span_from(*output, at);
    uint64_t status;

    if (!span_skip(&report, run->mark) || !span_skip(&report, " ") ||
        !span_ends_with(report, "\n") ||
        !number_parse(span_slice(report, 0, report.len - 1), &status))
        return -1;
    output->len = at;
    return (int)(status & 0xff);
}

/* Gives the output up to the next wait for input. False if there is none, or if there is doubt
 * about when to type: results say when there was. */
static bool await_output(struct warm_run *run, struct span *output)
{
    const struct log *all = terminal_screen(run->terminal);
    struct error unused;

    if (terminal_await(run->terminal, NULL, &unused) != TERMINAL_WAITING ||
        terminal_has_guessed(run->terminal))
        return false;
    *output = log_output_before(all, all->typed_count);
    return true;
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
    struct span output;
    uint64_t secret;

    if (getrandom(&secret, sizeof secret, 0) != sizeof secret ||
        scratch_create(&run->folder, &unused) != 0 ||
        folder_copy(asked->program->folder, run->folder, &unused) != 0)
        return false;
    run->mark = string_printf("%016" PRIx64, secret);
    describe_launch(run, asked);
    if (terminal_start(&run->terminal, &run->launch, &unused) != 0 || !await_output(run, &output))
        return false;
    terminal_trust_reader(run->terminal);
    return take_report(run, &output) == 0 && output.len == 0;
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

static bool play(struct capture *out, struct warm_run *run, const struct warm_case *asked)
{
    struct span output;

    type_command(run, asked->args);
    if (!await_output(run, &output) || !span_skip(&output, run->mark) || !span_skip(&output, "\n"))
        return false;
    for (size_t i = 0;; i++) {
        int status = take_report(run, &output);

        log_print(&out->log, output);
        if (status >= 0 || i == asked->script->typed_count) {
            out->wanted_more = status < 0;
            out->ending.status = out->wanted_more ? 0 : status;
            return true;
        }
        log_type(&out->log, log_typed_line(asked->script, i));
        terminal_type(run->terminal, log_typed_line(asked->script, i));
        if (!await_output(run, &output))
            return false;
    }
}

bool warm_run_play(struct capture *out, struct warm_run *run, const struct warm_case *asked)
{
    if (!asked->program->warm_argv.count || run->misses >= MISSES_MAX || !can_carry(asked))
        return false;
    if (run->cases++ == CASES_MAX)
        warm_run_close(run);
    *out = (struct capture){.limits = *asked->limits};
    if ((run->terminal || start(run, asked)) && play(out, run, asked)) {
        log_replace(&out->log, run->folder, ".");
        return true;
    }
    log_release(&out->log);
    run->misses++;
    warm_run_close(run);
    return false;
}

void warm_run_give_up(struct warm_run *run)
{
    run->misses = MISSES_MAX;
    warm_run_close(run);
}
