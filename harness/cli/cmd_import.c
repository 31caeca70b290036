#include "harness/case/transcript.h"
#include "harness/cli/arguments.h"
#include "harness/cli/transcript_files.h"
#include "harness/os/file.h"

static const struct option option_prompt = {
    .name = "--prompt",
    .value = "TEXT",
    .help = "the text after which a line was typed",
    .repeats = true,
    .required = true,
};

static int run(const struct arguments *args, struct error *err)
{
    const char *path = args->operands.items[0];
    struct test_case transcript = {.locked = true};
    struct strlist prompts = {0};
    struct buf sample = {0};
    struct log log = {0};
    int rc = transcript_files_start(&transcript, args, err);

    arguments_all(&prompts, args, &option_prompt);
    if (rc == 0)
        rc = file_read(&sample, path, SAMPLE_MAX_BYTES, err);
    if (rc == 0)
        rc = sample_parse(&log, buf_span(&sample), path, &prompts, err);
    case_expect(&transcript, log);
    if (rc == 0)
        rc = transcript_files_save(&transcript, args, err);
    case_release(&transcript);
    strlist_release(&prompts);
    buf_release(&sample);
    return rc;
}

const struct command command_import = {
    .name = "import",
    .group = GROUP_TRANSCRIPTS,
    .summary = "make a transcript from sample output pasted from a handout",
    .usage = "-o FILE --prompt TEXT [--arg ARG]... SAMPLE",
    .details = "What follows a prompt on its line is taken as typed. The transcript is locked,\n"
               "so \"replay --update\" never rewrites it.",
    .example = "playtest import -o won.transcript --prompt 'Enter a guess:' --arg science won.txt",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS(&option_transcript_out, &option_prompt, &option_transcript_arg,
                       &option_transcript_game),
    .run = run,
};
