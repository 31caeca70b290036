#include "harness/run/series.h"

#include "core/base/number.h"
#include "harness/os/cores.h"
#include "harness/os/workers.h"
#include "harness/run/sandbox/confinement.h"
#include "harness/run/warm.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

enum {
    LANES_MAX = 8, /* each may use a case's whole limit on memory */
    PARCEL_MAX_BYTES = 256 << 10,
};

/* A capture on its way from a worker. */
struct parcel {
    size_t len; /* 0 if the run failed or was killed, or the capture did not fit */
    char bytes[PARCEL_MAX_BYTES];
};

/* In memory that the workers share. */
struct post {
    atomic_bool hangs_again; /* so a launcher would only waste its time */
    struct parcel parcels[];
};

struct lanes {
    const struct series *series;
    struct post *post;
    bool is_done[SERIES_MAX];
    struct capture *captures;
    size_t taken;
    int timeouts;
    bool expects_hang; /* of the first case, so the others need not wait to get the lesser limits */
    bool has_enough;
};

static int play_one(struct capture *out, const struct lanes *lanes, size_t at, struct error *err)
{
    const struct series *series = lanes->series;
    struct test_case test = *series->tests[at];
    int64_t *of = test.setting.limits.of;

    if (series->awaits_timeout && !(lanes->expects_hang && at > 0))
        return program_play(out, series->program, &test, err);
    /* A case that keeps its own limit is judged by that alone. */
    if (series->most.of[LIMIT_CPU] < of[LIMIT_CPU])
        test.setting.limits.answer_cpu_ms = series->most.answer_cpu_ms;
    for (enum limit limit = 0; limit < LIMIT_COUNT; limit++)
        if (series->most.of[limit])
            of[limit] = number_least(of[limit], series->most.of[limit]);
    return program_play(out, series->program, &test, err);
}

static int play_in_lane(void *context, size_t job, struct error *err)
{
    const struct lanes *lanes = context;
    struct parcel *parcel = &lanes->post->parcels[job];
    struct capture capture;
    struct buf packed = {0};

    if (lanes->post->hangs_again)
        warm_give_up(lanes->series->program->warm);
    if (play_one(&capture, lanes, job, err) != 0)
        return 0;
    if (job > 0 && ending_is_timeout(capture.ending))
        lanes->post->hangs_again = true;
    capture_pack(&packed, &capture);
    /* A SIGKILL may mean that the lanes together ran the machine out of memory. */
    if (packed.len <= PARCEL_MAX_BYTES &&
        (capture.ending.signal != SIGKILL || capture.ending.limit)) {
        memcpy(parcel->bytes, packed.data, packed.len);
        parcel->len = packed.len;
    }
    buf_release(&packed);
    capture_release(&capture);
    return 0;
}

static void end_launcher(void *context)
{
    const struct lanes *lanes = context;

    warm_free(lanes->series->program->warm);
}

/* Takes the captures in order. It fails once no more are wanted, which stops the workers. */
static int take_parcels(void *context, size_t job, const char *death, struct error *err)
{
    struct lanes *lanes = context;

    (void)death;
    lanes->is_done[job] = true;
    while (lanes->taken < lanes->series->count && lanes->is_done[lanes->taken]) {
        const struct parcel *parcel = &lanes->post->parcels[lanes->taken];
        struct capture *capture = &lanes->captures[lanes->taken];

        if (!parcel->len)
            return error_system(err, "a capture did not arrive");
        *capture = capture_unpack((struct span){parcel->bytes, parcel->len});
        lanes->taken++;
        lanes->timeouts += ending_is_timeout(capture->ending);
        lanes->has_enough =
            lanes->timeouts == lanes->series->timeouts ||
            (lanes->series->awaits_timeout && lanes->expects_hang != (lanes->timeouts > 0));
        if (lanes->has_enough)
            return error_system(err, "the rest are not wanted, or not with these limits");
    }
    return 0;
}

/* After any trouble the program plays alone, so that the trouble either goes or is reported. */
static void play_in_lanes(struct lanes *lanes, size_t lane_count)
{
    const struct series *series = lanes->series;
    size_t size = sizeof(struct post) + series->count * sizeof(struct parcel);

    lanes->post = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (lanes->post != MAP_FAILED) {
        workers_run(&(struct work){series->count, lane_count, lanes, play_in_lane, end_launcher,
                                   take_parcels},
                    &(struct error){0});
        munmap(lanes->post, size);
    }
    if (lanes->timeouts > 1)
        warm_give_up(series->program->warm);
    series->program->plays_alone = lanes->taken < series->count && !lanes->has_enough;
}

/* Runs that could share a file would see each other. */
static bool may_use_lanes(const struct program *program)
{
    const struct confinement *confinement = program->confinement;

    return !program->plays_alone && program->folder && confinement &&
           confinement_protects(confinement, PROTECT_FILES) && !confinement->uses[LAYER_USER];
}

int series_play(struct capture out[SERIES_MAX], const struct series *series, struct error *err)
{
    struct lanes lanes = {series, .captures = out};
    size_t wanted = series->count < LANES_MAX ? series->count : LANES_MAX;

    /* A launcher is quicker than lanes, until a case takes long. */
    if (warm_is_usable(series->program)) {
        int rc = series->awaits_timeout ? program_try(out, series->program, series->tests[0], err)
                                        : play_one(out, &lanes, 0, err);

        if (rc <= 0)
            return rc == 0 ? 1 : -1;
        lanes.expects_hang = true;
    }

    size_t spare = may_use_lanes(series->program) ? cores_take(wanted - 1) : 0;

    if (spare) {
        play_in_lanes(&lanes, spare + 1);
        cores_give(spare);
    }
    if (lanes.taken)
        return (int)lanes.taken;
    return play_one(out, &lanes, 0, err) == 0 ? 1 : -1;
}
