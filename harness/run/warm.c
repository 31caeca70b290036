#include "harness/run/warm.h"

#include "core/base/mem.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "harness/os/folder.h"
#include "harness/run/session.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

/* A launcher's last arguments are MARK and the limit on memory in bytes. It reports "MARK STATUS"
 * when it starts and whenever the program ends; a status over 255 means that something unusual
 * happened. A line of MARK, the steering and the arguments, in hexadecimal, starts a case. If the
 * last one still reads, a launcher that forks first gets SIGTSTP, on which it ends that one and
 * reports; any other just gets the line. MARK is random, so that a program cannot print it by
 * chance. CPU time is counted for all the cases together, which is stricter than for each.
 */

enum {
    ARGUMENTS_MAX_BYTES = 2000,
    PICK_MAX_BYTES = 22,
    REPORT_MAX_BYTES = 32,
    STATUS_MAX = 255,
    CPU_MAX_MS = 1500, /* for a launcher's start and all its cases */
    CASE_CPU_MS = 250, /* what an endless loop wastes here */
    MISSES_MAX = 2,
    CASES_MAX = 60, /* in one launcher, which may play each deeper on its stack */
};

struct warm {
    struct session session;
    struct limits limits; /* with the next, of the cases that it was started for */
    bool splits_errors;
    bool knows_secret;
    char mark[17];
    uint64_t folder_print; /* with the next, as they were before the first case */
    size_t threads;
    int cases, misses;
    bool is_confirmed, met_limit, is_deferred;
};

/* A player that passes on to the real one, if there is one, until the launcher reports. */
struct relay {
    const char *mark;
    const struct run_player *player;
    bool is_forked;
    bool has_declined; /* to end the input, which would end a launcher that does not fork */
};

struct report {
    int64_t status; /* -1 if the log does not end in a report */
    size_t at;
};

static struct report find_report(const char *mark, const struct log *log)
{
    struct span all = buf_span(&log->bytes);
    size_t tail = all.len > REPORT_MAX_BYTES ? all.len - REPORT_MAX_BYTES : 0;
    size_t at = span_find(span_from(all, tail), span_of(mark));
    struct span rest = span_from(span_from(all, tail), at);
    uint64_t status;

    if (!span_skip(&rest, mark) || !span_skip(&rest, " ") || !span_ends_with(rest, "\n") ||
        !number_parse(span_slice(rest, 0, rest.len - 1), &status))
        return (struct report){-1, all.len};
    return (struct report){(int64_t)status, tail + at};
}

static enum move relay_move(struct buf *line, void *context, const struct log *so_far)
{
    struct relay *relay = context;

    if (!relay->player || find_report(relay->mark, so_far).status >= 0)
        return MOVE_STOP;

    enum move move = log_has_ended_input(so_far)
                         ? MOVE_END_INPUT
                         : relay->player->move(line, relay->player->context, so_far);

    relay->has_declined = move == MOVE_END_INPUT && !relay->is_forked;
    return relay->has_declined ? MOVE_STOP : move;
}

static enum progress relay_progress(void *context, const struct log *so_far)
{
    const struct relay *relay = context;

    if (find_report(relay->mark, so_far).status >= 0)
        return PROGRESS_COMPLETE;
    if (!relay->player || !relay->is_forked)
        return PROGRESS_LACKS_TEXT;
    return relay->player->progress ? relay->player->progress(relay->player->context, so_far)
                                   : PROGRESS_UNKNOWN;
}

/* Gives all that was shown once the launcher or the program waits, or NULL. Results say when there
 * was doubt about when to type, so such a run is left to a new process. */
static const struct capture *converse(struct warm *warm, struct relay *relay)
{
    const struct run_player player = {relay, relay_move, relay_progress, NULL};
    struct terminal *terminal = warm->session.terminal;
    const struct capture *shown = terminal_capture(terminal);

    return terminal_converse(terminal, &player, &(struct error){0}) == 0 && shown->wanted_more &&
                   !shown->timed_by_silence && !terminal_was_disturbed(terminal)
               ? shown
               : NULL;
}

static struct report await_report(struct warm *warm)
{
    const struct capture *shown = converse(warm, &(struct relay){.mark = warm->mark});

    return shown ? find_report(warm->mark, &shown->log) : (struct report){.status = -1};
}

static bool start(struct warm *warm, const struct program *program,
                  const struct case_setting *wanted)
{
    struct case_setting setting = {
        .limits = wanted->limits, .splits_errors = wanted->splits_errors, .steering.is_on = true};
    uint64_t secret;

    session_close(&warm->session);
    if (getrandom(&secret, sizeof secret, 0) != sizeof secret)
        return false;
    snprintf(warm->mark, sizeof warm->mark, "%016" PRIx64, secret);
    warm->limits = wanted->limits;
    warm->splits_errors = wanted->splits_errors;
    warm->cases = 0;
    strlist_add(&setting.args, warm->mark);
    strlist_printf(&setting.args, "%" PRId64, wanted->limits.of[LIMIT_MEMORY]);
    if (setting.limits.of[LIMIT_CPU] > CPU_MAX_MS)
        setting.limits.of[LIMIT_CPU] = CPU_MAX_MS;

    int rc = session_open(&warm->session, program, &program->launcher.argv, &setting,
                          &(struct error){0});

    strlist_release(&setting.args);
    if (rc != 0)
        return false;
    if (!program->launcher.forks)
        terminal_trust_reader(warm->session.terminal);
    warm->folder_print = folder_fingerprint(warm->session.folder);

    struct report report = await_report(warm);

    warm->threads = terminal_count_threads(warm->session.terminal);
    return report.status == 0 && report.at == 0;
}

/* Files are left to a new process, since it is not safe to touch a folder while anything runs in
 * it. */
static bool can_carry(const struct launcher *launcher, const struct case_setting *setting)
{
    const struct strlist *args = &setting->args;
    size_t bytes = (setting->steering.pick_count + 2) * PICK_MAX_BYTES;

    for (size_t i = 0; i < args->count; i++) {
        if (!utf8_is_valid(span_of(args->items[i])))
            return false;
        bytes += strlen(args->items[i]) + 1;
    }
    return bytes <= ARGUMENTS_MAX_BYTES && !setting->files.count && !setting->wanted.count &&
           !setting->wants_every_file && !setting->is_batch &&
           (!setting->splits_errors || launcher->forks);
}

static bool is_ready_for(const struct warm *warm, const struct case_setting *setting)
{
    return warm->session.terminal && warm->cases < CASES_MAX &&
           memcmp(&warm->limits, &setting->limits, sizeof warm->limits) == 0 &&
           warm->splits_errors == setting->splits_errors &&
           (!warm->knows_secret || setting->is_secret);
}

static void add_word(struct buf *line, const char *word)
{
    buf_add_byte(line, ' ');
    for (; *word; word++)
        buf_printf(line, "%02x", (unsigned char)*word);
}

static void give_command(struct warm *warm, const struct case_setting *setting)
{
    struct buf line = {0}, steering = {0};

    steering_spell(&steering, &setting->steering);
    buf_add_text(&line, warm->mark);
    add_word(&line, buf_text(&steering));
    for (size_t i = 0; i < setting->args.count; i++)
        add_word(&line, setting->args.items[i]);
    terminal_start_over(warm->session.terminal, buf_span(&line), CASE_CPU_MS);
    warm->cases++;
    warm->knows_secret = setting->is_secret;
    buf_release(&steering);
    buf_release(&line);
}

/* Ends a forked case that still waits. False if it has left a file or a process behind. */
static bool clear_up(struct warm *warm, const struct launcher *launcher, bool still_waits)
{
    struct terminal *terminal = warm->session.terminal;

    if (launcher->forks && still_waits &&
        (!terminal_interrupt(terminal) || await_report(warm).status < 0))
        return false;
    return (!launcher->forks || terminal_count_threads(terminal) == warm->threads) &&
           folder_fingerprint(warm->session.folder) == warm->folder_print;
}

static bool play(struct capture *out, struct relay *relay, struct warm *warm,
                 const struct program *program, const struct case_setting *setting)
{
    if (!is_ready_for(warm, setting) && !start(warm, program, setting))
        return false;
    give_command(warm, setting);

    const struct capture *shown = converse(warm, relay);

    warm->met_limit = ending_is_timeout(terminal_capture(warm->session.terminal)->ending);
    if (!shown)
        return false;

    struct report report = find_report(warm->mark, &shown->log);

    out->log = log_copy(&shown->log);
    buf_truncate(&out->log.bytes, report.at);
    buf_add(&out->errors, buf_span(&shown->errors));
    out->took_offer = shown->took_offer;
    out->wanted_more = report.status < 0;
    out->ending.status = out->wanted_more ? 0 : (int)report.status;

    const char *telltale = program->launcher.telltale;

    return report.status <= STATUS_MAX && !span_has(buf_span(&out->log.bytes), warm->mark) &&
           !span_has(buf_span(&out->log.bytes), telltale) &&
           !span_has(buf_span(&out->errors), telltale) &&
           clear_up(warm, &program->launcher, out->wanted_more);
}

bool warm_is_usable(const struct program *program)
{
    return program->launcher.argv.count && (!program->warm || program->warm->misses < MISSES_MAX);
}

bool warm_run(struct capture *out, struct program *program, const struct case_setting *setting,
              const struct run_player *player)
{
    if (!program->warm)
        program->warm = mem_alloc(1, sizeof *program->warm);

    struct warm *warm = program->warm;
    struct relay relay = {warm->mark, player, .is_forked = program->launcher.forks};
    bool stands_aside = warm->is_deferred || !warm_is_usable(program);

    warm->met_limit = warm->is_deferred = false;
    if (stands_aside || !can_carry(&program->launcher, setting))
        return false;
    *out = (struct capture){.limits = setting->limits};
    if (!play(out, &relay, warm, program, setting)) {
        warm->misses++;
        session_close(&warm->session);
    } else if (!relay.has_declined) {
        session_hide_folder(&warm->session, out);
        return true;
    }
    capture_release(out);
    return false;
}

bool warm_defer(struct warm *warm)
{
    return warm->is_deferred = warm->met_limit;
}

bool warm_is_unconfirmed(const struct warm *warm)
{
    return !warm->is_confirmed;
}

void warm_give_up(struct warm *warm)
{
    if (!warm)
        return;
    warm->misses = MISSES_MAX;
    session_close(&warm->session);
}

void warm_note_second_opinion(struct warm *warm, bool agrees)
{
    warm->is_confirmed = agrees;
    if (!agrees)
        warm_give_up(warm);
}

void warm_free(struct warm *warm)
{
    if (warm)
        session_close(&warm->session);
    free(warm);
}
