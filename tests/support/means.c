#include "tests/support/means.h"

#include "tests/support/games.h"
#include "tests/support/test.h"

#include <stdlib.h>

#define SEED 1

double *test_sample(const struct game *game, struct sample_plan plan)
{
    int metric = choice_index(CHOICES_N(game->metrics, game->metric_count), span_of(plan.metric));
    int32_t *metrics = mem_alloc(plan.games * game->metric_count, sizeof *metrics);
    double *values = mem_alloc(plan.games, sizeof *values);
    struct game_setup setup;
    struct player player;
    struct error err;

    ck_assert_int_ge(metric, 0);
    test_setup_open(&setup, game, plan.settings);
    assert_ok(player_open(&player, &setup, plan.bot, &err));
    player_play(&player, SEED, 0, plan.games, metrics);
    for (size_t i = 0; i < plan.games; i++)
        values[i] = metrics[i * game->metric_count + metric];
    player_release(&player);
    game_setup_release(&setup);
    free(metrics);
    return values;
}

void assert_mean(const double *values, size_t count, double exact)
{
    double sum = 0, squares = 0, n = (double)count;

    for (size_t i = 0; i < count; i++) {
        sum += values[i] - exact;
        squares += (values[i] - exact) * (values[i] - exact);
    }

    double bias = sum / n, variance = (squares - n * bias * bias) / (n - 1);

    ck_assert_msg(bias * bias <= 4 * 4 * variance / n, "the mean is %f, not %f", exact + bias,
                  exact);
}

void assert_sample_mean(const struct game *game, struct sample_plan plan, double exact)
{
    double *values = test_sample(game, plan);

    assert_mean(values, plan.games, exact);
    free(values);
}
