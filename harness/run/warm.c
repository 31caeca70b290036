#include "harness/run/warm.h"

#include "core/base/mem.h"
#include "core/base/number.h"
#include "core/base/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

/* A launcher is given MARK as its last argument. It prints "MARK STATUS" when it starts and
 * whenever the program ends. A line of MARK, the steering and the arguments, in hexadecimal, starts
 * a case, even while the last one still reads, and is answered with "MARK". MARK is random, so that
 * a program cannot print it by chance. The limits hold for all the cases together, which is
 * stricter than for each.
 */

enum {
    ARGUMENTS_MAX_BYTES = 2000,
    PICK_MAX_BYTES = 22,
    CPU_MAX_MS = 1500, /* what an endless loop wastes here */
    MISSES_MAX = 2,
    CASES_MAX = 60, /* in one launcher, since each is played deeper on its stack */
};

struct warm {
    struct session session;
    struct limits limits; /* of the cases that it was started for */
    char mark[17];
    int cases, misses;
    bool is_confirmed;
};

/* A player that speaks to the launcher, and passes on to the real one what the program did. */
struct relay {
    const char *mark;
    const struct case_setting *setting;
    const struct run_player *player;
    struct capture capture;
    enum {
        RELAY_IDLE,
        RELAY_COMMANDED,
        RELAY_PLAYING,
        RELAY_DONE,
        RELAY_DECLINED, /* an end of input would reach the launcher too */
    } stage;
};

/* If output ends in the launcher's report, drops that and returns its status; otherwise -1. */
static int take_report(const char *mark, struct span *output)
{
    size_t at = span_find(*output, span_of(mark));
    struct span report = span_from(*output, at);
    uint64_t status;

    if (!span_skip(&report, mark) || !span_skip(&report, " ") || !span_ends_with(report, "\n") ||
        !number_parse(span_slice(report, 0, report.len - 1), &status))
        return -1;
    output->len = at;
    return (int)(status & 0xff);
}

static void add_word(struct buf *line, const char *word)
{
    buf_add_byte(line, ' ');
    for (; *word; word++)
        buf_printf(line, "%02x", (unsigned char)*word);
}

static enum move give_command(struct buf *line, struct relay *relay)
{
    struct buf steering = {0};

    steering_spell(&steering, &relay->setting->steering);
    buf_add_text(line, relay->mark);
    add_word(line, buf_text(&steering));
    for (size_t i = 0; i < relay->setting->args.count; i++)
        add_word(line, relay->setting->args.items[i]);
    buf_release(&steering);
    relay->stage = RELAY_COMMANDED;
    return MOVE_LINE;
}

static enum move relay_move(struct buf *line, void *context, const struct log *all)
{
    struct relay *relay = context;
    struct capture *capture = &relay->capture;
    struct span output = log_last_output(all);

    if (relay->stage == RELAY_IDLE)
        return all->typed_count || (take_report(relay->mark, &output) == 0 && !output.len)
                   ? give_command(line, relay)
                   : MOVE_STOP;
    if (relay->stage == RELAY_COMMANDED &&
        (!span_skip(&output, relay->mark) || !span_skip(&output, "\n")))
        return MOVE_STOP;

    int status = take_report(relay->mark, &output);

    log_print(&capture->log, output);

    enum move move =
        status >= 0 ? MOVE_STOP : relay->player->move(line, relay->player->context, &capture->log);

    if (move == MOVE_LINE) {
        log_type(&capture->log, buf_span(line));
        relay->stage = RELAY_PLAYING;
        return MOVE_LINE;
    }
    relay->stage = move == MOVE_STOP ? RELAY_DONE : RELAY_DECLINED;
    capture->wanted_more = status < 0;
    capture->ending.status = status < 0 ? 0 : status;
    return MOVE_STOP;
}

static bool start(struct warm *warm, const struct program *program, const struct limits *limits)
{
    struct case_setting setting = {.limits = *limits, .steering.is_on = true};
    uint64_t secret;

    session_close(&warm->session);
    if (getrandom(&secret, sizeof secret, 0) != sizeof secret)
        return false;
    snprintf(warm->mark, sizeof warm->mark, "%016" PRIx64, secret);
    warm->limits = *limits;
    warm->cases = 0;
    strlist_add(&setting.args, warm->mark);
    if (limits->of[LIMIT_CPU] > CPU_MAX_MS)
        setting.limits.of[LIMIT_CPU] = CPU_MAX_MS;

    int rc =
        session_open(&warm->session, program, &program->launcher, &setting, &(struct error){0});

    if (rc == 0)
        terminal_trust_reader(warm->session.terminal);
    strlist_release(&setting.args);
    return rc == 0;
}

static bool can_carry(const struct case_setting *setting)
{
    const struct strlist *args = &setting->args;
    size_t bytes = (setting->steering.pick_count + 2) * PICK_MAX_BYTES;

    for (size_t i = 0; i < args->count; i++) {
        if (!utf8_is_valid(span_of(args->items[i])))
            return false;
        bytes += strlen(args->items[i]) + 1;
    }
    return bytes <= ARGUMENTS_MAX_BYTES && !setting->files.count && !setting->wanted.count &&
           !setting->wants_every_file && !setting->is_batch && !setting->splits_errors;
}

/* Results say when there was doubt about when to type, so such a run is left to a new process. */
static bool play(struct relay *relay, struct warm *warm, const struct program *program,
                 const struct limits *limits)
{
    const struct run_player player = {.context = relay, .move = relay_move};
    bool is_ready = warm->session.terminal && warm->cases++ < CASES_MAX &&
                    memcmp(&warm->limits, limits, sizeof *limits) == 0;

    return (is_ready || start(warm, program, limits)) &&
           terminal_converse(warm->session.terminal, &player, &(struct error){0}) == 0 &&
           !terminal_capture(warm->session.terminal)->timed_by_silence &&
           relay->stage >= RELAY_DONE &&
           span_find(buf_span(&relay->capture.log.bytes), span_of(program->telltale)) ==
               SPAN_NOT_FOUND;
}

bool warm_run(struct capture *out, struct program *program, const struct case_setting *setting,
              const struct run_player *player)
{
    if (!program->launcher.count || !can_carry(setting))
        return false;
    if (!program->warm)
        program->warm = mem_alloc(1, sizeof *program->warm);

    struct warm *warm = program->warm;
    struct relay relay = {warm->mark, setting, player, {.limits = setting->limits}, RELAY_IDLE};

    if (warm->misses >= MISSES_MAX || !play(&relay, warm, program, &setting->limits)) {
        warm->misses++;
        session_close(&warm->session);
    } else if (relay.stage == RELAY_DONE) {
        *out = relay.capture;
        log_replace(&out->log, warm->session.folder, ".");
        return true;
    }
    capture_release(&relay.capture);
    return false;
}

bool warm_is_unconfirmed(const struct warm *warm)
{
    return !warm->is_confirmed;
}

void warm_note_second_opinion(struct warm *warm, bool agrees)
{
    warm->is_confirmed = agrees;
    if (!agrees)
        warm->misses = MISSES_MAX;
}

void warm_free(struct warm *warm)
{
    if (warm)
        session_close(&warm->session);
    free(warm);
}
