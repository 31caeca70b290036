/* A model-written example: correct, and it never flushes its prompt. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define MAX_ERRS 7

static const char *const words[] = {
    "abstract",  "boolean", "break",  "byte",      "case",   "catch",      "class",
    "continue",  "default", "do",     "double",    "else",   "extends",    "false",
    "final",     "finally", "float",  "for",       "if",     "implements", "import",
    "interface", "long",    "native", "new",       "null",   "package",    "private",
    "protected", "public",  "return", "short",     "static", "super",      "switch",
    "this",      "throw",   "throws", "transient", "true",   "try",        "void",
    "volatile",  "while"};

static void display(const char *shown)
{
    for (; *shown; shown++)
        printf("%c ", *shown);
    puts("");
}

static bool equivalent(const char *shown, const char *word)
{
    return strcmp(shown, word) == 0;
}

static void draw(int misses)
{
    const char *arms = misses < 2 ? "     " : misses < 5 ? " |  " : misses < 6 ? "/|   " : "/|\\  ";

    printf("     ______   \n     |    |   \n     |    %c   \n", misses < 1 ? ' ' : 'O');
    printf("     |   %s\n     |    %c   \n", arms, misses < 3 ? ' ' : '|');
    printf("     |   %c %c  \n", misses < 4 ? ' ' : '/', misses < 7 ? ' ' : '\\');
    puts("   __|_____   \n   |      |___\n   |_________|\n");
}

static bool reveal(char *shown, const char *word, char guess)
{
    for (size_t i = 0; shown[i]; i++)
        if (word[i] == guess)
            shown[i] = guess;
    return strchr(word, guess) != NULL;
}

int main(int argc, char **argv)
{
    time_t now = time(NULL);
    const char *word = argc > 1 ? argv[1 + now % (argc - 1)] : words[now % 44];
    char shown[100] = "", guess;
    int misses = 0;

    memset(shown, '_', strlen(word) % sizeof shown);
    puts("Welcome to the game of Hangman!\n");
    draw(misses);
    while (misses < MAX_ERRS) {
        display(shown);
        if (equivalent(shown, word)) {
            puts("\nYou guessed all of the word; very good!");
            return 0;
        }
        printf("\nEnter a guess:  ");
        if (scanf(" %c", &guess) != 1)
            return 1;
        if (reveal(shown, word, guess)) {
            printf("Good, '%c' is in the word.\n\n", guess);
        } else {
            printf("Sorry, '%c' is not in the word.\n\n", guess);
            draw(++misses);
        }
    }
    printf("Sorry, the limit for incorrect guesses is %d.\nThe word was \"%s\".\n", MAX_ERRS, word);
    puts("Better luck next time you play Hangman!");
    return 0;
}
