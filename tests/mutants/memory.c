/* Memory, model-written from its handout. memory.tsv lists faults to put into it. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *six[] = {"bird", "heart", "frog", "frog", "bird", "heart"};
static char **faces = six;
static bool up[500];
static int cards = 6;
static char line[100];

static void ask(const char *prompt)
{
    printf("%s", prompt);
    if (!fgets(line, sizeof line, stdin))
        exit(0);
}

static void print_table(void)
{
    for (int card = 0; card < cards; card++)
        printf("%s%3d [%-8s]", card % 4 ? "" : "\n", card + 1, up[card] ? faces[card] : "");
    puts("\n");
}

static int flip(const char *prompt)
{
    for (;;) {
        ask(prompt);

        long number = line[strspn(line, "0123456789")] == '\n' ? strtol(line, NULL, 10) : 0;

        if (number < 1 || number > cards) {
            printf("Please type a number from 1 to %d.\n", cards);
        } else if (up[number - 1]) {
            puts("That card is already face up.");
        } else {
            up[number - 1] = true;
            print_table();
            return (int)number - 1;
        }
    }
}

static void shuffle(unsigned chance)
{
    for (unsigned card = 1; card < 6; chance /= ++card) {
        char *held = six[card];

        six[card] = six[chance % (card + 1)];
        six[chance % (card + 1)] = held;
    }
}

int main(int argc, char **argv)
{
    unsigned chance = 0;
    int turns = 0;

    if (argc > 1) {
        faces = argv + 1;
        cards = argc - 1;
    } else if (getentropy(&chance, sizeof chance) == 0) {
        shuffle(chance);
    }
    puts("Welcome to Memory! Type a card's number to flip it.");
    printf("Pairs to find: %d\n", cards / 2);
    print_table();
    for (int left = cards / 2; left > 0; turns++) {
        int first = flip("First card: "), second = flip("Second card: ");

        while (ask("Press Enter to go on: "), line[0] != '\n')
            puts("Only two cards at a time.");
        if (strcmp(faces[first], faces[second]) == 0) {
            printf("A match! Pairs to find: %d\n", --left);
        } else {
            up[first] = up[second] = false;
            puts("No match.");
        }
        print_table();
    }
    printf("You won! Turns taken: %d\n", turns);
    return 0;
}
