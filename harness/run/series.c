#include "harness/run/series.h"

#include "core/base/number.h"
#include "harness/os/cores.h"
#include "harness/os/workers.h"
#include "harness/run/sandbox/confinement.h"
#include "harness/run/warm.h"

#include <signal.h>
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

struct lanes {
    const struct series *series;
    struct parcel *parcels; /* shared with the workers */
    bool is_done[SERIES_MAX];
    struct capture *captures;
    size_t taken;
    int timeouts;
};

static int play_one(struct capture *out, const struct series *series, size_t at, struct error *err)
{
    struct test_case test = *series->tests[at];
    int64_t *of = test.setting.limits.of;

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
    struct parcel *parcel = &lanes->parcels[job];
    struct capture capture;
    struct buf packed = {0};

    if (play_one(&capture, lanes->series, job, err) != 0)
        return 0;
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

/* Takes the captures in order. It fails once no more are wanted, which stops the workers. */
static int take_parcels(void *context, size_t job, const char *death, struct error *err)
{
    struct lanes *lanes = context;

    (void)death;
    lanes->is_done[job] = true;
    while (lanes->taken < lanes->series->count && lanes->is_done[lanes->taken]) {
        const struct parcel *parcel = &lanes->parcels[lanes->taken];
        struct capture *capture = &lanes->captures[lanes->taken];

        if (!parcel->len)
            return error_system(err, "a capture did not arrive");
        *capture = capture_unpack((struct span){parcel->bytes, parcel->len});
        lanes->taken++;
        lanes->timeouts += ending_is_timeout(capture->ending);
        if (lanes->timeouts == lanes->series->timeouts)
            return error_system(err, "enough cases timed out");
    }
    return 0;
}

/* After any trouble the program plays alone, so that the trouble either goes or is reported. */
static size_t play_in_lanes(struct capture *out, const struct series *series, size_t lane_count)
{
    size_t size = series->count * sizeof(struct parcel);
    struct lanes lanes = {
        series, mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0),
        .captures = out};

    if (lanes.parcels != MAP_FAILED) {
        workers_run(
            &(struct work){series->count, lane_count, &lanes, play_in_lane, NULL, take_parcels},
            &(struct error){0});
        munmap(lanes.parcels, size);
    }
    series->program->plays_alone = lanes.taken < series->count && lanes.timeouts < series->timeouts;
    return lanes.taken;
}

/* A launcher is quicker still. Runs that could share a file would see each other. */
static bool may_use_lanes(const struct program *program)
{
    const struct confinement *confinement = program->confinement;

    return !program->plays_alone && !warm_is_usable(program) && program->folder && confinement &&
           confinement_protects(confinement, PROTECT_FILES) && !confinement->uses[LAYER_USER];
}

int series_play(struct capture out[SERIES_MAX], const struct series *series, struct error *err)
{
    size_t wanted = series->count < LANES_MAX ? series->count : LANES_MAX;
    size_t spare = may_use_lanes(series->program) ? cores_take(wanted - 1) : 0, played = 0;

    if (spare) {
        played = play_in_lanes(out, series, spare + 1);
        cores_give(spare);
    }
    if (played)
        return (int)played;
    return play_one(out, series, 0, err) == 0 ? 1 : -1;
}
