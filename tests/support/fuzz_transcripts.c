/* Fuzz targets for what a screen showed. */
#include "core/games/games.h"
#include "harness/case/transcript.h"
#include "harness/referee/printout.h"
#include "tests/support/fuzz.h"

#include <string.h>

static void check_reads_back(const struct test_case *transcript)
{
    struct buf written = {0}, rewritten = {0};
    struct test_case again;
    struct error err;

    transcript_write(&written, transcript);
    PROMISE(transcript_parse(&again, buf_span(&written), FUZZ_PATH, &err) == 0);
    PROMISE(log_equal(&transcript->expected.log, &again.expected.log));
    PROMISE(fuzz_same_list(&transcript->setting.args, &again.setting.args));
    transcript_write(&rewritten, &again);
    PROMISE(fuzz_same(&written, &rewritten));
    case_release(&again);
}

bool fuzz_transcript(struct span input)
{
    struct test_case transcript;
    struct error err;

    if (!fuzz_accepted(transcript_parse(&transcript, input, FUZZ_PATH, &err), &err, FUZZ_PATH))
        return false;
    check_reads_back(&transcript);
    case_release(&transcript);
    return true;
}

/* The first line holds the prompts, with '|' between them. */
bool fuzz_sample(struct span input)
{
    struct test_case transcript = {0};
    struct strlist prompts = {0};
    struct error err;

    for (struct span line = span_cut(&input, '\n'); line.len;)
        strlist_add_span(&prompts, span_cut(&line, '|'));

    bool accepted = fuzz_accepted(
        sample_parse(&transcript.expected.log, input, FUZZ_PATH, &prompts, &err), &err, NULL);

    if (accepted)
        check_reads_back(&transcript);
    case_release(&transcript);
    strlist_release(&prompts);
    return accepted;
}

static bool verify(const struct game *game, struct span input)
{
    struct printout printout;
    struct error err;

    if (printout_check_game(game, &err) != 0 ||
        !fuzz_accepted(printout_verify(&printout, game, input, FUZZ_PATH, &err), &err, FUZZ_PATH))
        return false;
    PROMISE(printout.count > 0);
    for (size_t i = 0; i < printout.count; i++) {
        const struct printed_game *printed = &printout.games[i];

        PROMISE(printed->outcome || i + 1 == printout.count);
        PROMISE(strlen(printed->detail) > 0);
        PROMISE(printed->line >= 1 && printed->line <= input.len + 1);
    }

    bool is_real = printout.games[printout.count - 1].outcome != NULL;

    printout_release(&printout);
    return is_real;
}

/* The first line names the game. Accepted if the rest is a real, finished one. */
bool fuzz_printout(struct span input)
{
    struct span name = span_cut(&input, '\n');

    for (size_t i = 0; i < GAME_COUNT; i++)
        if (span_is(name, games[i]->name))
            return verify(games[i], input);
    return false;
}
