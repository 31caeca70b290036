#include "core/games/hangman/words.h"

static const char lab_words[] =
    "abstract boolean break byte case catch class continue default do double else extends false "
    "final finally float for if implements import interface long native new null package private "
    "protected public return short static super switch this throw throws transient true try void "
    "volatile while";

/* word is 1 to HANGMAN_MAX_LENGTH letters. */
static struct hangman_secret secret_of(struct span word)
{
    struct hangman_secret secret = {.look = word.len};

    for (size_t i = 0; i < word.len; i++)
        secret_add_place(&secret, (uint8_t)(ascii_lower(word.data[i]) - 'a'));
    return secret;
}

int hangman_word_read(struct hangman_secret *secret, struct span word, struct error *err)
{
    if (word.len == 0 || word.len > HANGMAN_MAX_LENGTH)
        return error_input(err, "a word has 1 to %d letters, not %zu", HANGMAN_MAX_LENGTH,
                           word.len);
    for (size_t i = 0; i < word.len; i++)
        if (!ascii_is_letter(word.data[i]))
            return error_input(err,
                               "the word \"%.*s\" has more than the letters a to z; the game "
                               "\"phrases\" takes other characters",
                               SPAN_ARGS(word));
    *secret = secret_of(word);
    return 0;
}

static void start_list(struct secret_list *list)
{
    uint32_t alphabet[HANGMAN_LETTERS];

    for (uint32_t letter = 0; letter < HANGMAN_LETTERS; letter++)
        alphabet[letter] = 'a' + letter;
    secret_list_init(list, alphabet, HANGMAN_LETTERS);
}

static void add_word(struct secret_list *list, struct span word)
{
    struct hangman_secret secret = secret_of(word);

    secret_list_add(list, &secret);
}

void hangman_words_of_lab(struct secret_list *list)
{
    start_list(list);
    for (struct span rest = span_of(lab_words); rest.len;)
        add_word(list, span_cut(&rest, ' '));
}
