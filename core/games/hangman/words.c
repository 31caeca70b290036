#include "core/games/hangman/words.h"

#include "core/base/letter.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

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

/* Without what a spreadsheet adds when it saves one column: quotes, and empty cells. */
static struct span bare_word(struct span line)
{
    static const char added[] = "\",; \t";

    while (line.len && strchr(added, line.data[0]))
        line = span_from(line, 1);
    while (line.len && strchr(added, line.data[line.len - 1]))
        line.len--;
    return line;
}

/* Puts the text in a to z. False if it is no word. */
static bool spell_plainly(struct buf *word, struct span text)
{
    buf_truncate(word, 0);
    while (text.len) {
        uint32_t character = letter_without_accent(letter_lower(utf8_next(&text)));

        if (character >= 'a' && character <= 'z')
            buf_add_byte(word, (char)character);
        else if (!letter_is_accent(character))
            return false;
    }
    return word->len > 0 && word->len <= HANGMAN_MAX_LENGTH;
}

static void read_words(struct strlist *words, struct buf *note, struct text_reader *reader)
{
    struct buf word = {0};
    struct span line;
    size_t left_out = 0, first_left_out = 0;

    while (text_reader_next_entry(reader, &line)) {
        line = bare_word(line);
        if (spell_plainly(&word, line))
            strlist_add(words, buf_text(&word));
        else if (line.len && left_out++ == 0)
            first_left_out = reader->line;
    }
    if (left_out)
        buf_printf(note, "%s: left out %zu %s not one word of letters, starting at line %zu",
                   reader->path, left_out, left_out == 1 ? "line that is" : "lines that are",
                   first_left_out);
    buf_release(&word);
}

int hangman_words_parse(struct secret_list *list, struct buf *note, struct span file,
                        const char *path, struct error *err)
{
    struct text_reader reader;
    struct strlist words = {0};

    if (text_reader_open(&reader, file, path, HANGMAN_WORDS_MAX_BYTES, err) != 0)
        return -1;
    read_words(&words, note, &reader);
    text_reader_release(&reader);
    if (words.count == 0)
        return error_at(err, path, 1, "no words here; write one word of letters on each line");
    strlist_sort(&words);
    start_list(list);
    for (size_t i = 0; i < words.count; i++)
        if (i == 0 || strcmp(words.items[i], words.items[i - 1]) != 0)
            add_word(list, span_of(words.items[i]));
    strlist_release(&words);
    return 0;
}
