#include "harness/referee/bout.h"

#include "core/base/words.h"
#include "harness/format/escape.h"
#include "harness/languages/program.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/run/exchange.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A forfeit costs a new process, and a hang costs seconds, so a bot that does nothing else is
     * soon retired. A finished game clears its strikes. */
    STRIKES_MAX = 25,
    STRIKES_FOR_A_HANG = 5,
    QUOTE_MAX_BYTES = 300,
    ERROR_LINES_SHOWN = 6,
};

struct outside {
    const struct game *game;
    const struct program *program;
    struct program own; /* if it was made of a command */
    char *lender;       /* and then the folder that it lies in, unless that is too wide */
    struct arena arena;
    struct exchange *exchange; /* NULL until it is needed, and after a forfeit */
    int strikes;
    int64_t used_us;

    /* The game in progress. */
    uint64_t index, moves;
    struct spent spent;
    struct buf view, answer, reply;
    int asked; /* what exchange_ask() last returned */
    struct error *err;
};

static void release(void *plan)
{
    struct outside *outside = plan;
    struct capture unwanted = {0};

    if (outside->exchange)
        exchange_finish(&unwanted, outside->exchange, &(struct error){0});
    capture_release(&unwanted);
    program_release(&outside->own);
    free(outside->lender);
    buf_release(&outside->view);
    buf_release(&outside->answer);
    buf_release(&outside->reply);
    free(outside);
}

static void start(void *mind, const struct player *player, const void *view)
{
    (void)view;
    *(void **)mind = player->plan;
}

static int32_t choose(void *mind, const void *view, struct rng *rng)
{
    struct outside *outside = *(void **)mind;
    const struct game_text *text = &outside->game->text;
    int32_t action;

    (void)rng;
    buf_truncate(&outside->view, 0);
    buf_truncate(&outside->reply, 0);
    buf_printf(&outside->view, "{\"game\": %" PRIu64 ", \"move\": %" PRIu64, outside->index,
               outside->moves++);
    text->describe(&outside->view, view, escape_json);
    buf_add_text(&outside->view, "}\n");
    outside->asked = exchange_ask(&outside->answer, &outside->spent, outside->exchange,
                                  buf_span(&outside->view), outside->err);
    return outside->asked == 0 &&
                   text->read_action(&action, &outside->reply, view, buf_span(&outside->answer))
               ? action
               : BOT_GIVES_UP;
}

const struct bot outside_bot = {
    .name = "run",
    .summary = "another program",
    .release = release,
    .mind_size = sizeof(void *),
    .start = start,
    .choose = choose,
    .is_strict = true,
};

void bout_open_program(struct player *player, const struct game_setup *setup,
                       const struct program *program, const struct arena *arena)
{
    struct outside *outside = mem_alloc(1, sizeof *outside);

    *outside = (struct outside){
        .game = setup->game, .program = program ? program : &outside->own, .arena = *arena};
    player_open_bot(player, setup, &outside_bot, "", &(struct error){0});
    player->plan = outside;
}

/* That of the first file named, an interpreter apart; or else ours. */
static char *folder_of_command(const struct strlist *command)
{
    for (size_t i = 0; i < command->count; i++) {
        const char *word = command->items[i];
        bool is_tool = path_name(word) == word || language_of_program(path_name(word));

        if (path_is_file(word) && (i > 0 || !is_tool)) {
            char *file = path_absolute(word), *folder = path_parent(file);

            free(file);
            return folder;
        }
    }
    return path_absolute(".");
}

/* A bot needs its modules and its data, but not all that its user or other runs keep. */
static int open_command(struct outside *outside, const struct strlist *command, struct error *err)
{
    if (command->count == 0)
        return error_input(err,
                           "it needs a command, as in --bot '" OUTSIDE_PREFIX "python3 bot.py'");
    if (program_of_command(&outside->own, command, outside->arena.toolchains, LODGING_APART, err) !=
        0)
        return -1;

    char *folder = folder_of_command(command), *home = path_of_home();

    if (strcmp(folder, "/") != 0 && !name_below(home, folder) &&
        !name_below(outside->own.folder, folder)) {
        outside->lender = string_copy(folder);
        strlist_add(&outside->own.readable, folder);
    }
    free(folder);
    free(home);
    return 0;
}

int bout_open_player(struct player *player, const struct game_setup *setup, const char *spec,
                     const struct arena *arena, struct error *err)
{
    struct span line = span_of(spec);
    struct strlist command = {0};

    if (!span_skip(&line, OUTSIDE_PREFIX))
        return player_open(player, setup, spec, err);
    bout_open_program(player, setup, NULL, arena);
    free(player->name);
    player->name = string_copy(spec);

    int rc = words_split_typed(&command, line, err);

    if (rc == 0)
        rc = open_command(player->plan, &command, err);
    strlist_release(&command);
    if (rc != 0) {
        error_prefix(err, "bot run");
        player_release(player);
    }
    return rc;
}

static void add_quote(struct buf *out, const char *label, struct span text)
{
    buf_add_text(out, label);
    escape_line(out, span_slice(text, 0, QUOTE_MAX_BYTES));
    buf_add_text(out, text.len > QUOTE_MAX_BYTES ? "...\n" : "\n");
}

static void add_errors(struct buf *out, struct span errors)
{
    errors = span_trim_end(errors);
    for (size_t left = span_count(errors, '\n') + 1; errors.len; left--) {
        struct span line = span_cut(&errors, '\n');

        if (left <= ERROR_LINES_SHOWN)
            add_quote(out, "stderr:   ", line);
    }
}

static void blame(struct bout *bout, enum verdict verdict, const char *forfeit)
{
    bout->verdict = verdict;
    bout->forfeit = forfeit;
}

static void explain_silence(struct bout *bout, const struct capture *capture)
{
    struct ending ending = capture->ending;

    if (ending_is_timeout(ending))
        blame(bout, VERDICT_TIMEOUT, "no answer in time");
    else
        blame(bout, ending.limit ? VERDICT_LIMIT : VERDICT_CRASH,
              ending.limit ? "a limit passed" : "a crash or an early end");
    if (ending.limit == LIMIT_WALL) {
        buf_add_text(&bout->detail, "was idle for ");
        limits_add_value(&bout->detail, &capture->limits, LIMIT_WALL);
        buf_add_text(&bout->detail,
                     "; answer each line as it comes with one whole line, and flush it");
    } else if (ending.limit == LIMIT_OUTPUT) {
        buf_add_text(&bout->detail,
                     "printed too much; read each line, and answer with one short line");
    } else if (ending.limit) {
        limits_describe(&bout->detail, &capture->limits, ending.limit);
    } else if (ending.signal) {
        buf_printf(&bout->detail, "was killed by signal %d (%s)", ending.signal,
                   strsignal(ending.signal));
    } else {
        buf_printf(&bout->detail, "ended with status %d%s", ending.status,
                   ending.status ? "" : "; keep answering until input ends");
    }
}

static void explain(struct bout *bout, const struct outside *outside, enum play_end end,
                    const struct capture *capture)
{
    struct span reply = buf_span(&outside->reply);

    buf_printf(&bout->detail, "at move %" PRIu64 " of game %" PRIu64 ", the bot ",
               outside->moves - 1, outside->index);
    if (outside->asked) {
        explain_silence(bout, capture);
    } else if (end == PLAY_ENDLESS) {
        blame(bout, VERDICT_WRONG, "a game without end");
        buf_add_text(&bout->detail,
                     "had made as many moves as are allowed; look for one that it repeats");
    } else {
        blame(bout, VERDICT_WRONG, "an illegal move");
        buf_add_text(&bout->detail,
                     end == PLAY_ILLEGAL
                         ? "made a move that the rules refuse there"
                         : "printed a line that is no move; print anything else to stderr");
    }
    add_quote(&bout->detail, "\nview:     ", span_trim_end(buf_span(&outside->view)));
    if (!outside->asked)
        add_quote(&bout->detail, "answer:   ", buf_span(&outside->answer));
    if (reply.len)
        add_quote(&bout->detail, "reply:    ", span_cut(&reply, '\n'));
    add_errors(&bout->detail, buf_span(&capture->errors));
}

/* Whatever went wrong may have left the program out of step, so the next game gets a new one. */
static int end_in_forfeit(struct bout *bout, struct outside *outside, enum play_end end,
                          struct error *err)
{
    struct capture capture;
    int rc = exchange_finish(&capture, outside->exchange, err);

    outside->exchange = NULL;
    explain(bout, outside, end, &capture);
    outside->strikes += bout->verdict == VERDICT_TIMEOUT ? STRIKES_FOR_A_HANG : 1;
    capture_release(&capture);
    return outside->asked ? rc : 0;
}

static bool is_retired(struct bout *bout, const struct outside *outside)
{
    int64_t allowance_us = outside->arena.allowance_us;

    if (outside->strikes >= STRIKES_MAX) {
        blame(bout, VERDICT_WRONG, "not played, after too many forfeits in a row");
    } else if (allowance_us && outside->used_us > allowance_us) {
        blame(bout, VERDICT_TIMEOUT, "a lack of time for all the games");
        buf_printf(&bout->detail, "the bot had used its %" PRId64 " s for all the games\n",
                   allowance_us / 1000000);
    }
    return bout->forfeit;
}

static int play_outside(struct bout *bout, const struct player *player, const void *deal,
                        struct error *err)
{
    struct outside *outside = player->plan;
    struct exchange_terms terms = {outside->arena.limits, outside->index, outside->lender};

    if (is_retired(bout, outside)) {
        outside->game->rules.forfeit(bout->metrics, deal);
        return 0;
    }
    if (!outside->exchange &&
        exchange_start(&outside->exchange, outside->program, &terms, err) != 0)
        return -1;
    outside->moves = 0;
    outside->spent = (struct spent){0};
    outside->err = err;

    enum play_end end = player_play_deal(bout->metrics, bout->lines, player, deal, (struct rng){0});

    outside->used_us += outside->spent.cpu_us + outside->spent.asleep_us;
    if (outside->asked < 0)
        return -1;
    if (end != PLAY_FINISHED)
        return end_in_forfeit(bout, outside, end, err);
    outside->strikes = 0;
    return 0;
}

int bout_play(struct bout *bout, const struct player *player, const void *deal, uint64_t seed,
              uint64_t index, struct error *err)
{
    if (player->bot == &outside_bot) {
        ((struct outside *)player->plan)->index = index;
        return play_outside(bout, player, deal, err);
    }
    if (player_play_deal(bout->metrics, bout->lines, player, deal,
                         rng_stream(seed, index, RNG_BOT)) != PLAY_FINISHED)
        blame(bout, VERDICT_WRONG, "a game without end");
    return 0;
}
