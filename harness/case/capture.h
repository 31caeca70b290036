/* What a program did. */
#ifndef PLAYTEST_CASE_CAPTURE_H
#define PLAYTEST_CASE_CAPTURE_H

#include "harness/case/limits.h"
#include "harness/case/log.h"
#include "harness/case/steering.h"
#include "harness/os/file_set.h"

struct ending {
    enum limit limit; /* the limit that stopped it, if any; else */
    int signal;       /* the signal that killed it, if any; else */
    int status;       /* its exit status */
};

static inline bool ending_is_clean(struct ending ending)
{
    return !ending.limit && !ending.signal && !ending.status;
}

static inline bool ending_is_timeout(struct ending ending)
{
    return ending.limit == LIMIT_CPU || ending.limit == LIMIT_WALL;
}

/* What to tell the user of such a capture. */
#define CAPTURE_TIMED_BY_SILENCE                                                                  \
    "the kernel would not say when the program waited for input, so each line was typed after a " \
    "silence; that is slower and less sure"

/* The remedy follows. */
#define CAPTURE_DRAWS_UNSEEN                                                                 \
    "the program draws at random, and its language does not show from what range; the case " \
    "repeats, but for other programs to pass it"
#define CAPTURE_VARIES                                                                           \
    "it has a source of chance that playtest does not steer, such as /dev/urandom, a thread, a " \
    "static build or a file that it changes"

#define CAPTURE_ERRORS_MAX ((size_t)64 << 10)

/* A program drew low + pick.k - 1. pick.n is 0 if its language does not show the range. */
struct drawn {
    struct pick pick;
    int64_t low;
};

/* It slept before byte `at` of what it printed. */
struct nap {
    size_t at;
    int64_t us;
};

/* capture_release() and capture_pack() each list the fields that own memory. */
struct capture {
    struct log log;
    const struct log *unmended; /* NULL; or, once its wording is mended, what was printed */

    struct steering steering; /* what it ran under; if that is watched, then: */
    struct drawn *draws;      /* the first of them */
    struct nap *naps;
    size_t draw_count, nap_count;
    struct buf errors;       /* the end of its stderr, if the setting splits that off */
    struct file_set files;   /* those that the setting wanted, and that were there */
    char *bad_access, *leak; /* what a memory check found, in a sentence; or NULL */
    struct ending ending;    /* all zero if wanted_more */
    int leftover_status;   /* what a main that returns nothing left behind; the status is then 0 */
    struct limits limits;  /* those that it ran under */
    bool wanted_more;      /* it was stopped while it waited for input */
    bool took_offer;       /* a line was typed before it was seen to wait, and was taken */
    bool timed_by_silence; /* the kernel would not say when it waited, so silence had to do */
};

/* Keeps at least the last CAPTURE_ERRORS_MAX bytes. */
void capture_add_errors(struct buf *errors, struct span more);

void capture_release(struct capture *capture);

/* As bytes and back, between processes of this same program. Not for one that has been mended. */
void capture_pack(struct buf *out, const struct capture *capture);
struct capture capture_unpack(struct span packed);

/* How a runtime reports an exception that nothing caught. */
struct stack_trace {
    struct span exception; /* the last unindented line that names one, from that name on */
    bool has_frames;
};

/* Its stderr if that was captured apart, or else its output after all input. */
struct span capture_last_words(const struct capture *capture);

/* In those. It points into the capture. */
struct stack_trace capture_find_stack_trace(const struct capture *capture);

#endif
