#include "core/base/number.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/games/games.h"
#include "harness/sim/part.h"

#include <stdlib.h>
#include <string.h>

static int refuse_line(const struct text_reader *reader, struct error *err)
{
    return text_error(reader, err, "this line is not as sim writes it; run the shard again");
}

static int refuse_short(const char *path, struct error *err)
{
    return error_input(err, "%s: this part is cut short; run its shard again", path);
}

/* The last line is "end" and the hash of all that comes before it. */
static int check_end(const struct text_reader *reader, struct error *err)
{
    struct span text = span_trim_end(buf_span(&reader->text)), body = text;

    while (body.len && body.data[body.len - 1] != '\n')
        body.len--;

    struct span last = span_from(text, body.len);
    struct sha256_digest digest = sha256_of(body);

    if (!span_skip(&last, "end ") || last.len < strlen(digest.hex))
        return refuse_short(reader->path, err);
    if (!span_is(last, digest.hex))
        return error_input(err,
                           "%s: this part has changed since sim wrote it; copy it again, or run "
                           "its shard again",
                           reader->path);
    return 0;
}

static bool take_field(struct request *request, const char *key, const char *value)
{
    static const char *const list_keys[] = {"set",    "file",    "bot",  "expect",
                                            "target", "program", "deals"};
    struct strlist *lists[] = {&request->sets,       &request->files,   &request->bots,
                               &request->conditions, &request->targets, &request->program,
                               &request->deals};
    int list = choice_index(CHOICES(list_keys), span_of(key));

    if (list >= 0)
        strlist_add(lists[list], value);
    else if (strcmp(key, "game") == 0)
        return game_find(&request->game, value, &(struct error){0}) == 0;
    else if (strcmp(key, "seed") == 0)
        return number_parse(span_of(value), &request->seed);
    else if (strcmp(key, "games") == 0)
        return number_parse(span_of(value), &request->games);
    return list >= 0 || strcmp(key, "release") == 0;
}

static bool take_heading_line(struct part *part, struct span line)
{
    struct strlist words = {0};
    bool is_good = words_split(&words, line, &(struct error){0}) == 0 && words.count == 2 &&
                   take_field(&part->plan.request, words.items[0], words.items[1]);

    strlist_add_span(&part->identity, line);
    strlist_release(&words);
    return is_good;
}

static bool counts_its_games(const struct plan *plan)
{
    if (plan->request.deals.count != (plan->request.games ? 0 : plan->settings.points))
        return false;
    for (size_t row = 0; row < plan->row_count; row += plan->rows_per_point)
        if (plan_games(plan, row) == 0 || plan_games(plan, row) > TALLY_MAX_GAMES)
            return false;
    return true;
}

static int read_heading(struct part *part, struct text_reader *reader, struct error *err)
{
    const struct request *request = &part->plan.request;
    struct span line = {0};

    while (text_reader_next(reader, &line) && !span_skip(&line, "shard "))
        if (!take_heading_line(part, line))
            return refuse_line(reader, err);
    if (!shard_parse(line, &part->shard) || !request->game)
        return refuse_line(reader, err);
    if (plan_expand(&part->plan, err) == 0)
        return counts_its_games(&part->plan) ? 0 : refuse_line(reader, err);
    return error_within(err, "%s", reader->path);
}

/* Takes "VALUE:GAMES" until they account for every game, with values that rise from least. */
static bool take_bins(struct tally *tally, struct span line, int64_t least, int64_t most,
                      uint64_t games_left)
{
    tally->bins = mem_alloc(span_count(line, ':'), sizeof *tally->bins);
    while (line.len) {
        struct span word = span_cut_word(&line);
        uint64_t count;
        int64_t value;

        if (!number_parse_fixed(span_cut(&word, ':'), 0, &value) || value < least || value > most ||
            !number_parse(word, &count) || count == 0 || count > games_left)
            return false;
        tally->bins[tally->count++] = (struct tally_bin){(int32_t)value, count};
        least = value + 1;
        games_left -= count;
    }
    return games_left == 0;
}

static int read_tallies(struct tally *tallies, bool are_differences, const struct part *part,
                        size_t row, struct text_reader *reader, struct error *err)
{
    const struct game *game = part->plan.request.game;
    uint64_t played = shard_range(part->shard, plan_games(&part->plan, row)).count;

    for (size_t i = 0; i < game->metric_count; i++) {
        int64_t max = game->metrics[i].max;
        struct span line;

        if (!text_reader_next(reader, &line) ||
            !span_is(span_cut_word(&line), are_differences ? "differences" : "values") ||
            !span_is(span_cut_word(&line), game->metrics[i].name) ||
            !number_parse(span_cut_word(&line), &tallies[i].min_game) ||
            !number_parse(span_cut_word(&line), &tallies[i].max_game) ||
            !take_bins(&tallies[i], line, are_differences ? -max : 0, max, played))
            return refuse_line(reader, err);
    }
    return 0;
}

static bool take_incident(struct plan *plan, struct span line)
{
    struct span key = span_cut_word(&line);
    struct incident incident = {.is_failure = span_is(key, "failure")};
    struct strlist texts = {0};
    uint64_t row;
    bool is_good = (incident.is_failure || span_is(key, "forfeit")) &&
                   number_parse(span_cut_word(&line), &row) && row < plan->row_count &&
                   number_parse(span_cut_word(&line), &incident.games) &&
                   number_parse(span_cut_word(&line), &incident.first) &&
                   words_split(&texts, line, &(struct error){0}) == 0 && texts.count == 2;

    if (is_good) {
        incident.kind = texts.items[0];
        incident.detail = texts.items[1];
        incidents_add(&plan->rows[row].incidents, &incident);
    }
    strlist_release(&texts);
    return is_good;
}

static int read_rows(struct part *part, struct text_reader *reader, struct error *err)
{
    struct span line = {0};

    part->totals = mem_alloc(part->plan.row_count, sizeof *part->totals);
    for (size_t row = 0; row < part->plan.row_count; row++) {
        struct totals *totals = &part->totals[row];

        if (read_tallies(totals->values, false, part, row, reader, err) != 0 ||
            (plan_baseline(&part->plan, row) &&
             read_tallies(totals->differences, true, part, row, reader, err) != 0))
            return -1;
    }
    while (text_reader_next(reader, &line) && take_incident(&part->plan, line))
        continue;
    return span_starts_with(line, "end ") ? 0 : refuse_line(reader, err);
}

static int read_part(struct part *part, struct text_reader *reader, struct error *err)
{
    /* A shard that was stopped early leaves nothing, or not even a whole first line. */
    if (span_starts_with(span_of("playtest part 1"), buf_text(&reader->text)))
        return refuse_short(reader->path, err);
    if (text_reader_version(reader, "part", 1, err) != 0 || check_end(reader, err) != 0 ||
        read_heading(part, reader, err) != 0)
        return -1;
    return read_rows(part, reader, err);
}

int part_parse(struct part *out, struct span file, const char *path, struct error *err)
{
    struct text_reader reader;

    if (text_reader_open(&reader, file, path, PART_MAX_BYTES, err) != 0)
        return -1;
    *out = (struct part){0};

    int rc = read_part(out, &reader, err);

    if (rc != 0)
        part_release(out);
    text_reader_release(&reader);
    return rc;
}

void part_release(struct part *part)
{
    for (size_t row = 0; part->totals && row < part->plan.row_count; row++)
        totals_release(&part->totals[row]);
    free(part->totals);
    strlist_release(&part->identity);
    plan_release(&part->plan);
    *part = (struct part){0};
}
