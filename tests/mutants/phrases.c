/* Phrase Hangman, model-written from its handout. phrases.tsv lists faults to put into it. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define MAX_MISSES 7

struct text {
    char at[200][5];
    int count;
};

static struct text phrase, alphabet;
static bool guessed[200];
static int misses, points;

static void split(struct text *text, const char *bytes)
{
    for (int size = 0; *bytes; bytes++) {
        if ((*bytes & 0xC0) != 0x80) {
            text->count++;
            size = 0;
        }
        text->at[text->count - 1][size++] = *bytes;
    }
}

static int letter_of(const char *character)
{
    for (int i = 0; i < alphabet.count; i++)
        if (strcmp(alphabet.at[i], character) == 0)
            return i;
    return -1;
}

static bool is_hidden(int place)
{
    return letter_of(phrase.at[place]) >= 0 && !guessed[letter_of(phrase.at[place])];
}

static int count_hidden(void)
{
    int hidden = 0;

    for (int place = 0; place < phrase.count; place++)
        hidden += is_hidden(place);
    return hidden;
}

static void print_board(void)
{
    printf("\nPhrase:");
    for (int i = 0; i < phrase.count; i++)
        printf(" %s", is_hidden(i) ? "_" : phrase.at[i]);
    printf("\nUnused: ");
    for (int i = 0; i < alphabet.count; i++)
        printf("%s", guessed[i] ? "" : alphabet.at[i]);
    printf("\nMisses: %d of 7\nPoints: %d\n", misses, points);
}

static int read_letter(void)
{
    char line[100];

    while (printf("Guess: ") && fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        if (letter_of(line) >= 0)
            return letter_of(line);
        puts("Please type one letter of the alphabet.");
    }
    return -1;
}

static void guess(int letter)
{
    int times = 0;

    for (int i = 0; i < phrase.count; i++)
        times += letter_of(phrase.at[i]) == letter;
    if (times == 0) {
        printf("Sorry, '%s' is not in the phrase.\n", alphabet.at[letter]);
        misses++;
    } else {
        printf("Good, '%s' occurs %d time%s.\n", alphabet.at[letter], times, times > 1 ? "s" : "");
        points += guessed[letter] ? 0 : 10 * times;
    }
    guessed[letter] = true;
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    split(&phrase, argv[2]);
    split(&alphabet, argv[3]);
    printf("Welcome to Phrase Hangman!\nCategory: %s\n", argv[1]);
    printf("Letters to guess: %d\n", count_hidden());
    while (count_hidden() > 0 && misses < MAX_MISSES) {
        print_board();

        int letter = read_letter();

        if (letter < 0) {
            puts("\nGoodbye!");
            return 0;
        }
        guess(letter);
    }

    bool won = count_hidden() == 0;

    printf("\nYou %s The phrase was \"%s\".\n", won ? "won!" : "lost.", argv[2]);
    printf("Final points: %d\n", points + (won ? 20 * (MAX_MISSES - misses) : 0));
    return 0;
}
