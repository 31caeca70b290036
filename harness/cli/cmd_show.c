#include "harness/case/transcript.h"
#include "harness/cli/arguments.h"
#include "harness/cli/console.h"
#include "harness/format/escape.h"

#include <unistd.h>

static int run(const struct arguments *args, struct error *err)
{
    struct test_case transcript;
    struct buf shown = {0};

    if (transcript_load(&transcript, args->operands.items[0], err) != 0)
        return -1;
    /* A transcript may have been recorded from a student's program. */
    if (isatty(STDOUT_FILENO))
        escape_text(&shown, buf_span(&transcript.expected.log.bytes));
    else
        buf_add(&shown, buf_span(&transcript.expected.log.bytes));
    console_print(&shown);
    case_release(&transcript);
    return EXIT_HELD;
}

const struct command command_show = {
    .name = "show",
    .group = GROUP_TRANSCRIPTS,
    .summary = "print a transcript as a terminal would have shown it",
    .usage = "TRANSCRIPT",
    .details = "A file or pipe gets the exact bytes. A terminal gets control codes spelled out.",
    .example = "playtest show transcripts/hangman/sample-won.transcript",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
