#include "core/games/phrases/alphabet.h"

#include "core/base/letter.h"
#include "core/base/utf8.h"

int alphabet_read(struct alphabet *alphabet, struct span text, struct error *err)
{
    char tidy[LETTERS_SIZE(HANGMAN_MAX_LETTERS)];

    if (letters_tidy(tidy, HANGMAN_MAX_LETTERS, text, "alphabet", err) != 0)
        return -1;
    *alphabet = (struct alphabet){0};
    for (struct span rest = span_of(tidy); rest.len;) {
        const char *start = rest.data;
        uint32_t character = utf8_next(&rest);

        if (character == ' ')
            return error_input(err, "the alphabet has a space; write its letters side by side");
        if (alphabet_find(alphabet, character) >= 0)
            return error_input(err, "the alphabet has \"%.*s\" twice; write each letter once",
                               (int)(rest.data - start), start);
        alphabet->characters[alphabet->count++] = letter_lower(character);
    }
    return 0;
}

int alphabet_find(const struct alphabet *alphabet, uint32_t character)
{
    uint32_t small = letter_lower(character);

    for (unsigned letter = 0; letter < alphabet->count; letter++)
        if (alphabet->characters[letter] == small)
            return (int)letter;
    return -1;
}

void alphabet_add(struct buf *out, const struct alphabet *alphabet, uint64_t letters)
{
    for (unsigned letter = 0; letter < alphabet->count; letter++)
        if (bits_has(letters, letter))
            utf8_add(out, alphabet->characters[letter]);
}
