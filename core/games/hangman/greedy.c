/* The bot that guesses whichever letter is likeliest to be a hit. It leaves nothing to chance, so
 * all of its games on the list make one tree, which is built before it plays. */
#include "core/games/hangman/bots.h"
#include "core/games/hangman/candidates.h"

#include <stdlib.h>

/* A position. The root is the one before the secret's look is seen. */
struct node {
    uint64_t clue;  /* that leads here: a look, or where the last guess was found */
    uint32_t first; /* of its children, which lie together in the order of their clues */
    unsigned children : 24, letter : 8;
};

struct tree {
    const struct secret_list *list;
    struct node *nodes;
    size_t count;
};

struct walk {
    const struct tree *tree;
    const struct node *node; /* NULL once no listed secret fits */
};

/* The set of places that hold a letter; past 64 places, a hash of it. */
static uint64_t clue_of(const uint8_t *places, unsigned length, uint8_t letter)
{
    uint64_t clue = 0;

    for (unsigned i = 0; i < length; i++)
        clue = (i == 64 ? rng_mix(clue) : clue) ^ (uint64_t)(places[i] == letter) << i % 64;
    return clue;
}

static void branch(struct tree *tree, size_t parent, struct clued_secret *secrets, size_t count,
                   uint64_t guessed, unsigned misses);

/* Chooses a position's guess. secrets are those that still fit. */
static void grow(struct tree *tree, size_t node, struct clued_secret *secrets, size_t count,
                 uint64_t guessed, unsigned misses)
{
    const struct secret_list *list = tree->list;
    uint32_t holders[HANGMAN_MAX_LETTERS] = {0};

    for (size_t i = 0; i < count; i++)
        holders_add(holders, list->items[secrets[i].secret].letters & ~guessed);

    uint8_t letter = holders_likeliest(holders, list, guessed).letter;

    tree->nodes[node].letter = letter;
    for (struct clued_secret *at = secrets; at < secrets + count; at++)
        at->clue =
            clue_of(secret_list_places(list, at->secret), list->items[at->secret].length, letter);
    branch(tree, node, secrets, count, guessed | bits_one(letter), misses);
}

/* Gives a node a child for each of the secrets' clues, but for one that ends the game. */
static void branch(struct tree *tree, size_t parent, struct clued_secret *secrets, size_t count,
                   uint64_t guessed, unsigned misses)
{
    size_t first = tree->count;

    clued_secrets_sort(secrets, count);
    for (size_t i = 0; i < count; i++)
        if ((i == 0 || secrets[i].clue != secrets[i - 1].clue) &&
            tree->list->items[secrets[i].secret].letters & ~guessed)
            ARRAY_PUSH(tree->nodes, tree->count, (struct node){.clue = secrets[i].clue});

    size_t end = tree->count;

    tree->nodes[parent].first = (uint32_t)first;
    tree->nodes[parent].children = (end - first) & 0xffffff;
    for (size_t child = first, from = 0, to; child < end; child++, from = to) {
        uint64_t clue = tree->nodes[child].clue;
        unsigned after = misses + (guessed && !clue);

        while (secrets[from].clue != clue)
            from++;
        for (to = from; to < count && secrets[to].clue == clue;)
            to++;
        if (after < HANGMAN_MAX_MISSES)
            grow(tree, child, secrets + from, to - from, guessed, after);
    }
}

static int prepare(struct player *player, struct error *err)
{
    struct tree *tree = player->plan = mem_alloc(1, sizeof *tree);
    struct clued_secret *secrets = clued_secrets_by_look(player->setup->shared);

    (void)err;
    tree->list = player->setup->shared;
    ARRAY_PUSH(tree->nodes, tree->count, (struct node){0});
    branch(tree, 0, secrets, tree->list->count, 0, 0);
    free(secrets);
    return 0;
}

static void release(void *tree)
{
    free(((struct tree *)tree)->nodes);
    free(tree);
}

static void start(void *mind, const struct player *player, const void *view)
{
    const struct tree *tree = player->plan;

    (void)view;
    *(struct walk *)mind = (struct walk){tree, tree->nodes};
}

static int32_t choose(void *mind, const void *view, struct rng *rng)
{
    static const uint32_t no_holders[HANGMAN_MAX_LETTERS];
    const struct hangman *game = view;
    struct walk *walk = mind;
    uint64_t clue = game->guessed ? clue_of(game->outline, game->length, (uint8_t)game->last_guess)
                                  : game->look;

    (void)rng;
    if (walk->node)
        walk->node = bsearch(&clue, walk->tree->nodes + walk->node->first, walk->node->children,
                             sizeof *walk->node, compare_clues);
    return walk->node ? walk->node->letter
                      : holders_likeliest(no_holders, walk->tree->list, game->guessed).letter;
}

const struct bot hangman_greedy_bot = {
    .name = "greedy",
    .summary = "knows the list; the letter likeliest to be a hit",
    .prepare = prepare,
    .release = release,
    .mind_size = sizeof(struct walk),
    .start = start,
    .choose = choose,
};
