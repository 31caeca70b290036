#include "harness/referee/live.h"

#include "harness/case/compare.h"
#include "harness/referee/script.h"

#include <stdlib.h>

/* A deal that the program may be playing. */
struct suspect {
    struct rehearsal game;
    size_t agreed; /* bytes of the program's screen that it explains */
    bool fits;     /* all of that screen, and has printed no more */
    bool is_out;
};

struct lineup {
    struct suspect *suspects;
    size_t count;
};

static int open_lineup(struct lineup *lineup, const struct game *game, struct error *err)
{
    struct script_list deals = {0};
    int rc = 0;

    game->referee->list_deals(&deals);
    lineup->suspects = mem_alloc(deals.count, sizeof *lineup->suspects);
    for (size_t i = 0; rc == 0 && i < deals.count; i++) {
        rc = rehearsal_open(&lineup->suspects[i].game, game, &deals.items[i].args, err);
        lineup->count += rc == 0;
    }
    script_list_release(&deals);
    return rc;
}

/* Holds each suspect against the screen. Returns the least output that one of them still owes. */
static struct span compare(struct lineup *lineup, const struct log *shown)
{
    struct span least = {0};

    for (size_t i = 0; i < lineup->count; i++) {
        struct suspect *suspect = &lineup->suspects[i];
        const struct log *due = &suspect->game.transcript.log;
        struct parting parting;

        if (suspect->is_out)
            continue;
        suspect->fits = !logs_part(&parting, due, shown, COMPARE_TEXT);
        suspect->is_out = place_next(parting.actual) != NEXT_END;
        suspect->agreed = parting.actual.at;

        struct span owed = span_from(buf_span(&due->bytes), parting.expected.at);

        if (!suspect->is_out && owed.len && (!least.len || owed.len < least.len))
            least = owed;
    }
    return least;
}

/* The first that fits, or else the first of those that agreed for longest. */
static struct suspect *likeliest(const struct lineup *lineup)
{
    struct suspect *best = &lineup->suspects[0];

    for (size_t i = 1; i < lineup->count && !best->fits; i++)
        if (lineup->suspects[i].fits || lineup->suspects[i].agreed > best->agreed)
            best = &lineup->suspects[i];
    return best;
}

/* The terminal takes the shortest answer for a whole one, so it is asked again while the program
 * is part of the way through a longer one. */
static int await_turn(struct lineup *lineup, struct terminal *terminal, struct error *err)
{
    const struct log *shown = terminal_screen(terminal);
    struct span due = compare(lineup, shown);
    size_t before;
    int event;

    do {
        before = shown->bytes.len;
        event = terminal_await(terminal, &due, err);
        due = compare(lineup, shown);
    } while (event == TERMINAL_WAITING && !likeliest(lineup)->fits && due.len &&
             shown->bytes.len > before);
    return event;
}

static void type_next(struct lineup *lineup, struct terminal *terminal)
{
    struct buf line = {0};

    rehearsal_hasten(&line, &likeliest(lineup)->game);
    terminal_type(terminal, buf_span(&line));
    for (size_t i = 0; i < lineup->count; i++) {
        struct suspect *suspect = &lineup->suspects[i];

        suspect->is_out = !suspect->fits;
        if (suspect->fits)
            rehearsal_type(&suspect->game, buf_span(&line));
    }
    buf_release(&line);
}

static int play(struct lineup *lineup, struct terminal *terminal, struct error *err)
{
    for (;;) {
        int event = await_turn(lineup, terminal, err);
        const struct suspect *best = likeliest(lineup);

        if (event != TERMINAL_WAITING || !best->fits)
            return event;

        /* With all of its text printed, it is owed the time to end. */
        if (dialogue_is_over(&best->game.dialogue))
            return terminal_await(terminal, NULL, err);
        type_next(lineup, terminal);
    }
}

static int run(struct capture *out, struct lineup *lineup, const struct launch *launch,
               struct error *err)
{
    struct terminal *terminal;

    if (terminal_start(&terminal, launch, err) != 0)
        return -1;

    int event = play(lineup, terminal, err);

    terminal_finish(terminal, out);
    if (event >= 0 && process_check_ending(out->ending, err) == 0)
        return 0;
    log_release(&out->log);
    return -1;
}

int live_play(struct capture *out, struct transcript *expected, const struct launch *launch,
              const struct game *game, struct error *err)
{
    struct lineup lineup = {0};
    int rc = open_lineup(&lineup, game, err) == 0 ? run(out, &lineup, launch, err) : -1;

    if (rc == 0) {
        struct rehearsal *best = &likeliest(&lineup)->game;

        rehearsal_finish(best);
        *expected = best->transcript;
        best->transcript = (struct transcript){0};
    }
    for (size_t i = 0; i < lineup.count; i++)
        rehearsal_release(&lineup.suspects[i].game);
    free(lineup.suspects);
    return rc;
}
