/* The transcripts that a command line names. */
#ifndef PLAYTEST_CLI_TRANSCRIPT_FILES_H
#define PLAYTEST_CLI_TRANSCRIPT_FILES_H

#include "harness/case/transcript.h"
#include "harness/cli/command.h"

extern const struct option option_transcript_out, option_transcript_arg, option_transcript_game;

/* Adds each operand that is a file, and every *.transcript and *.in below each that is a folder.
 * A folder with none is an error, since replaying nothing would pass. */
int transcript_files_find(struct strlist *paths, const struct strlist *operands, struct error *err);

/* Fills in a new transcript's header from --arg and --game. */
int transcript_files_start(struct test_case *transcript, const struct arguments *args,
                           struct error *err);

/* Saves a new transcript where -o says, and tells the user. */
int transcript_files_save(const struct test_case *transcript, const struct arguments *args,
                          struct error *err);

#endif
