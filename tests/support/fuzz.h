/* A target for every parser: it takes any bytes, and aborts if a promise is broken. ci/fuzz runs
 * them under libFuzzer, and tests/fuzz/corpus_test.c runs them on tests/fuzz/corpus/NAME. */
#ifndef PLAYTEST_TESTS_FUZZ_H
#define PLAYTEST_TESTS_FUZZ_H

#include "core/base/error.h"
#include "core/base/strlist.h"

struct fuzz_target {
    const char *name;
    bool (*run)(struct span input); /* whether the parser accepted it */
};

bool fuzz_assignment(struct span input);
bool fuzz_class_file(struct span input);
bool fuzz_condition(struct span input);
bool fuzz_deal(struct span input);
bool fuzz_gradebook(struct span input);
bool fuzz_judging(struct span input);
bool fuzz_marks(struct span input);
bool fuzz_hand_marks(struct span input);
bool fuzz_teams(struct span input);
bool fuzz_overrides(struct span input);
bool fuzz_part(struct span input);
bool fuzz_printout(struct span input);
bool fuzz_puzzles(struct span input);
bool fuzz_receipt(struct span input);
bool fuzz_record(struct span input);
bool fuzz_sample(struct span input);
bool fuzz_scores(struct span input);
bool fuzz_source(struct span input);
bool fuzz_transcript(struct span input);
bool fuzz_words(struct span input);
bool fuzz_zip(struct span input);

enum {
    FUZZ_TARGET_COUNT = 21
};

extern const struct fuzz_target fuzz_targets[FUZZ_TARGET_COUNT];

/* The path that every parser is told. */
#define FUZZ_PATH "fuzzed-file"

#define PROMISE(holds) ((holds) ? (void)0 : fuzz_abort(#holds, __FILE__, __LINE__))

_Noreturn void fuzz_abort(const char *promise, const char *file, int line);

/* Takes what a parser returned, and says whether that is success. A failure must blame the input,
 * in a message that starts with path, unless that is NULL. */
bool fuzz_accepted(int rc, const struct error *err, const char *path);

/* Whether two buffers hold the same bytes. Releases both. */
bool fuzz_same(struct buf *a, struct buf *b);

bool fuzz_same_list(const struct strlist *a, const struct strlist *b);

#endif
