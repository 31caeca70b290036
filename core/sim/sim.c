#include "core/sim/sim.h"

#include <pthread.h>
#include <stdlib.h>

/* A thread takes a chunk of games, plays and tallies it alone, and holds the lock only to hand
 * the tally in. Many threads get shorter chunks, so that together they need no more memory. */
enum {
    CHUNK_MAX = 4096,
    GAMES_IN_HAND_MAX = 16 * CHUNK_MAX,
};

struct shared {
    struct sim sim;
    const struct player *players;
    size_t player_count, metric_count;
    uint32_t chunk_max;

    pthread_mutex_t lock; /* guards what follows */
    struct totals *totals;
    uint64_t taken, done;
};

struct chunk {
    uint64_t first;
    uint32_t count;
    uint64_t done; /* by all threads, when it was taken */
};

/* Counts the last chunk as done. Chunks shrink near the end, so that threads finish together. */
static bool take_chunk(struct shared *shared, struct chunk *chunk)
{
    pthread_mutex_lock(&shared->lock);

    uint64_t left = shared->sim.games - shared->taken, ways = 2 * shared->sim.threads - 1;
    uint64_t share = (left + ways - 1) / ways;

    shared->done += chunk->count;
    chunk->done = shared->done;
    chunk->first = shared->sim.first + shared->taken;
    chunk->count = share < shared->chunk_max ? (uint32_t)share : shared->chunk_max;
    shared->taken += chunk->count;
    pthread_mutex_unlock(&shared->lock);
    return chunk->count > 0;
}

static void tally_metrics(struct tally *tallies, const int32_t *metrics, size_t metric_count,
                          struct chunk chunk)
{
    for (size_t i = 0; i < metric_count; i++)
        tallies[i] = tally_of(metrics + i, metric_count, chunk.count, chunk.first);
}

/* The first player's metrics stay in baseline, and each other's pass through rival. */
static void play_chunk(struct shared *shared, struct chunk chunk, int32_t *baseline, int32_t *rival)
{
    for (size_t i = 0; i < shared->player_count; i++) {
        int32_t *metrics = i ? rival : baseline;
        struct totals totals = {0};

        totals.forfeits =
            player_play(&shared->players[i], shared->sim.seed, chunk.first, chunk.count, metrics);
        tally_metrics(totals.values, metrics, shared->metric_count, chunk);
        if (i > 0) {
            for (size_t at = 0; at < chunk.count * shared->metric_count; at++)
                rival[at] -= baseline[at];
            tally_metrics(totals.differences, rival, shared->metric_count, chunk);
        }
        pthread_mutex_lock(&shared->lock);
        totals_merge(&shared->totals[i], &totals);
        pthread_mutex_unlock(&shared->lock);
        totals_release(&totals);
    }
}

static void work(struct shared *shared, bool is_caller)
{
    size_t room = shared->chunk_max * shared->metric_count;
    int32_t *metrics = mem_resize(NULL, 2 * room, sizeof *metrics);
    struct chunk chunk = {0};

    while (take_chunk(shared, &chunk)) {
        if (is_caller && shared->sim.progress)
            shared->sim.progress(shared->sim.context, chunk.done);
        play_chunk(shared, chunk, metrics, metrics + room);
    }
    free(metrics);
}

static void *help(void *shared)
{
    work(shared, false);
    return NULL;
}

static size_t useful_threads(const struct sim *sim)
{
    size_t threads = sim->threads < SIM_MAX_THREADS ? sim->threads : SIM_MAX_THREADS;

    threads = threads < sim->games ? threads : (size_t)sim->games;
    return threads ? threads : 1;
}

void sim_run(struct totals *totals, const struct player *players, size_t count, struct sim sim)
{
    sim.threads = useful_threads(&sim);

    uint32_t share = GAMES_IN_HAND_MAX / (uint32_t)sim.threads;
    struct shared shared = {
        .sim = sim,
        .players = players,
        .player_count = count,
        .metric_count = players->setup->game->metric_count,
        .chunk_max = share < CHUNK_MAX ? share : CHUNK_MAX,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .totals = totals,
    };
    pthread_t helpers[SIM_MAX_THREADS];
    size_t started = 0;

    /* If the system refuses a thread, the others do its share. */
    while (started + 1 < sim.threads && pthread_create(&helpers[started], NULL, help, &shared) == 0)
        started++;
    work(&shared, true);
    while (started)
        pthread_join(helpers[--started], NULL);
    pthread_mutex_destroy(&shared.lock);
}

static void tally_one(struct tally *tally, int32_t value, uint64_t index)
{
    tally_merge(tally, &(struct tally){&(struct tally_bin){value, 1}, 1, index, index});
}

void totals_add(struct totals *totals, const int32_t *metrics, const int32_t *baseline,
                size_t metric_count, uint64_t index)
{
    for (size_t i = 0; i < metric_count; i++) {
        tally_one(&totals->values[i], metrics[i], index);
        if (baseline)
            tally_one(&totals->differences[i], metrics[i] - baseline[i], index);
    }
}

void totals_merge(struct totals *totals, const struct totals *more)
{
    totals->forfeits += more->forfeits;
    for (size_t i = 0; i < GAME_MAX_METRICS; i++) {
        tally_merge(&totals->values[i], &more->values[i]);
        tally_merge(&totals->differences[i], &more->differences[i]);
    }
}

void totals_release(struct totals *totals)
{
    for (size_t i = 0; i < GAME_MAX_METRICS; i++) {
        tally_release(&totals->values[i]);
        tally_release(&totals->differences[i]);
    }
    totals->forfeits = 0;
}
